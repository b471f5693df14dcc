"""How the greedy bot plays Epic Escarmouches."""

import itertools
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from escarmouche.rules.core import limits
from escarmouche.rules.core.battle import Waiting
from escarmouche.rules.core.bot import tactics as core
from escarmouche.rules.core.command import Command
from escarmouche.rules.epic.actions.close_combat import CloseCombat, enemies_to_fight
from escarmouche.rules.epic.actions.orders import FormationOrder, GiveOrders
from escarmouche.rules.epic.bot.fire import choose_overwatch, choose_shots
from escarmouche.rules.epic.bot.formation import FormationTactics, assign_objectives
from escarmouche.rules.epic.bot.worth import combat_worth
from escarmouche.rules.epic.morale.test import MoraleTest
from escarmouche.rules.epic.movement.move import Move
from escarmouche.rules.epic.shooting import overwatch
from escarmouche.rules.epic.shooting.fire import Fire, shoots_now
from escarmouche.rules.epic.state import Battle, Phase
from escarmouche.rules.epic.units.model import Kind, Model
from escarmouche.rules.epic.units.unit import Unit

COMBATS_WEIGHED = 12


class Tactics(core.Tactics[Battle]):
    def preferences(self, battle: Battle, waiting: Waiting) -> Iterator[Command[Battle]]:
        side = waiting.side
        if battle.pending:
            yield overwatch.Overwatch.from_windows(battle, list(choose_overwatch(battle)))
        if due := GiveOrders.formations_due(battle, side):
            yield _orders(battle, side, due)
        if due := Move.formations_due(battle, side):
            yield from _moves(battle, side, due[0])
        if due := Fire.formations_due(battle, side):
            yield from _fire(battle, due[0])
        if battle.phase == Phase.CLOSE_COMBAT:
            yield from _combats(battle, side)
        yield from (MoraleTest(formation=name) for name in MoraleTest.formations_due(battle, side))

    def stand_in(self, battle: Battle, unit: Unit) -> Unit:
        kinds = [replace(unit, model=Model(kind=kind, save=5, assault=1), infantry=None) for kind in Kind]
        return next(each for each in kinds if battle.radius_of(each) == battle.radius_of(unit))


def _orders(battle: Battle, side: str, formations: Sequence[str]) -> GiveOrders:
    objectives = assign_objectives(battle, side)
    orders = []
    for name in formations:
        order = FormationTactics(battle, name, objectives.get(name)).order()
        orders.append(FormationOrder(name, order))
    return GiveOrders(side=side, orders=tuple(orders))


def _moves(battle: Battle, side: str, formation: str) -> Iterator[Move]:
    objective = assign_objectives(battle, side).get(formation)
    tactics = FormationTactics(battle, formation, objective)
    yield from (Move(formation=formation, moves=moves) for moves in tactics.moves() if moves)
    yield Move(formation=formation, moves=())
    # One on Fall Back may not stand still.
    yield from (command for command, _ in Move.suggestions(battle, tactics.leader, at_length=False))


def _fire(battle: Battle, formation: str) -> Iterator[Fire]:
    if shoots_now(battle, formation):
        shots = tuple(choose_shots(battle, battle.members(formation)))
        yield Fire(formation=formation, shots=shots[: limits.UNITS])
    yield Fire(formation=formation, shots=())


def _combats(battle: Battle, side: str) -> Iterable[CloseCombat]:
    pairs = ((unit, enemy) for unit in battle.units_of(side) for enemy in enemies_to_fight(battle, unit))
    ranked = sorted(itertools.islice(pairs, COMBATS_WEIGHED), key=lambda pair: -combat_worth(battle, *pair))
    return [CloseCombat(unit=unit.id, target=enemy.id) for unit, enemy in ranked]
