"""Moving a whole formation on the map, kept together."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import TypeAlias, TypeVar

from msgspec.structs import replace

from escarmouche.rules.core.geometry import plane
from escarmouche.rules.core.geometry.bases import base_of
from escarmouche.rules.core.geometry.plane import SLACK, Base, Line
from escarmouche.rules.core.lengths import Point, at_most, rounded
from escarmouche.rules.core.table import Ground
from escarmouche.rules.core.text import Text
from escarmouche.rules.epic.measures import measures_of
from escarmouche.rules.epic.measures.ground import is_indoors, legal_line, lines_to, nearest_of
from escarmouche.rules.epic.movement.coherency import breaks_in
from escarmouche.rules.epic.movement.dismount import allowance_on_foot, why_not_dismount
from escarmouche.rules.epic.movement.legality import ModelMove, declared_route, move_left
from escarmouche.rules.epic.rulebook import BOOK
from escarmouche.rules.epic.state import Battle
from escarmouche.rules.epic.units.on_foot import make_crewman
from escarmouche.rules.epic.units.orders import Order
from escarmouche.rules.epic.units.unit import Unit, UnitStatus

Moves: TypeAlias = tuple[ModelMove, ...]
Thing = TypeVar("Thing")
NEAREST = 2  # enemy formations to charge, and objectives
SHORTEST = 0.25  # centimetres: a leader who would go less far is not worth following
PACES = (1, 0.5)  # the shares of its allowance that a leader tries, until the rest can keep up
TARGETS_TRIED = 8  # models, in a charge
SWERVES = (0, 40, -40, 80, -80)  # degrees off the straight way, to or from the enemy

TO_ENEMY = BOOK.phrase("choice.to_enemy", "{formation}: close on {name}", "{formation} : s’approcher de {name}")
CHARGE = BOOK.phrase("choice.charge", "{formation}: charge {name}", "{formation} : charger {name}")
TO_OBJECTIVE = BOOK.phrase("choice.to_objective", "{formation}: make for {name}", "{formation} : gagner {name}")
TO_COVER = BOOK.phrase("choice.to_cover", "{formation}: make for cover", "{formation} : gagner un couvert")
CLOSE_RANKS = BOOK.phrase("choice.close_ranks", "{formation}: close ranks", "{formation} : serrer les rangs")
DISMOUNT = BOOK.phrase("choice.dismount", "{formation}: dismount here", "{formation} : mettre pied à terre ici")
INTO_BUILDING = BOOK.phrase(
    "choice.into_building",
    "{formation}: ride up, dismount and enter the building",
    "{formation} : approcher, mettre pied à terre et entrer dans le bâtiment",
)


class MovePlanner:
    """Places a formation's models one after another, each within reach of those already placed."""

    def __init__(self, battle: Battle, formation: str, order: Order) -> None:
        self.battle, self.formation, self.order = battle, formation, order
        self.gap = measures_of(battle).distance
        self.members = battle.members(formation)
        self.allowances = {unit.id: move_left(battle, unit, order) for unit in self.members}
        self.free = [unit for unit in self.members if self.allowances[unit.id]]
        self.fixed = [unit for unit in self.members if not self.allowances[unit.id]]
        self.enemies = battle.enemies_of(self.members[0].side)
        leaving = {unit.id for unit in self.free}
        others = {name: unit for name, unit in battle.units.items() if name not in leaving and unit.is_standing}
        self.cleared = replace(battle, units=others)

    def suggestions(self) -> Iterator[tuple[Moves, Text]]:
        if not self.free:
            return
        yield from self._at_the_enemy()
        for objective in self._nearest_first(self.battle.objectives, lambda each: each.position)[:NEAREST]:
            label = TO_OBJECTIVE(formation=self.formation, name=objective.name or objective.id)
            yield self.towards(objective.position), label
        on_wheels = any(unit.model.is_vehicle for unit in self.free)
        barred = (Ground.IMPASSABLE, Ground.BUILDING) if on_wheels else (Ground.IMPASSABLE,)
        shelters = [area.middle for area in self.battle.table.areas if area.cover.rank and area.ground not in barred]
        for shelter in self._nearest_first(shelters, lambda point: point)[:1]:
            yield self.towards(shelter), TO_COVER(formation=self.formation)
        if breaks_in(self.battle, self.members):
            yield self.close_ranks(), CLOSE_RANKS(formation=self.formation)
        yield from self._dismounts()

    def towards(self, goal: Point, short_by: float = 0, straight: bool = False) -> Moves:
        leader = min(self.free, key=lambda unit: math.dist(unit.position, goal))
        route = [leader.position, goal] if straight else lines_to(self.battle, leader, [goal])[0]
        route = plane.cut(route, plane.length(route) - short_by) if short_by else route
        slowest = min(self.allowances[unit.id] for unit in self.free)
        for pace in PACES:
            track = self._legal_line(self.cleared, leader, route, slowest * pace)
            if plane.length(track) < SHORTEST:
                break
            if moves := self._follow(leader, track, partial(_alongside, track)):
                return moves
        return ()

    def retreats(self) -> Iterator[Moves]:
        if not self.free:
            return
        start = self.free[0].position
        enemy = nearest_of(start, self.enemies)
        if enemy is None:
            return
        away = _bearing(enemy.position, start)
        reach = max(self.allowances.values()) + max(math.dist(start, unit.position) for unit in self.free)
        for turn in SWERVES:
            goal = self.battle.table.clamped(rounded(plane.on_bearing(start, away + turn, reach)))
            if moves := self.towards(goal, straight=True):
                yield moves

    def _at_the_enemy(self) -> Iterator[tuple[Moves, Text]]:
        enemies = self._nearest_first(self.enemies, lambda enemy: enemy.position)
        formations = list(dict.fromkeys(enemy.formation for enemy in enemies))
        most = NEAREST if self._charging else 1
        for name in formations[:most]:
            targets = [enemy for enemy in enemies if enemy.formation == name]
            if self._charging and (moves := self.into_contact(targets)):
                yield moves, CHARGE(formation=self.formation, name=name)
            else:
                stand_off = 0 if self._charging else min(unit.model.range for unit in self.free) / 2
                yield self.towards(targets[0].position, stand_off), TO_ENEMY(formation=self.formation, name=name)

    def into_contact(self, targets: Sequence[Unit]) -> Moves:
        pairs = [(unit, target) for unit in self.free for target in targets[:TARGETS_TRIED]]
        leader, target = min(pairs, key=lambda pair: self.gap(*pair))
        if self.gap(leader, target) > self.allowances[leader.id]:
            return ()
        track = self._legal_line(self.cleared, leader, lines_to(self.battle, leader, [target.position])[0])
        if not measures_of(self.battle).contacts(replace(leader, position=track[-1])):
            return ()
        return self._follow(leader, track, partial(_into_free_contact, targets[:TARGETS_TRIED]))

    def _follow(self, leader: Unit, track: Line, own_way: Callable[[Battle, Unit], Line]) -> Moves:
        """The leader takes `track`, and the others follow him. There is no move if one of them cannot keep up."""
        placed = [*self.fixed, replace(leader, position=track[-1])]
        lines = {leader.id: track}
        after = self.cleared.with_units(placed[-1])
        for unit in sorted(self.free, key=lambda unit: math.dist(unit.position, leader.position)):
            if unit is leader:
                continue
            # His own way if that keeps him in the chain, or else the leader's.
            for way in (own_way(after, unit), [unit.position, *track[1:]], [unit.position, *track]):
                line = self._legal_line(after, unit, way)
                there = replace(unit, position=line[-1])
                if any(at_most(measures_of(after).distance(there, other), after.options.coherency) for other in placed):
                    break
            else:
                return ()
            placed.append(there)
            lines[unit.id] = line
            after = after.with_units(there)
        return tuple([ModelMove(name, tuple(line[1:])) for name, line in lines.items() if len(line) > 1])

    def close_ranks(self) -> Moves:
        """Everybody makes for the most central model, which goes to meet the furthest if that one cannot reach it."""
        hub = min(self.fixed or self.free, key=lambda one: sum(self.gap(one, other) for other in self.members))
        after = self.battle
        moves = []
        furthest = max(self.members, key=lambda unit: self.gap(hub, unit))
        for unit in sorted(self.free, key=lambda unit: self.gap(hub, unit)):
            if unit is hub and self.gap(hub, furthest) <= self.allowances[furthest.id]:
                continue
            goal = furthest.position if unit is hub else after.units[hub.id].position
            line = self._legal_line(after, unit, lines_to(after, unit, [goal])[0])
            if len(line) > 1:
                after = after.with_unit(unit.id, position=line[-1])
                moves.append(ModelMove(unit.id, tuple(line[1:])))
        return tuple(moves)

    def _dismounts(self) -> Iterator[tuple[Moves, Text]]:
        riders = [unit for unit in self.free if not why_not_dismount(unit.model, self.order, self.battle.options)]
        if not riders:
            return
        buildings = [area for area in self.battle.table.areas if area.ground is Ground.BUILDING]
        for area in self._nearest_first(buildings, lambda area: area.middle)[:1]:
            across = max(math.dist(area.middle, corner) for corner in area.polygon)
            if any(math.dist(unit.position, area.middle) - across < unit.model.move for unit in riders):
                yield self.into_building(riders, area.middle), INTO_BUILDING(formation=self.formation)
        yield tuple([ModelMove(unit.id, dismount=True) for unit in riders]), DISMOUNT(formation=self.formation)

    def into_building(self, riders: Sequence[Unit], middle: Point) -> Moves:
        rides = {move.unit: move for move in self.towards(middle, straight=True)}
        arrived = [replace(self.battle.units[name], position=move.path[-1]) for name, move in rides.items()]
        after = self.battle.with_units(*arrived)
        after = after.with_units(*[replace(after.units[unit.id], status=UnitStatus.ABANDONED) for unit in riders])
        entered = False
        for unit in riders:
            path = rides[unit.id].path if unit.id in rides else ()
            moved = declared_route(self.battle, ModelMove(unit.id, path)).cost
            vehicle = after.units[unit.id]
            walks = []
            for number in range(1, unit.model.crew + 1):
                man = make_crewman(after, vehicle, number)
                most = allowance_on_foot(unit.model, man.model, moved)
                line = self._legal_line(after, man, [man.position, middle], most)
                after = after.with_units(replace(man, position=line[-1]))
                walks.append(tuple(line[1:]))
                entered = entered or is_indoors(after, line[-1])
            rides[unit.id] = ModelMove(unit.id, path, dismount=True, crew_paths=tuple(walks))
        return tuple(rides.values()) if entered else ()

    @property
    def _charging(self) -> bool:
        return self.order is Order.CHARGE

    def _legal_line(self, after: Battle, unit: Unit, line: Line, most: float | None = None) -> list[Point]:
        return legal_line(after, unit, line, self.allowances[unit.id] if most is None else most, self._charging)

    def _nearest_first(self, things: Iterable[Thing], place_of: Callable[[Thing], Point]) -> list[Thing]:
        return sorted(things, key=lambda thing: math.dist(self.free[0].position, place_of(thing)))


def _alongside(track: Line, _: Battle, unit: Unit) -> Line:
    """The leader's track, moved over to start where the unit stands."""
    start = unit.position
    right, down = start[0] - track[0][0], start[1] - track[0][1]
    return [start, *[rounded((x + right, y + down)) for x, y in track[1:]]]


def _into_free_contact(targets: Sequence[Unit], after: Battle, unit: Unit) -> Line:
    """To a free place against the nearest of the enemies who have the fewest on them."""
    radius = after.radius_of(unit)
    bases = [base_of(after, other) for other in after.units.values()]
    ranked = sorted(
        targets,
        key=lambda target: (len(measures_of(after).contacts(target)), measures_of(after).distance(unit, target)),
    )
    for target in ranked:
        facing = _bearing(target.position, unit.position)
        apart = radius + after.radius_of(target) + SLACK
        for swerve in SWERVES:
            spot = rounded(plane.on_bearing(target.position, facing + swerve, apart))
            if not any(base.overlaps(Base(spot, radius)) for base in bases):
                return [unit.position, spot]
    return [unit.position, ranked[0].position]


def _bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))
