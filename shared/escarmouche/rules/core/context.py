"""Putting a value in force for a block."""

from contextlib import nullcontext
from contextvars import ContextVar
from typing import Generic, TypeVar

Value = TypeVar("Value")

AS_IT_IS = nullcontext()


class Setting(Generic[Value]):
    """Sets a variable for a block. A command enters dozens, and `@contextmanager` would cost three times as much."""

    __slots__ = ("_token", "_value", "_variable")

    def __init__(self, variable: ContextVar[Value], value: Value) -> None:
        self._variable, self._value = variable, value

    def __enter__(self) -> None:
        self._token = self._variable.set(self._value)

    def __exit__(self, *error: object) -> None:
        self._variable.reset(self._token)
