"""The table as a caller describes it."""

from enum import StrEnum
from functools import cached_property
from typing import Annotated

from msgspec import UNSET, Struct, UnsetType, field

from escarmouche.rules.core import limits
from escarmouche.rules.core.errors import TooLarge
from escarmouche.rules.core.lengths import Point, rounded
from escarmouche.rules.core.shapes import FARTHEST, Between, Id, Label, Length, Limit, LimitInAll

SEGMENT_LIMIT = Limit(limits.WALL_SEGMENTS, "wall segments")


class Ground(StrEnum):
    OPEN = "open"
    DIFFICULT = "difficult"
    IMPASSABLE = "impassable"
    BUILDING = "building"


class Cover(StrEnum):
    NONE = "none"
    LIGHT = "light"
    HEAVY = "heavy"

    @property
    def rank(self) -> int:
        return _COVERS.index(self)


_COVERS = list(Cover)


class Wall(Struct, frozen=True):
    start: Point = field(name="from")
    end: Point = field(name="to")
    blocks_move: bool = True
    blocks_sight: bool = True
    # Stored and shown only where it was given.
    limits_sight: Annotated[
        bool | UnsetType, "Sight passes one such wall and stops at the second, whatever `blocks_sight` says."
    ] = UNSET


class Door(Struct, frozen=True):
    """Shut, a door is a wall."""

    id: Id
    start: Point = field(name="from")
    end: Point = field(name="to")
    open: bool = False
    locked: bool = False
    difficulty: Annotated[int, Between(0, 100), "Of its lock."] = 8
    name: Annotated[Label | UnsetType, "For the log. Its id unless given."] = UNSET

    @property
    def title(self) -> str:
        return self.name or self.id

    @property
    def middle(self) -> Point:
        return (self.start[0] + self.end[0]) / 2, (self.start[1] + self.end[1]) / 2


class Area(Struct, frozen=True):
    polygon: Annotated[tuple[Point, ...], SEGMENT_LIMIT, Length(least=3)]
    ground: Ground = Ground.OPEN
    cover: Cover = Cover.NONE

    @property
    def middle(self) -> Point:
        xs, ys = zip(*self.polygon, strict=True)
        return rounded((sum(xs) / len(xs), sum(ys) / len(ys)))


class Table(Struct, frozen=True, dict=True, weakref=True):
    """Points are [x, y] in the ruleset's unit, from the top left corner, with y growing downwards."""

    width: Annotated[float, Between(1, FARTHEST)]
    height: Annotated[float, Between(1, FARTHEST)]
    walls: Annotated[tuple[Wall, ...], SEGMENT_LIMIT] = ()
    doors: Annotated[tuple[Door, ...], SEGMENT_LIMIT] = ()  # as at the start: the battle has their state
    areas: Annotated[
        tuple[Area, ...],
        Limit(limits.WALL_SEGMENTS // 3, "areas"),
        LimitInAll("polygon", limits.WALL_SEGMENTS, "wall segments"),
    ] = ()

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] <= self.width and 0 <= point[1] <= self.height

    def clamped(self, point: Point) -> Point:
        return min(self.width, max(0.0, point[0])), min(self.height, max(0.0, point[1]))

    @cached_property
    def doors_by_id(self) -> dict[str, Door]:
        return {door.id: door for door in self.doors}


def check_segment_count(segments: int) -> None:
    if segments > limits.WALL_SEGMENTS:
        raise TooLarge(f"A table has at most {limits.WALL_SEGMENTS} segments: walls, doors and the edges of areas.")
