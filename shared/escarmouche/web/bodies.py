"""From a request's bytes to JSON values."""

import codecs
import json
import math
from contextlib import suppress
from typing import IO, Any

import msgspec

from escarmouche.rules.core.errors import Invalid, TooLarge
from escarmouche.web import limits

# A body that is too large is still read this far, or its sender would see a broken pipe and not our answer.
DISCARDED_BYTES = 8 * limits.BODY_BYTES
CHUNK_BYTES = 64 * 1024
NOT_MARKS = bytes(byte for byte in range(256) if byte not in b'"[{')


def read_json(stream: IO[bytes], declared_length: int | None) -> Any:
    """An empty body is an empty object. The content type is not consulted, since curl's default is a form's."""
    data = read_bytes(stream, declared_length).removeprefix(codecs.BOM_UTF8)
    _check_containers(data)
    try:
        return msgspec.json.decode(data) if data.strip() else {}
    except RecursionError as error:
        raise Invalid("", "The body is nested too deeply.") from error
    except (msgspec.DecodeError, ValueError) as error:
        with suppress(ValueError, RecursionError):
            if path := _path_to_infinity([json.loads(data)]):
                field = ".".join(path[1:]).encode(errors="replace").decode()
                raise Invalid(field, "Must be a finite number.") from error
        raise Invalid("", f"The body is not JSON in UTF-8: {error}") from error


def read_bytes(stream: IO[bytes], declared_length: int | None) -> bytes:
    chunks = []
    size = 0
    while max(size, declared_length or 0) <= DISCARDED_BYTES:
        chunk = stream.read(CHUNK_BYTES)
        if not chunk:
            break
        size += len(chunk)
        if size <= limits.BODY_BYTES:
            chunks.append(chunk)
        if size == declared_length:
            break
    if max(size, declared_length or 0) > limits.BODY_BYTES:
        raise TooLarge(f"A body is at most {limits.BODY_BYTES // 1024**2} MB.")
    return b"".join(chunks)


def _check_containers(data: bytes) -> None:
    """Counts lists and objects before parsing, since two bytes of brackets become nearly a hundred of memory."""
    if len(data) <= limits.BODY_CONTAINERS or data.count(b"[") + data.count(b"{") <= limits.BODY_CONTAINERS:
        return
    if b"\\" in data:  # An escaped quote ends no string.
        data = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = data.translate(None, NOT_MARKS).replace(b'""', b"")
    outside_strings = marks.split(b'"')[::2]
    if sum(map(len, outside_strings)) > limits.BODY_CONTAINERS:
        raise TooLarge(f"A body has at most {limits.BODY_CONTAINERS} lists and objects, and a point is a list.")


def _path_to_infinity(container: dict[str, Any] | list[Any]) -> list[str] | None:
    """The path of the first number that is not finite, NaN included."""
    members = container.items() if isinstance(container, dict) else enumerate(container)
    for name, value in members:
        kind = type(value)
        if kind is float and not math.isfinite(value):
            return [str(name)[:100]]
        if (kind is dict or kind is list) and (path := _path_to_infinity(value)):
            return [str(name)[:100], *path]
    return None
