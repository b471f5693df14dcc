"""A table's geometry, indexed once: where a base may stand and go, and what the ground costs."""

import itertools
import math
from collections.abc import Collection
from functools import lru_cache, partial
from typing import NamedTuple

import shapely
from shapely import LineString, Polygon, STRtree

from escarmouche.rules.core import plane
from escarmouche.rules.core.barriers import Barrier, Barriers
from escarmouche.rules.core.errors import Invalid
from escarmouche.rules.core.plane import SLACK, TOLERANCE, Base, Line, Point
from escarmouche.rules.core.routes import Router
from escarmouche.rules.core.sight import Sightlines
from escarmouche.rules.core.table import Ground, Table

# A buffer is a polygon inside the true round shape, by under half a percent. This puts it outside.
BUFFER_MARGIN = 1.005
BASE_SIZES = 4  # for which routes are kept


class Obstruction(NamedTuple):
    barrier: Barrier
    along: float  # how far the base gets


class Terrain:
    def __init__(self, table: Table) -> None:
        polygons = [_polygon(index, area.polygon) for index, area in enumerate(table.areas)]
        areas = list(zip(table.areas, polygons, strict=True))
        doors = [Barrier("door", door.start, door.end, door.id) for door in table.doors]
        cliffs = [
            Barrier("ground", start, end)
            for area in table.areas
            if area.ground is Ground.IMPASSABLE
            for start, end in itertools.pairwise([*area.polygon, area.polygon[0]])
        ]
        walls = [(wall, Barrier("wall", wall.start, wall.end)) for wall in table.walls]
        self._solid = Barriers([barrier for wall, barrier in walls if wall.blocks_move] + doors + cliffs)
        self._grounds = {
            ground: STRtree([shape for area, shape in areas if area.ground is ground]) for ground in Ground
        }
        self._routers = lru_cache(BASE_SIZES)(partial(Router, table, self._solid))
        self.sightlines = Sightlines(
            Barriers([barrier for wall, barrier in walls if wall.blocks_sight] + doors),
            [(shape, area.cover) for area, shape in areas],
        )

    def in_the_way_of(self, base: Base, open_doors: Collection[str]) -> str | None:
        """The kind of barrier that stops a base from standing there."""
        centre = shapely.Point(base.centre)
        if found := self._solid.near(centre, base.radius - TOLERANCE, open_doors):
            return self._solid.all[found[0]].kind
        return "ground" if len(self._grounds[Ground.IMPASSABLE].query(centre, predicate="intersects")) else None

    def is_walled_off(self, start: Point, end: Point, open_doors: Collection[str]) -> bool:
        """Whether a wall or a shut door stops an arm, or a blast, between two points."""
        line = LineString([start, end]) if start != end else shapely.Point(start)
        return any(self._solid.all[index].kind != "ground" for index in self._solid.near(line, TOLERANCE, open_doors))

    def obstruction(self, line: Line, radius: float, open_doors: Collection[str]) -> Obstruction | None:
        """The first barrier that a base meets as it slides along a line."""
        for along, start, end, _ in plane.legs(line):
            leg = LineString([start, end])
            if found := self._solid.near(leg, radius - TOLERANCE, open_doors):
                no_go = shapely.buffer(self._solid.shapes(found), radius * BUFFER_MARGIN + SLACK)
                entries = shapely.distance(shapely.Point(start), shapely.intersection(no_go, leg))
                first = int(entries.argmin())
                return Obstruction(self._solid.all[found[first]], along + float(entries[first]))
        return None

    def stretches_on(self, ground: Ground, line: Line) -> list[tuple[float, float]]:
        """The parts of a line that lie on one kind of ground, as lengths along it. Overlapping areas count once."""
        tree = self._grounds[ground]
        found: list[tuple[float, float]] = []
        for along, start, end, _ in plane.legs(line) if len(tree) else ():
            leg = LineString([start, end])
            crossed = tree.geometries.take(tree.query(leg, predicate="intersects"))
            for part in shapely.get_parts(shapely.intersection(crossed, leg)) if len(crossed) else ():
                if part.length:
                    ends = [along + math.dist(start, point) for point in shapely.get_coordinates(part).tolist()]
                    found.append((min(ends), max(ends)))
        return plane.merged(found)

    def cost(self, line: Line, difficult_factor: float) -> float:
        hard_going = sum(end - start for start, end in self.stretches_on(Ground.DIFFICULT, line))
        return plane.length(line) + hard_going * (difficult_factor - 1)

    def reach(self, line: Line, allowance: float, difficult_factor: float) -> float:
        """How far along a line an allowance takes a base."""
        for start, end in self.stretches_on(Ground.DIFFICULT, line):
            if allowance <= start:
                break
            crossed = min(end - start, (allowance - start) / difficult_factor)
            allowance -= crossed * (difficult_factor - 1)
        return allowance

    def router(self, radius: float) -> Router:
        return self._routers(radius)


def _polygon(index: int, corners: tuple[Point, ...]) -> Polygon:
    polygon = Polygon(corners)
    if not polygon.is_valid:
        raise Invalid(f"table.areas.{index}.polygon", "A polygon must enclose some ground and not cross itself.")
    return polygon
