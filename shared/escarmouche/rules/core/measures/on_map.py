"""The measures of a game that has a map."""

import math
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from escarmouche.rules.core import work
from escarmouche.rules.core.battle import Battle, BattleT, Measurement, Unit, UnitT
from escarmouche.rules.core.caching import once_a_state
from escarmouche.rules.core.errors import Invalid
from escarmouche.rules.core.geometry import plane
from escarmouche.rules.core.geometry.bases import base_of, enemies_around, units_around
from escarmouche.rules.core.geometry.indexes import terrain_of
from escarmouche.rules.core.geometry.plane import SLACK, Base, Line
from escarmouche.rules.core.lengths import Point, at_most
from escarmouche.rules.core.measures.interface import Measures, Place, Route, Sighting, Way
from escarmouche.rules.core.table import Door

if TYPE_CHECKING:
    from escarmouche.rules.core.geometry.terrain import Terrain

IN_THE_WAY = {"wall": "across a wall", "door": "across a shut door", "ground": "on impassable ground"}


class MapMeasures(Measures[UnitT]):
    def distance(self, one: Place, other: Place) -> float:
        gap = math.dist(one.position, other.position) - self._radius_of(one) - self._radius_of(other)
        return gap if gap > 0 else 0.0

    def look(self, looker: Place, target: Place) -> Measurement:
        eye, seen = self.base_of(looker), self.base_of(target)
        sight = self.terrain.sightlines.look_again(eye, seen, self.battle.open_doors)
        return Measurement(eye.gap(seen), sight.clear, sight.cover)

    def with_shot(self, battle: BattleT, shooter: Unit, target: Unit, sighting: Sighting) -> BattleT:
        check_not_entered(distance=sighting.distance, cover=sighting.cover)
        return battle

    def sees(self, looker: Place, target: Place) -> bool:
        return self.look(looker, target).sight

    def near(self, place: Place, distance: float, among: Iterable[UnitT]) -> list[UnitT]:
        centre, radius, radius_of = place.position, self._radius_of(place), self.battle.radius_of
        return [
            unit for unit in among if at_most(math.dist(unit.position, centre) - radius_of(unit) - radius, distance)
        ]

    def in_reach(self, place: Place, distance: float, among: Iterable[UnitT]) -> list[UnitT]:
        near = self.near(place, distance, among)
        return [unit for unit in near if not self.is_walled_off(unit.position, place.position)]

    def overlapping(self, unit: UnitT, among: Iterable[UnitT]) -> list[UnitT]:
        base = base_of(self.battle, unit)
        return [other for other in among if base.overlaps(base_of(self.battle, other))]

    def contacts(self, unit: UnitT) -> list[UnitT]:
        if not unit.is_standing:
            return []
        if self.battle.units.get(unit.id) is not unit:  # A copy that is tried at some other place: keep nothing.
            return self._find_contacts(unit)
        known = _known_contacts(self.battle)
        found = known.get(unit.id)
        if found is None:
            found = known[unit.id] = self._find_contacts(unit)
        return found

    def _find_contacts(self, unit: UnitT) -> list[UnitT]:
        gap = self.battle.contact_gap
        enemies = enemies_around(self.battle, unit, unit.position, gap + SLACK)
        return self.in_reach(unit, gap, enemies) if enemies else []

    def nearest_first(self, place: Place, among: Iterable[UnitT]) -> list[UnitT]:
        centre = self.base_of(place)
        return sorted(among, key=lambda unit: centre.gap(base_of(self.battle, unit)))

    def reaches_door(self, unit: UnitT, door: Door, distance: float) -> bool:
        handle = plane.nearest_on_segment(unit.position, door.start, door.end)
        apart = math.dist(unit.position, handle)
        if not at_most(apart - self.battle.radius_of(unit), distance):
            return False
        # The door itself must not count as being in the way.
        just_short = plane.towards(unit.position, handle, max(0.0, apart - SLACK))
        return not self.is_walled_off(unit.position, just_short)

    def in_doorway(self, door: Door) -> UnitT | None:
        for unit in units_around(self.battle, Base(door.middle, math.dist(door.start, door.end) / 2)):
            work.spend(3.5)
            if plane.crosses(door.start, door.end, base_of(self.battle, unit)):
                return unit
        return None

    def route(self, unit: UnitT, path: Sequence[Point]) -> Route:
        return self.route_along((unit.position, *path))

    def route_of(self, unit: UnitT, way: Way) -> Route:
        check_not_entered(distance=way.distance, difficult_distance=way.difficult_distance, in_contact=way.in_contact)
        return self.route(unit, way.path)

    def position_of(self, place: Place) -> Point:
        return place.position

    def check_place(self, unit: UnitT) -> None:
        self.check_on_table(unit.position, "position")
        base = base_of(self.battle, unit)
        if barrier := self.terrain.in_the_way_of(base, self.battle.open_doors):
            raise Invalid("position", f"The base of {unit.id} would lie {IN_THE_WAY[barrier]}.")
        if not unit.is_standing:
            return
        for other in units_around(self.battle, base):
            if other.id != unit.id and base.overlaps(base_of(self.battle, other)) and other.is_standing:
                raise Invalid("position", f"The base of {unit.id} would overlap that of {other.id}.")

    def check_on_table(self, point: Point, field: str) -> None:
        if not self.battle.table.holds(point):
            raise Invalid(field, "That point is off the table.")

    # What follows is for a game's own measures on the map. Rules do not see it.

    @property
    def terrain(self) -> "Terrain":
        return terrain_of(self.battle.table)

    def base_of(self, place: Place) -> Base:
        return Base(place.position, self._radius_of(place))

    def _radius_of(self, place: Place) -> float:
        return self.battle.radius_of(place) if isinstance(place, Unit) else 0.0  # type: ignore[arg-type]

    def is_walled_off(self, start: Point, end: Point) -> bool:
        return self.terrain.is_walled_off(start, end, self.battle.open_doors)

    def route_along(self, line: Line) -> Route:
        cost = self.terrain.cost(line, self.battle.difficult_cost)
        return Route(line[0], tuple(line[1:]), plane.length(line), cost)


def check_not_entered(**given: object) -> None:
    for field, value in given.items():
        if value is not None and value != ():
            raise Invalid(field, "This game is measured on its map. Only one with `measure_mode: entered` takes that.")


@once_a_state
def _known_contacts(battle: Battle[UnitT]) -> dict[str, list[UnitT]]:
    return {}
