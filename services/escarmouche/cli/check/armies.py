"""A file's two shorthands for an army: a unit's `count`, and a side's `roster`."""

import importlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from escarmouche.cli.check.document import Document, Mistakes, read_bytes
from escarmouche.games.offer import Offer
from escarmouche.imports.notes import Notes
from escarmouche.rules.core import limits
from escarmouche.rules.core.battle import Fields
from escarmouche.rules.core.errors import RulesError
from escarmouche.rules.core.setup.units import numbered
from escarmouche.web.problems import UnreadableFile

LONGEST_ID = 64
Warn = Callable[[str], None]


def nth(unit: Fields, number: int) -> dict[str, Any]:
    """One of several that are alike. Only the first can stand at the unit's `position`."""
    copy = {key: value for key, value in unit.items() if key != "position" or number == 1}
    copy["id"] = numbered(unit["id"], number, "-", LONGEST_ID)
    if isinstance(name := unit.get("name"), str):
        copy["name"] = numbered(name, number)
    elif isinstance(name, dict):
        copy["name"] = {language: numbered(str(text), number) for language, text in name.items()}
    return copy


def write_out_armies(document: Document, offer: Offer, own: Fields, warn: Warn) -> dict[str, str]:
    """Changes the document's sides. Returns, by each unit's path, the path where it was written.

    `own` has the `profiles` and `weapons` that a roster may name. What has the wrong shape is left to the schema.
    """
    origins: dict[str, str] = {}
    own = {**own, "profiles": _with_names(offer, own.get("profiles", {}))}
    profiles = {**offer.ruleset.battle_type.unit_type.profiles, **own["profiles"]}
    sides = document.value["game"].get("sides")
    if not isinstance(sides, list):
        return origins
    for number, side in enumerate(sides):
        path = f"game.sides.{number}"
        if not isinstance(side, dict) or not isinstance(side.get("units", []), list):
            continue
        found = list(_counted(document, side.get("units", []), path, profiles))
        if "roster" in side:
            found += [(f"{path}.roster", unit) for unit in _listed(document, side, path, offer, own, warn)]
            del side["roster"]
        side["units"] = [unit for _, unit in found]
        origins |= {f"{path}.units.{index}": origin for index, (origin, _) in enumerate(found)}
    return origins


def _with_names(offer: Offer, own_profiles: Fields) -> Fields:
    built_in = offer.ruleset.battle_type.unit_type.profiles
    return {name: _named(profile, built_in) for name, profile in own_profiles.items()}


def _named(fields: Fields, profiles: Fields) -> Fields:
    """With its profile's name if it has none, so that several of a kind can be numbered."""
    profile = profiles.get(str(fields.get("profile")), {})
    return {"name": profile["name"], **fields} if "name" in profile else fields


def _counted(document: Document, units: list[Any], side: str, profiles: Fields) -> Iterator[tuple[str, Any]]:
    total = 0
    for index, unit in enumerate(units):
        path = f"{side}.units.{index}"
        if not isinstance(unit, dict) or "count" not in unit:
            yield path, unit
            continue
        count = unit.pop("count")
        if type(count) is not int or count < 0 or (total := total + count) > limits.UNITS:
            message = f"Must be a whole number. A game has at most {limits.UNITS} units."
            raise Mistakes(document.mistake(f"{path}.count", message))
        for number in range(1, count + 1):
            yield path, nth(_named(unit, profiles), number) if isinstance(unit.get("id"), str) and count > 1 else unit


def _listed(document: Document, side: Fields, path: str, offer: Offer, own: Fields, warn: Warn) -> list[dict[str, Any]]:
    field, name, notes = f"{path}.roster", side["roster"], Notes()
    if not isinstance(name, str) or not name or Path(name).is_absolute() or ".." in Path(name).parts:
        raise Mistakes(document.mistake(field, "Must be the name of a file in this file's folder, or under it."))
    roster = importlib.import_module(f"escarmouche.imports.rosters.{offer.ruleset.id}").ROSTER
    roster = roster.for_a_game(offer.unit_schema(), own.get("profiles", {}), own.get("weapons", {}))
    try:
        units: list[dict[str, Any]] = roster.read(read_bytes(document.file.parent / name), notes)
    except (UnreadableFile, RulesError) as error:
        raise Mistakes(document.mistake(field, f"{name}: {error}")) from error
    for warning in notes.warnings:
        warn(str(document.mistake(field, f"warning: {name}: {warning}")))
    return units
