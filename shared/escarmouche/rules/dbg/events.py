"""The shape of any event in this game's log. Each kind is a subclass, beside the code that tells it."""

from typing import ClassVar

from escarmouche.rules.core import events as core
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.dbg.units.wounds import Harm


class Event(core.Event, frozen=True, kw_only=True):
    """`type` is one of those that this game's page lists. A move runs from `point` along `path`, or with
    entered measures has a `distance`."""

    api_name: ClassVar[str] = "SkirmishEvent"

    phase: str | None = None
    order: tuple[str, ...] | None = None
    point: Point | None = None
    path: tuple[Point, ...] | None = None
    at: float | None = None
    success: bool | None = None
    result: Harm | None = None
    loser: str | None = None
    door: str | None = None
    object: str | None = None
    distance: float | None = None
