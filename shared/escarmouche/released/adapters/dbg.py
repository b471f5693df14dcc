"""For `rules.dbg`, its schemas and its service modules."""

import itertools
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from escarmouche.rules.core.battle import Measurement
from escarmouche.rules.core.errors import Refused
from escarmouche.rules.core.geometry import plane
from escarmouche.rules.core.geometry.bases import base_of
from escarmouche.rules.core.geometry.paths import Obstacle, short_of
from escarmouche.rules.core.geometry.plane import Base, Line
from escarmouche.rules.core.lengths import Point, at_most
from escarmouche.rules.core.measures import as_place
from escarmouche.rules.core.rulebook import Rule
from escarmouche.rules.dbg.actions.melee import way_back
from escarmouche.rules.dbg.activation import activate, check_may_activate, check_may_afford, pay_for
from escarmouche.rules.dbg.content import SCENARIOS
from escarmouche.rules.dbg.content.weapons import weapon_by_id
from escarmouche.rules.dbg.measures import ground, interface, measures_of
from escarmouche.rules.dbg.measures.interface import Party, Screen
from escarmouche.rules.dbg.measures.on_map import MapMeasures
from escarmouche.rules.dbg.measures.sight import FieldOfFire
from escarmouche.rules.dbg.morale.rally import route_home
from escarmouche.rules.dbg.movement.allowance import Activity, share_of
from escarmouche.rules.dbg.movement.legality import check_affordable, explain_stop, party_of
from escarmouche.rules.dbg.movement.terrain import ZONE
from escarmouche.rules.dbg.shooting.shot_roll import RANGE, weapon_of
from escarmouche.rules.dbg.shooting.targeting import ENGAGED, SCREEN_RULES, Aim
from escarmouche.rules.dbg.state import Battle, Chest, Phase, PlannedShot
from escarmouche.rules.dbg.units.fighter import Fighter, Troop
from escarmouche.rules.dbg.units.skills import JAVELIN, PAIRED_MOVE, SHOOTING_SKILLS
from escarmouche.rules.dbg.units.unit import Unit
from escarmouche.rules.dbg.units.weapons import MissileWeapon, range_of
from escarmouche.schemas.base import extended
from escarmouche.schemas.derive import fields_of, schema_of
from escarmouche.schemas.fields import OneOf

JAVELINS = tuple(weapon for weapon in MissileWeapon if JAVELIN in weapon_by_id(weapon).traits)
FOLLOWING = dict(itertools.pairwise(Phase))
SCOUTS, FORAGERS, LITANA = (SCENARIOS[name].game for name in ("scouts", "foragers", "litana"))
THE_KNOLL = SCOUTS["sides"][0]["goal"]
IN_AMBUSH = {"visibility": "hidden"}

InSkirmish = extended(schema_of(Fighter), "InSkirmish", own=fields_of(Unit, "status", "reactions"))
NewChestSchema = schema_of(Chest, "NewChest")


def shooting_skill() -> OneOf:
    return OneOf(SHOOTING_SKILLS, "One of the shooter's `skills`, to use on this shot.", allow_none=True)


class Row(NamedTuple):
    infantry: float | Rule
    cavalry: float | Rule
    chariot: float | Rule


COSTS = {activity: Row(*[share_of(activity, troop) for troop in Troop]) for activity in Activity}


def activating(battle: Battle, unit: Unit) -> Battle:
    check_may_activate(battle, unit)
    return activate(battle, unit)


def spending(battle: Battle, unit: Unit, action: Activity) -> Battle:
    check_may_afford(unit, action)
    return pay_for(battle, unit, action)


in_view = property(ground.bases_in_the_open)


def within_reach(self: Battle, one: Base, other: Base, reach: float) -> bool:
    return ground.bases_within_reach(self, one, other, reach)


def touch(self: Battle, one: Base, other: Base) -> bool:
    return ground.bases_touch(self, one, other)


