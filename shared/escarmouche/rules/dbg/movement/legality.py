"""How far a fighter may still go this turn, and what forbids a move."""

from escarmouche.rules.core.errors import Invalid, Refused
from escarmouche.rules.core.measures import Route
from escarmouche.rules.core.measures.interface import Way
from escarmouche.rules.core.movement import check_cost
from escarmouche.rules.core.rulebook import Rule
from escarmouche.rules.core.text import Words
from escarmouche.rules.dbg.activation import FIXED
from escarmouche.rules.dbg.measures import measures_of
from escarmouche.rules.dbg.measures.interface import BuildingStop, ContactStop, GroundStop, Party, Stop, ZoneStop
from escarmouche.rules.dbg.movement.allowance import Activity, longest_move
from escarmouche.rules.dbg.movement.terrain import MOUNTS, TERRAIN
from escarmouche.rules.dbg.shooting.targeting import CHARGE, may_shoot
from escarmouche.rules.dbg.state import Battle
from escarmouche.rules.dbg.units.engines import ENGINE, serves_an_engine
from escarmouche.rules.dbg.units.fighter import Skill
from escarmouche.rules.dbg.units.skills import GAE_BOLGA, throws_as_he_charges
from escarmouche.rules.dbg.units.unit import Unit


def actions_on_the_move(battle: Battle, unit: Unit) -> tuple[Activity, ...]:
    """A chest costs its carrier only in a turn in which he picks it up or moves with it."""
    actions = unit.markers.actions
    if Activity.CARRY_CHEST not in actions and battle.chest_of(unit):
        return (*actions, Activity.CARRY_CHEST)
    return actions


def move_left(battle: Battle, unit: Unit, *more: Activity) -> float:
    """In centimetres of open ground, if he also does `more` this turn."""
    if unit.markers.shot_skill is Skill.GAE_BOLGA:
        return 0.0
    try:
        actions = (*actions_on_the_move(battle, unit), *more)
        return max(0.0, longest_move(unit.fighter, actions, battle.options) - unit.markers.moved)
    except Refused:
        return 0.0


def move_left_to_shoot(battle: Battle, unit: Unit) -> float | None:
    """How far he may go and still shoot, or None if he has no shot to keep."""
    weapon = unit.fighter.missile_weapon
    if weapon is None or not may_shoot(battle, unit):
        return None
    if unit.markers.shots:  # The first of a double shot has paid for both.
        return move_left(battle, unit)
    return move_left(battle, unit, Activity(weapon))


def party_of(unit: Unit) -> Party:
    """For one who moves alone. If he has shot, he may not make contact, and an engine never does."""
    may_charge = not unit.markers.shots or throws_as_he_charges(unit.fighter)
    return Party([unit], avoids_contact=not may_charge or serves_an_engine(unit.fighter))


def declared_route(battle: Battle, unit: Unit, way: Way) -> Route:
    """The move that a command describes. It has to describe one."""
    route = measures_of(battle).route_of(unit, way)
    if not way.path and way.distance is None:
        raise Invalid("path" if battle.tape is None else "distance", "Missing data for required field.")
    return route


def check_affordable(unit: Unit, cost: float, left: float, limit: Rule) -> None:
    if not cost:
        raise Refused(TERRAIN, "That path goes nowhere.", "Ce trajet ne mène nulle part.", unit.id)
    check_cost(limit, unit, cost, left, "cm")


def check_way_is_clear(battle: Battle, party: Party, route: Route, zone_rule: Rule) -> None:
    leader = party.movers[0]
    if stop := measures_of(battle).first_stop(party, route):
        rule, reason = explain_stop(stop, leader, zone_rule)
        raise Refused(rule, reason.en, reason.fr, leader.id)


def explain_stop(stop: Stop, unit: Unit, zone_rule: Rule) -> tuple[Rule, Words]:
    match stop:
        case GroundStop():
            return TERRAIN, stop.reason
        case BuildingStop():
            return MOUNTS, Words("A mount cannot enter a building.", "Une monture n’entre pas dans un bâtiment.")
        case ZoneStop():
            return zone_rule, Words(
                f"The zone of control of {stop.owner.name} stops that path.",
                f"La zone de contrôle de {stop.owner.name} arrête ce trajet.",
            )
        case ContactStop() if serves_an_engine(unit.fighter):
            return ENGINE, Words("An engine cannot charge.", "Une machine ne peut pas charger.")
        case ContactStop():
            return CHARGE, Words(
                f"{unit.name} may not make contact this turn.", f"{unit.name} ne peut pas engager le contact ce tour."
            )


def check_free_to_move(battle: Battle, unit: Unit) -> None:
    name = unit.name
    if battle.is_fixed(unit):
        raise Refused(FIXED, f"{name} touches an enemy.", f"{name} est au contact d’un ennemi.", unit.id)
    if unit.markers.shot_skill is Skill.GAE_BOLGA:
        raise Refused(GAE_BOLGA, f"{name} has thrown the Gae Bolga.", f"{name} a lancé la Gae Bolga.", unit.id)
