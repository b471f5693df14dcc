"""From a request's bytes to JSON values."""

import codecs
import json
import math
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, Any

import msgspec

from escarmouche.rules.core import limits
from escarmouche.rules.core.errors import Invalid, TooLarge

# A client that is still sending when we hang up sees a broken pipe, and not our answer.
DISCARDED_BYTES = 8 * limits.BODY_BYTES
CHUNK_BYTES = 64 * 1024


def read_json(stream: IO[bytes], declared_length: int | None) -> Any:
    """An empty body is an empty object. The content type is not consulted, since curl's default is a form's."""
    data = read_bytes(stream, declared_length).removeprefix(codecs.BOM_UTF8)
    try:
        return msgspec.json.decode(data) if data.strip() else {}
    except RecursionError as error:
        raise Invalid("", "The body is nested too deeply.") from error
    except (msgspec.DecodeError, ValueError) as error:
        with suppress(ValueError, RecursionError):
            for field in _not_finite(json.loads(data)):
                raise Invalid(field, "Must be a finite number.") from error
        raise Invalid("", f"The body is not JSON in UTF-8: {error}") from error


def read_bytes(stream: IO[bytes], declared_length: int | None) -> bytes:
    chunks, size = [], 0
    while max(size, declared_length or 0) <= DISCARDED_BYTES and (chunk := stream.read(CHUNK_BYTES)):
        size += len(chunk)
        if size <= limits.BODY_BYTES:
            chunks.append(chunk)
        if size == declared_length:
            break
    if max(size, declared_length or 0) > limits.BODY_BYTES:
        raise TooLarge(f"A body is at most {limits.BODY_BYTES // 1024**2} MB.")
    return b"".join(chunks)


def _not_finite(value: Any, path: tuple[str, ...] = ()) -> Iterator[str]:
    if isinstance(value, float) and not math.isfinite(value):
        yield ".".join(path).encode(errors="replace").decode()
    elif isinstance(value, dict | list):
        for name, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _not_finite(inner, (*path, str(name)[:100]))
