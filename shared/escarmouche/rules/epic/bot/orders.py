"""Suggested orders."""

import math
from collections.abc import Sequence

from escarmouche.rules.epic.measures import measures_of
from escarmouche.rules.epic.measures.ground import nearest_of
from escarmouche.rules.epic.state import Battle
from escarmouche.rules.epic.units.orders import Order, allowance

GOOD_ASSAULT = 3


def suited_order(battle: Battle, formation: str, open_to_it: Sequence[Order]) -> Order:
    """Charge if good at it, stand and shoot at an enemy well within range, or else advance.

    It reads none of the enemy's statistics, which may be masked.
    """
    unit = battle.members(formation)[0]
    enemy = nearest_of(unit.position, battle.enemies_of(unit.side))
    if enemy is None:
        return Order.ADVANCE
    can_reach = measures_of(battle).distance(unit, enemy) < allowance(unit.model, Order.CHARGE)
    if can_reach and unit.model.assault >= GOOD_ASSAULT:
        return Order.CHARGE
    well_in_range = math.dist(unit.position, enemy.position) < unit.model.range - unit.model.move
    if well_in_range and Order.FIRST_FIRE in open_to_it:
        return Order.FIRST_FIRE
    return Order.ADVANCE
