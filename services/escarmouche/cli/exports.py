"""Reading export files as people save them."""

import json
import re
from collections.abc import Iterator
from typing import Any

import msgspec

from escarmouche.play.verify import Page

SPACE = re.compile(r"[\s\ufeff\x1a]*")  # files joined end to end keep their byte-order marks


class Unreadable(Exception):
    pass


def pages_in(data: bytes) -> list[Page]:
    """One page, several one after another, or a list of them; in UTF-8, or as Windows tools write it."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    try:
        values = [page for value in _values(text) for page in (value if isinstance(value, list) else [value])]
    except (ValueError, RecursionError) as error:
        raise Unreadable(f"it is not JSON, or is cut short ({error})") from error
    if not values:
        raise Unreadable("it is empty")
    if isinstance(values[0], dict) and {"code", "detail"} <= values[0].keys():
        raise Unreadable(f"it holds the server's error instead ({values[0]['detail']})")
    try:
        return msgspec.convert(values, list[Page])
    except msgspec.ValidationError as error:
        raise Unreadable(f"it is not a game's export ({error})") from error


def _values(text: str) -> Iterator[Any]:
    position = 0
    while (space := SPACE.match(text, position)) and space.end() < len(text):
        value, position = json.JSONDecoder().raw_decode(text, space.end())
        yield value
