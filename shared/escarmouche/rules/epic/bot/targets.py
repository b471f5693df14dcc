"""Suggested fire: which enemy formations to shoot at, and which model each shooter takes."""

import itertools
import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from escarmouche.rules.core import work
from escarmouche.rules.core.lengths import at_most
from escarmouche.rules.epic.measures import measures_of
from escarmouche.rules.epic.state import Battle
from escarmouche.rules.epic.units.pinning import is_pinned
from escarmouche.rules.epic.units.unit import Unit

TARGETS_OFFERED = 3  # enemy formations
TARGETS_OFFERED_BY_TAPE = 12  # more, since any of them may be the nearest
TARGETS_TRIED = 8  # models in each


class SuggestedShot(NamedTuple):
    unit: str
    weapon: str | None
    target: str


def suggest_targets(battle: Battle, formation: str) -> dict[str, list[SuggestedShot]]:
    """For each of the nearest enemy formations that can be shot at, the target of each weapon."""
    members = battle.members(formation)
    leader = members[0]
    shooters = [unit for unit in members if not is_pinned(battle, unit)]
    if battle.tape is not None:
        return _targets_by_tape(battle, leader.side, shooters)
    enemies = sorted(battle.enemies_of(leader.side), key=lambda enemy: math.dist(leader.position, enemy.position))
    found = {}
    with work.may_give_up():  # Holding fire must be offered all the same.
        for name in dict.fromkeys(enemy.formation for enemy in enemies):
            if targets := _spread_fire(battle, shooters, battle.members(name)):
                found[name] = targets
            if len(found) == TARGETS_OFFERED:
                break
    return found


def _targets_by_tape(battle: Battle, side: str, shooters: Sequence[Unit]) -> dict[str, list[SuggestedShot]]:
    """The weapons take a formation's models in turn."""
    weapons = [(shooter.id, weapon) for shooter in shooters for weapon in shooter.model.guns]
    if not weapons:
        return {}
    found = {}
    for name in battle.enemy_formations(side)[:TARGETS_OFFERED_BY_TAPE]:
        pairs = zip(weapons, itertools.cycle(battle.members(name)))
        found[name] = [SuggestedShot(shooter, weapon, enemy.id) for (shooter, weapon), enemy in pairs]
    return found


def _spread_fire(battle: Battle, shooters: Sequence[Unit], enemies: Sequence[Unit]) -> list[SuggestedShot]:
    """Each weapon takes the nearest of the enemies that the fewest have taken."""
    taken: Counter[str] = Counter()
    aims = []
    for shooter in shooters:
        for weapon, gun in shooter.model.guns.items():
            ranked = sorted((taken[each.id], math.dist(shooter.position, each.position), each.id) for each in enemies)
            in_range = [name for _, apart, name in ranked if at_most(apart, gun.range)]
            for name in in_range[:TARGETS_TRIED]:
                if measures_of(battle).look(shooter, battle.units[name]).sight:
                    taken[name] += 1
                    aims.append(SuggestedShot(shooter.id, weapon, name))
                    break
    return aims
