"""What stops a fighter on the map: the terrain, other bases and zones of control."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from escarmouche.rules.core.caching import once_a_state
from escarmouche.rules.core.geometry import paths, plane
from escarmouche.rules.core.geometry.bases import base_of
from escarmouche.rules.core.geometry.indexes import terrain_of
from escarmouche.rules.core.geometry.paths import ALONG, Obstacle, first_obstacle, short_of
from escarmouche.rules.core.geometry.plane import Base, Line
from escarmouche.rules.core.lengths import TOLERANCE, Point, at_most
from escarmouche.rules.core.table import Ground, Table
from escarmouche.rules.core.text import Words
from escarmouche.rules.dbg.measures.interface import BuildingStop, Bump, ContactStop, GroundStop, Party, Stop, ZoneStop
from escarmouche.rules.dbg.movement.terrain import has_zone, keeps_outdoors
from escarmouche.rules.dbg.state import Battle, Edge
from escarmouche.rules.dbg.units.unit import Unit, UnitStatus

WOBBLE = 0.01  # how far a path may run past its nearest point to an enemy: rounded coordinates are never exact
UNSAID = Words("", "")  # Nobody is told why a suggested path is cut short.


class ZoneEntry(NamedTuple):
    """A mover comes into a zone, or closes on its owner from inside it. He can get no farther than `limit`."""

    owner: Unit
    along: float
    limit: float | None


@once_a_state
def bases_in_the_open(battle: Battle) -> list[tuple[Unit, Base]]:
    return [(unit, base_of(battle, unit)) for unit in battle.in_the_open]


def bases_within_reach(battle: Battle, one: Base, other: Base, reach: float) -> bool:
    if not at_most(math.dist(one.centre, other.centre), one.radius + other.radius + reach):
        return False
    return not terrain_of(battle.table).is_walled_off(one.centre, other.centre, battle.open_doors)


def bases_touch(battle: Battle, one: Base, other: Base) -> bool:
    return bases_within_reach(battle, one, other, battle.options.touch_gap)


def zones_entered(battle: Battle, mover: Unit, line: Line) -> Iterator[ZoneEntry]:
    length = plane.length(line)
    margin = battle.radius_of(mover) + battle.options.zone_radius - TOLERANCE
    for enemy, base in bases_in_the_open(battle):
        radius = margin + base.radius
        # The sum of two sides of a triangle rules out nearly everybody, and is quicker than the true test.
        if enemy.side == mover.side or plane.detour(line, base.centre) > length + 2 * radius + TOLERANCE:
            continue
        stretches = plane.stretches_within(line, base.centre, radius)
        if not stretches or not has_zone(battle, enemy):
            continue
        for start, end in stretches:
            if _is_walled_off(battle, line, start, end, base.centre):
                continue
            may_leave = start == 0 and enemy.id not in mover.markers.held_by
            if not may_leave or _closes_before(line, base.centre, end):
                yield ZoneEntry(enemy, start, _turns_away(line, base.centre, start))
                break


def _is_walled_off(battle: Battle, line: Line, start: float, end: float, owner: Point) -> bool:
    points = (plane.point_at(line, along) for along in (start, (start + end) / 2, end))
    return all(terrain_of(battle.table).is_walled_off(point, owner, battle.open_doors) for point in points)


def _nearest_on_legs(line: Line, centre: Point) -> Iterator[tuple[float, float, float]]:
    """For each leg: where it starts along the line, its length, and how far along it a point is nearest."""
    for along, start, end, span in plane.legs(line):
        dot_product = (centre[0] - start[0]) * (end[0] - start[0]) + (centre[1] - start[1]) * (end[1] - start[1])
        yield along, span, dot_product / span


def _closes_before(line: Line, centre: Point, limit: float) -> bool:
    """Whether the line draws nearer to a point on any leg that starts within `limit`."""
    closing = (min(span, nearest) for along, span, nearest in _nearest_on_legs(line, centre) if along < limit)
    return sum(length for length in closing if length > 0) > WOBBLE


def _turns_away(line: Line, centre: Point, entry: float) -> float | None:
    """How far along the line, from `entry` on, it stops drawing nearer to a point. None if it never does."""
    astray = 0.0
    for along, span, nearest in _nearest_on_legs(line, centre):
        turn = max(entry, along + max(0.0, nearest))
        astray += max(0.0, along + span - turn)
        if astray > WOBBLE:
            return turn
    return None


def on_edge(table: Table, edge: Edge, point: Point) -> Point:
    """The nearest point of an edge."""
    x, y = point
    return {Edge.WEST: (0.0, y), Edge.EAST: (table.width, y), Edge.NORTH: (x, 0.0), Edge.SOUTH: (x, table.height)}[edge]


def lines_of(movers: Sequence[Unit], line: Line) -> list[tuple[Unit, list[Point]]]:
    """Each mover with his own path. `line` is that of the first."""
    return [(mover, plane.shifted(line, mover.position)) for mover in movers]


def without_companions(battle: Battle, mover: Unit, movers: Sequence[Unit]) -> Battle:
    """Those who move together are never in each other's way, so the others are treated as fallen."""
    companions = [replace(other, status=UnitStatus.OUT) for other in movers if other.id != mover.id]
    return battle.with_units(*companions) if companions else battle


