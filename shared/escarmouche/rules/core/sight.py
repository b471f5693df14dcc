"""Sight and cover between two bases."""

import itertools
import math
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import shapely
from shapely import LineString, Polygon, STRtree

from escarmouche.rules.core import plane, windows
from escarmouche.rules.core.barriers import Barriers
from escarmouche.rules.core.plane import TOLERANCE, Base, Line, Point
from escarmouche.rules.core.table import Cover

POINT_RADIUS = 0.0005  # a bare point is looked at as a base too small for coordinates to tell from one


class Sight(NamedTuple):
    clear: bool
    cover: Cover


class Sightlines:
    def __init__(self, opaque: Barriers, areas: Sequence[tuple[Polygon, Cover]]) -> None:
        self._opaque = opaque
        self._covers = [cover for _, cover in areas if cover is not Cover.NONE]
        self._areas = STRtree([shape for shape, cover in areas if cover is not Cover.NONE])

    def look(self, eye: Base, target: Base, open_doors: Collection[str]) -> Sight:
        """Solid things that hide half of the target's width block sight; hiding less, they are heavy cover.

        An area on the line between the centres gives its own cover. Only the worst cover counts, and none that the
        looker touches.
        """
        if eye.centre == target.centre:
            return Sight(True, Cover.NONE)
        shadows = self._shadows(eye.centre, target, open_doors)
        hidden = sum(end - start for start, end in plane.merged(shadows.values()))
        if plane.at_most(0.5, hidden):
            return Sight(False, Cover.HEAVY)
        if any(not self._touches(eye, index) for index in shadows):
            return Sight(True, Cover.HEAVY)
        return Sight(True, self._cover_on_line(eye, target.centre))

    def has_cover_within(self, base: Base, distance: float, open_doors: Collection[str]) -> bool:
        centre, reach = shapely.Point(base.centre), base.radius + distance + TOLERANCE
        in_reach = self._areas.query(centre, predicate="dwithin", distance=reach)
        return bool(len(in_reach) or self._opaque.near(centre, reach, open_doors))

    def marks(self, eye: Point, line: Line, radius: float, open_doors: Collection[str]) -> Iterator[float]:
        """The lengths along a path near which `look` may change its answer about a base that follows the path."""
        fan = shapely.convex_hull(shapely.multipoints([eye, *line]))
        things = [
            *self._opaque.shapes(self._opaque.near(fan, radius, open_doors)),
            *shapely.boundary(self._areas.geometries.take(self._areas.query(fan, predicate="intersects"))),
        ]
        if not things:
            return
        corners = shapely.get_coordinates(things)
        in_fan = corners[shapely.dwithin(shapely.points(corners), fan, radius)]
        for x, y in dict.fromkeys(map(tuple, in_fan.tolist())):
            yield from windows.corner_marks(line, eye, (x, y), radius)
        crossed = list(itertools.compress(things, shapely.intersects(things, shapely.linestrings(line))))
        for along, start, end, _ in plane.legs(line) if crossed else ():
            met = shapely.get_coordinates(shapely.intersection(crossed, shapely.linestrings([start, end])))
            yield from (along + math.dist(start, point) for point in met.tolist())

    def _shadows(self, eye: Point, target: Base, open_doors: Collection[str]) -> dict[int, tuple[float, float]]:
        """For each barrier in the way, the share of the target's width that it hides, from 0 at one edge to 1."""
        if not self._opaque.all:
            return {}
        distance, radius = math.dist(eye, target.centre), max(target.radius, POINT_RADIUS)
        ahead_x, ahead_y = (target.centre[0] - eye[0]) / distance, (target.centre[1] - eye[1]) / distance
        left = (target.centre[0] + ahead_y * radius, target.centre[1] - ahead_x * radius)
        right = (target.centre[0] - ahead_y * radius, target.centre[1] + ahead_x * radius)
        cone = shapely.polygons([eye, left, right])
        found = self._opaque.near(cone, 0.0, open_doors)
        if not found:
            return {}

        def share(x: float, y: float) -> float:
            ahead = (x - eye[0]) * ahead_x + (y - eye[1]) * ahead_y
            aside = (y - eye[1]) * ahead_x - (x - eye[0]) * ahead_y
            return 0.5 + aside * distance / (2 * radius * ahead) if ahead > TOLERANCE else 0.5

        ends, owners = shapely.get_coordinates(
            shapely.intersection(self._opaque.shapes(found), cone), return_index=True
        )
        shares: dict[int, list[float]] = {}
        for (x, y), owner in zip(ends.tolist(), owners.tolist(), strict=True):
            shares.setdefault(found[owner], []).append(share(x, y))
        return {index: (min(seen), max(seen)) for index, seen in shares.items() if max(seen) - min(seen) > TOLERANCE}

    def _touches(self, base: Base, index: int) -> bool:
        barrier = self._opaque.all[index]
        nearest = plane.nearest_on_segment(base.centre, barrier.start, barrier.end)
        return plane.at_most(math.dist(base.centre, nearest), base.radius)

    def _cover_on_line(self, eye: Base, target: Point) -> Cover:
        crossed = self._areas.query(LineString([eye.centre, target]), predicate="intersects") if self._covers else ()
        if not len(crossed):
            return Cover.NONE
        gaps = shapely.distance(self._areas.geometries.take(crossed), shapely.Point(eye.centre))
        ahead = [self._covers[index] for index, gap in zip(crossed, gaps, strict=True) if gap > eye.radius + TOLERANCE]
        return max(ahead, key=lambda cover: cover.rank, default=Cover.NONE)
