"""How the greedy bot plays Epic Escarmouches."""

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from msgspec.structs import replace

from escarmouche.rules.core import limits
from escarmouche.rules.core.battle import Waiting
from escarmouche.rules.core.bot import tactics as core
from escarmouche.rules.core.bot.tactics import (
    chance,
    free_place,
    nearest,
    odds_of,
    place_to_search,
    turns_left,
)
from escarmouche.rules.core.command import Command
from escarmouche.rules.core.geometry.bases import base_of
from escarmouche.rules.core.geometry.plane import Base, in_circle
from escarmouche.rules.core.lengths import at_most
from escarmouche.rules.core.table import Cover
from escarmouche.rules.epic.actions.close_combat import CloseCombat, enemies_to_fight
from escarmouche.rules.epic.actions.close_combat_roll import Fighter, Winner, resolve_close_combat
from escarmouche.rules.epic.actions.orders import FormationOrder, GiveOrders, orders_open_to
from escarmouche.rules.epic.bot.moves import MovePlanner, Moves
from escarmouche.rules.epic.measures import measures_of
from escarmouche.rules.epic.measures.ground import is_indoors
from escarmouche.rules.epic.morale.test import MoraleTest
from escarmouche.rules.epic.movement.coherency import breaks_in
from escarmouche.rules.epic.movement.dismount import why_not_dismount
from escarmouche.rules.epic.movement.move import Move
from escarmouche.rules.epic.shooting import overwatch
from escarmouche.rules.epic.shooting.fire import Fire, Shot, shoots_now
from escarmouche.rules.epic.shooting.fire_roll import PLAIN, Situation, resolve_shot
from escarmouche.rules.epic.shooting.shot import fighting_with
from escarmouche.rules.epic.state import Battle, Objective, Phase, Window
from escarmouche.rules.epic.units.model import Kind, Model
from escarmouche.rules.epic.units.orders import Order, allowance
from escarmouche.rules.epic.units.pinning import is_pinned
from escarmouche.rules.epic.units.unit import Unit
from escarmouche.rules.epic.victory import objective_radius

TARGETS_WEIGHED, COMBATS_WEIGHED = 6, 12
HOLDER_WEIGHT = 2.5  # a target on an objective is worth so many others
SURE_PACE = 0.8  # the share of its move that a formation counts on making each turn


def shot_worth(battle: Battle, shooter: Unit, target: Unit, cover: Cover, situation: Situation = PLAIN) -> float:
    """The chance of destroying a target that is in range."""
    order = Order.FALL_BACK if battle.formation(shooter.formation).falling_back else Order.ADVANCE
    gun, victim = shooter.model, Model(save=target.model.save)  # What becomes of a crew is not weighed.
    resolution = resolve_shot(gun, victim, 0, cover, order, battle.options, situation=situation)
    hindrance = sum([each.value for each in resolution.modifiers])
    key = ("epic.shot", gun.attacks, gun.to_hit, gun.save_modifier, gun.weapon_conditions, hindrance, victim.save)
    return chance(odds_of(resolution.roll, key), "destroyed")


def combat_worth(battle: Battle, unit: Unit, target: Unit) -> float:
    """The chance of winning, less that of losing."""

    def duellist(each: Unit) -> Fighter:
        return Fighter(Model(assault=each.model.assault), battle.formation(each.formation).falling_back)

    one, other = duellist(unit), duellist(target)
    key = ("epic.combat", one, other, target.fights)
    odds = odds_of(resolve_close_combat(one, other, target.fights, battle.options).roll, key)
    return chance(odds, "winner", Winner.ATTACKER) - chance(odds, "winner", Winner.DEFENDER)


def _objectives(battle: Battle, side: str) -> dict[str, Objective]:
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


class _Plan:
    """What one formation is about."""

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
            yield planner.closing_ranks()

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


def _volley(battle: Battle, members: Sequence[Unit]) -> Iterator[Shot]:
    """Each weapon takes the target that it is likeliest to destroy, given those that shoot before it."""
    enemies = battle.enemies_of(members[0].side)
    spared: dict[str, float] = {}  # each target's chance of surviving the shots so far

    def weight(enemy: Unit) -> float:
        base = base_of(battle, enemy)
        holds = any(in_circle(base, each.position, objective_radius(battle, each)) for each in battle.objectives)
        return HOLDER_WEIGHT if holds else 1

    for unit in members:
        if is_pinned(battle, unit):
            continue
        for weapon, gun in unit.model.guns.items():
            chances = _chances(battle, replace(unit, model=gun), enemies)
            if not chances:
                continue
            target = max(chances, key=lambda name: chances[name] * spared.get(name, 1.0) * weight(battle.units[name]))
            spared[target] = spared.get(target, 1.0) * (1 - chances[target])
            yield Shot(unit.id, target, weapon=weapon)


