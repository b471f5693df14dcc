"""The game that a scenario makes with a caller's own armies."""

from collections.abc import Callable
from typing import Any

from escarmouche.rules.core.battle import Battle, Fields
from escarmouche.rules.core.errors import Invalid
from escarmouche.rules.core.setup.camps import middles_of
from escarmouche.rules.core.setup.line_up import with_positions
from escarmouche.rules.core.setup.units import overlay
from escarmouche.rules.core.versions import in_force


def over_scenario(game: Fields, body: Fields, build: Callable[[Fields], Battle[Any]]) -> dict[str, Any]:
    """The whole creation body. Each of the caller's `sides` changes the scenario's side that has its id."""
    whole = overlay(game, {name: value for name, value in body.items() if name not in ("scenario", "sides")})
    if "sides" not in body:
        return whole
    sides = {side["id"]: side for side in game["sides"]}
    middles = middles_of(game["sides"])
    given = [side["id"] for side in body["sides"]]
    for index, side in enumerate(body["sides"]):
        if side["id"] not in sides or side["id"] in given[:index]:
            raise Invalid(f"sides.{index}.id", f"The scenario's sides are {', '.join(sides)}. Give each at most once.")
        sides[side["id"]] = {**sides[side["id"]], **side}
    # The caller's sides are checked first and in his order, so that an error's path is in his own body.
    changed = [sides[name] for name in given]
    kept = [side for name, side in sides.items() if name not in given]
    _check_ids_are_free(body["sides"], kept)
    with in_force(whole.get("rules_version", 1)):
        placed = with_positions({**whole, "sides": changed + kept}, build, middles)
        build(placed)
    by_id = {side["id"]: side for side in placed["sides"]}
    return {**whole, "sides": [by_id[name] for name in sides]}


def _check_ids_are_free(given: list[Fields], kept: list[Fields]) -> None:
    taken = {unit["id"]: side["id"] for side in kept for unit in side.get("units", ())}
    for number, side in enumerate(given):
        for index, unit in enumerate(side.get("units", ())):
            if unit["id"] in taken:
                field = f"sides.{number}.units.{index}.id"
                raise Invalid(field, f"The scenario's side {taken[unit['id']]} has a unit with that id.")
