"""What the greedy bot does with one fighter in the movement phase."""

import math
from collections.abc import Iterator
from functools import cached_property

from msgspec.structs import replace

from escarmouche.rules.core.bot.tactics import (
    best_first,
    chance,
    door_on,
    free_place,
    nearest,
    place_to_search,
    turns_left,
)
from escarmouche.rules.core.command import Command
from escarmouche.rules.core.geometry import plane
from escarmouche.rules.core.geometry.bases import base_of
from escarmouche.rules.core.geometry.plane import Base, Line, in_circle
from escarmouche.rules.core.lengths import Point, rounded
from escarmouche.rules.core.versions import changed
from escarmouche.rules.dbg.actions.end_activation import EndActivation
from escarmouche.rules.dbg.actions.interact import Handling, Interact
from escarmouche.rules.dbg.actions.manoeuvre import OrderManoeuvre
from escarmouche.rules.dbg.actions.spot import Spot
from escarmouche.rules.dbg.bot.moves import lines_to, would_touch
from escarmouche.rules.dbg.bot.worth import melee_worth, shot_worth
from escarmouche.rules.dbg.measures import measures_of
from escarmouche.rules.dbg.measures.ground import affordable, legal_line
from escarmouche.rules.dbg.measures.interface import Party
from escarmouche.rules.dbg.movement.legality import move_left, move_left_to_shoot, party_of
from escarmouche.rules.dbg.movement.move import Move
from escarmouche.rules.dbg.shooting.scorpio import is_offered_balls
from escarmouche.rules.dbg.shooting.shot import Shoot, declarable_skills
from escarmouche.rules.dbg.shooting.targeting import targets_of
from escarmouche.rules.dbg.state import Battle, GoalKind
from escarmouche.rules.dbg.units.engines import serves_an_engine
from escarmouche.rules.dbg.units.fighter import Fighter
from escarmouche.rules.dbg.units.skills import JAVELIN
from escarmouche.rules.dbg.units.unit import Unit
from escarmouche.rules.dbg.units.weapons import range_of

DARING = 0.1  # what a charge gains besides, by holding the enemy where he is
THIEF_WORTH = 0.4  # and what it gains if he is about to make off with a chest
TARGETS_WEIGHED = 3
SHORTEST_MOVE = 1.0  # centimetres
SWERVES = (0.12, -0.12, 0.25, -0.25, 0.5, -0.5)  # shares of the way ahead
SHOTS_WORTH_A_MOVE = 2
SURE_PACE = 0.6  # the share of his move that a fighter counts on making each turn


def _prefers_a_ball(battle: Battle, unit: Unit, target: Unit) -> bool:
    """A ball hits harder, so he shoots one unless a bolt would go on to another enemy."""
    if not is_offered_balls(unit.fighter):
        return False
    behind = measures_of(battle).next_in_line(unit, target, target, battle.options.bolt_reach)
    return behind is None or behind.side == unit.side


def can_spare_a_shot(battle: Battle, unit: Unit) -> bool:
    """Not if he has still to move, and needs his whole move."""
    return unit.markers.activated or not FighterTactics(battle, unit).is_pressed


@changed
def orders_volleys(fighter: Fighter) -> bool:
    return fighter.is_officer


