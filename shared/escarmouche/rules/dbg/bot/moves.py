"""Moves worth suggesting."""

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from escarmouche.rules.core.bot import tactics
from escarmouche.rules.core.geometry.bases import base_of
from escarmouche.rules.core.geometry.indexes import terrain_of
from escarmouche.rules.core.geometry.plane import Base
from escarmouche.rules.core.lengths import Point, rounded
from escarmouche.rules.core.table import Cover
from escarmouche.rules.core.text import Text
from escarmouche.rules.dbg.measures.ground import bases_touch, legal_line, on_edge
from escarmouche.rules.dbg.measures.interface import Party
from escarmouche.rules.dbg.movement.legality import move_left, move_left_to_shoot, party_of
from escarmouche.rules.dbg.rulebook import BOOK
from escarmouche.rules.dbg.state import Battle
from escarmouche.rules.dbg.units.unit import Unit

MOVE = BOOK.phrase("choice.move", "{name}: move", "{name} : se déplacer")
TOWARDS = BOOK.phrase("choice.towards", "{name}: move towards {place}", "{name} : avancer vers {place}")
BACK = BOOK.phrase("choice.back", "{name}: draw back", "{name} : se replier")
THE_GOAL = BOOK.phrase("the_goal", "the objective", "l’objectif")
THE_MIDDLE = BOOK.phrase("the_middle", "the middle of the table", "le centre de la table")
COVER = BOOK.phrase("cover", "cover", "un couvert")

CHARGE_AT = BOOK.phrase("choice.charge", "{name}: charge {target}", "{name} : charger {target}")
KEEPING_SHOT = BOOK.phrase("choice.keeping_shot", "{move}, keeping his shot", "{move}, en gardant son tir")

SHORTEST_SUGGESTION = 0.5  # centimetres
ENEMIES_AT_LENGTH = 3
CHARGES_BY_TAPE = 12  # Nobody knows who is nearest, so more are offered.


class Destination(NamedTuple):
    point: Point
    label: Text
    enemy: Unit | None = None


def suggest_paths(battle: Battle, unit: Unit, at_length: bool) -> Iterator[tuple[tuple[Point, ...], Text]]:
    """As far as he can go towards each place, and towards the nearest enemy as far as still lets him shoot."""
    left = move_left(battle, unit)
    if left < battle.options.touch_gap:
        return
    left_to_shoot, party = move_left_to_shoot(battle, unit), party_of(unit)
    ends = {unit.position}
    for line, place in lines_to_destinations(battle, unit, at_length):
        strides = [(left, place.label)]
        if place.enemy and left_to_shoot and left_to_shoot < left:
            strides.append((left_to_shoot, KEEPING_SHOT(move=place.label)))
            left_to_shoot = None  # Only the nearest enemy gets this second suggestion.
        for stride, label in strides:
            part = legal_line(battle, party, line, stride)
            end = part[-1]
            if end in ends:
                continue
            if place.enemy and would_touch(battle, unit, end, place.enemy):
                ends.add(end)
                yield tuple(part[1:]), CHARGE_AT(name=unit.name, target=place.enemy.name)
            elif math.dist(part[0], end) >= SHORTEST_SUGGESTION:
                ends.add(end)
                yield tuple(part[1:]), label


def suggest_measured_moves(battle: Battle, unit: Unit) -> Iterator[tuple[tuple[str, ...], Text]]:
    """On a real table: a plain move, and a charge at each enemy. Each comes with whom he then touches."""
    yield (), MOVE(name=unit.name)
    for enemy in itertools.islice(battle.enemies_of(unit), CHARGES_BY_TAPE):
        yield (enemy.id,), CHARGE_AT(name=unit.name, target=enemy.name)


def suggest_paired_paths(
    battle: Battle, party: Party, left: float, at_length: bool
) -> Iterator[tuple[tuple[Point, ...], Text]]:
    for line, place in lines_to_destinations(battle, party.movers[0], at_length):
        part = legal_line(battle, party, line, left)
        if math.dist(part[0], part[-1]) >= SHORTEST_SUGGESTION:
            yield tuple(part[1:]), place.label


def would_touch(battle: Battle, unit: Unit, end: Point, enemy: Unit) -> bool:
    return bases_touch(battle, Base(end, battle.radius_of(unit)), base_of(battle, enemy))


def lines_to(battle: Battle, unit: Unit, points: Sequence[Point]) -> Sequence[list[Point]]:
    """They pass through shut doors that he could open, so that a move ends in front of one."""
    doors = [door for door, state in battle.doors.items() if state.open or not state.locked]
    return terrain_of(battle.table).router(battle.radius_of(unit)).routes(unit.position, points, doors)


def lines_to_destinations(battle: Battle, unit: Unit, at_length: bool) -> Iterator[tuple[list[Point], Destination]]:
    """Lines that head somewhere useful, the best first. They may be too long, or run into something."""
    places = list(_destinations(battle, unit, at_length))
    lines = lines_to(battle, unit, [place.point for place in places])
    return zip(lines, places, strict=True)


def _destinations(battle: Battle, unit: Unit, at_length: bool) -> Iterator[Destination]:
    def towards(point: Point, name: str | Text, enemy: Unit | None = None) -> Destination:
        return Destination(point, TOWARDS(name=unit.name, place=name), enemy)

    def nearest(places: Iterable[Destination]) -> list[Destination]:
        return sorted(places, key=lambda place: math.dist(unit.position, place.point))[:1]

    table = battle.table
    errands = [towards(point, name) for point, name in _errands(battle, unit)]
    enemies = tactics.nearest(unit.position, battle.enemies_of(unit), ENEMIES_AT_LENGTH if at_length else 1)
    yield from nearest(errands)
    for enemy in enemies:
        yield towards(enemy.position, enemy.name, enemy)
    if not errands and not enemies:
        yield towards(rounded((table.width / 2, table.height / 2)), THE_MIDDLE())
    if at_length:
        yield from nearest(towards(area.middle, COVER()) for area in table.areas if area.cover is not Cover.NONE)
        shut = [door for door in table.doors if not battle.doors[door.id].open]
        yield from nearest(towards(rounded(door.middle), door.id) for door in shut)
        home = on_edge(table, battle.sides[unit.side].home_edge, unit.position)
        yield Destination(home, BACK(name=unit.name))


def _errands(battle: Battle, unit: Unit) -> list[tuple[Point, str | Text]]:
    """What his side's goal asks of him."""
    goal = battle.sides[unit.side].goal
    if goal and goal.point:
        return [(goal.point, THE_GOAL())]
    if battle.chest_of(unit):
        mounts = [each for each in battle.units_of(unit.side) if each.fighter.is_mounted and each.is_steady]
        return [(mount.position, mount.name) for mount in mounts if mount.id != unit.id]
    return [(chest.position, chest.title) for chest in battle.objects.values() if not chest.loaded_on]