def measure(self: Battle, start: Unit | Point, end: Unit | Point) -> Measurement:
    return measures_of(self).look(as_place(start), as_place(end))


class Stop(NamedTuple):
    obstacle: Obstacle
    rule: Rule


Stopper: TypeAlias = Callable[[Line], Stop | None]


def _with_rule(stop: interface.Stop | None, unit: Unit, zone_rule: Rule = ZONE) -> Stop | None:
    if stop is None:
        return None
    rule, reason = explain_stop(stop, unit, zone_rule)
    return Stop(Obstacle(stop.along, reason), rule)


def first_of(*stops: Stop | None) -> Stop | None:
    return min(filter(None, stops), key=lambda stop: stop.obstacle.along, default=None)


def terrain_stop(battle: Battle, mover: Unit, line: Line) -> Stop | None:
    return _with_rule(ground.ground_stop(battle, mover, line), mover)


def stop_on(battle: Battle, mover: Unit, line: Line) -> Stop | None:
    return _with_rule(ground.first_stop(battle, Party([mover]), line), mover)


def wary_stop(battle: Battle, mover: Unit, line: Line, rule: Rule) -> Stop | None:
    return _with_rule(ground.first_stop(battle, Party([mover], avoids_zones=True), line), mover, rule)


def pair_stop(battle: Battle, pair: Sequence[Unit], line: Line) -> Stop | None:
    return _with_rule(ground.first_stop(battle, Party(pair, avoids_zones=True), line), pair[0], PAIRED_MOVE)


def contact(battle: Battle, unit: Unit, line: Line, rule: Rule) -> Stop | None:
    stop = _with_rule(ground.contact_stop(battle, unit, line), unit)
    return Stop(stop.obstacle, rule) if stop else None


def stopper_of(battle: Battle, unit: Unit) -> Stopper:
    return lambda line: _with_rule(ground.first_stop(battle, party_of(unit), line), unit)


def cost_of(battle: Battle, line: Line) -> float:
    return MapMeasures(battle).route_along(line).cost


def legal_part(line: Line, reach: float, stopper: Stopper) -> list[Point]:
    return short_of(plane.cut(line, reach), lambda part: stop.obstacle if (stop := stopper(part)) else None)


def check_path(unit: Unit, cost: float, left: float, limit: Rule, stop: Stop | None) -> None:
    check_affordable(unit, cost, left, limit)
    if stop:
        raise Refused(stop.rule, stop.obstacle.reason.en, stop.obstacle.reason.fr, unit.id)


def way_home(battle: Battle, unit: Unit) -> list[Point]:
    return list(route_home(battle, unit).line)


class Recoil(NamedTuple):
    to: Point | None
    into: str | None = None


def recoil_of(battle: Battle, unit: Unit, winner: Unit) -> Recoil:
    route, blocker = way_back(battle, unit, winner)
    return Recoil(route.line[-1] if route else None, blocker)


def aim_of(battle: Battle, shot: PlannedShot, target: Base) -> Aim:
    shooter = battle.units[shot.unit]
    reach = range_of(weapon_of(shooter.fighter), battle.options)
    return Aim(min(reach, base_of(battle, shooter).gap(target)), shot.cover)


class Outlook(FieldOfFire):
    def __init__(self, battle: Battle, shooter: Unit, ignoring: Collection[str]) -> None:
        super().__init__(battle, shooter, ignoring)
        self.range = range_of(weapon_of(shooter.fighter, shooter.id), battle.options)

    def at(self, target: Base, beside_him: Iterable[Base] = ()) -> Aim | Rule:
        distance = self.eye.gap(target)
        if not at_most(distance, self.range):
            return RANGE
        if self.touches_a_friend(target):
            return ENGAGED
        cover = self.cover_of(target, beside_him)
        return SCREEN_RULES[cover] if isinstance(cover, Screen) else Aim(distance, cover)
