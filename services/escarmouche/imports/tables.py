"""A table that a game accepts, from lines in a file's own coordinates."""

from typing import Any

from escarmouche.imports.names import Ids
from escarmouche.imports.notes import Notes
from escarmouche.imports.words import t
from escarmouche.rules.core import limits, work
from escarmouche.rules.core.errors import TooLarge
from escarmouche.rules.core.lengths import Point, rounded
from escarmouche.rules.core.table import Table
from escarmouche.schemas.fields import FARTHEST
from escarmouche.web.problems import UnreadableFile

SEGMENT_STEPS = 8


class Plan:
    """`origin` and `size` are the map's rectangle in the file's unit, and `scale` is that unit on the table."""

    def __init__(self, origin: Point, size: Point, scale: float, notes: Notes) -> None:
        self._origin, self._scale, self._notes = origin, scale, notes
        self.width, self.height = rounded((size[0] * scale, size[1] * scale))
        if not (1 <= self.width <= FARTHEST and 1 <= self.height <= FARTHEST):
            raise UnreadableFile(
                t(
                    f"The table would measure {self.width:g} by {self.height:g}, and a side is from 1 to {FARTHEST}. "
                    "Give the size of a cell in `?cell=`.",
                    f"La table mesurerait {self.width:g} sur {self.height:g}, et un côté va de 1 à {FARTHEST}. "
                    "Donnez la taille d’une case dans `?cell=`.",
                )
            )
        self._bare_table = Table(width=self.width, height=self.height)
        self._walls: list[dict[str, Any]] = []
        self._doors: list[dict[str, Any]] = []
        self._door_ids = Ids("door")

    def placed(self, point: Point) -> Point:
        return rounded(((point[0] - self._origin[0]) * self._scale, (point[1] - self._origin[1]) * self._scale))

    def holds(self, point: Point) -> bool:
        return self._bare_table.holds(point)

    def add_wall(
        self, start: Point, end: Point, blocks_move: bool = True, blocks_sight: bool = True, limits_sight: bool = False
    ) -> None:
        if ends := self._clipped(start, end, t("wall segment", "section de mur")):
            wall = {**ends, "blocks_move": blocks_move, "blocks_sight": blocks_sight}
            self._walls.append({**wall, "limits_sight": True} if limits_sight else wall)

    def add_door(self, own_id: str, start: Point, end: Point, is_open: bool, locked: bool = False) -> None:
        if ends := self._clipped(start, end, t("door", "porte")):
            self._doors.append({"id": self._door_ids.keeping(own_id), **ends, "open": is_open, "locked": locked})

    @property
    def segments(self) -> int:
        return len(self._walls) + len(self._doors)

    @property
    def is_overfull(self) -> bool:
        return self.segments > limits.WALL_SEGMENTS

    def table(self) -> dict[str, Any]:
        if self.is_overfull:
            raise TooLarge(
                t(
                    f"A table has at most {limits.WALL_SEGMENTS} walls and doors, and this one has more.",
                    f"Une table a au plus {limits.WALL_SEGMENTS} murs et portes, et celle-ci en a davantage.",
                )
            )
        return {"width": self.width, "height": self.height, "walls": self._walls, "doors": self._doors}

    def _clipped(self, start: Point, end: Point, what: str) -> dict[str, Point] | None:
        """None when nothing of it is on the table."""
        work.spend(SEGMENT_STEPS)
        start, end = self.placed(start), self.placed(end)
        if start == end:
            return None
        if not (self.holds(start) and self.holds(end)):
            first, last = 0.0, 1.0  # the share of the segment that lies between each pair of edges
            for begins, ends, edge in zip(start, end, (self.width, self.height), strict=True):
                if begins != ends:
                    enters, leaves = sorted([-begins / (ends - begins), (edge - begins) / (ends - begins)])
                    first, last = max(first, enters), min(last, leaves)
                elif not 0 <= begins <= edge:
                    last = 0
            start, end = self._along(start, end, first), self._along(start, end, last)
            if first >= last or start == end:
                self._notes.warn(t(f"A {what} off the map was dropped.", f"Une {what} hors de la carte est écartée."))
                return None
            self._notes.warn(t(f"A {what} was cut at the map's edge.", f"Une {what} est coupée au bord de la carte."))
        return {"from": start, "to": end}

    def _along(self, start: Point, end: Point, share: float) -> Point:
        x, y = (begins + share * (ends - begins) for begins, ends in zip(start, end, strict=True))
        return rounded((min(self.width, max(0.0, x)), min(self.height, max(0.0, y))))
