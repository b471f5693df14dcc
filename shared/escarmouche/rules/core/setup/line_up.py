"""Finding places for units that have none: each side together, round its camp."""

import heapq
import math
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from escarmouche.rules.core import work
from escarmouche.rules.core.battle import Battle, Fields, Unit
from escarmouche.rules.core.errors import Invalid, inside
from escarmouche.rules.core.geometry import plane
from escarmouche.rules.core.geometry.bases import base_of, units_around
from escarmouche.rules.core.geometry.indexes import terrain_of
from escarmouche.rules.core.geometry.plane import Base
from escarmouche.rules.core.lengths import Point, rounded
from escarmouche.rules.core.measures import measures_of
from escarmouche.rules.core.setup.camps import EDGES_A_STEP, Camp, find_camps, neighbours
from escarmouche.rules.core.setup.units import add_unit, check_headcount
from escarmouche.rules.core.table import Ground, Table
from escarmouche.rules.core.tape import MeasureMode

MOST_SPOTS = 12_000  # tried in all, so that a table with no room is soon given up
SPACING = 1.3  # diameters between two neighbours' centres
MOST_INDOORS = 60  # spots passed over in the hope of one outside
OF_COHERENCY = 0.8  # the widest gap in a formation that is lined up
BEARINGS = (0, 180, 90, 270, 45, 135, 225, 315)


def with_positions(body: Fields, build: Callable[[Fields], Battle[Any]], middles: Mapping[str, Point]) -> Fields:
    """The body with a position for every unit, if each side that lacks some has a `zone` or one of `middles`."""
    sides = body["sides"]
    lacking = [side for side in sides if any("position" not in unit for unit in side.get("units", ()))]
    has_ground = all("zone" in side or side["id"] in middles for side in lacking)
    if not lacking or not has_ground or body.get("measure_mode") == MeasureMode.ENTERED:
        return body
    empty = build({**body, "sides": [{**side, "units": []} for side in sides]})
    positions = line_up_units(empty, sides, middles)

    def place(side: Fields) -> Fields:
        return {**side, "units": [{**unit, "position": positions[unit["id"]]} for unit in side.get("units", ())]}

    return {**body, "sides": [place(side) for side in sides]}


def line_up_units(
    empty: Battle[Any], sides: Collection[Fields], middles: Mapping[str, Point] | None = None
) -> dict[str, Point]:
    """Every unit's position, on a battle that has its table and sides. One that is given is kept."""
    listed = [
        (f"sides.{number}.units.{index}", {**unit, "side": side["id"]})
        for number, side in enumerate(sides)
        for index, unit in enumerate(side.get("units", ()))
    ]
    check_headcount(len(listed))
    paths = {fields["id"]: path for path, fields in listed}
    battle = empty
    groups: dict[tuple[str, str], list[Unit]] = {}
    for path, fields in sorted(listed, key=lambda each: "position" not in each[1]):
        with inside(path):
            battle = add_unit(battle, {"position": (0, 0), **fields})
            unit = battle.units[fields["id"]]
            if "position" in fields:
                measures_of(battle).check_place(unit)
            else:
                groups.setdefault(_group_of(unit), []).append(unit)
    placed = [fields["id"] for _, fields in listed if "position" in fields]
    battle = replace(battle, units={name: battle.units[name] for name in placed})
    camps = find_camps(empty.table, sides, middles or {})
    tries = iter(range(MOST_SPOTS))  # Every search below draws on this one supply.
    latest = {side: camp.middle for side, camp in camps.items()}
    for (side, _), group in groups.items():
        with inside(paths[group[0].id]):
            battle = _place_group(battle, group, latest[side], camps[side], tries)
        latest[side] = battle.units[group[-1].id].position
    return {name: battle.units[name].position for name in paths}


def _group_of(unit: Unit) -> tuple[str, str]:
    return unit.side, getattr(unit, "formation", unit.id)


