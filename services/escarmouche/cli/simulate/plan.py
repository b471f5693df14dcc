"""What is to be simulated, checked as the API checks a new game."""

import importlib
import os
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import click
import msgspec
from marshmallow import ValidationError

from escarmouche.cli.check.document import Mistakes, read_document
from escarmouche.cli.check.files import check_scenario, loaded_game, offer_of
from escarmouche.cli.check.library import Library, warn
from escarmouche.cli.simulate.vary import changes_for
from escarmouche.games.library import with_shelf
from escarmouche.games.offer import Offer
from escarmouche.play.bots import POLICIES
from escarmouche.rules.core.battle import Battle, Fields
from escarmouche.rules.core.errors import RulesError
from escarmouche.rules.core.ruleset import Ruleset
from escarmouche.rules.core.setup.own_armies import over_scenario
from escarmouche.rules.core.setup.units import overlay
from escarmouche.schemas.base import dotted
from escarmouche.web.games import GAMES

LONGEST_SEED = 240  # so that each game's own is one that the API takes
FOR_BOTS = {"measure_mode": "server", "ending": "rules", "ready_check": False}


@dataclass(frozen=True)
class Plan:
    ruleset: Ruleset[Any]
    scenario: str
    options: Mapping[str, Any]
    policies: Mapping[str, str]  # by side
    seed: str
    battle: Battle[Any]  # as every game starts

    @classmethod
    def checked(
        cls,
        ruleset: str,
        scenario: str,
        options: Mapping[str, str],
        policies: Mapping[str, str],
        seed: str,
        rules_version: int | None = None,
        library: Library | None = None,
        varied: tuple[str, Any] | None = None,
    ) -> Self:
        """`scenario` is an id or a file. `varied` is one name and value of `--vary`."""
        _check_among(GAMES, ruleset, "RULESET")
        offer: Offer = importlib.import_module(f"escarmouche.games.{ruleset}").OFFER
        if not seed.isprintable() or len(seed) > LONGEST_SEED:
            raise click.BadParameter(f"it must be at most {LONGEST_SEED} printable characters", param_hint="--seed")
        if rules_version is not None:
            versions = [str(version) for version in range(1, offer.ruleset.rules_version + 1)]
            _check_among(versions, str(rules_version), "--rules-version")
        scenario, game = _game(offer, scenario, (library or {}).get(ruleset, {}), rules_version)
        values = {name: value_of(text) for name, text in options.items()}
        game = overlay(game, FOR_BOTS | ({"rules_version": rules_version} if rules_version else {}))
        game, battle = _changed(offer, game, {"options": values}, "--option")
        if varied:
            changes = changes_for(game, offer.ruleset.options_type.__struct_fields__, *varied)
            game, battle = _changed(offer, game, changes, "--vary")
        for side, policy in policies.items():
            _check_among(battle.sides, side, "--policy")
            _check_among(POLICIES, policy, "--policy")
        return cls(
            offer.ruleset, scenario, values, dict.fromkeys(battle.sides, "greedy") | dict(policies), seed, battle
        )


def _game(offer: Offer, scenario: str, shelf: Fields, rules_version: int | None) -> tuple[str, Fields]:
    """The scenario's id, and its checked creation body."""
    schema, shelved = offer.new_game(), shelf.get("scenarios", {})
    if scenario in offer.ruleset.scenarios:
        return scenario, with_shelf(shelf, offer.ruleset.scenario_game(scenario, rules_version or 1), schema, "en")
    if not os.path.isfile(scenario):
        _check_among([*offer.ruleset.scenarios, *shelved], scenario, "SCENARIO", ", and is no file")
    file = shelved.get(scenario) or _read(offer, Path(scenario), shelf)
    if "table" not in file["game"]:
        raise click.BadParameter("bots need a map, and this scenario has no `table`", param_hint="SCENARIO")
    return file["id"], loaded_game(file["game"], schema, shelf)


def _read(offer: Offer, file: Path, shelf: Fields) -> Fields:
    try:
        document = read_document(file)
        if (own := offer_of(document)) is not offer:
            raise click.BadParameter(f"{file} is for {own.ruleset.id}", param_hint="RULESET")
        return check_scenario(document, offer, shelf, warn)
    except Mistakes as mistakes:
        raise click.ClickException(f"The scenario has mistakes.\n{mistakes}") from mistakes


def _changed(offer: Offer, game: Fields, changes: Fields, flag: str) -> tuple[Fields, Battle[Any]]:
    """The game with a flag's changes, and its battle. A fault is that flag's."""
    try:
        checked = changes if "sides" in changes else offer.new_game().load({"scenario": "any", **changes})
        game = over_scenario(game, checked, offer.ruleset.build)
        return game, offer.ruleset.set_up(game)
    except ValidationError as error:
        faults = [f"{field.removeprefix('options.')}: {message}" for field, message in dotted(error.messages)]
        raise click.BadParameter(" ".join(faults), param_hint=flag) from error
    except RulesError as error:
        raise click.BadParameter(f"the scenario cannot be set up so. {error}", param_hint=flag) from error


def _check_among(known: Collection[str], name: str, flag: str, remark: str = "") -> None:
    if name not in known:
        raise click.BadParameter(f"{name!r} is not one of {', '.join(known) or 'none'}{remark}", param_hint=flag)


def value_of(text: str) -> Any:
    """JSON if it is JSON, so that 3 is a number and true a flag, and otherwise the text itself."""
    try:
        return msgspec.json.decode(text)
    except (msgspec.DecodeError, ValueError, RecursionError):
        return text
