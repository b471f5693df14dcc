"""An index of the straight things on a table: walls, doors and the edges of impassable ground."""

from collections.abc import Collection, Iterable, Sequence
from typing import Literal, NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from escarmouche.rules.core.plane import Point


class Barrier(NamedTuple):
    kind: Literal["wall", "door", "ground"]
    start: Point
    end: Point
    door: str | None = None


class Barriers:
    """Doors are indexed with the rest and skipped while open, so that the index is built once a table."""

    def __init__(self, barriers: Iterable[Barrier]) -> None:
        self.all = [barrier for barrier in barriers if barrier.start != barrier.end]
        self.ends = np.array([(barrier.start, barrier.end) for barrier in self.all], dtype=float).reshape(-1, 2, 2)
        self.tree = shapely.STRtree(np.asarray(shapely.linestrings(self.ends)))

    def near(self, shape: BaseGeometry, distance: float, open_doors: Collection[str]) -> list[int]:
        """The indexes of the barriers that stand within `distance` of a shape."""
        found = self.tree.query(shape, predicate="dwithin", distance=distance).tolist()
        return sorted(index for index in found if self.all[index].door not in open_doors)

    def shapes(self, indexes: Sequence[int]) -> "np.ndarray[tuple[int, ...], np.dtype[np.object_]]":
        return self.tree.geometries.take(indexes)
