"""What a line or a base meets of some areas. A few are measured in plain Python, and more by shapely."""

import math
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, TypeAlias

from escarmouche.rules.core import work
from escarmouche.rules.core.caching import cached_property
from escarmouche.rules.core.geometry import segments
from escarmouche.rules.core.geometry.barriers import CALL_STEPS, SMALL_TABLE
from escarmouche.rules.core.geometry.libraries import np, shapely
from escarmouche.rules.core.geometry.outline import Outline
from escarmouche.rules.core.geometry.segments import CloseCall
from escarmouche.rules.core.lengths import TOLERANCE, Point

if TYPE_CHECKING:
    from escarmouche.rules.core.geometry.area_index import AreaIndex

Shape: TypeAlias = "Sequence[Point] | shapely.Polygon"


class Areas:
    def __init__(self, shapes: Sequence[Shape]) -> None:
        self._rings = [each if isinstance(each, Sequence) else list(each.exterior.coords) for each in shapes]
        self._corners = sum([len(ring) + 1 for ring in self._rings])
        self.are_few = self._corners <= SMALL_TABLE
        outlines = [Outline([*ring, ring[0]]) for ring in self._rings] if self.are_few else []
        self._listed = [(*outline.box, outline) for outline in outlines]

    def __len__(self) -> int:
        return len(self._rings)

    @cached_property
    def index(self) -> "AreaIndex":
        from escarmouche.rules.core.geometry.area_index import AreaIndex  # which imports shapely

        if not self._rings:
            return AreaIndex([])
        # All in one call, since a call for each would be most of the work.
        corners = [corner for ring in self._rings for corner in ring]
        owners = [number for number, ring in enumerate(self._rings) for _ in ring]
        return AreaIndex(np.asarray(shapely.polygons(shapely.linearrings(corners, indices=owners))).tolist())

    def any_within(self, centre: Point, distance: float) -> bool:
        if self.are_few:
            (x, y), reach = centre, distance + TOLERANCE
            with suppress(CloseCall):
                near = self.outlines_under((x - reach, y - reach), (x + reach, y + reach))
                return any(outline.is_within(centre, distance) for outline in near)
        return self.index.any_within(centre, distance)

    def any_crossed(self, start: Point, end: Point, clearance: float) -> bool:
        """Whether a straight line meets an area that is further than `clearance` from its start."""
        if self.are_few:
            try:
                for outline in self.outlines_under(start, end):
                    if outline.is_met(start, end) and not outline.is_within(start, clearance):
                        return True
                return False
            except CloseCall:
                pass
        met = self.index.meeting(shapely.LineString([start, end]))
        return any(self.index.distance(each, start) > clearance for each in met)

    def stretches(self, start: Point, end: Point) -> list[tuple[float, float]]:
        """The parts of a straight line that lie on an area, as lengths along it. They may overlap."""
        if not self.are_few:
            return self.index.stretches(start, end)
        found = []
        try:
            for outline in self.outlines_under(start, end):
                for enters, leaves in outline.parts(start, end):
                    found.append((math.dist(start, enters), math.dist(start, leaves)))
        except CloseCall:
            return self.index.stretches(start, end)
        return found

    def may_meet(self, start: Point, end: Point) -> bool:
        """False only for a straight line that surely meets none."""
        return not self.are_few or bool(self.outlines_under(start, end))

    def outlines_under(self, start: Point, end: Point) -> list[Outline]:
        """The areas whose boxes meet a line's. Only where they `are_few`."""
        left, top, right, bottom = segments.box_round(start, end)
        found = []
        for west, north, east, south, outline in self._listed:
            if west <= right and east >= left and north <= bottom and south >= top:
                found.append(outline)
        work.spend(CALL_STEPS + len(found) * CALL_STEPS + (self._corners // 2 if found else 0))
        return found
