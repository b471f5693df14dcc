"""Whether a formation's move is legal. It is judged as a whole, on what its side can see."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from escarmouche.rules.core.errors import Invalid, Refused, inside
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.core.measures import Route
from escarmouche.rules.core.measures.interface import DifficultDistance, InContact, MoveDistance
from escarmouche.rules.core.movement import check_cost
from escarmouche.rules.core.setup.units import check_headcount
from escarmouche.rules.core.shapes import PATH_LIMIT, Distance, Id, Length
from escarmouche.rules.epic.action import check_in_play
from escarmouche.rules.epic.measures import measures_of
from escarmouche.rules.epic.movement.coherency import check_coherency
from escarmouche.rules.epic.movement.dismount import MOVE_ON_FOOT, allowance_on_foot, why_not_dismount
from escarmouche.rules.epic.movement.fall_back import check_retreat
from escarmouche.rules.epic.movement.terrain import check_way_is_clear
from escarmouche.rules.epic.rulebook import BOOK
from escarmouche.rules.epic.state import Battle
from escarmouche.rules.epic.units.crews import CREW_SIZE
from escarmouche.rules.epic.units.model import LARGEST_CREW
from escarmouche.rules.epic.units.on_foot import FINAL, make_crewman
from escarmouche.rules.epic.units.orders import ORDERS, Order, allowance
from escarmouche.rules.epic.units.pinning import is_pinned, refusal_for_contact
from escarmouche.rules.epic.units.unit import Unit, UnitStatus

SET_DOWN = BOOK.house(
    "dismount.move.start",
    "A crewman's path starts at his vehicle's centre. One who is given none is set down at the nearest free place.",
    "Le trajet d’un membre d’équipage part du centre de son véhicule. Sans trajet, il est posé au plus près.",
)

Points: TypeAlias = Annotated[tuple[Point, ...], PATH_LIMIT]


class CrewMove(Struct, frozen=True, omit_defaults=True):
    """A crewman's walk from his vehicle's centre, as the players have measured it."""

    distance: Distance
    difficult_distance: DifficultDistance = None


class ModelMove(Struct, frozen=True, omit_defaults=True):
    unit: Id
    path: Annotated[Points, "The points to pass through, without the start."] = ()
    dismount: Annotated[bool, "The crew leaves the vehicle at the end of its path."] = False
    crew_paths: Annotated[
        tuple[Points, ...], Length(LARGEST_CREW), "One for each crewman, from the vehicle's centre. The rest step off."
    ] = ()
    distance: MoveDistance = None
    difficult_distance: DifficultDistance = None
    in_contact: InContact = ()
    crew_moves: Annotated[
        tuple[CrewMove, ...], Length(LARGEST_CREW), "With entered measures, in place of `crew_paths`."
    ] = ()


class PlannedMove(NamedTuple):
    """One model's part in a legal move. Each of a crew that dismounts has a route of his own."""

    unit: Unit
    route: Route
    crew_routes: Sequence[Route] = ()


def move_left(battle: Battle, unit: Unit, order: Order) -> float:
    return 0.0 if is_pinned(battle, unit) else allowance(unit.model, order)


def declared_crew_routes(battle: Battle, move: ModelMove) -> list[Route]:
    """Those of the crewmen for whom the move gives one, from where their vehicle now stands."""
    measures, vehicle = measures_of(battle), battle.units[move.unit]
    routes = [measures.route(vehicle, path) for path in move.crew_paths]
    for index, walk in enumerate(move.crew_moves):
        with inside(f"crew_moves.{index}"):
            way = ModelMove(move.unit, distance=walk.distance, difficult_distance=walk.difficult_distance)
            routes.append(measures.route_of(vehicle, way))
    return routes


def declared_route(battle: Battle, move: ModelMove) -> Route:
    """Raises `Invalid` for a field that does not go with the others, or with the way that the game is measured."""
    if move.crew_paths and battle.tape is not None:
        raise Invalid("crew_paths", "This game has no map. Give the `crew_moves` that you have measured.")
    if (move.crew_paths or move.crew_moves) and not move.dismount:
        raise Invalid("crew_paths" if move.crew_paths else "crew_moves", "Only for a move with `dismount`.")
    if move.crew_moves:
        declared_crew_routes(battle, move)  # It refuses `crew_moves` on a map.
    unit = battle.units[move.unit]
    route = measures_of(battle).route_of(unit, move)
    if move.in_contact and not route.length:
        raise Invalid("distance", "Needed with `in_contact`: a model makes contact by moving.")
    return route._replace(cost=route.length) if unit.skims() else route


