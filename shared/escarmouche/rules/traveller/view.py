"""A fight as a screen needs it."""

from collections.abc import Mapping
from typing import Any, ClassVar

from msgspec import Raw
from msgspec.structs import asdict, replace

from escarmouche.rules.core import view as core
from escarmouche.rules.core.battle import StandingOrder, Status, Visibility
from escarmouche.rules.core.dice.conditions import Conditions
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.core.view import NULL, Viewer, kept_view, side_fields, unit_fields
from escarmouche.rules.traveller.actions.initiative import precedence
from escarmouche.rules.traveller.movement.allowance import move_left
from escarmouche.rules.traveller.options import Options
from escarmouche.rules.traveller.state import (
    Battery,
    Battle,
    CalledStrike,
    Cloud,
    DroppedWeapon,
    Goal,
    Question,
    Vehicle,
)
from escarmouche.rules.traveller.turns import SIGNIFICANT
from escarmouche.rules.traveller.units.character import Character
from escarmouche.rules.traveller.units.unit import Aim, LeadershipDM, Post, Turn, Unit
from escarmouche.rules.traveller.units.wounds import UnitStatus


class UnitView(Character, frozen=True, kw_only=True):
    """A character in a fight. `move_left` is in metres of open ground, in his present stance, if he spends every
    action on it; `move_left_to_shoot` is as much of it as leaves his significant action, and null without one.
    `reaction_dm` is the DM on his present turn, or on his next when it is not his turn."""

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
    initiative: int | None = None
    prone: bool = False
    has_acted: bool = False
    minor_actions_left: int = 0
    significant_action_left: bool = False
    move_left: float = 0
    move_left_to_shoot: float | None = None
    moved: float = 0
    reaction_dm: int = 0
    loses_actions: bool = False
    aim: Aim | None = None
    leadership: tuple[LeadershipDM, ...] = ()
    crewing: Post | None = None


class SideView(core.SideView, frozen=True, kw_only=True):
    """`reactions`, the side's standing order, is shown only to those who command it."""

    ambush: bool = False
    battery: Battery | None = None
    goal: Goal | None = None

    api_name: ClassVar[str] = "TeamView"


class View(core.View, frozen=True, kw_only=True):
    """A fight as the caller may see it. `phase` is `setup`, `actions` or `finished`; `turn` is the round; `order` is
    this round's order of play, without the fallen. `dice_secret` is null until the game is finished. `grapples`
    has the pairs who hold each other, and `delays` says whom each who has put off his turn waits for."""

    pending: Question | None
    sides: tuple[SideView, ...]
    units: Mapping[str, UnitView]
    options: Options
    order: tuple[str, ...]
    objects: tuple[Vehicle, ...]
    strikes: tuple[CalledStrike, ...]
    grapples: tuple[tuple[str, ...], ...] = ()
    delays: Mapping[str, str] = {}
    dropped: tuple[DroppedWeapon, ...] = ()
    smoke: tuple[Cloud, ...] = ()

    api_name: ClassVar[str] = "FightView"


def view_fields(battle: Battle, viewer: Viewer) -> dict[str, Any]:
    in_play = [
        unit for unit in battle.units.values() if unit.initiative is not None and (unit.turn or unit.is_standing)
    ]
    return {
        "sides": tuple(
            SideView(**side_fields(side, viewer), ambush=side.ambush, battery=side.battery, goal=side.goal)
            for side in battle.sides.values()
        ),
        "units": {
            unit.id: kept_view(_unit_view, battle, unit, viewer, battle.status, battle.options)
            for unit in battle.units.values()
        },
        "order": _order_of_play(battle, in_play),
        "objects": tuple(battle.vehicles.values()),
        "strikes": battle.strikes,
        "grapples": battle.grapples,
        "delays": battle.delays,
        "dropped": battle.dropped,
        "smoke": battle.smoke,
    }


def _order_of_play(battle: Battle, in_play: list[Unit]) -> tuple[str, ...]:
    def rank(unit: Unit) -> tuple[int, ...]:
        """The higher comes first. A rank ends in 0, so -1 in that place puts one who waits just after the awaited."""
        awaited = battle.units.get(battle.delays.get(unit.id, ""))
        if awaited is None:
            return (*precedence(battle, unit), 0)
        return (*rank(awaited)[:-1], -1, 0)

    return tuple([unit.id for unit in sorted(in_play, key=rank, reverse=True)])


def _unit_view(battle: Battle, unit: Unit, viewer: Viewer) -> UnitView:
    turn = unit.turn if battle.status is Status.ACTIVE else None
    return UnitView(
        **asdict(replace(unit.character, name=unit.name)),
        **unit_fields(unit, viewer),
        status=unit.condition,
        visibility=unit.visibility,
        conditions=unit.conditions,
        army_points=unit.army_points,
        base_diameter=battle.options.base_diameter,
        initiative=unit.initiative,
        prone=unit.prone,
        has_acted=unit.has_acted,
        minor_actions_left=turn.actions_left if turn else 0,
        significant_action_left=bool(turn and turn.actions_left >= SIGNIFICANT),
        move_left=round(move_left(unit, turn), 3) if turn else 0,
        move_left_to_shoot=_move_left_to_shoot(unit, turn),
        moved=round(unit.moved, 3),
        reaction_dm=turn.reaction_dm if turn else -unit.reactions_made,
        loses_actions=unit.loses_actions,
        aim=unit.aim,
        leadership=unit.leadership,
        crewing=unit.crewing,
    )


def _move_left_to_shoot(unit: Unit, turn: Turn | None) -> float | None:
    if turn is None or turn.actions_left < SIGNIFICANT:
        return None
    spare = replace(turn, actions_left=turn.actions_left - SIGNIFICANT)
    return round(move_left(unit, spare), 3)
