"""Shorthand for writing a table and its units in Python, as a creation body has them."""

import itertools
from typing import Any

from escarmouche.rules.core.lengths import Point


def walls(*corners: Point, **flags: bool) -> list[dict[str, Any]]:
    return [{"from": list(start), "to": list(end), **flags} for start, end in itertools.pairwise(corners)]


def door(name: str, start: Point, end: Point, **state: int) -> dict[str, Any]:
    return {"id": name, "from": list(start), "to": list(end), **state}


def box(left: float, top: float, right: float, bottom: float, **kind: str) -> dict[str, Any]:
    return {"polygon": [[left, top], [right, top], [right, bottom], [left, bottom]], **kind}


def unit(name: str, profile: str, x: float, y: float, /, **fields: Any) -> dict[str, Any]:
    return {"id": name, "profile": profile, "position": [x, y], **fields}
