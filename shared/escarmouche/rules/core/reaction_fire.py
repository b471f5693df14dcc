"""Fire that interrupts a move, in any game: who is asked, who fires unasked, and where the mover is stopped.

A game stores the move as declared. After every command it calls `next_side_to_ask`, and once nobody is left to ask it
adds the shots of `firing_unasked` to the answers and gives them all to `fire_along_path`.
"""

from collections.abc import Callable, Collection, Iterable
from typing import Protocol, TypeVar

from escarmouche.rules.core import work
from escarmouche.rules.core.battle import Battle, BattleT, StandingOrder, UnitT


class ShotOnPath(Protocol):
    @property
    def at(self) -> float:
        """How far along its path the mover has come."""


Chance = TypeVar("Chance")
ShotT = TypeVar("ShotT", bound=ShotOnPath)

# How many hidden units look for a shot. Their work cannot be refused without betraying them, so this bounds it.
# Each game's `ambush` rule gives the number in its text.
MOST_AMBUSHERS = 12


def within_bound(chances_of: Callable[[UnitT], list[Chance]], is_new: bool) -> Callable[[UnitT], list[Chance]]:
    """Lets the search refuse a move as too much work: only while it `is_new`, and never for a hidden unit's share."""

    def search(unit: UnitT) -> list[Chance]:
        if unit.is_hidden:
            return chances_of(unit)
        with work.refusing_again():
            return chances_of(unit)

    return search if is_new else chances_of


def next_side_to_ask(
    battle: Battle[UnitT], moving_side: str, answered: Collection[str], chances_of: Callable[[UnitT], Iterable[Chance]]
) -> tuple[str, list[Chance]] | None:
    """The first enemy side that has yet to answer and could fire, with its units' chances to do so."""
    for side in battle.sides:
        if side == moving_side or side in answered:
            continue
        asked = [unit for unit in battle.units_of(side) if _order_of(battle, unit) is StandingOrder.ASK]
        if chances := [chance for unit in asked for chance in chances_of(unit)]:
            return side, chances
    return None


def firing_unasked(battle: Battle[UnitT], moving_side: str, already_firing: Collection[str]) -> list[UnitT]:
    """The enemies who take their best shot, if they have one, on a standing order."""
    enemies = [unit for unit in battle.units.values() if unit.side != moving_side and unit.id not in already_firing]
    return [unit for unit in enemies if _order_of(battle, unit) is StandingOrder.AUTO]


def _order_of(battle: Battle[UnitT], unit: UnitT) -> StandingOrder:
    order = battle.standing_order_of(unit)
    if order is StandingOrder.ASK and unit.is_hidden:  # A question would betray it.
        return StandingOrder.NEVER
    if order is StandingOrder.AUTO and battle.tape is not None and not unit.is_hidden:  # Its side has to measure.
        return StandingOrder.ASK
    return order


def fire_along_path(
    battle: BattleT,
    shots: Iterable[ShotT],
    fire: Callable[[BattleT, ShotT], BattleT],
    is_stopped: Callable[[BattleT], bool],
) -> tuple[BattleT, float | None]:
    """Fires in path order until the mover is stopped. Also returns how far along that was, if it was."""
    for shot in sorted(shots, key=lambda shot: shot.at):
        battle = fire(battle, shot)
        if is_stopped(battle):
            return battle, shot.at
    return battle, None
