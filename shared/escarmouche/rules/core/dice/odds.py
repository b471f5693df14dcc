"""Exact odds, found by running a rule on every distinct result of its dice."""

import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import astuple

from escarmouche.rules.core import limits
from escarmouche.rules.core.dice.rolls import Throw
from escarmouche.rules.core.dice.sources import Dice, Draw, Runs, Tally
from escarmouche.rules.core.errors import TooLarge

Result = TypeVar("Result", bound=Hashable)
SCALARS = (int, float, str)
RUN_COST = 10  # one run of a rule, in steps of a tally


class Odds(Struct, frozen=True):
    """For each scalar of the outcome, the probability of each possible value; and the mean of each number."""

    odds: dict[str, dict[str, float]]
    means: dict[str, float]


def exact_odds(roll: Callable[[Dice], Struct]) -> Odds:
    weights = _Enumeration(_Budget()).weigh(lambda dice: _scalars(roll(dice)))
    whole = sum(weights.values())
    fields: defaultdict[str, defaultdict[Any, int]] = defaultdict(lambda: defaultdict(int))
    for scalars, weight in weights.items():
        for name, value in scalars:
            fields[name][value] += weight
    return Odds(
        odds={
            name: {_as_key(value): weight / whole for value, weight in sorted(values.items())}
            for name, values in fields.items()
        },
        means={
            name: sum(value * weight for value, weight in values.items()) / whole
            for name, values in fields.items()
            if not isinstance(next(iter(values)), bool | str)
        },
    )


def _scalars(outcome: Struct) -> tuple[tuple[str, Any], ...]:
    members = zip(outcome.__struct_fields__, astuple(outcome), strict=True)
    return tuple([member for member in members if isinstance(member[1], SCALARS)])


def _as_key(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


class _Budget:
    def __init__(self) -> None:
        self.left = limits.ODDS_WORK

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise TooLarge(
                "These odds have too many branches to count exactly. Ask about fewer attacks or fewer dice.",
                "Ces probabilités ont trop de branches pour un calcul exact. Réduisez les attaques ou les dés.",
            )


@dataclass(slots=True)
class _Fork:
    """A point at which the rule rolled: its results with whole-number weights, and the one being followed."""

    branches: Sequence[tuple[Any, int]]
    whole: int
    followed: int = 0


class _Enumeration(Dice):
    """Runs a rule again and again, turning its dice like an odometer."""

    def __init__(self, budget: _Budget) -> None:
        self._budget = budget
        self._forks: list[_Fork] = []
        self._depth = 0

    def weigh(self, rule: Callable[[Dice], Result]) -> Mapping[Result, int]:
        by_whole: defaultdict[int, defaultdict[Result, int]] = defaultdict(lambda: defaultdict(int))
        while True:
            self._budget.spend(RUN_COST)
            self._depth = 0
            result = rule(self)
            weight = whole = 1
            for fork in self._forks:
                weight *= fork.branches[fork.followed][1]
                whole *= fork.whole
            by_whole[whole][result] += weight
            if not self._next_branch():
                return _on_one_scale(by_whole)

    def roll(self, throw: Throw) -> int:
        if self._depth == len(self._forks):
            modifiers = throw.total(0)
            self._fork([(pips * throw.multiplier + modifiers, weight) for pips, weight in _pips(throw)])
        total: int = self._follow()
        return total

    def settle(self, draw: Callable[[Dice], Draw]) -> Draw:
        if self._depth == len(self._forks):
            self._fork(list(_Enumeration(self._budget).weigh(draw).items()))
        drawn: Draw = self._follow()
        return drawn

    def repeat(
        self, runs: Runs[Draw], start: Tally, add: Callable[[Tally, Draw], Tally]
    ) -> tuple[Tally, Sequence[Draw]]:
        if self._depth == len(self._forks):
            self._fork(self._tallies(runs, start, add))
        return self._follow(), ()

    def _tallies(self, runs: Runs[Draw], start: Tally, add: Callable[[Tally, Draw], Tally]) -> list[tuple[Tally, int]]:
        """Each possible tally after all the runs, with its weight.

        Most tallies come up again and again. So each gets a number, and `add` is called once a run for it and a draw.
        """
        numbers = defaultdict(itertools.count(1).__next__, {start: 0})
        weights = [1]  # by a tally's number
        for times, draw in runs:
            draws = _Enumeration(self._budget).weigh(draw)
            leads_to: list[list[int]] = []  # by a tally's number: the number of the tally that each draw makes of it
            for _ in range(times):
                possible = len(weights) - weights.count(0)
                self._budget.spend(possible * len(draws))
                new_tallies = list(numbers)[len(leads_to) :]
                for tally in new_tallies:
                    leads_to.append([numbers[add(tally, drawn)] for drawn in draws])
                merged = [0] * len(numbers)
                for weight, successors in zip(weights, leads_to, strict=True):
                    if not weight:
                        continue
                    for successor, chance in zip(successors, draws.values(), strict=True):
                        merged[successor] += weight * chance
                weights = merged
        return [(tally, weight) for tally, weight in zip(numbers, weights, strict=True) if weight]

    def _fork(self, branches: Sequence[tuple[Any, int]]) -> None:
        self._forks.append(_Fork(branches, sum([weight for _, weight in branches])))

    def _follow(self) -> Any:
        fork = self._forks[self._depth]
        self._depth += 1
        return fork.branches[fork.followed][0]

    def _next_branch(self) -> bool:
        """False once every branch has been followed."""
        while self._forks:
            last = self._forks[-1]
            last.followed += 1
            if last.followed < len(last.branches):
                return True
            self._forks.pop()
        return False


def _on_one_scale(by_whole: Mapping[int, Mapping[Result, int]]) -> Mapping[Result, int]:
    """Branches that rolled different dice have weights out of different wholes. This brings them to one."""
    common = math.lcm(*by_whole)
    if len(by_whole) == 1:
        return by_whole[common]
    weights: defaultdict[Result, int] = defaultdict(int)
    for whole, results in by_whole.items():
        for result, weight in results.items():
            weights[result] += weight * (common // whole)
    return weights


def _pips(throw: Throw) -> Iterable[tuple[int, int]]:
    if throw.drop is None:
        return _sums(throw.count, throw.sides)
    every_roll = itertools.product(range(1, throw.sides + 1), repeat=throw.count)
    return Counter(sum(throw.kept(faces)) for faces in every_roll).items()


@lru_cache(maxsize=256)
def _sums(count: int, sides: int) -> tuple[tuple[int, int], ...]:
    if count == 0:
        return ((0, 1),)
    ways: Counter[int] = Counter()
    for pips, weight in _sums(count - 1, sides):
        for face in range(1, sides + 1):
            ways[pips + face] += weight
    return tuple(ways.items())
