"""A battle as a screen needs it."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, ClassVar

from msgspec import Raw, Struct
from msgspec.structs import asdict, replace

from escarmouche.rules.core import view as core
from escarmouche.rules.core.battle import StandingOrder, Status, Visibility
from escarmouche.rules.core.dice.conditions import Conditions
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.core.view import NULL, Viewer, kept_view, side_fields, unit_fields
from escarmouche.rules.epic import victory
from escarmouche.rules.epic.actions.orders import orders_open_to
from escarmouche.rules.epic.measures import measures_of
from escarmouche.rules.epic.morale.test import is_broken
from escarmouche.rules.epic.morale.test_roll import morale_of
from escarmouche.rules.epic.movement.coherency import breaks_in
from escarmouche.rules.epic.movement.dismount import why_not_dismount
from escarmouche.rules.epic.movement.move import Move
from escarmouche.rules.epic.options import Options
from escarmouche.rules.epic.shooting.fire import has_fire_left
from escarmouche.rules.epic.state import Battle, March, Objective, Phase, Window
from escarmouche.rules.epic.turns import COMMAND_OF
from escarmouche.rules.epic.units.crews import crew_profile
from escarmouche.rules.epic.units.model import Kind, Model
from escarmouche.rules.epic.units.orders import Order, allowance
from escarmouche.rules.epic.units.pinning import is_pinned
from escarmouche.rules.epic.units.unit import Unit, UnitStatus


class UnitView(Model, frozen=True, kw_only=True):
    """A model on the table. `move_left` is in centimetres of open ground, under its order if the caller knows it, and
    0 once its formation has moved. `can_shoot` says that its order leaves it a shot, later in this turn or now.
    `touching` lists the enemies in contact with it, and `pinned` says that one of them stops it from moving and
    shooting. `crew_profile` is that of each crewman on foot, and `from_vehicle` the vehicle that a crewman came from,
    while the caller can see it."""

    id: str
    side: str
    position: Point | None
    status: UnitStatus
    visibility: Visibility = Visibility.OPEN
    meta: Raw = NULL
    conditions: Conditions = ()
    army_points: int | None = None
    reactions: StandingOrder | None = None
    formation: str | None = None
    base_diameter: float | None = None
    move_left: float = 0
    can_dismount: bool = False
    touching: tuple[str, ...] = ()
    has_fought: bool = False
    infantry: Model | None = None
    crew_profile: Model | None = None
    from_vehicle: str | None = None
    can_shoot: bool = False
    pinned: bool = False


class Standing(StrEnum):
    STEADY = "steady"
    BROKEN = "broken"
    FALLING_BACK = "falling_back"
    ROUTED = "routed"
    DESTROYED = "destroyed"


class FormationView(Struct, frozen=True, kw_only=True):
    """`units` are those still in play. `order` is null until it is given, and for the other sides until it is
    revealed. Only its own side is told `allowed_orders`, those that it may be given now, and `to_act`, whether it
    still has a go in this phase. `demoralised` marks a wreck's survivors."""

    id: str
    side: str
    units: tuple[str, ...]
    status: Standing
    order: Order | None
    order_revealed: bool
    allowed_orders: tuple[Order, ...]
    to_act: bool
    has_acted: bool
    morale: int | None
    broken: bool
    falling_back: bool
    demoralised: bool
    coherent: bool


class ObjectiveView(Objective, frozen=True, kw_only=True):
    """`holder` is the side that holds it, as far as the caller can see. With entered measures it is null until the
    players are asked, when the last turn ends."""

    holder: str | None


class DeclaredMove(Struct, frozen=True, kw_only=True):
    """`distance` is its length. It has a `path` on a map, and `in_contact` with entered measures."""

    unit: str
    distance: float
    path: tuple[Point, ...] | None
    in_contact: tuple[str, ...] | None


class OverwatchView(Struct, frozen=True, kw_only=True):
    """`formation` is about to make `moves`. Only the side that is asked sees its `windows`."""

    formation: str
    moves: tuple[DeclaredMove, ...]
    windows: tuple[Window, ...]


class SideView(core.SideView, frozen=True, kw_only=True):
    """`points` are those of the objectives that it holds now."""

    api_name: ClassVar[str] = "ArmyView"

    strategy: int = 0
    points: int = 0


class View(core.View, frozen=True, kw_only=True):
    """A skirmish as the caller may see it. `phase` is `setup`, `orders`, `movement`, `first_fire`, `close_combat`,
    `advance_fire`, `end` or `finished`. `initiative` is the side of the latest chit, and `cup` the side of each chit
    that is left. `overwatch` goes with a `pending` of that kind. `dice_secret` is null until the game is finished."""

    api_name: ClassVar[str] = "SkirmishView"

    sides: tuple[SideView, ...]
    units: Mapping[str, UnitView]
    options: Options
    formations: Mapping[str, FormationView]
    objects: tuple[ObjectiveView, ...]
    initiative: str | None
    cup: tuple[str, ...]
    overwatch: OverwatchView | None = None


