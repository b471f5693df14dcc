"""Traveller's measures in a game that has a map."""

import math
from collections.abc import Iterable, Sequence

from escarmouche.rules.core.battle import Measurement
from escarmouche.rules.core.geometry import plane
from escarmouche.rules.core.geometry.paths import clear_part, legal_part, obstacle_on
from escarmouche.rules.core.geometry.plane import SLACK, Base
from escarmouche.rules.core.lengths import at_most, rounded
from escarmouche.rules.core.measures import Place, Route, Spot
from escarmouche.rules.core.measures import on_map as core
from escarmouche.rules.core.table import Door
from escarmouche.rules.core.text import Words
from escarmouche.rules.traveller.measures import paths
from escarmouche.rules.traveller.measures.interface import Measures, with_crews_cover
from escarmouche.rules.traveller.state import Battle
from escarmouche.rules.traveller.units.unit import Unit


class MapMeasures(core.MapMeasures[Unit], Measures):
    battle: Battle

    def look(self, looker: Place, target: Place) -> Measurement:
        return with_crews_cover(super().look(looker, target), target)

    def with_blow(self, attacker: Unit, target: Unit) -> Battle:
        return self.battle

    def with_throw(self, thrower: Unit, mark: Spot, distance: float | None) -> Battle:
        core.check_not_entered(distance=distance)
        return self.battle

    def with_smoke(self, shooter: Unit, target: Place, is_through_smoke: bool) -> Battle:
        core.check_not_entered(through_smoke=is_through_smoke or None)
        return self.battle

    def is_through_smoke(self, shooter: Unit, target: Place) -> bool:
        clouds = [Base(cloud.point, cloud.radius) for cloud in self.battle.smoke if cloud.point]
        return any(plane.crosses(shooter.position, target.position, cloud) for cloud in clouds)

    def under_blast(self, centre: Place, radius: float, among: Iterable[Unit]) -> list[Unit]:
        point = Base(centre.position, 0.0)
        near = [unit for unit in among if at_most(self.base_of(unit).gap(point), radius)]
        # From just off the centre, or a blast that lands on a wall would be shielded from both its sides.
        return [
            unit
            for unit in near
            if not self.is_walled_off(plane.towards(point.centre, unit.position, SLACK), unit.position)
        ]

    def has_cover_within(self, unit: Unit, distance: float) -> bool:
        return self.terrain.sightlines.has_cover_within(self.base_of(unit), distance, self.battle.open_doors)

    def scatter(self, mark: Spot, bearing: float, distance: float) -> Spot:
        return Spot(rounded(plane.on_bearing(mark.position, bearing, distance)), mark.name)

    def bounce(self, mark: Spot, bearing: float, distance: float) -> Spot:
        line = [mark.position, self.scatter(mark, bearing, distance).position]
        stop = self.terrain.obstruction(line, SLACK, self.battle.open_doors)
        return self.scatter(mark, bearing, min(distance, max(0.0, stop.along)) if stop else distance)

    def shove(self, units: Sequence[Unit], start: Place, towards: Place, distance: float) -> list[Route]:
        heading = [start.position, plane.towards(start.position, towards.position, distance)]
        lines = paths.lines_side_by_side(self.battle, units, heading)
        return [self.route_along(line) for line in lines]

    def obstacle(self, unit: Unit, route: Route) -> Words | None:
        obstacle = obstacle_on(self.battle, unit, route.line)
        return obstacle.reason if obstacle else None

    def legal_part(self, unit: Unit, route: Route, allowance: float) -> Route:
        return self.route_along(legal_part(self.battle, unit, route.line, allowance))

    def with_passes(self, unit: Unit, route: Route, enemies: Sequence[str]) -> Route:
        core.check_not_entered(passes=enemies)
        return route

    def stop_at_hidden(self, unit: Unit, route: Route) -> tuple[Route, list[str]]:
        line, met = paths.up_to_the_hidden(self.battle, unit, route.line)
        return self.route_along(line) if met else route, met

    def breaks_from(self, unit: Unit, route: Route, among: Iterable[Unit]) -> list[tuple[str, Route]]:
        return [
            (enemy, self.route_along(clear_part(self.battle, unit, route.line, along)))
            for along, enemy in paths.openings(self.battle, unit, route.line, among)
        ]

    def measure_fall(self, unit: Unit, so_far: Route) -> Route:
        return so_far

    def way_out(self, unit: Unit, door: Door) -> Route | None:
        width = math.dist(door.start, door.end)
        if not width:
            return None
        x, y = plane.nearest_on_segment(unit.position, door.start, door.end)
        scale = (self.battle.radius_of(unit) + SLACK) / width
        across_x = (door.start[1] - door.end[1]) * scale
        across_y = (door.end[0] - door.start[0]) * scale
        steps = [self.route(unit, [rounded((x + way * across_x, y + way * across_y))]) for way in (1, -1)]
        free = [step for step in steps if not self.obstacle(unit, step)]
        return min(free, key=lambda step: step.length, default=None)

    def move(self, unit: Unit, route: Route) -> Battle:
        return self.battle.with_unit(unit.id, position=route.line[-1])

    def swing(self, door: Door, to_open: bool) -> Battle:
        return self.battle.with_door(door.id, open=to_open)
