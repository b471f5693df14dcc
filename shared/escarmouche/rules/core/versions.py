"""Rule versions: a game keeps the rules that it was made with.

The newest rule is written plainly, and marked `@changed`. What it used to be is in its game's `versions.py`:

    @until(1, thrown_skill)
    def _thrown_with_its_own_skill(weapon: Weapon) -> str: ...

The version is in force for a whole call rather than passed along, since dice rules know of no battle.
"""

import math
from collections.abc import Callable
from contextlib import AbstractContextManager
from contextvars import ContextVar
from functools import wraps
from typing import ParamSpec, TypeVar

from escarmouche.rules.core.context import Setting

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

UNCORRECTED = 0  # version 1 with the faults of release 0.1.0, which that release's games need in order to replay

_in_force: ContextVar[float] = ContextVar("rules_version", default=math.inf)  # Outside a game, the newest.
_older: dict[object, dict[int, Callable[..., object]]] = {}
version_in_force = _in_force.get


def in_force(version: int) -> AbstractContextManager[None]:
    return Setting(_in_force, version)


def changed(newest: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Marks a function or method that differs in an older version. Key any cache of it by `version_in_force()`."""
    older: dict[int, Callable[..., Result]] = {}

    @wraps(newest)
    def rule(*arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
        version = _in_force.get()
        for last, old_rule in older.items():
            if version <= last:
                return old_rule(*arguments, **named)
        return newest(*arguments, **named)

    _older[rule] = older  # type: ignore[assignment]
    return rule


def until(last: int, rule: Callable[Arguments, Result]) -> Callable[[Callable[Arguments, Result]], None]:
    """Gives what a `@changed` rule was, up to and including the version `last`."""

    def register(old_rule: Callable[Arguments, Result]) -> None:
        older = _older[rule]
        older[last] = old_rule
        for version in sorted(older):  # The oldest is looked at first.
            older[version] = older.pop(version)

    return register
