"""Whom the greedy bot shoots at, in a step of fire and on overwatch."""

import math
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from escarmouche.rules.core.bot.tactics import nearest
from escarmouche.rules.core.geometry.bases import base_of
from escarmouche.rules.core.geometry.plane import in_circle
from escarmouche.rules.core.lengths import at_most
from escarmouche.rules.epic.bot.worth import TARGETS_WEIGHED, shot_worth
from escarmouche.rules.epic.measures import measures_of
from escarmouche.rules.epic.shooting import overwatch
from escarmouche.rules.epic.shooting.fire import Shot
from escarmouche.rules.epic.shooting.shot import fighting_with
from escarmouche.rules.epic.state import Battle, Window
from escarmouche.rules.epic.units.pinning import is_pinned
from escarmouche.rules.epic.units.unit import Unit
from escarmouche.rules.epic.victory import objective_radius

HOLDER_WEIGHT = 2.5  # a target on an objective is worth so many others


def choose_shots(battle: Battle, members: Sequence[Unit]) -> Iterator[Shot]:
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


def choose_overwatch(battle: Battle) -> Iterator[Window]:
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
