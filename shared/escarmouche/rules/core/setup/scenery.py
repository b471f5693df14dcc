"""Changing what is on the table besides units: walls, areas, objects, and the sides' own fields."""

from collections.abc import Sequence
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from escarmouche.rules.core import limits
from escarmouche.rules.core.battle import Battle, BattleT, Fields
from escarmouche.rules.core.errors import Invalid, TooLarge, inside
from escarmouche.rules.core.geometry.bases import base_of
from escarmouche.rules.core.geometry.indexes import terrain_of
from escarmouche.rules.core.measures import measures_of
from escarmouche.rules.core.measures.on_map import IN_THE_WAY
from escarmouche.rules.core.table import Area, Table, Wall, check_segment_count
from escarmouche.rules.core.tape import NEEDED_ON_A_MAP, NOWHERE
from escarmouche.rules.core.victory import check_goal

Part = TypeVar("Part", bound=Wall | Area)


def edit_ground(battle: BattleT, walls: Fields, areas: Fields) -> BattleT:
    """`walls` and `areas` may each have `add`, and `remove`, which holds positions in the table's list."""
    field = "walls" if walls else "areas"
    if battle.tape is not None:
        raise Invalid(field, "This game has no map.")
    if battle.pending:  # A move that waits for an answer was judged on the table as it is.
        raise Invalid(field, "The ground cannot change while the game waits for an answer.")
    with inside("walls"):
        table = replace(battle.table, walls=_edit_parts(battle.table.walls, walls, Wall))
    with inside("areas"):
        table = replace(table, areas=_edit_parts(table.areas, areas, Area))
    check_segment_count(len(table.walls) + len(table.doors) + sum(len(area.polygon) for area in table.areas))
    if added := len(areas.get("add", ())):
        _check_areas(replace(table, walls=(), doors=(), areas=table.areas[-added:]))
    return replace(battle, table=table, table_edited=True)


def _edit_parts(parts: tuple[Part, ...], edit: Fields, kind: type[Part]) -> tuple[Part, ...]:
    for index, position in enumerate(edit.get("remove", ())):
        if position >= len(parts):
            raise Invalid(f"remove.{index}", f"The table has {len(parts)}, numbered from 0.")
    gone = set(edit.get("remove", ()))
    kept = [part for position, part in enumerate(parts) if position not in gone]
    return (*kept, *[msgspec.convert(fields, kind) for fields in edit.get("add", ())])


def _check_areas(only_the_new: Table) -> None:
    try:
        terrain_of(only_the_new).check_areas()
    except Invalid as error:
        error.field = error.field.replace("table.areas", "areas.add")
        raise


def check_nobody_is_walled_in(battle: Battle[Any], field: str) -> None:
    terrain = terrain_of(battle.table)
    for unit in battle.units.values():
        if not unit.is_standing:
            continue
        barrier = terrain.in_the_way_of(base_of(battle, unit), frozenset(battle.doors))
        if barrier:
            raise Invalid(field, f"The base of {unit.id} would lie {IN_THE_WAY[barrier]}.")
        try:
            battle.check_unit(unit)
        except Invalid as error:
            raise Invalid(field, str(error)) from error


def edit_objects(battle: BattleT, add: Sequence[Fields], remove: Sequence[str]) -> BattleT:
    """An id that is removed may be added again, which moves or changes that object."""
    there = {thing.id for thing in battle.table_objects}
    for index, name in enumerate(remove):
        if name not in there:
            raise Invalid(f"remove.{index}", f"This game has no object {name}.")
    battle = battle.without_objects(set(remove))
    if len(battle.table_objects) + len(add) > limits.OBJECTS:
        raise TooLarge(f"A game has at most {limits.OBJECTS} objects.")
    for index, fields in enumerate(add):
        with inside(f"add.{index}"):
            battle = _add_object(battle, fields)
    return battle


def _add_object(battle: BattleT, fields: Fields) -> BattleT:
    if any(thing.id == fields["id"] for thing in battle.table_objects):
        raise Invalid("id", f"The id {fields['id']} is used twice.")
    if battle.tape is not None:
        return battle.with_object({**fields, "position": NOWHERE})
    if "position" not in fields:
        raise Invalid("position", NEEDED_ON_A_MAP)
    measures_of(battle).check_on_table(tuple(fields["position"]), "position")
    return battle.with_object(fields)


def edit_side(battle: BattleT, fields: Fields) -> BattleT:
    """Each field replaces what the side has."""
    side = battle.side(fields["id"], "id")
    side = msgspec.convert({**msgspec.to_builtins(side), **fields}, type(side))
    check_goal(battle, getattr(side, "goal", None), "goal")
    return replace(battle, sides={**battle.sides, side.id: side})