def check_moves(battle: Battle, formation: str, order: Order, moves: Sequence[ModelMove]) -> list[PlannedMove]:
    """The moves of the models that do anything. Friends move together, so they are judged where they end."""
    routes = {}
    for index, move in enumerate(moves):
        with inside(f"moves.{index}"):
            route = _check_model(battle, order, move)
        if route.length or move.dismount:
            routes[move] = route
    if not routes:
        return []
    _check_room_for_crews(battle, routes)

    after = after_moves(battle, routes)
    for move, route in routes.items():
        check_way_is_clear(after, after.units[move.unit], route, order, blamed=move.unit)
    plan = []
    for move, route in routes.items():
        crew_routes: list[Route] = []
        if move.dismount:
            after, crew_routes = _check_crew(after, move, route.cost)
        plan.append(PlannedMove(battle.units[move.unit], route, crew_routes))

    if order is Order.FALL_BACK:
        check_retreat(battle, formation, {move.unit.id: move.route for move in plan})
    allowances = {unit.id: move_left(battle, unit, order) for unit in battle.members(formation)}
    check_coherency(battle, after, formation, allowances)
    return plan


def after_moves(battle: Battle, routes: Mapping[ModelMove, Route]) -> Battle:
    """The battle with each model at the end of its route. The crews that dismount are not yet on the table."""
    moved = []
    for move, route in routes.items():
        unit = battle.units[move.unit]
        if move.dismount:
            unit = replace(unit, status=UnitStatus.ABANDONED)
        moved.append((unit, route))
    return measures_of(battle).move(moved)


def _check_model(battle: Battle, order: Order, move: ModelMove) -> Route:
    """What can be judged of one model without knowing where its friends go."""
    unit = battle.units[move.unit]
    if unit.status is UnitStatus.ABANDONED:
        raise Refused(FINAL, f"{unit.name} is abandoned for good.", f"{unit.name} est abandonné pour de bon.", unit.id)
    check_in_play(unit)
    route = declared_route(battle, move)
    if move.dismount and (refusal := why_not_dismount(unit.model, order, battle.options, unit.id)):
        raise refusal
    crew = unit.model.crew
    if len(move.crew_paths or move.crew_moves) > crew:
        raise Refused(CREW_SIZE, f"{unit.name} has a crew of {crew}.", f"Équipage de {unit.name} : {crew}.", unit.id)
    if route.length and is_pinned(battle, unit):
        raise refusal_for_contact(unit)
    if move.dismount and not route.length and measures_of(battle).contacts(unit):
        raise refusal_for_contact(unit)
    if route.length and order is Order.FIRST_FIRE:
        raise Refused(ORDERS, "Nobody moves on First Fire.", "On ne bouge pas en Tir Appuyé.", unit.id)
    check_cost(ORDERS, unit, route.cost, allowance(unit.model, order), "cm")
    return route


def _check_room_for_crews(battle: Battle, moves: Iterable[ModelMove]) -> None:
    newcomers = sum(battle.units[move.unit].model.crew - 1 for move in moves if move.dismount)
    if newcomers:
        check_headcount(sum(unit.is_standing for unit in battle.units.values()) + newcomers)


def _check_crew(after: Battle, move: ModelMove, moved: float) -> tuple[Battle, list[Route]]:
    """The battle with a vehicle's crew on foot, and each crewman's route."""
    vehicle = after.units[move.unit]
    routes = declared_crew_routes(after, move)
    routes += [measures_of(after).route(vehicle, ())] * (vehicle.model.crew - len(routes))
    # Those who have somewhere to go choose first.
    for index in sorted(range(len(routes)), key=lambda index: not routes[index].length):
        crewman = make_crewman(after, vehicle, index + 1)
        if routes[index].length:
            most = allowance_on_foot(vehicle.model, crewman.model, moved)
            check_cost(MOVE_ON_FOOT, crewman, routes[index].cost, most, "cm", blamed=vehicle.id)
            check_way_is_clear(after, crewman, routes[index], Order.ADVANCE, vehicle.id)
        else:
            routes[index] = _check_step_off(after, crewman, vehicle)
        after = measures_of(after).move([(crewman, routes[index])])
    return after, routes


def _check_step_off(after: Battle, crewman: Unit, vehicle: Unit) -> Route:
    if route := measures_of(after).step_off(crewman, vehicle):
        return route
    raise Refused(SET_DOWN, "There is no room for the crew.", "L’équipage n’a pas la place de descendre.", vehicle.id)