class FighterTactics:
    """One fighter's next command in the movement phase."""

    def __init__(self, battle: Battle, unit: Unit) -> None:
        self.battle = battle
        self.unit = unit
        self.left = move_left(battle, unit)
        self.goal = battle.sides[unit.side].goal
        self.enemies = nearest(unit.position, battle.enemies_of(unit), TARGETS_WEIGHED)

    def preferences(self) -> Iterator[Command[Battle]]:
        yield from self._handling()
        if self.is_pressed:
            yield from self._advance(self.left)
        attacks = [*self._shots(), *self._charges(), *self._volleys()]
        yield from (command for worth, command in best_first(attacks) if worth > 0)
        if not self._stays():
            yield from self._advance(self._stride())
        if not self.enemies and not self._lies_in_wait:
            yield Spot(unit=self.unit.id)
        yield EndActivation(unit=self.unit.id)

    def _shots(self) -> Iterator[tuple[float, Command[Battle]]]:
        battle, unit = self.battle, self.unit
        skills = declarable_skills(battle, unit)
        if not skills:
            return
        for target in targets_of(battle, unit, TARGETS_WEIGHED):
            for skill in skills:
                ball = _prefers_a_ball(battle, unit, target)
                shot = Shoot(unit=unit.id, target=target.id, skill=skill, ball=ball)
                yield shot_worth(battle, unit, target, skill, ball), shot

    def _volleys(self) -> Iterator[tuple[float, Command[Battle]]]:
        """A failure costs the officer his move, so one who has somewhere to go wants several shots for the risk."""
        battle = self.battle
        if not orders_volleys(self.unit.fighter):
            return
        for order, _ in OrderManoeuvre.suggestions(battle, self.unit, at_length=False):
            shots = tuple([shot for shot in order.shots if can_spare_a_shot(battle, battle.units[shot.unit])])
            fewest = 1 if self._stays() else SHOTS_WORTH_A_MOVE
            if len(shots) < fewest:
                continue
            worth = sum(shot_worth(battle, battle.units[shot.unit], battle.units[shot.target]) for shot in shots)
            success = chance(order.forecast(battle).odds, "success")
            yield worth * success, replace(order, shots=shots)

    def _charges(self) -> Iterator[tuple[float, Command[Battle]]]:
        battle, unit = self.battle, self.unit
        for enemy in self.enemies:
            if measures_of(battle).distance(unit, enemy) > self.left or not self._may_turn_aside_for(enemy):
                continue
            worth = melee_worth(battle, unit, enemy, charging=True) + self._daring(enemy)
            if worth > 0:
                part = self._legal_line(self._route_to(enemy.position), self.left, charging=True)
                if len(part) > 1 and would_touch(battle, unit, part[-1], enemy):
                    yield worth, Move(unit=unit.id, path=tuple(part[1:]))

    def _daring(self, enemy: Unit) -> float:
        """A charge is worth more against one who is near a chest, since he cannot load it while he is fixed."""
        chest = self._chest_at_risk
        is_thief = chest is not None and math.dist(chest, enemy.position) < enemy.fighter.move
        return DARING + THIEF_WORTH if is_thief else DARING

    @cached_property
    def _chest_at_risk(self) -> Point | None:
        rivals = [side for side in self.battle.sides.values() if side.id != self.unit.side]
        if not any(side.goal and side.goal.kind is GoalKind.LOAD for side in rivals):
            return None
        places = [chest.position for chest in self.battle.objects.values() if not chest.loaded_on]
        return min(places, key=lambda place: math.dist(self.unit.position, place), default=None)

    def _may_turn_aside_for(self, enemy: Unit) -> bool:
        """One who is in his circle charges only an enemy in it. One who is pressed for a chest charges nobody."""
        if self._circle and (self.is_pressed or self._has_arrived):
            return not self._has_arrived or in_circle(base_of(self.battle, enemy), *self._circle)
        return not (self.is_pressed and self._errand)

    def _handling(self) -> Iterator[Command[Battle]]:
        """Loading a chest or picking one up, if that is his side's goal."""
        if self.goal is None or self.goal.kind is not GoalKind.LOAD:
            return
        suggestions = [command for command, _ in Interact.suggestions(self.battle, self.unit, at_length=False)]
        loadings = [each for each in suggestions if each.action is Handling.LOAD_OBJECT]
        yield from loadings
        if loadings:  # Loading takes a whole turn, so he waits for the next.
            yield EndActivation(unit=self.unit.id)
        yield from (each for each in suggestions if each.action is Handling.CARRY_CHEST)

    @cached_property
    def _circle(self) -> Base | None:
        """The ground that his side's goal asks him to reach or hold."""
        goal = self.goal
        if goal is None or goal.point is None:
            return None
        if goal.kind is not GoalKind.REACH and not self.battle.last_turn:
            return None  # Ground that is held counts only after a last turn.
        return Base(goal.point, goal.radius or 0)

    @cached_property
    def _has_arrived(self) -> bool:
        return self._circle is not None and in_circle(base_of(self.battle, self.unit), *self._circle)

    @cached_property
    def _errand(self) -> Point | None:
        """His part in loading: the nearest man fetches a chest, and the nearest mount goes to meet it."""
        battle, unit = self.battle, self.unit
        chests = [chest for chest in battle.objects.values() if not chest.loaded_on]
        if not (self.goal and self.goal.kind is GoalKind.LOAD and chests):
            return None
        friends = [each for each in battle.units_of(unit.side) if each.is_steady]
        mounts = [each for each in friends if each.fighter.is_mounted]
        if not mounts:
            return None
        if battle.chest_of(unit):
            return nearest(unit.position, mounts)[0].position
        chest = min(chests, key=lambda each: math.dist(unit.position, each.position))
        on_foot = [each for each in friends if not each.fighter.is_mounted and not battle.is_fixed(each)]
        sent = nearest(chest.position, mounts)
        if not chest.carried_by:
            sent += nearest(chest.position, on_foot)
        return chest.position if unit in sent else None

    @cached_property
    def is_pressed(self) -> bool:
        """Whether the goal comes before any fighting."""
        if serves_an_engine(self.unit.fighter):
            return False
        if self._circle is None or self._has_arrived:
            return self._errand is not None
        pace = SURE_PACE * self.unit.fighter.move
        return base_of(self.battle, self.unit).gap(self._circle) > pace * (turns_left(self.battle) - 2)

    @property
    def _lies_in_wait(self) -> bool:
        """Hidden, with time on his side."""
        waits = self.goal is not None and self.goal.kind is GoalKind.SURVIVE and self.battle.last_turn is not None
        return waits and self.unit.is_hidden

    def _stays(self) -> bool:
        if self._circle:
            return self._has_arrived
        fighter = self.unit.fighter
        shoots_from_afar = not fighter.shoots_with(JAVELIN) and self.unit.markers.shots > 0
        return self._lies_in_wait or shoots_from_afar

    def _stride(self) -> float:
        """No further than lets him shoot, if that brings an enemy into range."""
        short = move_left_to_shoot(self.battle, self.unit)
        weapon = self.unit.fighter.missile_weapon
        if short and short >= SHORTEST_MOVE and weapon and self.enemies:
            gap = measures_of(self.battle).distance(self.unit, self.enemies[0])
            if gap - short < range_of(self.unit.fighter.own_missile_weapon or weapon, self.battle.options):
                return short
        return self.left

    def _advance(self, most: float) -> Iterator[Command[Battle]]:
        battle, unit = self.battle, self.unit
        if most < SHORTEST_MOVE:
            return
        if self._circle:
            place = free_place(battle, unit, self._circle)
        else:
            quarry = nearest(self._chest_at_risk or unit.position, battle.enemies_of(unit))
            place = self._errand or (quarry[0].position if quarry else place_to_search(battle))
        line = self._route_to(place)
        if door := door_on(battle, plane.cut(line, most), battle.radius_of(unit)):
            yield Interact(unit=unit.id, action=Handling.OPEN_DOOR, door=door)
        part = self._legal_line(line, most, charging=False)
        if (self._circle or self._errand) and self._is_held_up(line, part, most):
            heading = plane.point_at(line, 2 * most)
            parts = [part, *[self._legal_line(way, most, charging=False) for way in _swerves(unit.position, heading)]]
            part = min(parts, key=lambda each: math.dist(each[-1], heading))
        if plane.length(part) >= SHORTEST_MOVE:
            yield Move(unit=unit.id, path=tuple(part[1:]))

    def _is_held_up(self, line: Line, part: Line, most: float) -> bool:
        """Whether an enemy, and not the ground, cuts his way short."""
        battle, end = self.battle, Base(part[-1], self.battle.radius_of(self.unit))
        stopped = plane.length(part) < min(plane.length(line), affordable(battle, line, most)) - SHORTEST_MOVE
        zone = battle.options.zone_radius + battle.options.touch_gap
        return stopped and any(end.gap(base_of(battle, enemy)) <= zone for enemy in self.enemies)

    def _route_to(self, place: Point) -> Line:
        return lines_to(self.battle, self.unit, [place])[0]

    def _legal_line(self, line: Line, most: float, charging: bool) -> list[Point]:
        party = party_of(self.unit) if charging else Party([self.unit], avoids_contact=True)
        return legal_line(self.battle, party, line, most)


def _swerves(start: Point, end: Point) -> Iterator[Line]:
    """Ways that bend aside, further and further, and come back."""
    x, y = end[0] - start[0], end[1] - start[1]
    for aside in SWERVES:
        yield [start, rounded((start[0] + x / 4 - y * aside, start[1] + y / 4 + x * aside)), rounded(end)]