def _place_group(battle: Battle[Any], group: list[Unit], start: Point, camp: Camp, tries: Iterator[int]) -> Battle[Any]:
    """A formation is one chain of bases. If it has no room to grow from one place, it starts again from the next."""
    first, *others = group
    chain = [unit for unit in battle.units.values() if _group_of(unit) == _group_of(first)]
    if chain:  # The caller has placed some of the formation.
        if whole := _grow_chain(battle, chain, group, camp, tries):
            return whole
    else:
        for spot in _free_spots(battle, first, start, camp, tries):
            leader = replace(first, position=spot)
            if whole := _grow_chain(battle.with_units(leader), [leader], others, camp, tries):
                return whole
    room = "a larger `zone`" if camp.zone else "a larger table"
    who = f"{first.id} and its formation" if others or chain else first.id
    raise Invalid("position", f"No free place was found for {who}. Give it one, or use {room}.")


def _grow_chain(
    battle: Battle[Any], chain: list[Unit], units: list[Unit], camp: Camp, tries: Iterator[int]
) -> Battle[Any] | None:
    """Puts each of `units` beside the earliest of the chain that has room, so that a formation is a block."""
    chain = list(chain)
    terrain = terrain_of(battle.table)
    hemmed_in = set()  # a unit's id, with a radius for which there is no room beside it

    def places_for(unit: Unit) -> Iterator[Point]:
        radius = battle.radius_of(unit)
        gap = min(2 * radius * (SPACING - 1), OF_COHERENCY * (battle.coherency or math.inf))
        for mate in [each for each in chain if (each.id, radius) not in hemmed_in]:
            apart = battle.radius_of(mate) + gap + radius
            for bearing, _ in zip(BEARINGS, tries, strict=False):
                spot = rounded(plane.on_bearing(mate.position, bearing, apart))
                if _is_free(battle, spot, radius, gap / 2, camp) and not terrain.is_walled_off(mate.position, spot, ()):
                    yield spot
            hemmed_in.add((mate.id, radius))

    for unit in units:
        spot = next(places_for(unit), None)
        if spot is None:
            return None
        chain.append(replace(unit, position=spot))
        battle = battle.with_units(chain[-1])
    return battle


def _is_free(battle: Battle[Any], spot: Point, radius: float, margin: float, camp: Camp) -> bool:
    table, elbow_room = battle.table, Base(spot, radius + margin)
    work.spend(len(camp.zone) / EDGES_A_STEP)
    if not (radius <= spot[0] <= table.width - radius and radius <= spot[1] <= table.height - radius):
        return False
    if not camp.holds(spot) or any(elbow_room.overlaps(base_of(battle, it)) for it in units_around(battle, elbow_room)):
        return False
    return not terrain_of(table).in_the_way_of(Base(spot, radius), ())


def _free_spots(battle: Battle[Any], unit: Unit, start: Point, camp: Camp, tries: Iterator[int]) -> Iterator[Point]:
    """Near the side's last unit, so that those listed together stand together. Indoors only for want of better."""
    radius, terrain = battle.radius_of(unit), terrain_of(battle.table)
    indoors = []

    def remoteness(point: Point) -> float:
        return math.dist(point, start) + math.dist(point, camp.middle) / 2

    for spot, _ in zip(_spots(battle.table, start, 2 * radius * SPACING, remoteness), tries, strict=False):
        if not _is_free(battle, spot, radius, radius * (SPACING - 1) / 2, camp):
            continue
        if camp.zone or not terrain.stretches_on(Ground.BUILDING, [spot, (spot[0] + radius, spot[1])]):
            yield spot
            continue
        indoors.append(spot)
        if len(indoors) > MOST_INDOORS:
            yield from indoors
            indoors.clear()
    yield from indoors


def _spots(table: Table, start: Point, step: float, remoteness: Callable[[Point], float]) -> Iterator[Point]:
    """The points of a lattice that no wall parts from its start, the least remote first."""
    terrain, doors = terrain_of(table), table.doors_by_id.keys()
    frontier = [(0.0, (0, 0), start)]
    met = {(0, 0)}
    while frontier:
        _, cell, point = heapq.heappop(frontier)
        yield point
        for beside in neighbours(cell):
            there = rounded((start[0] + beside[0] * step, start[1] + beside[1] * step))
            if beside not in met and table.holds(there) and not terrain.is_walled_off(point, there, doors):
                met.add(beside)
                heapq.heappush(frontier, (remoteness(there), beside, there))
