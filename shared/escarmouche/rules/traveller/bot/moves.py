"""Places worth walking to, for suggested moves."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from escarmouche.rules.core.bot.tactics import nearest
from escarmouche.rules.core.caching import once_a_state
from escarmouche.rules.core.geometry import plane
from escarmouche.rules.core.geometry.indexes import terrain_of
from escarmouche.rules.core.geometry.paths import legal_part
from escarmouche.rules.core.geometry.plane import SLACK
from escarmouche.rules.core.lengths import Point, rounded
from escarmouche.rules.core.table import Table
from escarmouche.rules.core.text import Phrase, Text
from escarmouche.rules.traveller.movement.allowance import move_left
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.state import Battle
from escarmouche.rules.traveller.turns import turn_of
from escarmouche.rules.traveller.units.unit import Unit
from escarmouche.rules.traveller.units.wounds import UnitStatus

NEAREST = 3  # of each kind of place

TOWARDS = BOOK.phrase("choice.towards", "Move towards {name}", "Avancer vers {name}")
TO_GOAL = BOOK.phrase("choice.to_goal", "Move towards the objective", "Avancer vers l’objectif")
TO_COVER = BOOK.phrase("choice.to_cover", "Move towards cover", "Avancer vers un couvert")
COMPASS: dict[int, Phrase] = {
    0: BOOK.phrase("choice.north", "Move north", "Aller au nord"),
    90: BOOK.phrase("choice.east", "Move east", "Aller à l’est"),
    180: BOOK.phrase("choice.south", "Move south", "Aller au sud"),
    270: BOOK.phrase("choice.west", "Move west", "Aller à l’ouest"),
}


def destinations(battle: Battle, unit: Unit, allowance: float) -> Iterator[tuple[list[Point], Text]]:
    """Lines that head somewhere useful. They may be too long, or run into something."""
    places = list(_places(battle, unit))
    # Routes pass through shut doors, so that a move ends in front of the one to open.
    router = terrain_of(battle.table).router(battle.radius_of(unit))
    lines = router.routes(unit.position, [point for point, _ in places], battle.doors.keys()) if places else []
    yield from zip(lines, [label for _, label in places], strict=True)
    for bearing, label in COMPASS.items():
        yield [unit.position, rounded(plane.on_bearing(unit.position, bearing, allowance))], label()


def _places(battle: Battle, unit: Unit) -> Iterator[tuple[Point, Text]]:
    goal = battle.sides[unit.side].goal
    if goal and goal.point:
        yield goal.point, TO_GOAL()
    living = [each for each in battle.units_of(unit.side) if each is not unit and each.condition is not UnitStatus.DEAD]
    wounded = [friend for friend in living if friend.wounded_in is not None]
    for others in (battle.enemies_of(unit), wounded):
        for other in nearest(unit.position, others, NEAREST):
            yield other.position, TOWARDS(name=other.name)
    for vehicle in sorted(battle.vehicles.values(), key=lambda each: math.dist(unit.position, each.position))[:NEAREST]:
        yield vehicle.position, TOWARDS(name=vehicle.title)
    if shelters := _shelters(battle.table):
        yield min(shelters, key=lambda middle: math.dist(unit.position, middle)), TO_COVER()


@once_a_state
def _shelters(table: Table) -> list[Point]:
    return [area.middle for area in table.areas if area.cover.rank]


def suggested_paths(battle: Battle, unit: Unit) -> Iterator[tuple[tuple[Point, ...], Text]]:
    """Each goes as far as one more minor action takes him, and no two end in the same place."""
    turn = turn_of(unit)
    allowance = move_left(unit, replace(turn, actions_left=min(1, turn.actions_left)))
    if allowance <= 10 * SLACK:
        return
    too_short = min(allowance / 4, battle.radius_of(unit))
    ends = {unit.position}
    for line, label in destinations(battle, unit, allowance):
        part = legal_part(battle, unit, line, allowance)
        if part[-1] not in ends and plane.length(part) > too_short:
            ends.add(part[-1])
            yield tuple(part[1:]), label