def _chances(battle: Battle, shooter: Unit, enemies: Sequence[Unit]) -> dict[str, float]:
    """The chance of destroying each enemy at whom he has a shot that puts no friend at risk."""
    chances = {}
    for enemy in nearest(shooter.position, enemies, TARGETS_WEIGHED):
        if not at_most(math.dist(shooter.position, enemy.position), shooter.model.range):
            continue
        if any(unit.side == shooter.side for unit in fighting_with(battle, enemy, shooter)):
            continue
        seen = measures_of(battle).look(shooter, enemy)
        if seen.sight:
            chances[enemy.id] = shot_worth(battle, shooter, enemy, seen.cover)
    return chances


def _overwatch(battle: Battle) -> Iterator[Window]:
    """A formation fires now if that is worth more than the fire that it would have once the move is made."""
    assert battle.march is not None
    charged = overwatch.formations_charged(battle, battle.march)
    after = overwatch.after_march(battle, battle.march)

    def worth_now(window: Window) -> float:
        shooter = battle.units[window.unit]
        armed = replace(shooter, model=shooter.model.armed_with(window.weapon))
        situation = overwatch.situation_of(battle, shooter, charged)
        return shot_worth(battle, armed, battle.units[window.target], window.cover, situation)

    def worth_later(unit: Unit) -> float:
        if is_pinned(after, unit):
            return 0.0
        enemies = after.enemies_of(unit.side)
        chances = [_chances(after, replace(unit, model=gun), enemies) for gun in unit.model.guns.values()]
        return sum(max(each.values(), default=0.0) for each in chances)

    for name, windows in overwatch.windows_by_formation(battle).items():
        best = overwatch.best_windows(windows)
        if sum(map(worth_now, best)) > sum(map(worth_later, battle.members(name))):
            yield from best


class Tactics(core.Tactics[Battle]):
    def preferences(self, battle: Battle, waiting: Waiting) -> Iterator[Command[Battle]]:
        side = waiting.side
        if battle.pending:
            yield overwatch.Overwatch.through(battle, list(_overwatch(battle)))
        if due := GiveOrders.formations_due(battle, side):
            objectives = _objectives(battle, side)
            orders = [FormationOrder(name, _Plan(battle, name, objectives.get(name)).order()) for name in due]
            yield GiveOrders(side=side, orders=tuple(orders))
        for name in Move.formations_due(battle, side)[:1]:
            plan = _Plan(battle, name, _objectives(battle, side).get(name))
            yield from (Move(formation=name, moves=moves) for moves in plan.moves() if moves)
            yield Move(formation=name, moves=())
            # One on Fall Back may not stand still.
            yield from (command for command, _ in Move.suggestions(battle, plan.leader, at_length=False))
        for name in Fire.formations_due(battle, side)[:1]:
            if shoots_now(battle, name):
                shots = tuple(_volley(battle, battle.members(name)))
                yield Fire(formation=name, shots=shots[: limits.UNITS])
            yield Fire(formation=name, shots=())
        if battle.phase == Phase.CLOSE_COMBAT:
            yield from _combats(battle, side)
        yield from (MoraleTest(formation=name) for name in MoraleTest.formations_due(battle, side))

    def stand_in(self, battle: Battle, unit: Unit) -> Unit:
        kinds = [replace(unit, model=Model(kind=kind, save=5, assault=1), infantry=None) for kind in Kind]
        return next(each for each in kinds if battle.radius_of(each) == battle.radius_of(unit))


def _combats(battle: Battle, side: str) -> Iterable[CloseCombat]:
    pairs = ((unit, enemy) for unit in battle.units_of(side) for enemy in enemies_to_fight(battle, unit))
    ranked = sorted(itertools.islice(pairs, COMBATS_WEIGHED), key=lambda pair: -combat_worth(battle, *pair))
    return [CloseCombat(unit=unit.id, target=enemy.id) for unit, enemy in ranked]
