"""What stops a base along a path, in any game."""

import math
from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any, NamedTuple

from escarmouche.rules.core import work
from escarmouche.rules.core.battle import Battle, Unit
from escarmouche.rules.core.geometry import plane
from escarmouche.rules.core.geometry.bases import base_of, units_around
from escarmouche.rules.core.geometry.indexes import terrain_of
from escarmouche.rules.core.geometry.plane import SLACK, Base, Line
from escarmouche.rules.core.lengths import TOLERANCE, Point, at_most
from escarmouche.rules.core.table import Table
from escarmouche.rules.core.text import Words

BARRIERS = {
    "wall": Words("A wall is in the way.", "Un mur barre le passage."),
    "door": Words("A shut door is in the way.", "Une porte fermée barre le passage."),
    "ground": Words("The ground there is impassable.", "Le terrain y est infranchissable."),
}
OFF_THE_TABLE = Words("That path leaves the table.", "Ce trajet sort de la table.")
ALONG = attrgetter("along")
RETREATS = 12  # times a path is shortened before giving it up


class Obstacle(NamedTuple):
    along: float  # how far the base gets
    reason: Words


def first_obstacle(battle: Battle[Any], mover: Unit, line: Line, blockers: Iterable[Unit]) -> Obstacle | None:
    """The table's edge, a barrier, one of `blockers` on the way, or any standing base under the line's end."""
    radius, table = battle.radius_of(mover), battle.table
    found = [] if all(map(table.holds, line)) else [Obstacle(along, OFF_THE_TABLE) for along in _exits(table, line)]
    if obstruction := terrain_of(table).obstruction(line, radius, battle.open_doors):
        found.append(Obstacle(obstruction.along, BARRIERS[obstruction.barrier.kind]))
    start, last, longest = line[0], line[-1], plane.length(line) + 2 * (radius + battle.widest_radius)
    blockers = list(blockers)
    work.spend(len(blockers))
    for other in blockers:
        apart = math.dist(start, other.position)
        if apart + math.dist(other.position, last) > longest:  # The line cannot pass near him.
            continue
        # One who starts on another's base, as after a revival, may still walk away from it.
        touching = min(radius + battle.radius_of(other), apart)
        if met := plane.stretches_within(line, other.position, touching - TOLERANCE):
            found.append(Obstacle(met[0][0], Words(f"{other.name} is in the way.", f"{other.name} barre le passage.")))
    end = Base(last, radius)
    for other in units_around(battle, end):
        if other.id != mover.id and end.overlaps(base_of(battle, other)) and other.is_standing:
            met = plane.stretches_within(line, other.position, radius + battle.radius_of(other))
            reason = Words(f"That path ends on {other.name}.", f"Ce trajet finit sur {other.name}.")
            found.append(Obstacle(met[-1][0] if met else 0.0, reason))
    return min(found, key=ALONG) if found else None


def short_of(line: Line, obstacle_on: Callable[[Line], Obstacle | None]) -> list[Point]:
    """The longest start of a line that meets no obstacle. Its new end is rounded, so each cut is checked again."""
    for attempt in range(RETREATS):
        if len(line) < 2 or (obstacle := obstacle_on(line)) is None:
            return list(line)
        line = plane.cut(line, obstacle.along - SLACK * 2**attempt)
    return [line[0]]


def _exits(table: Table, line: Line) -> Iterable[float]:
    for along, start, end, span in plane.legs(line):
        if not table.holds(end):
            inside = table.clamped(end)
            shares = [
                (inside[axis] - start[axis]) / (end[axis] - start[axis]) for axis in (0, 1) if inside[axis] != end[axis]
            ]
            yield along + span * min(shares)
            return


def affordable(table: Table, line: Line, allowance: float, difficult_cost: float) -> float:
    """Where to cut a line so that an allowance pays for it, rounding included. Infinite if it pays for it all."""
    reach = terrain_of(table).reach(line, allowance, difficult_cost)
    return math.inf if at_most(plane.length(line), reach) else reach - SLACK


def obstacle_on(battle: Battle[Any], unit: Unit, line: Line) -> Obstacle | None:
    """For a game in which a base passes through friends, and not through standing enemies."""
    enemies = [other for other in battle.units.values() if other.side != unit.side and other.is_standing]
    return first_obstacle(battle, unit, line, enemies)


def clear_part(battle: Battle[Any], unit: Unit, line: Line, length: float) -> list[Point]:
    """At most `length` of a line, ending clear of every wall and base."""
    return short_of(plane.cut(line, length), lambda part: obstacle_on(battle, unit, part))


def legal_part(battle: Battle[Any], unit: Unit, line: Line, allowance: float) -> list[Point]:
    """As much of a line as the unit can walk and stop at the end of."""
    return clear_part(battle, unit, line, affordable(battle.table, line, allowance, battle.difficult_cost))
