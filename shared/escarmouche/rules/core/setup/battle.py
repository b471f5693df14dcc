"""Turning a caller's description into a battle."""

from collections.abc import Iterable
from typing import Any

import msgspec

from escarmouche.rules.core.battle import Battle, BattleT, Fields, TableObject
from escarmouche.rules.core.errors import Invalid, inside
from escarmouche.rules.core.geometry.indexes import terrain_of
from escarmouche.rules.core.measures import measures_of
from escarmouche.rules.core.setup.army_points import check_within_limit
from escarmouche.rules.core.setup.units import add_unit, check_headcount
from escarmouche.rules.core.table import check_segment_count
from escarmouche.rules.core.tape import NEEDED_ON_A_MAP, NOWHERE, MeasureMode
from escarmouche.rules.core.victory import Goal, check_goal

RESERVED_SIDE_IDS = ("referee", "spectator")  # seats are named by side id
DOT_SEGMENTS = (".", "..")  # Clients fold these out of an address: revoking the seat `..` would delete the game.
KEPT_AS_GIVEN = ("conditions", "ending", "last_turn", "profiles", "weapons", "army_points_limit")
NO_MAP = {"width": 1, "height": 1}


def by_id(items: Iterable[Fields], field: str) -> dict[str, Fields]:
    found: dict[str, Fields] = {}
    for index, item in enumerate(items):
        if item["id"] in found:
            raise Invalid(f"{field}.{index}.id", f"The id {item['id']} is used twice.")
        found[item["id"]] = item
    return found


def objects_of(body: Fields) -> dict[str, Fields]:
    """A creation body's objects by id, each with a position."""
    is_entered = body.get("measure_mode") == MeasureMode.ENTERED
    objects = by_id(body.get("objects", ()), "objects")
    for index, thing in enumerate(objects.values()):
        if "position" not in thing and not is_entered:
            raise Invalid(f"objects.{index}.position", NEEDED_ON_A_MAP)
    return {name: {"position": NOWHERE, **thing} for name, thing in objects.items()}


def build_battle(battle_type: type[BattleT], body: Fields, **more: Any) -> BattleT:
    """The battle at version 0. `more` holds the fields that the ruleset adds."""
    is_entered = body.get("measure_mode") == MeasureMode.ENTERED
    table = body.get("table", NO_MAP)
    edges = sum(len(area["polygon"]) for area in table.get("areas", ()))
    check_segment_count(len(table.get("walls", ())) + len(table.get("doors", ())) + edges)
    check_headcount(sum(len(side.get("units", ())) for side in body["sides"]))
    _check_side_ids(body["sides"])
    doors = by_id(table.get("doors", ()), "table.doors")
    fields = {
        "table": table,
        "options": body.get("options", {}),
        "sides": {name: {"name": name, **side} for name, side in by_id(body["sides"], "sides").items()},
        "units": {},
        "tape": {} if is_entered else None,
        "doors": {name: {key: door.get(key, False) for key in ("open", "locked")} for name, door in doors.items()},
        **{name: body[name] for name in KEPT_AS_GIVEN if name in body},
    }
    battle: BattleT = msgspec.convert(fields | more, battle_type)
    terrain_of(battle.table).check_areas()
    for name in battle.profiles:
        with inside(f"profiles.{name}"):  # Try each now, so that a fault in it is reported to the game's maker.
            add_unit(battle, {"id": name, "profile": name, "side": body["sides"][0]["id"], "position": NOWHERE})
    return _add_armies(battle, body["sides"])


def _add_armies(battle: BattleT, sides: Iterable[Fields]) -> BattleT:
    for side_index, side in enumerate(sides):
        for index, unit in enumerate(side.get("units", ())):
            with inside(f"sides.{side_index}.units.{index}"):
                battle = add_unit(battle, {**unit, "side": side["id"]})
                measures_of(battle).check_place(battle.units[unit["id"]])
        check_within_limit(battle, side["id"], f"sides.{side_index}.units")
    return battle


def _check_side_ids(sides: Iterable[Fields]) -> None:
    for index, side in enumerate(sides):
        if side["id"] in RESERVED_SIDE_IDS:
            raise Invalid(f"sides.{index}.id", f"The id {side['id']} names a seat; choose another.")
        check_seat_name(side["id"], f"sides.{index}.id")


def check_seat_name(name: str, field: str) -> None:
    if name in DOT_SEGMENTS:
        raise Invalid(field, f"The name `{name}` cannot stand in an address; choose another.")


def check_objects_and_goals(
    battle: Battle[Any], objects: Iterable[TableObject], goals: Iterable[Goal | None] = ()
) -> None:
    """Each must be on the table. `goals` are in the order of the sides."""
    measures = measures_of(battle)
    for index, thing in enumerate(objects):
        measures.check_on_table(thing.position, f"objects.{index}.position")
    for index, goal in enumerate(goals):
        check_goal(battle, goal, f"sides.{index}.goal")
