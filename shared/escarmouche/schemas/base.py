"""The schema that all others extend, and its errors as dotted paths."""

import difflib
import itertools
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any, ClassVar, TypeAlias

from marshmallow import RAISE, Schema, ValidationError, missing
from marshmallow.fields import Field
from marshmallow.schema import SchemaMeta
from marshmallow.utils import set_value

ERRORS_SHOWN = 20
LONGEST_NAME = 100
MOST_HINTS = 100  # different unknown names in one batch; finding the nearest known name takes milliseconds

_hints: ContextVar[dict[tuple[type, str], str]] = ContextVar("hints")


class Faults:
    """The errors of one object or list. Checking stops once there are as many as a reply shows."""

    def __init__(self) -> None:
        self.messages: dict[Any, Any] = {}
        self.room = ERRORS_SHOWN

    def add(self, key: str | int, messages: Any) -> None:
        self.messages[key] = messages
        self.room -= sum(1 for _ in dotted(messages))

    @property
    def are_enough(self) -> bool:
        return self.room <= 0


class Spread(Field[Any]):
    """In a schema class it stands for several fields, at that place in the order. Its own name is dropped."""

    def __init__(self, fields: dict[str, Field[Any]]) -> None:
        super().__init__()
        self.fields = fields


class _Spreading(SchemaMeta):
    @classmethod
    def get_declared_fields(
        cls, klass: SchemaMeta, cls_fields: list[tuple[str, Field[Any]]], *others: Any, **options: Any
    ) -> dict[str, Field[Any]]:
        spread: list[tuple[str, Field[Any]]] = []
        for name, field in cls_fields:
            spread += field.fields.items() if isinstance(field, Spread) else [(name, field)]
        return super().get_declared_fields(klass, spread, *others, **options)


class Strict(Schema, metaclass=_Spreading):
    error_messages: ClassVar[dict[str, str]] = {"type": "Must be an object."}  # type: ignore[misc]

    class Meta:
        register = False

    def _init_fields(self) -> None:
        super()._init_fields()
        self._by_key = {field.data_key or name: field for name, field in self.load_fields.items()}
        self._always_read = {
            key for key, field in self._by_key.items() if field.required or field.load_default is not missing
        }
        self._has_hooks = any(self._hooks.values()) or type(self).handle_error is not Schema.handle_error

    def load(self, data: Any, **options: Any) -> Any:
        """Most schemas have no hooks, and looking for them costs more than checking a small object."""
        has_options = self.many or self.partial or self.unknown != RAISE or any(options.values())
        if type(data) is not dict or self._has_hooks or has_options:
            return super().load(data, **options)
        loaded, messages = self._read(data)
        if messages:
            raise ValidationError(messages, data=data, valid_data=loaded)
        return loaded

    def _deserialize(self, data: Any, *, error_store: Any, **options: Any) -> Any:
        is_plain = not options["many"] and not options["partial"] and options["unknown"] == RAISE
        if type(data) is not dict or not is_plain:
            return super()._deserialize(data, error_store=error_store, **options)
        loaded, messages = self._read(data)
        if messages:
            error_store.store_error(messages)
        return loaded

    def _read(self, data: dict[str, Any]) -> tuple[dict[str, Any], dict[Any, Any]]:
        """The good fields, and the errors."""
        loaded: dict[str, Any] = {}
        faults = Faults()
        keys: Iterable[str] = self._by_key
        if data.keys() >= self._always_read:  # No absent field is required or has a default, so none is visited.
            keys = filter(data.__contains__, keys)
        for key in keys:
            field = self._by_key[key]
            try:
                value = field.deserialize(data.get(key, missing), key, data)
            except ValidationError as error:
                faults.add(key, error.messages)
                if faults.are_enough:
                    break
            else:
                if value is missing:
                    continue
                if field.attribute:
                    set_value(loaded, field.attribute, value)
                else:
                    loaded[field.name or key] = value
        if not data.keys() <= self._by_key.keys():
            unknown = (key for key in data if key not in self._by_key)
            for key in itertools.islice(unknown, max(faults.room, 0)):
                faults.add(key, [f"Unknown field.{self._hint(key)}"])
        return loaded, faults.messages

    def _hint(self, unknown: str) -> str:
        hints = _hints.get({})
        name = unknown[:LONGEST_NAME].lower()
        asked = type(self), name
        if asked not in hints and len(hints) < MOST_HINTS:
            nearest = difflib.get_close_matches(name, self._by_key, n=1)
            hints[asked] = f" Did you mean {nearest[0]}?" if nearest else ""
        return hints.get(asked, "")


@contextmanager
def sharing_hints() -> Iterator[None]:
    """The requests that are loaded within share `MOST_HINTS`. After those, an unknown field gets no "Did you mean"."""
    token = _hints.set({})
    try:
        yield
    finally:
        _hints.reset(token)


# A schema, or a function that makes it when it is first needed: a cold start pays only for the route that is called.
LazySchema: TypeAlias = type[Strict] | Callable[[], type[Strict]]


def made(schema: LazySchema) -> type[Strict]:
    return schema if isinstance(schema, type) else schema()


def loader_of(schema: LazySchema) -> Callable[[], Strict]:
    """Gives the one instance, which it makes at its first call."""
    return cache(lambda: made(schema)())


def extended(schema: type[Strict], name: str, **more: Field[Any]) -> type[Strict]:
    return type(name, (schema,), {**more, "__module__": schema.__module__, "__doc__": schema.__doc__})


def dotted(messages: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    """Each message with its field's path, which is empty for the body as a whole."""
    if isinstance(messages, dict):
        for name, inner in messages.items():
            yield from dotted(inner, path if name == "_schema" else (*path, str(name)[:LONGEST_NAME]))
    elif isinstance(messages, list):  # A validator's messages for inner fields may stand among those of the whole.
        for inner in messages:
            yield from dotted(inner, path)
    else:
        yield ".".join(path), messages
