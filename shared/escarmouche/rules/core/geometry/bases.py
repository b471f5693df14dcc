"""The bases of a battle's units."""

import math

from escarmouche.rules.core.battle import Battle, UnitT
from escarmouche.rules.core.caching import once_a_state
from escarmouche.rules.core.geometry.crowd import Crowd
from escarmouche.rules.core.geometry.plane import Base
from escarmouche.rules.core.lengths import TOLERANCE, Point

FEW_UNITS = 32  # who are quicker to go through than to index


def base_of(battle: Battle[UnitT], unit: UnitT) -> Base:
    return Base(unit.position, battle.radius_of(unit))


def units_around(battle: Battle[UnitT], base: Base, gap: float = 0.0) -> list[UnitT]:
    """The units, fallen or not and in their usual order, whose bases are within `gap` of that one."""
    if len(battle.units) > FEW_UNITS:
        units, crowd = _crowd_of(battle)
        return [units[index] for index in crowd.within(base, gap)]
    centre, reach = base.centre, base.radius + gap + TOLERANCE
    furthest, found = reach + battle.widest_radius, []
    for unit in battle.units.values():
        apart = math.dist(centre, unit.position)
        if apart <= furthest and apart <= reach + battle.radius_of(unit):
            found.append(unit)
    return found


def enemies_around(battle: Battle[UnitT], unit: UnitT, centre: Point, gap: float) -> list[UnitT]:
    """The standing enemies, in their usual order, who would be within `gap` of the unit's base at `centre`."""
    radius, side = battle.radius_of(unit), unit.side
    among = battle.units.values() if len(battle.units) <= FEW_UNITS else units_around(battle, Base(centre, radius), gap)
    reach = radius + gap + TOLERANCE
    furthest, found = reach + battle.widest_radius, []
    for other in among:
        if other.side == side or (apart := math.dist(centre, other.position)) > furthest:
            continue
        if apart <= reach + battle.radius_of(other) and other.is_standing:
            found.append(other)
    return found


@once_a_state
def _crowd_of(battle: Battle[UnitT]) -> tuple[list[UnitT], Crowd]:
    units = list(battle.units.values())
    return units, Crowd([unit.position for unit in units], [battle.radius_of(unit) for unit in units])