def ground_stop(battle: Battle, mover: Unit, line: Line) -> Stop | None:
    obstacle = first_obstacle(battle, mover, line, battle.enemies_of(mover))
    building = _building_stop(battle, mover, line)
    return _earliest([GroundStop(*obstacle), building]) if obstacle else building


def _building_stop(battle: Battle, mover: Unit, line: Line) -> BuildingStop | None:
    if not keeps_outdoors(mover.fighter):
        return None
    for start, _ in terrain_of(battle.table).stretches_on(Ground.BUILDING, line):
        if start > 0:  # He may leave one in which he starts.
            return BuildingStop(start)
    return None


def contact_stop(battle: Battle, mover: Unit, line: Line) -> ContactStop | None:
    """Where he comes into contact with an enemy whom he touches at the line's end."""
    end = Base(line[-1], battle.radius_of(mover))
    for enemy, base in bases_in_the_open(battle):
        if enemy.side != mover.side and bases_touch(battle, end, base):
            touching = end.radius + base.radius + battle.options.touch_gap + TOLERANCE
            met = plane.stretches_within(line, base.centre, touching)
            return ContactStop(met[-1][0] if met else 0.0)
    return None


def first_stop(battle: Battle, party: Party, line: Line) -> Stop | None:
    if len(party.movers) == 1:
        return _earliest(_stops(battle, party, party.movers[0], line))
    stops: list[Stop | None] = []
    for mover, own in lines_of(party.movers, line):
        stops += _stops(without_companions(battle, mover, party.movers), party, mover, own)
    return _earliest(stops)


def _stops(battle: Battle, party: Party, mover: Unit, line: Line) -> Iterator[Stop | None]:
    yield ground_stop(battle, mover, line)
    for entry in zones_entered(battle, mover, line):
        along = entry.along if party.avoids_zones else entry.limit
        if along is not None:
            yield ZoneStop(along, entry.owner)
    if party.avoids_contact:
        yield contact_stop(battle, mover, line)


def _earliest(stops: Iterable[Stop | None]) -> Stop | None:
    found = list(filter(None, stops))
    return min(found, key=ALONG) if found else None


def affordable(battle: Battle, line: Line, allowance: float) -> float:
    return paths.affordable(battle.table, line, allowance, battle.difficult_cost)


def legal_line(battle: Battle, party: Party, line: Line, allowance: float) -> list[Point]:
    """As much of a line as the party can pay for, walk, and stop at the end of."""
    reach = affordable(battle, line, allowance)
    for other in party.movers[1:]:
        reach = min(reach, affordable(battle, plane.shifted(line, other.position), allowance))
    return _short_of_stops(plane.cut(line, reach), lambda part: first_stop(battle, party, part))


def clear_line(battle: Battle, movers: Sequence[Unit], line: Line, reach: float) -> list[Point]:
    """The line as far as `reach`, or as much less as leaves the movers clear of every wall and base."""

    def stop_on(part: Line) -> Stop | None:
        lines = lines_of(movers, part)
        return _earliest(ground_stop(without_companions(battle, mover, movers), mover, own) for mover, own in lines)

    return _short_of_stops(plane.cut(line, reach + TOLERANCE), stop_on)


def _short_of_stops(line: Line, stop_on: Callable[[Line], Stop | None]) -> list[Point]:
    def obstacle_on(part: Line) -> Obstacle | None:
        stop = stop_on(part)
        return Obstacle(stop.along, UNSAID) if stop else None

    return short_of(line, obstacle_on)


def first_bump(battle: Battle, mover: Unit, line: Line) -> Bump | None:
    """The first hidden fighter whom a path runs into: an enemy anywhere on it, or a friend under its end."""
    radius = battle.radius_of(mover)
    found = []
    for other in battle.hidden_units:
        if not other.is_standing or other.id == mover.id:
            continue
        base = base_of(battle, other)
        if other.side == mover.side:
            if Base(line[-1], radius).overlaps(base):
                found.append(Bump(plane.length(line), other.id))
        elif met := plane.stretches_within(line, base.centre, radius + base.radius - TOLERANCE):
            found.append(Bump(met[0][0], other.id))
    return min(found, default=None)
