"""A character's base along a line on the map."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from escarmouche.rules.core.dice.sources import EnteredDice
from escarmouche.rules.core.events import Narrator
from escarmouche.rules.core.geometry import plane
from escarmouche.rules.core.geometry.indexes import terrain_of
from escarmouche.rules.core.geometry.paths import Obstacle, obstacle_on, short_of
from escarmouche.rules.core.geometry.plane import Line
from escarmouche.rules.core.lengths import TOLERANCE, Point
from escarmouche.rules.core.measures.hidden import stop_at_hidden
from escarmouche.rules.traveller.state import Battle
from escarmouche.rules.traveller.units.unit import Unit


def lines_side_by_side(battle: Battle, units: Sequence[Unit], heading: Line) -> list[Line]:
    """The lines of units who all go as far along a heading as each of them can. None is in the way of another."""
    moving = {unit.id for unit in units}
    others = replace(battle, units={name: unit for name, unit in battle.units.items() if name not in moving})

    def first_obstacle_on(part: Line) -> Obstacle | None:
        met = [obstacle_on(others, unit, plane.shifted(part, unit.position)) for unit in units]
        return min([obstacle for obstacle in met if obstacle], key=lambda obstacle: obstacle.along, default=None)

    clear = short_of(heading, first_obstacle_on)
    return [plane.shifted(clear, unit.position) for unit in units]


class Opening(NamedTuple):
    along: float
    enemy: str


def openings(battle: Battle, unit: Unit, line: Line, enemies: Iterable[Unit]) -> list[Opening]:
    """Where along a line each enemy can strike at the mover, with no wall between them."""
    reach = battle.contact_gap + 2 * battle.radius_of(unit) + TOLERANCE
    terrain = terrain_of(battle.table)
    found = []
    for enemy in enemies:
        for along in _places_to_strike(line, enemy.position, reach):
            mover_at = plane.cut(line, along)[-1]
            if not terrain.is_walled_off(enemy.position, mover_at, battle.open_doors):
                found.append(Opening(along, enemy.id))
                break
    return sorted(found)


def _places_to_strike(line: Line, centre: Point, reach: float) -> Iterator[float]:
    """The line's start, if it is within reach. Then the end, middle and start of each stretch that leaves the reach."""
    stretches = plane.stretches_within(line, centre, reach)
    if stretches and stretches[0][0] == 0:
        yield 0.0
    for start, end in stretches:
        if end < plane.length(line) - TOLERANCE:
            yield from (end, (start + end) / 2, start)


def up_to_the_hidden(battle: Battle, unit: Unit, line: Line) -> tuple[list[Point], list[str]]:
    """A line as far as the first hidden enemy, and his id. Nobody is told yet: the mover may fall on the way."""
    aside = Narrator(EnteredDice(()), 0)
    _, walked = stop_at_hidden(battle, unit, line, aside)
    return walked, [event.unit for event in aside.events if event.unit]
