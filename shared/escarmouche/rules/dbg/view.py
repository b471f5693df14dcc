"""A battle as a screen needs it."""

from collections.abc import Mapping
from typing import Any, ClassVar

from msgspec import Raw
from msgspec.structs import replace

from escarmouche.rules.core import view as core
from escarmouche.rules.core.battle import StandingOrder, Status, Visibility
from escarmouche.rules.core.dice.conditions import Conditions
from escarmouche.rules.core.lengths import DECIMALS, Point
from escarmouche.rules.core.view import NULL, Viewer, kept_view, side_fields, unit_fields
from escarmouche.rules.dbg.activation import may_activate
from escarmouche.rules.dbg.movement.allowance import Activity
from escarmouche.rules.dbg.movement.legality import move_left, move_left_to_shoot
from escarmouche.rules.dbg.movement.terrain import has_zone
from escarmouche.rules.dbg.options import Options
from escarmouche.rules.dbg.shooting.scorpio import is_reloading
from escarmouche.rules.dbg.shooting.targeting import may_shoot
from escarmouche.rules.dbg.state import Battle, Chest, Edge, Goal, Phase, Question
from escarmouche.rules.dbg.units.fighter import Fighter
from escarmouche.rules.dbg.units.javelins import javelins_left
from escarmouche.rules.dbg.units.unit import Unit, UnitStatus
from escarmouche.rules.dbg.units.weapons import range_of


class UnitView(Fighter, frozen=True, kw_only=True):
    """A fighter in a skirmish. `move_left` is in centimetres of open ground, and `move_left_to_shoot` is how much of it
    he can use and still shoot. `moved`, `actions`, `shots`, `activated` and `charged` are this turn's markers.
    `in_contact` lists the enemies who fix him. `zone_radius` runs from his base's edge, and is 0 if he has no zone."""

    id: str
    side: str
    position: Point | None
    status: UnitStatus
    visibility: Visibility = Visibility.OPEN
    meta: Raw = NULL
    conditions: Conditions = ()
    army_points: int | None = None
    reactions: StandingOrder | None = None
    base_diameter: float | None = None
    zone_radius: float = 0
    range: float | None = None
    move_left: float = 0
    move_left_to_shoot: float | None = None
    may_activate: bool = False
    may_shoot: bool = False
    reloading: bool = False
    fixed: bool = False
    in_contact: tuple[str, ...] = ()
    carrying: str | None = None
    activated: bool = False
    moved: float = 0
    actions: tuple[Activity, ...] = ()
    shots: int = 0
    charged: bool = False


class SideView(core.SideView, frozen=True, kw_only=True):
    """`reactions`, the side's standing order, is shown only to those who command it."""

    api_name: ClassVar[str] = "BandView"

    home_edge: Edge
    goal: Goal | None = None


class View(core.View, frozen=True, kw_only=True):
    """A skirmish as the caller may see it. `phase` is `setup`, `movement`, `melee`, `morale` or `finished`; `order`
    lists the sides by this turn's initiative; `active` is the fighter whose activation has begun, and `followers`
    finish theirs after him, having followed his manoeuvre. `dice_secret` is null until the game is finished."""

    api_name: ClassVar[str] = "SkirmishView"

    pending: Question | None
    sides: tuple[SideView, ...]
    units: Mapping[str, UnitView]
    options: Options
    order: tuple[str, ...]
    active: str | None
    objects: tuple[Chest, ...]
    followers: tuple[str, ...] = ()


def view_fields(battle: Battle, viewer: Viewer) -> dict[str, Any]:
    return {
        "sides": tuple(
            SideView(**side_fields(side, viewer), home_edge=side.home_edge, goal=side.goal)
            for side in battle.sides.values()
        ),
        "units": {unit.id: _kept_view(battle, unit, viewer) for unit in battle.units.values()},
        "order": battle.order,
        "active": battle.active if battle.status is Status.ACTIVE else None,
        "followers": _followers(battle),
        "objects": tuple(battle.objects.values()),
    }


def _followers(battle: Battle) -> tuple[str, ...]:
    waiting = [battle.units[name] for name in battle.followers if name in battle.units]
    return tuple([unit.id for unit in waiting if may_activate(battle, unit) and battle.status is Status.ACTIVE])


def _kept_view(battle: Battle, unit: Unit, viewer: Viewer) -> UnitView:
    enemies = [enemy.id for enemy in battle.in_contact_with(unit)]
    moment = battle.turn, battle.phase
    return kept_view(_unit_view, battle, unit, viewer, enemies, moment, battle.objects, battle.options)


def _unit_view(battle: Battle, unit: Unit, viewer: Viewer) -> UnitView:
    markers, weapon = unit.markers, unit.fighter.missile_weapon
    chest = battle.chest_of(unit)
    moving = battle.phase == Phase.MOVEMENT
    free = moving and may_activate(battle, unit)
    to_shoot = move_left_to_shoot(battle, unit) if free else None
    return UnitView(
        **replace(unit.named_fighter, javelins=javelins_left(unit.fighter, battle.options)).as_shown(),
        **unit_fields(unit, viewer),
        status=unit.status,
        visibility=unit.visibility,
        conditions=unit.conditions,
        army_points=unit.army_points,
        base_diameter=battle.diameter_of(unit),
        zone_radius=battle.options.zone_radius if has_zone(battle, unit) else 0,
        range=range_of(unit.fighter.own_missile_weapon or weapon, battle.options) if weapon else None,
        move_left=round(move_left(battle, unit), DECIMALS) if free else 0,
        move_left_to_shoot=None if to_shoot is None else round(to_shoot, DECIMALS),
        may_activate=free,
        may_shoot=moving and may_shoot(battle, unit),
        reloading=is_reloading(battle, unit),
        fixed=battle.is_fixed(unit),
        in_contact=tuple([enemy.id for enemy in battle.in_contact_with(unit)]),
        carrying=chest.id if chest else None,
        activated=markers.activated,
        moved=round(markers.moved, DECIMALS),
        actions=markers.actions,
        shots=markers.shots,
        charged=markers.charged,
    )
