"""The schema that all others extend, and its errors as dotted paths."""

import difflib
import itertools
from collections.abc import Iterator
from typing import Any, ClassVar

from marshmallow import Schema, ValidationError
from marshmallow.fields import Field

ERRORS_SHOWN = 20
LONGEST_NAME = 100


class Strict(Schema):
    error_messages: ClassVar[dict[str, str]] = {"type": "Must be an object."}  # type: ignore[misc]

    class Meta:
        register = False

    def handle_error(self, error: ValidationError, data: Any, *, many: bool, **kwargs: Any) -> None:
        if not isinstance(data, dict) or not isinstance(error.messages, dict):
            return
        known = [field.data_key or name for name, field in self.load_fields.items()]
        for name in itertools.islice((name for name in data if name not in known), ERRORS_SHOWN):
            nearest = difflib.get_close_matches(name[:LONGEST_NAME].lower(), known, n=1)
            error.messages[name] = [f"Unknown field. Did you mean {nearest[0]}?" if nearest else "Unknown field."]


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
