"""A club's own scenarios, profiles and weapons. A game takes a copy when it is made, and never needs them again.

A shelf is one ruleset's part of the library, as `escarmouche check` passed it: `scenarios`, `profiles` and `weapons`.
"""

from typing import Any

from escarmouche.rules.core.battle import Fields
from escarmouche.rules.core.errors import Invalid
from escarmouche.rules.core.ruleset import Ruleset
from escarmouche.rules.core.setup.own_armies import over_scenario
from escarmouche.rules.core.setup.scenario import Scenario, in_language
from escarmouche.rules.core.text import Language
from escarmouche.schemas.base import Strict
from escarmouche.web.call import Call

OWN = ("profiles", "weapons")


def shelf_of(ruleset: Ruleset[Any], call: Call) -> Fields:
    shelf: Fields = call.settings.library.get(ruleset.id, {})
    return shelf


def scenarios_on(shelf: Fields) -> dict[str, Scenario]:
    return {name: Scenario.from_file(file) for name, file in shelf.get("scenarios", {}).items()}


def with_shelf(shelf: Fields, body: Fields, schema: Strict, language: Language) -> Fields:
    """A checked body, with the shelf's profiles and weapons behind its own."""
    shared = {
        kind: schema.fields[kind].deserialize(in_language(shelf[kind], language)) for kind in OWN if kind in shelf
    }
    return {**body, **{kind: {**items, **body.get(kind, {})} for kind, items in shared.items()}}


def whole_body(ruleset: Ruleset[Any], schema: Strict, shelf: Fields, body: Fields, language: Language) -> Fields:
    """A checked body with its scenario written out, in the language of the game's maker."""
    if "scenario" not in body:
        return with_shelf(shelf, body, schema, language)
    name, files = body["scenario"], shelf.get("scenarios", {})
    if name in files:
        game = schema.load(in_language(files[name]["game"], language))
    elif name in ruleset.scenarios:
        game = ruleset.scenario_game(name, body.get("rules_version", 1), language)
    else:
        known = ", ".join([*ruleset.scenarios, *files])
        raise Invalid("scenario", f"There is no such scenario. The catalogue has {known}.")
    return over_scenario(with_shelf(shelf, game, schema, language), body, ruleset.build)
