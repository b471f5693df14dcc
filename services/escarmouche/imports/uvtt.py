"""Universal VTT maps: `.dd2vtt`, `.uvtt` and `.df2vtt`. Coordinates are in cells."""

import itertools
from collections.abc import Iterable, Iterator
from typing import Any

from escarmouche.imports.document import Node, document, number_in
from escarmouche.imports.doors import Portal, one_a_doorway
from escarmouche.imports.notes import Notes
from escarmouche.imports.scale import Scale
from escarmouche.imports.tables import Plan
from escarmouche.imports.words import t
from escarmouche.rules.core import limits, work
from escarmouche.rules.core.errors import TooLarge
from escarmouche.rules.core.lengths import Point
from escarmouche.web.problems import UnreadableFile

WALL_MEMBERS = ("line_of_sight", "objects_line_of_sight")
TOLERANCES = (0.01, 0.03, 0.1, 0.25)  # cells: how far a curve may stray when it is given fewer corners
MOST_POINTS = 10 * limits.WALL_SEGMENTS  # bounds the work of smoothing
LONGEST_CURVE = 200  # points smoothed together, since the worst case is quadratic
POINT_STEPS, PORTAL_STEPS = 3, 40


def read_map(data: bytes, scale: Scale, open_portals: str, notes: Notes) -> dict[str, Any]:
    """`open_portals` is `door`, `window`, or empty if the caller has not said."""
    file = document(data, t("map", "carte"))
    resolution = file["resolution"]
    if not resolution:
        hint = (
            t(
                " It looks like a Foundry scene: send it to `imports/scene`.",
                " Il ressemble à une scène Foundry : envoyez-le à `imports/scene`.",
            )
            if "walls" in file
            else ""
        )
        raise UnreadableFile(
            t(
                f"The file has no `resolution`, so it is not a Universal VTT map.{hint}",
                f"Le fichier n’a pas de `resolution` : ce n’est pas une carte Universal VTT.{hint}",
            )
        )
    origin = _point(resolution["map_origin"]) if resolution["map_origin"] else (0, 0)
    size = _point(resolution["map_size"])
    if min(size) <= 0:
        raise UnreadableFile(
            t(
                f"`resolution.map_size` should be above 0, and is {size[0]:g} by {size[1]:g}.",
                f"`resolution.map_size` devrait dépasser 0, et vaut {size[0]:g} sur {size[1]:g}.",
            )
        )
    cell = scale.cell or scale.guessed_cell(t("A map stores no scale", "Une carte n’enregistre pas son échelle"), notes)
    drawn_lines = [line for name in WALL_MEMBERS for line in file[name].each()]
    if sum(len(line.value) for line in drawn_lines if line.is_list) > MOST_POINTS:
        raise TooLarge(
            t(
                f"A map's walls have at most {MOST_POINTS} points. Export it without objects that block light.",
                f"Les murs d’une carte ont au plus {MOST_POINTS} points. Exportez-la sans les objets qui bloquent "
                "la lumière.",
            )
        )
    lines = [[_point(point) for point in line.each()] for line in drawn_lines]
    portals = one_a_doorway(_portals(file["portals"]), 1, notes)

    for tolerance in (0, *TOLERANCES):
        its_notes = Notes()
        plan = Plan(origin, size, cell, its_notes)
        _add_walls(plan, _smoothed(lines, tolerance) if tolerance else lines)
        _add_portals(plan, portals, open_portals, its_notes)
        if not plan.is_overfull:
            break
    if tolerance:
        notes.warn(
            t(
                f"Curves were moved by up to {tolerance:g} cell, to fit in {limits.WALL_SEGMENTS} segments.",
                f"Les courbes sont déplacées d’au plus {tolerance:g} case, pour tenir en {limits.WALL_SEGMENTS} "
                "segments.",
            )
        )
    notes.add(its_notes)
    return plan.table()


def _point(node: Node) -> Point:
    work.spend(POINT_STEPS)
    if node.is_object and len(node.value) == 2:  # The usual form, read without a node for each number.
        east, south = number_in(node.value.get("x")), number_in(node.value.get("y"))
        if east is not None and south is not None:
            return east, south
    x, y = node.each() if node.is_list and len(node.each()) == 2 else (node["x"], node["y"])
    return x.number(), y.number()


def _portals(portals: Node) -> Iterator[Portal]:
    for number, portal in enumerate(portals.each(), 1):
        work.spend(PORTAL_STEPS)
        bounds = portal["bounds"].each()
        if len(bounds) != 2:
            raise portal["bounds"].fault(t("the portal's two ends", "les deux bouts de l’ouverture"))
        start, end = map(_point, bounds)
        yield Portal(f"door-{number}", start, end, is_open=not portal["closed"].flag(True))


def _add_walls(plan: Plan, lines: Iterable[list[Point]]) -> None:
    """It stops as soon as there are too many."""
    added: set[tuple[Point, Point]] = set()  # Some programs write a wall in both members.
    for ends in (ends for line in lines for ends in itertools.pairwise(line)):
        if ends not in added:
            added.add(ends)
            plan.add_wall(*ends)
            if plan.is_overfull:
                return


def _add_portals(plan: Plan, portals: list[Portal], open_portals: str, notes: Notes) -> None:
    for portal in portals:
        if portal.is_open and open_portals == "window":
            plan.add_wall(portal.start, portal.end, blocks_sight=False)
            continue
        plan.add_door(*portal)
        if portal.is_open and not open_portals:
            notes.warn(
                t(
                    "An open portal was taken as an open door. `?open_portals=window` makes it a window.",
                    "Une ouverture non fermée devient une porte ouverte. `?open_portals=window` en fait une fenêtre.",
                )
            )


def _smoothed(lines: list[list[Point]], tolerance: float) -> Iterator[list[Point]]:
    """Each line keeps its ends, so that walls still meet their doors."""
    import shapely  # slow to load, and few maps need it

    pieces = (line[at : at + LONGEST_CURVE + 1] for line in lines for at in range(0, len(line) - 1, LONGEST_CURVE))
    for piece in pieces:
        if len(piece) == 2:
            yield piece
            continue
        kept = shapely.get_coordinates(shapely.simplify(shapely.linestrings(piece), tolerance)).tolist()
        work.spend(30 + len(piece) + len(piece) * len(kept) // 30)
        yield [(x, y) for x, y in kept]
