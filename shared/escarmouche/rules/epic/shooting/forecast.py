"""The odds of a whole formation's fire, for a preview."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from msgspec import Struct

from escarmouche.rules.core.command import Forecast
from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.dice.sources import Dice
from escarmouche.rules.core.text import VERBATIM
from escarmouche.rules.epic.shooting.fire_roll import FireOutcome, roll_misses
from escarmouche.rules.epic.shooting.shot import AimedShot


class Toll(Struct, frozen=True):
    """What a whole formation's fire comes to. `friends_destroyed` is None when no friend is at risk."""

    hits: int = 0
    destroyed: int = 0
    survivors: int = 0
    friends_destroyed: int | None = None

    def plus(self, more: "Toll | FireOutcome") -> "Toll":
        friends = self.friends_destroyed
        if isinstance(more, Toll) and more.friends_destroyed is not None:
            friends = (friends or 0) + more.friends_destroyed
        return Toll(self.hits + more.hits, self.destroyed + more.destroyed, self.survivors + more.survivors, friends)


def forecast_shots(shots: Sequence[AimedShot]) -> Forecast:
    runs = [(1, partial(_toll_of, shots=group)) for group in _independent_groups(shots)]

    def roll(dice: Dice) -> Toll:
        toll, _ = dice.repeat(runs, Toll(), Toll.plus)
        return toll

    modifiers = dict.fromkeys(modifier for shot in shots for modifier in shot.resolution.modifiers)
    return Forecast.of(Resolution(roll, lambda _: VERBATIM(text=""), tuple(modifiers)))


def _independent_groups(shots: Sequence[AimedShot]) -> list[list[AimedShot]]:
    """Shots bear on each other only through a target or a friend at risk. A target has one such friend at most."""
    friend_of = {shot.target.id: shot.risk.friend.id for shot in shots if shot.risk}
    groups: dict[str, list[AimedShot]] = {}
    for shot in shots:
        groups.setdefault(friend_of.get(shot.target.id, shot.target.id), []).append(shot)
    return list(groups.values())


class _Result(NamedTuple):
    target: str
    outcome: FireOutcome
    friend_destroyed: str | None


def _toll_of(dice: Dice, shots: Sequence[AimedShot]) -> Toll:
    def roll(dice: Dice, shot: AimedShot) -> _Result:
        outcome = shot.resolution.roll(dice)
        if shot.risk and roll_misses(dice, shot.resolution, outcome, shot.risk.resolve).destroyed:
            return _Result(shot.target.id, outcome, shot.risk.friend.id)
        return _Result(shot.target.id, outcome, None)

    def add(so_far: tuple[Toll, frozenset[str]], result: _Result) -> tuple[Toll, frozenset[str]]:
        toll, fallen = so_far
        if result.target in fallen:
            return so_far
        toll = toll.plus(result.outcome)
        if result.outcome.destroyed:
            fallen |= {result.target}
        if result.friend_destroyed and result.friend_destroyed not in fallen:
            toll = toll.plus(Toll(friends_destroyed=1))
            fallen |= {result.friend_destroyed}
        return toll, fallen

    start = Toll(friends_destroyed=0 if any(shot.risk for shot in shots) else None)
    nobody: frozenset[str] = frozenset()
    runs = [(1, partial(roll, shot=shot)) for shot in shots]
    tally, _ = dice.repeat(runs, (start, nobody), add)
    toll, _fallen = tally
    return toll
