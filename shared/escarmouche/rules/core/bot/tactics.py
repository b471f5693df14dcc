"""A game's judgement, for the greedy bot, and what the judgements of all games share."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Generic, TypeVar

from msgspec import Struct

from escarmouche.rules.core.battle import Battle, BattleT, UnitT, Visibility, Waiting
from escarmouche.rules.core.command import Command
from escarmouche.rules.core.dice.conditions import finder_in_force
from escarmouche.rules.core.dice.odds import Odds, exact_odds
from escarmouche.rules.core.dice.sources import Dice
from escarmouche.rules.core.errors import TooLarge
from escarmouche.rules.core.geometry import plane
from escarmouche.rules.core.geometry.bases import base_of
from escarmouche.rules.core.geometry.indexes import terrain_of
from escarmouche.rules.core.geometry.plane import Base, Line
from escarmouche.rules.core.lengths import Point, rounded
from escarmouche.rules.core.versions import version_in_force

Thing = TypeVar("Thing")
UNKNOWN = Odds({}, {})
GOLDEN_SHARE = (math.sqrt(5) - 1) / 2


class Tactics(ABC, Generic[BattleT]):
    @abstractmethod
    def preferences(self, battle: BattleT, waiting: Waiting) -> Iterable[Command[BattleT]]:
        """Commands, the best first. The first legal one is played, so each must spend an action or the bot loops."""

    @abstractmethod
    def stand_in(self, battle: BattleT, unit: Any) -> Any:
        """A masked enemy, with ordinary statistics in place of his own."""

    def supposed(self, seen: BattleT, side: str) -> BattleT:
        """The battle that `preferences` is given, which holds nothing that the side may not know."""
        masked = [unit for unit in seen.units.values() if unit.side != side and unit.visibility is Visibility.MASKED]
        return seen.with_units(*[self.stand_in(seen, unit) for unit in masked]) if masked else seen


@dataclass(frozen=True, slots=True)
class _Question:
    key: Hashable
    roll: Callable[[Dice], Struct] = field(compare=False)


def odds_of(roll: Callable[[Dice], Struct], key: Hashable) -> Odds:
    """Exact odds, counted once for each `key`, which must hold all that they depend on."""
    question = _Question((version_in_force(), key), roll)
    if finder_in_force() is not None:  # Conditions change the odds and are in no key, so keep nothing.
        return _count_odds.__wrapped__(question)
    return _count_odds(question)


@lru_cache(maxsize=2_048)
def _count_odds(question: _Question) -> Odds:
    try:
        return exact_odds(question.roll)
    except TooLarge:
        return UNKNOWN


def chance(odds: Odds | None, name: str, value: str = "true") -> float:
    return odds.odds.get(name, {}).get(value, 0.0) if odds else 0.0


def best_first(valued: Iterable[tuple[float, Thing]]) -> list[tuple[float, Thing]]:
    """Equals keep their order."""
    return sorted(valued, key=lambda each: -each[0])


def nearest(point: Point, units: Iterable[UnitT], most: int = 1) -> list[UnitT]:
    return sorted(units, key=lambda unit: math.dist(point, unit.position))[:most]


def turns_left(battle: Battle[Any]) -> float:
    """The present turn is one of them."""
    return math.inf if battle.last_turn is None else max(1, battle.last_turn - battle.turn + 1)


def place_to_search(battle: Battle[Any]) -> Point:
    """Where to look for an enemy who is not in view. It changes every few turns, and in time covers the table."""
    step = battle.turn // 4
    shares = (0.5 + step * GOLDEN_SHARE) % 1, (0.5 + step * math.sqrt(2)) % 1
    return rounded((battle.table.width * shares[0], battle.table.height * shares[1]))


def free_place(battle: Battle[Any], unit: UnitT, circle: Base) -> Point:
    """Where a unit may stand in a circle: the centre or, if that is taken, the nearest of the places round it."""
    radius = battle.radius_of(unit)
    near = nearest(circle.centre, (each for each in battle.units.values() if each.id != unit.id), 16)
    taken = [base_of(battle, each) for each in near if each.is_standing]
    ring = [rounded(plane.on_bearing(circle.centre, bearing, circle.radius)) for bearing in range(0, 360, 45)]
    for point in (circle.centre, *sorted(ring, key=lambda point: math.dist(unit.position, point))):
        if battle.table.holds(point) and not any(Base(point, radius).overlaps(base) for base in taken):
            return point
    return circle.centre


def door_on(battle: Battle[Any], line: Line, radius: float) -> str | None:
    """The shut door that is the first thing to stop a base along a line."""
    obstruction = terrain_of(battle.table).obstruction(line, radius, battle.open_doors) if battle.doors else None
    return obstruction.barrier.door if obstruction else None
