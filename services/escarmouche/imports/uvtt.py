"""Universal VTT maps: `.dd2vtt`, `.uvtt` and `.df2vtt`. Coordinates are in cells."""

import itertools
from typing import Any

from escarmouche.imports.document import Node, document
from escarmouche.imports.notes import Notes
from escarmouche.imports.scale import Scale
from escarmouche.imports.tables import Plan
from escarmouche.rules.core import limits
from escarmouche.rules.core.errors import TooLarge
from escarmouche.rules.core.plane import Point
from escarmouche.web.problems import UnreadableFile

WALL_MEMBERS = ("line_of_sight", "objects_line_of_sight")
TOLERANCES = (0.01, 0.03, 0.1, 0.25)  # cells: how far a curve may stray when it is given fewer corners
MOST_POINTS = 10 * limits.WALL_SEGMENTS  # bounds the work of smoothing
LONGEST_CURVE = 200  # points smoothed together, since the worst case is quadratic


def read_map(data: bytes, scale: Scale, open_portals: str, notes: Notes) -> dict[str, Any]:
    """`open_portals` is `door`, `window`, or empty if the caller has not said."""
    file = document(data, "map")
    resolution = file["resolution"]
    if not resolution:
        hint = " It looks like a Foundry scene: send it to `imports/scene`." if "walls" in file else ""
        raise UnreadableFile(f"The file has no `resolution`, so it is not a Universal VTT map.{hint}")
    origin = _point(resolution["map_origin"]) if resolution["map_origin"] else (0, 0)
    size = _point(resolution["map_size"])
    if min(size) <= 0:
        raise UnreadableFile(f"`resolution.map_size` should be above 0, and is {size[0]:g} by {size[1]:g}.")
    cell = scale.cell or scale.guessed_cell("A map stores no scale", notes)
    lines = [[_point(point) for point in line.each()] for name in WALL_MEMBERS for line in file[name].each()]
    if sum(map(len, lines)) > MOST_POINTS:
        raise TooLarge(f"A map's walls have at most {MOST_POINTS} points. Export it without objects that block light.")

    def drawn(walls: list[list[Point]], notes: Notes) -> Plan:
        plan = Plan(origin, size, cell, notes)
        # Some programs write a wall in both members.
        for start, end in dict.fromkeys(ends for line in walls for ends in itertools.pairwise(line)):
            plan.add_wall(start, end)
        _add_portals(plan, file["portals"], open_portals, notes)
        return plan

    walls, tolerance = lines, 0.0
    for coarser in TOLERANCES:
        if drawn(walls, Notes()).segments <= limits.WALL_SEGMENTS:
            break
        walls, tolerance = _smoothed(lines, coarser), coarser
    if tolerance:
        notes.warn(f"Curves were moved by up to {tolerance:g} cell, to fit in {limits.WALL_SEGMENTS} segments.")
    return drawn(walls, notes).table()


def _point(node: Node) -> Point:
    x, y = node.each() if node.is_list and len(node.each()) == 2 else (node["x"], node["y"])
    return x.number(), y.number()


def _add_portals(plan: Plan, portals: Node, open_portals: str, notes: Notes) -> None:
    for number, portal in enumerate(portals.each(), 1):
        bounds = portal["bounds"].each()
        if len(bounds) != 2:
            raise portal["bounds"].fault("the portal's two ends")
        start, end = map(_point, bounds)
        is_open = not portal["closed"].flag(True)
        if is_open and open_portals == "window":
            plan.add_wall(start, end, blocks_sight=False)
            continue
        plan.add_door(f"door-{number}", start, end, is_open)
        if is_open and not open_portals:
            notes.warn("An open portal was taken as an open door. `?open_portals=window` makes it a window.")


def _smoothed(lines: list[list[Point]], tolerance: float) -> list[list[Point]]:
    """Each line keeps its ends, so that walls still meet their doors."""
    import shapely  # slow to load, and few maps need it

    pieces = [line[at : at + LONGEST_CURVE + 1] for line in lines for at in range(0, len(line) - 1, LONGEST_CURVE)]
    return [
        piece if len(piece) == 2 else [(x, y) for x, y in shapely.LineString(piece).simplify(tolerance).coords]
        for piece in pieces
    ]
