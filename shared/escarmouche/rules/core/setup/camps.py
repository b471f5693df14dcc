"""Where each side gathers when its units are lined up: apart from the others, on ground that joins them."""

import itertools
import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from escarmouche.rules.core import work
from escarmouche.rules.core.battle import Fields
from escarmouche.rules.core.errors import Invalid
from escarmouche.rules.core.geometry import plane
from escarmouche.rules.core.geometry.indexes import terrain_of
from escarmouche.rules.core.geometry.plane import Base
from escarmouche.rules.core.lengths import Point, rounded
from escarmouche.rules.core.table import Table

Cell = tuple[int, int]

SURVEY_CELLS = 1_200
EDGES_A_STEP = 50
FROM_THE_MIDDLE = 0.38  # of the table, to where a side gathers


class Camp(NamedTuple):
    middle: Point
    zone: Sequence[Point]  # empty for the whole table

    def holds(self, point: Point) -> bool:
        """A point is inside the zone if a ray from it to the west crosses an odd number of edges."""
        if not self.zone:
            return True
        x, y = point
        crossed = 0
        for (x1, y1), (x2, y2) in itertools.pairwise([*self.zone, self.zone[0]]):
            if (y1 > y) != (y2 > y) and x > x1 + (y - y1) * (x2 - x1) / (y2 - y1):
                crossed += 1
        return crossed % 2 == 1


class _Region(NamedTuple):
    """Points that can be walked between. The greatest has the most doorways, and then the most points."""

    doorways: int
    size: int
    points: list[Point]


def find_camps(table: Table, sides: Collection[Fields], middles: Mapping[str, Point]) -> dict[str, Camp]:
    """A side gathers in its `zone`, or else round its point in `middles`, or else towards an edge."""
    ground = cache(partial(_main_ground, table))  # The survey is slow, and a zone seldom needs it.
    first_bearing = 270 if table.width >= table.height else 0
    camps = {}
    for index, side in enumerate(sides):
        if zone := side.get("zone"):
            xs, ys = zip(*zone, strict=True)
            camp = Camp(rounded((sum(xs) / len(xs), sum(ys) / len(ys))), zone)
            if not camp.holds(camp.middle) or not _is_ground(table, camp.middle):
                work.spend(len(ground()) * len(zone) / EDGES_A_STEP)
                camp = Camp(_nearest(filter(camp.holds, ground()), camp.middle), zone)
        elif side["id"] in middles:
            camp = Camp(middles[side["id"]], ())
        else:
            x, y = plane.on_bearing((0.5, 0.5), first_bearing + 360 * index / len(sides), FROM_THE_MIDDLE)
            camp = Camp(_nearest(ground(), (x * table.width, y * table.height)), ())
        camps[side["id"]] = camp
    return camps


def middles_of(sides: Iterable[Fields]) -> dict[str, Point]:
    """For each side that has placed units, the position of the most central one."""
    middles = {}
    for side in sides:
        points = [tuple(unit["position"]) for unit in side.get("units", ()) if "position" in unit]
        if points:
            middles[side["id"]] = _most_central(points)
    return middles


def neighbours(cell: Cell) -> list[Cell]:
    x, y = cell
    return [(x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)]


def _most_central(points: list[Point]) -> Point:
    return min(points, key=lambda point: sum(math.dist(point, other) for other in points))


def _nearest(points: Iterable[Point], to: Point) -> Point:
    return min(points, key=lambda point: math.dist(point, to), default=to)


def _is_ground(table: Table, point: Point) -> bool:
    every_door = table.doors_by_id.keys()
    return table.holds(point) and not terrain_of(table).in_the_way_of(Base(point, plane.SLACK), every_door)


def _main_ground(table: Table) -> list[Point]:
    """The points of the greatest region. The rock round a dungeon is empty too, but no door opens on it."""
    points = _survey_grid(table)
    left = {cell for cell, point in points.items() if _is_ground(table, point)}
    if not left:
        raise Invalid("table", "There is no ground to stand on.")
    regions = []
    while left:
        regions.append(_take_region(table, points, left))
    return max(regions).points


def _survey_grid(table: Table) -> dict[Cell, Point]:
    step = min(math.sqrt(table.width * table.height / SURVEY_CELLS), table.width, table.height)
    columns = min(SURVEY_CELLS, int(table.width / step))
    rows = min(SURVEY_CELLS, int(table.height / step))
    return {
        (x, y): rounded(((x + 0.5) * table.width / columns, (y + 0.5) * table.height / rows))
        for x in range(columns)
        for y in range(rows)
    }


def _take_region(table: Table, points: Mapping[Cell, Point], left: set[Cell]) -> _Region:
    """Takes out of `left` its first cell, and all that can be walked to from there with every door open."""
    terrain, doors = terrain_of(table), table.doors_by_id.keys()
    cells = [min(left)]
    left.remove(cells[0])
    doorways = 0
    for cell in cells:  # The list grows as it is read.
        for beside in left.intersection(neighbours(cell)):
            if terrain.is_walled_off(points[cell], points[beside], doors):
                continue
            if doors and terrain.is_walled_off(points[cell], points[beside], ()):
                doorways += 1
            left.remove(beside)
            cells.append(beside)
    return _Region(doorways, len(cells), [points[cell] for cell in sorted(cells)])
