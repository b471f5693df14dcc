"""This game's measures on a map."""

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from escarmouche.rules.core.battle import BattleT, Measurement
from escarmouche.rules.core.events import Narrator
from escarmouche.rules.core.geometry import plane, windows
from escarmouche.rules.core.geometry.paths import first_obstacle, short_of
from escarmouche.rules.core.geometry.plane import SLACK, Base, Line
from escarmouche.rules.core.lengths import TOLERANCE, Point, at_most
from escarmouche.rules.core.measures import Place, Route
from escarmouche.rules.core.measures import on_map as core
from escarmouche.rules.core.measures.hidden import stop_at_hidden
from escarmouche.rules.core.table import Cover
from escarmouche.rules.core.text import Words
from escarmouche.rules.epic.measures import ground
from escarmouche.rules.epic.measures.interface import Break, Exposure, Measures
from escarmouche.rules.epic.units.unit import Unit, UnitStatus

# How many rings of places are tried.
STEP_OFF_RINGS = 4
WRECK_RINGS = 4
STEP_ASIDE_RINGS = 8


class MapMeasures(core.MapMeasures[Unit], Measures[BattleT]):
    battle: BattleT

    def look(self, looker: Place, target: Place) -> Measurement:
        sight = self.terrain.sightlines.look_again(
            self.base_of(looker), Base(target.position, 0.0), self.battle.open_doors
        )
        return Measurement(math.dist(looker.position, target.position), sight.clear, sight.cover)

    def is_indoors(self, place: Place) -> bool:
        return ground.is_indoors(self.battle, place.position)

    def breaks_in(self, members: Sequence[Unit], widest_gap: float) -> list[Break]:
        if len(members) < 2:
            return []
        # The chain grows from the first member. Each time, the nearest of those outside it joins it.
        radii = [self.battle.radius_of(unit) for unit in members]
        outside = dict.fromkeys(range(1, len(members)), (math.inf, 0))  # each one's gap to the chain, and to whom
        latest = 0
        breaks = []
        while outside:
            for index, (least_gap, _) in outside.items():
                gap = math.dist(members[latest].position, members[index].position) - radii[latest] - radii[index]
                if gap < least_gap:
                    outside[index] = (gap, latest)
            latest = min(outside, key=outside.__getitem__)
            gap, neighbour = outside.pop(latest)
            if not at_most(gap, widest_gap):
                breaks.append(Break(gap - widest_gap, members[neighbour], members[latest]))
        return breaks

    def obstacle_on(self, unit: Unit, route: Route) -> Words | None:
        obstacle = ground.obstacle_on(self.battle, unit, route.line)
        return obstacle.reason if obstacle else None

    def ends_in_contact(self, unit: Unit, route: Route) -> bool:
        # A vehicle that its crew is leaving counts too.
        return bool(self.contacts(replace(unit, position=route.line[-1], status=UnitStatus.ACTIVE)))

    def ground_given(self, enemies: Sequence[Unit], route: Route) -> float:
        def to_nearest(point: Point) -> float:
            return min(math.dist(point, enemy.position) for enemy in enemies)

        return to_nearest(route.line[-1]) - to_nearest(route.start)

    def legal_part(self, unit: Unit, route: Route, allowance: float, may_touch: bool) -> Sequence[Point]:
        return ground.legal_line(self.battle, unit, route.line, allowance, may_touch)

    def exposures(self, shooter: Unit, mover: Unit, route: Route, reach: float) -> list[Exposure]:
        if not route.length or not plane.stretches_within(route.line, shooter.position, reach + TOLERANCE):
            return []

        def cover_at(along: float) -> Cover | None:
            """None where there is no shot."""
            seen = self.look_along(shooter, mover, route, along)
            return seen.cover if seen.sight and at_most(seen.distance, reach) else None

        marks = itertools.chain(
            windows.circle_marks(route.line, shooter.position, reach),
            self.terrain.sightlines.marks(shooter.position, route.line, 0.0, self.battle.open_doors),
        )
        stretches = windows.stretches(route.length, marks, cover_at)
        return [Exposure(start, end, cover) for start, end, cover in stretches if cover is not None]

    def look_along(self, shooter: Unit, mover: Unit, route: Route, along: float) -> Measurement:
        return self.look(shooter, replace(mover, position=plane.point_at(route.line, along)))

    def cut_short(self, route: Route, along: float) -> Route:
        return self.route_along(plane.cut(route.line, along))

    def step_off(self, crewman: Unit, vehicle: Unit) -> Route | None:
        radius = self.battle.radius_of(crewman) + SLACK
        first = 0 if vehicle.model.crew == 1 else 1  # A lone crewman may stand where his vehicle was.
        rings = [radius * ring for ring in range(first, STEP_OFF_RINGS + 1)]
        for spot in ground.free_spots(self.battle, crewman, vehicle.position, rings):
            return self.route(vehicle, [spot])
        return None

    def beside_wreck(self, crewman: Unit, wreck: Unit) -> Iterator[Unit]:
        radius = self.battle.radius_of(crewman) + SLACK
        rings = [self.battle.radius_of(wreck) + radius * (1 + 2 * ring) for ring in range(WRECK_RINGS)]
        rings.append(0)  # on the wreck itself, as a last resort
        for spot in ground.free_spots(self.battle, crewman, wreck.position, rings):
            yield replace(crewman, position=spot)

    def move(self, moves: Iterable[tuple[Unit, Route]]) -> BattleT:
        return self.battle.with_units(*[replace(unit, position=route.line[-1]) for unit, route in moves])

    def stop_at_hidden(
        self, unit: Unit, route: Route, hidden: Sequence[str], narrator: Narrator
    ) -> tuple[BattleT, Route]:
        line: Line = route.line
        known = self.battle.known_to(unit.side)
        found_by_friends = [known.units[name] for name in hidden if name in known.units]
        if found_by_friends:
            line = short_of(line, lambda part: first_obstacle(known, unit, part, found_by_friends))
        battle, line = stop_at_hidden(self.battle, unit, line, narrator)
        return battle.with_unit(unit.id, position=line[-1]), self.route_along(line)

    def step_aside(self, unit: Unit) -> BattleT:
        others = [other for other in self.battle.units.values() if other.is_standing and other.id != unit.id]
        if self.overlapping(unit, others):
            rings = [self.battle.radius_of(unit) * ring for ring in range(1, STEP_ASIDE_RINGS + 1)]
            for spot in ground.free_spots(self.battle, unit, unit.position, rings):
                return self.battle.with_unit(unit.id, position=spot)
        return self.battle
