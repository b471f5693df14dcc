"""The bound on a request's geometry. Rules have no clock, so they count steps, each about a microsecond's work.

Nothing is refused outside `bounded`, so a replay or a simulation never meets the bound.
"""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Generic, TypeVar, TypeVarTuple

from escarmouche.rules.core import limits
from escarmouche.rules.core.context import AS_IT_IS, Setting
from escarmouche.rules.core.errors import TooLarge

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")
Question = TypeVarTuple("Question")


class OutOfSteps(Exception):
    """Not a `RulesError`: a rule that caught it would take it for an answer, and play differently in a replay."""


@dataclass(slots=True)
class Budget:
    most: float
    spent: float = 0
    given_up: int = 0  # how many searches ran out of steps
    reserve: float = math.inf  # what was left at `stop_refusing`
    paid_for: set[object] = field(default_factory=set)  # the values of every `Cache` that this request has used


_budget: ContextVar[Budget | None] = ContextVar("budget", default=None)


def spend(steps: float) -> None:
    """Call it before the work, wherever the cost can be known."""
    if budget := _budget.get():
        budget.spent += steps
        if budget.spent > budget.most:
            raise OutOfSteps


@contextmanager
def bounded() -> Iterator[Budget]:
    """A request. It ends in `TooLarge` if its steps run out."""
    budget = Budget(limits.GEOMETRY_WORK)
    try:
        with Setting(_budget, budget):
            yield budget
    except OutOfSteps:
        raise TooLarge(
            f"A request takes at most {limits.GEOMETRY_WORK} steps of geometry, and this one needs more. "
            "Use a shorter path, fewer units at once, or a table with fewer walls and areas in one place.",
            f"Une requête prend au plus {limits.GEOMETRY_WORK} étapes de géométrie, et il en faut plus à celle-ci. "
            "Raccourcissez le trajet, jouez moins d’unités à la fois, ou entassez moins de murs et de zones.",
        ) from None


class _Part:
    """A budget of its own, whose steps are then added to the request's."""

    __slots__ = ("_may_give_up", "_token", "_whole", "budget")

    def __init__(self, whole: Budget, most: float, may_give_up: bool = False) -> None:
        self._whole = whole
        self._may_give_up = may_give_up
        self.budget = Budget(most, paid_for=whole.paid_for)

    def __enter__(self) -> None:
        self._token = _budget.set(self.budget)

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        _budget.reset(self._token)
        part = self.budget
        gives_up = self._may_give_up and isinstance(error, OutOfSteps)
        self._whole.given_up += part.given_up + gives_up
        self._whole.spent += min(part.spent, max(0, part.most))  # The step that was refused was never taken.
        return gives_up


def never_refused() -> AbstractContextManager[None]:
    """For what a game cannot go on without. The steps still count against whatever follows."""
    whole = _budget.get()
    return _Part(whole, math.inf) if whole else AS_IT_IS


def may_give_up() -> AbstractContextManager[None]:
    """For a search whose findings so far will do. It ends at half of the steps left, so that the next has some."""
    whole = _budget.get()
    return _Part(whole, (whole.most - whole.spent) / 2, may_give_up=True) if whole else AS_IT_IS


def check_no_search_gave_up() -> None:
    """Call it when nothing was found: a search that gave up may have missed something."""
    budget = _budget.get()
    if budget and budget.given_up:
        raise OutOfSteps


def for_a_command() -> AbstractContextManager[None]:
    """A command has all the steps, whether a caller chose it or a bot has just searched for it."""
    whole = _budget.get()
    return _Part(whole, limits.GEOMETRY_WORK) if whole else AS_IT_IS


def stop_refusing() -> None:
    """Lifts the bound for the rest of the command. A refusal now could betray a die or a hidden unit."""
    budget = _budget.get()
    if budget and budget.most < math.inf:
        budget.reserve = budget.most - budget.spent
        budget.most = math.inf


@contextmanager
def refusing_again() -> Iterator[None]:
    """Puts the bound back for a block, which must depend on no die and on nothing hidden."""
    whole = _budget.get()
    if whole is None:
        yield
        return
    part = _Part(whole, whole.reserve)
    with part:
        yield
    whole.reserve -= part.budget.spent


class Cache(Generic[Key, Value]):
    """Keeps values between requests. Each request still pays once for the steps that made a value that it uses.

    Otherwise a request that is too large for a cold process would pass in a warm one.
    """

    def __init__(self, make: Callable[[Key], Value], most: float = math.inf, is_free: bool = False) -> None:
        self._make = make
        self._most = most
        self._is_free = is_free
        self._kept: dict[Key, tuple[Value, float]] = {}  # each value, and the steps that made it

    def __getitem__(self, key: Key) -> Value:
        budget = None if self._is_free else _budget.get()
        kept = self._kept.get(key)
        if kept and not budget:
            return kept[0]
        budget = budget or Budget(math.inf)
        if kept is None:
            before = budget.spent
            with Setting(_budget, budget):
                kept = self._make(key), budget.spent - before
            if len(self._kept) >= self._most:
                self._kept.clear()
            self._kept[key] = kept
        elif (self, key) not in budget.paid_for:
            spend(kept[1])
        budget.paid_for.add((self, key))
        return kept[0]


def remembering(question: Callable[[*Question], Value], most: int) -> Callable[[*Question], Value]:
    """The same function, with its latest answers kept. A kept answer costs the steps that it first did.

    The steps are spent afterwards, so it is only for a question that cannot take long.
    """

    @lru_cache(most)
    def answer_with_steps(*arguments: *Question) -> tuple[Value, float]:
        budget = Budget(math.inf)
        with Setting(_budget, budget):
            return question(*arguments), budget.spent

    def ask(*arguments: *Question) -> Value:
        answer, steps = answer_with_steps(*arguments)
        spend(steps)
        return answer

    return ask
