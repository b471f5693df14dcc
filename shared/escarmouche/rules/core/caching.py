"""Results that are worked out once for each object, and kept on it."""

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

State = TypeVar("State")
Result = TypeVar("Result")

if TYPE_CHECKING:
    from functools import cached_property as cached_property
else:

    class cached_property(functools.cached_property):
        """Python 3.12's. That of 3.11 takes one lock for all objects: it is slow, and makes threads wait."""

        def __get__(self, instance: Any, owner: type | None = None) -> Any:
            if instance is None:
                return self
            value = instance.__dict__[self.attrname] = self.func(instance)
            return value


def once_a_state(work_out: Callable[[State], Result]) -> Callable[[State], Result]:
    """Keeps a function's result on the battle or table that it is given. These never change, so it cannot go stale."""
    key = f"{work_out.__module__}.{work_out.__qualname__}"

    @functools.wraps(work_out)
    def look_up(state: State) -> Result:
        kept: dict[str, Result] = state.__dict__
        if key not in kept:
            kept[key] = work_out(state)
        return kept[key]

    return look_up
