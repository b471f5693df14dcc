"""What the greedy bot does with one formation: its objective, its order and its move."""

import math
from collections.abc import Iterator
from functools import cached_property

from escarmouche.rules.core.bot.tactics import free_place, nearest, place_to_search, turns_left
from escarmouche.rules.core.geometry.bases import base_of
from escarmouche.rules.core.geometry.plane import Base, in_circle
from escarmouche.rules.core.lengths import at_most
from escarmouche.rules.epic.actions.orders import orders_open_to
from escarmouche.rules.epic.bot.move_planner import MovePlanner, Moves
from escarmouche.rules.epic.bot.worth import TARGETS_WEIGHED, combat_worth, shot_worth
from escarmouche.rules.epic.measures import measures_of
from escarmouche.rules.epic.measures.ground import is_indoors
from escarmouche.rules.epic.movement.coherency import breaks_in
from escarmouche.rules.epic.movement.dismount import why_not_dismount
from escarmouche.rules.epic.state import Battle, Objective
from escarmouche.rules.epic.units.orders import Order, allowance
from escarmouche.rules.epic.units.unit import Unit
from escarmouche.rules.epic.victory import objective_radius

SURE_PACE = 0.8  # the share of its move that a formation counts on making each turn


def assign_objectives(battle: Battle, side: str) -> dict[str, Objective]:
    """Each formation's objective: the fewest turns away for its points, and one to each before any has two."""
    if battle.last_turn is None:  # Objectives count only when the last turn ends.
        return {}

    worthwhile = [each for each in battle.objectives if each.points > 0]
    names = [name for name in battle.formations_of(side) if not battle.formation(name).falling_back]
    indoors = {each.id for each in worthwhile if is_indoors(battle, each.position)}

    def turns_to(name: str, objective: Objective) -> float:
        """How many turns it would take on Charge."""
        leader = battle.members(name)[0]
        gap = base_of(battle, leader).gap(Base(objective.position, objective_radius(battle, objective)))
        if not gap:
            return 0
        pace = allowance(leader.model, Order.CHARGE)
        turns = gap / pace if pace else math.inf
        if leader.model.is_vehicle and objective.id in indoors:
            return turns + 1 if leader.model.open else math.inf
        return turns

    turns = {(name, each): turns_to(name, each) for name in names for each in worthwhile}
    given: dict[str, Objective] = {}
    in_time = [pair for pair in turns if turns[pair] < turns_left(battle)]
    pairs = sorted(in_time, key=lambda pair: (1 + turns[pair]) / pair[1].points)
    taken = set()
    for name, objective in pairs:
        if name not in given and objective not in taken:
            given[name] = objective
            taken.add(objective)
    for name, objective in pairs:
        given.setdefault(name, objective)
    return given


class FormationTactics:
    """One formation's order and move, given the objective that it makes for."""

    def __init__(self, battle: Battle, name: str, objective: Objective | None) -> None:
        self.battle, self.name, self.members = battle, name, battle.members(name)
        self.leader = self.members[0]
        self.circle = Base(objective.position, objective_radius(battle, objective)) if objective else None
        self.enemies = nearest(self.leader.position, battle.enemies_of(self.leader.side), TARGETS_WEIGHED)

    def order(self) -> Order:
        model = self.leader.model
        if self._must_dismount and self._distance < allowance(model, Order.ADVANCE):
            return Order.ADVANCE
        if self._is_late():
            return Order.CHARGE
        prey = self._prey
        if prey and combat_worth(self.battle, self.leader, prey) > self._fire_worth(model.move):
            return Order.CHARGE
        may_stay = Order.FIRST_FIRE in orders_open_to(self.battle, self.name) and not self._is_late(turns_lost=2)
        if may_stay and self._fire_worth(0):
            return Order.FIRST_FIRE
        return Order.ADVANCE

    def moves(self) -> Iterator[Moves]:
        order = self.battle.formation(self.name).order
        if order not in (Order.ADVANCE, Order.CHARGE):
            return
        planner = MovePlanner(self.battle, self.name, order)
        if not planner.free:
            return
        if order is Order.CHARGE and (prey := self._prey):
            yield planner.into_contact(nearest(prey.position, self.battle.members(prey.formation), TARGETS_WEIGHED))
        if self.circle is None:
            place = self.enemies[0].position if self.enemies else place_to_search(self.battle)
            stand_off = self.leader.model.range / 2 if self.enemies and order is Order.ADVANCE else 0
            yield planner.towards(place, stand_off)
        elif self._distance:
            riders = [unit for unit in planner.free if not why_not_dismount(unit.model, order, self.battle.options)]
            if self._must_dismount and riders:
                yield planner.into_building(riders, self.circle.centre)
            if not self._must_dismount:
                yield planner.towards(free_place(self.battle, self.leader, self.circle))
            yield planner.towards(self.circle.centre, straight=True)
        if breaks_in(self.battle, self.members):
            yield planner.close_ranks()

    @cached_property
    def _distance(self) -> float:
        """How far it has still to go to its objective."""
        circle = self.circle
        return min(base_of(self.battle, unit).gap(circle) for unit in self.members) if circle else 0.0

    @cached_property
    def _must_dismount(self) -> bool:
        rides = all(unit.model.is_vehicle for unit in self.members) and self.leader.model.open
        return bool(rides and self.circle and self._distance and is_indoors(self.battle, self.circle.centre))

    def _is_late(self, turns_lost: int = 0) -> bool:
        """Whether Advance would not get it there."""
        turns = max(0, turns_left(self.battle) - turns_lost - self._must_dismount)
        return bool(self._distance) and self._distance > SURE_PACE * self.leader.model.move * turns

    @cached_property
    def _prey(self) -> Unit | None:
        """The enemy best worth charging. Near the end, only one who stands on its objective is."""
        battle, leader = self.battle, self.leader
        reach = allowance(leader.model, Order.CHARGE)
        prey = [each for each in self.enemies if measures_of(battle).distance(leader, each) < reach]
        if self.circle and (self._is_late() or turns_left(battle) <= 2):
            prey = [each for each in prey if in_circle(base_of(battle, each), *self.circle)]
        prey = [each for each in prey if combat_worth(battle, leader, each) > 0]
        prey.sort(key=lambda each: -combat_worth(battle, leader, each))
        for each in prey:
            if not (leader.model.is_vehicle and is_indoors(battle, each.position)):
                return each
        return None

    def _fire_worth(self, closer_by: float) -> float:
        """The worth of its leader's shot at the nearest enemy whom he sees, if he were `closer_by` so much."""
        battle, leader = self.battle, self.leader
        if not leader.model.attacks:
            return 0.0
        for enemy in self.enemies[:2]:
            in_range = at_most(math.dist(leader.position, enemy.position) - closer_by, leader.model.range)
            if not in_range:
                continue
            seen = measures_of(battle).look(leader, enemy)
            if seen.sight:
                return shot_worth(battle, leader, enemy, seen.cover)
        return 0.0
