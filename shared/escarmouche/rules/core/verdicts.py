"""How any game ends by its rules."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from escarmouche.rules.core.battle import Battle, BattleT, Ending
from escarmouche.rules.core.events import Narrator
from escarmouche.rules.core.plane import Base, Point, at_most
from escarmouche.rules.core.proceedings import finished


def verdict(
    battle: Battle[Any], fighting: Collection[str], by_goals: Callable[[list[str]], list[str] | None]
) -> list[str] | None:
    """The winners, or None while the game goes on.

    The last side `fighting` wins. While there are several, `by_goals` is asked about them. No rule ends a game whose
    ending is the referee's.
    """
    if battle.ending is Ending.REFEREE:
        return None
    left = [side for side in battle.sides if side in fighting]
    return left if len(left) < 2 else by_goals(left)


def is_last_turn(battle: Battle[Any]) -> bool:
    return battle.last_turn is not None and battle.turn >= battle.last_turn


def in_circle(base: Base, centre: Point, radius: float) -> bool:
    """Any part of a base counts."""
    return at_most(base.gap(Base(centre, radius)), 0)


def concluded(battle: BattleT, winners: Sequence[str], narrator: Narrator) -> BattleT:
    """Anything but one winner is a draw."""
    return finished(battle, winners[0] if len(winners) == 1 else None, narrator)