def view_fields(battle: Battle, viewer: Viewer) -> dict[str, Any]:
    objectives = [_objective_view(battle, objective) for objective in battle.objectives]
    points = {side: sum([each.points for each in objectives if each.holder == side]) for side in battle.sides}
    return {
        "sides": tuple(
            SideView(**side_fields(side, viewer), strategy=side.strategy, points=points[side.id])
            for side in battle.sides.values()
        ),
        "units": _unit_views(battle, viewer),
        "formations": {name: _formation_view(battle, name, viewer) for name in battle.rosters},
        "objects": tuple(objectives),
        "initiative": battle.initiative,
        "cup": battle.cup,
        "overwatch": _overwatch_view(battle.march) if battle.march and battle.pending else None,
    }


def _overwatch_view(march: March) -> OverwatchView:
    routes = {name: stride.route for name, stride in march.strides.items() if stride.route.length}
    moves = [
        DeclaredMove(unit=name, distance=route.length, path=route.drawn_path, in_contact=route.in_contact)
        for name, route in routes.items()
    ]
    return OverwatchView(formation=march.formation, moves=tuple(moves), windows=march.windows)


def _unit_views(battle: Battle, viewer: Viewer) -> dict[str, UnitView]:
    measures = measures_of(battle)
    views = {}
    turns = {name: _turn_of(battle, name) for name in battle.rosters}
    for unit in battle.units.values():
        enemies = [(enemy.id, enemy.model.kind) for enemy in measures.contacts(unit)]
        turn = turns[unit.formation]
        sees_vehicle = unit.from_vehicle in battle.units
        views[unit.id] = kept_view(_unit_view, battle, unit, viewer, enemies, turn, sees_vehicle, battle.options)
    return views


def _turn_of(battle: Battle, formation: str) -> tuple[Order | None, bool, bool]:
    """Its order, whether it has yet to move, and whether it has yet to fire."""
    yet_to_move = battle.phase in (Phase.ORDERS, Phase.MOVEMENT) and Move.is_due(battle, formation)
    return battle.formation(formation).order, yet_to_move, has_fire_left(battle, formation)


def _unit_view(battle: Battle, unit: Unit, viewer: Viewer) -> UnitView:
    model = unit.model
    order, yet_to_move, yet_to_fire = _turn_of(battle, unit.formation)
    touching = measures_of(battle).contacts(unit)
    pinned = bool(touching) and is_pinned(battle, unit)
    free = yet_to_move and unit.is_standing and not pinned
    armed = unit.is_standing and bool(model.guns)
    crewed = model.kind is Kind.LIGHT_VEHICLE and model.crew > 0
    return UnitView(
        **asdict(replace(model, name=unit.name)),
        **unit_fields(unit, viewer),
        status=unit.status,
        visibility=unit.visibility,
        conditions=unit.conditions,
        army_points=unit.army_points,
        formation=unit.formation,
        base_diameter=battle.diameter_of(unit),
        move_left=allowance(model, order) if free and order else 0,
        can_dismount=free and crewed and why_not_dismount(model, order, battle.options) is None,
        can_shoot=armed and not pinned and yet_to_fire,
        pinned=pinned,
        touching=tuple([other.id for other in touching]),
        has_fought=unit.fights > 0,
        infantry=unit.infantryman if crewed else None,
        crew_profile=crew_profile(model, unit.infantryman, battle.options) if crewed else None,
        from_vehicle=unit.from_vehicle if unit.from_vehicle in battle.units else None,
    )


def _formation_view(battle: Battle, name: str, viewer: Viewer) -> FormationView:
    formation, members, side = battle.formation(name), battle.members(name), battle.side_of(name)
    own = viewer.may_see(side)
    broken = is_broken(battle, name)
    playing = own and bool(members) and battle.status is Status.ACTIVE
    to_act = playing and COMMAND_OF[Phase(battle.phase)].is_due(battle, name)
    unmasked = own or all(unit.visibility is Visibility.OPEN for unit in members)
    return FormationView(
        id=name,
        side=side,
        units=tuple([unit.id for unit in members]),
        status=_standing_of(battle, name, broken),
        order=formation.order,
        order_revealed=formation.revealed,
        allowed_orders=orders_open_to(battle, name) if to_act and battle.phase == Phase.ORDERS else (),
        to_act=to_act,
        has_acted=formation.done,
        morale=morale_of(members) if members and unmasked else None,
        broken=broken,
        falling_back=formation.falling_back,
        demoralised=formation.demoralised,
        coherent=not breaks_in(battle, members),
    )


def _standing_of(battle: Battle, name: str, broken: bool) -> Standing:
    if not battle.members(name):
        routed = any(unit.status is UnitStatus.ROUTED for unit in battle.rosters[name])
        return Standing.ROUTED if routed else Standing.DESTROYED
    if battle.formation(name).falling_back:
        return Standing.FALLING_BACK
    return Standing.BROKEN if broken else Standing.STEADY


def _objective_view(battle: Battle, objective: Objective) -> ObjectiveView:
    with_radius = replace(objective, radius=victory.objective_radius(battle, objective))
    return ObjectiveView(**asdict(with_radius), holder=victory.holder_of(battle, objective))
