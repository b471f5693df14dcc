"""Where a model may go, what the ground costs, and where there is room to put one down."""

import math
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from escarmouche.rules.core.battle import Battle
from escarmouche.rules.core.caching import once_a_state
from escarmouche.rules.core.geometry import plane
from escarmouche.rules.core.geometry.bases import base_of, enemies_around, units_around
from escarmouche.rules.core.geometry.indexes import terrain_of
from escarmouche.rules.core.geometry.paths import Obstacle, affordable, first_obstacle, short_of
from escarmouche.rules.core.geometry.plane import SLACK, Base, Line
from escarmouche.rules.core.lengths import Point, at_most, rounded
from escarmouche.rules.core.measures import measures_of
from escarmouche.rules.core.table import Ground, Table
from escarmouche.rules.core.text import Words
from escarmouche.rules.epic.units.unit import Unit

NO_VEHICLES = Words("Vehicles cannot enter buildings.", "Les véhicules n’entrent pas dans les bâtiments.")
NO_CONTACT = Words("Only a Charge makes contact.", "Seule une Charge mène au contact.")
BEARINGS = range(0, 360, 30)


def is_indoors(battle: Battle[Unit], point: Point) -> bool:
    """Inside a building, and not merely on its edge: a tiny stroke through the point lies wholly within."""
    stroke = [plane.on_bearing(point, bearing, SLACK / 4) for bearing in (31, 211)]
    stretches = terrain_of(battle.table).stretches_on(Ground.BUILDING, stroke)
    return at_most(SLACK / 2, sum(end - start for start, end in stretches))


def obstacle_on(battle: Battle[Unit], unit: Unit, line: Line) -> Obstacle | None:
    obstacle = first_obstacle(battle, unit, line, enemies_around(battle, unit, line[0], plane.length(line)))
    indoors = terrain_of(battle.table).stretches_on(Ground.BUILDING, line) if unit.model.is_vehicle else []
    if indoors and (obstacle is None or indoors[0][0] < obstacle.along):
        return Obstacle(indoors[0][0], NO_VEHICLES)
    return obstacle


def legal_line(battle: Battle[Unit], unit: Unit, line: Line, allowance: float, may_touch: bool) -> list[Point]:
    """As much of a line as a model can cover and stop at the end of."""

    def obstacle_or_contact(part: Line) -> Obstacle | None:
        obstacle = obstacle_on(battle, unit, part)
        if obstacle or may_touch:
            return obstacle
        touched = measures_of(battle).contacts(replace(unit, position=part[-1]))
        if not touched:
            return None
        reach = battle.radius_of(unit) + battle.radius_of(touched[0]) + battle.contact_gap + SLACK
        in_contact = plane.stretches_within(part, touched[0].position, reach)  # none, on a line of no length
        return Obstacle(in_contact[-1][0] if in_contact else 0.0, NO_CONTACT)

    reach = affordable(battle.table, line, allowance, 1.0 if unit.skims() else battle.difficult_cost)
    return short_of(plane.cut(line, reach), obstacle_or_contact)


def lines_to(battle: Battle[Unit], unit: Unit, goals: Sequence[Point]) -> list[list[Point]]:
    """Lines that go round what stops this model. They may still be too long, or run into somebody."""
    if not goals:
        return []
    table = (_for_vehicles(battle.table) if unit.model.is_vehicle else None) or battle.table
    router = terrain_of(table).router(battle.radius_of(unit))
    return router.routes(unit.position, goals, battle.open_doors)


@once_a_state
def _for_vehicles(table: Table) -> Table | None:
    """With its buildings impassable, if it has any."""
    if not any(area.ground is Ground.BUILDING for area in table.areas):
        return None
    areas = [
        replace(area, ground=Ground.IMPASSABLE) if area.ground is Ground.BUILDING else area for area in table.areas
    ]
    return replace(table, areas=tuple(areas))


def free_spots(battle: Battle[Unit], unit: Unit, centre: Point, rings: Sequence[float]) -> Iterable[Point]:
    """Places round a point, nearest first, where a model could stand clear of everything and touch no enemy."""
    terrain, doors = terrain_of(battle.table), battle.open_doors
    nearby = units_around(battle, Base(centre, battle.radius_of(unit)), max(rings) + SLACK)
    others = [base_of(battle, other) for other in nearby if other.is_standing and other.id != unit.id]
    for ring in rings:
        bearings = BEARINGS if ring else (0,)
        for bearing in bearings:
            there = replace(unit, position=rounded(plane.on_bearing(centre, bearing, ring)))
            base = base_of(battle, there)
            if (
                battle.table.holds(there.position)
                and not any(base.overlaps(other) for other in others)
                and not measures_of(battle).contacts(there)
                and not terrain.in_the_way_of(base, doors)
                and not terrain.is_walled_off(centre, there.position, doors)
                and not (unit.model.is_vehicle and is_indoors(battle, there.position))
            ):
                yield there.position


def nearest_of(point: Point, units: Iterable[Unit]) -> Unit | None:
    return min(units, key=lambda unit: math.dist(point, unit.position), default=None)
