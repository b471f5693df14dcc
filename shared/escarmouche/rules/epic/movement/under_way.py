"""A move that has been declared: the enemy is asked whether he fires on overwatch, and then the move is made."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Literal

from msgspec.structs import replace

from escarmouche.rules.core.battle import Pending
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.core.measures import Route
from escarmouche.rules.core.movement import route_fields
from escarmouche.rules.core.reaction_fire import next_side_to_ask, within_bound
from escarmouche.rules.epic.events import Event
from escarmouche.rules.epic.measures import measures_of
from escarmouche.rules.epic.rulebook import BOOK
from escarmouche.rules.epic.shooting import overwatch
from escarmouche.rules.epic.shooting.reaction_fire import Wreck, resolve_fire, shots_at
from escarmouche.rules.epic.state import Battle, March, Stride, Window
from escarmouche.rules.epic.units.casualties import destroy
from escarmouche.rules.epic.units.on_foot import make_crewman
from escarmouche.rules.epic.units.unit import Unit, UnitStatus

SETS_OFF = BOOK.phrase("sets_off", "{formation} sets off.", "{formation} se met en mouvement.")
MOVES = BOOK.phrase("moves", "{name} moves {distance} cm.", "{name} parcourt {distance} cm.")
DISMOUNTS = BOOK.phrase("dismounts", "The crew of {name} dismounts.", "L’équipage de {name} met pied à terre.")


class MoveDeclared(Event, frozen=True, kw_only=True):
    type: Literal["move_declared"] = always("move_declared")
    formation: str
    units: tuple[str, ...]


class Moved(Event, frozen=True, kw_only=True):
    type: Literal["moved"] = always("moved")
    unit: str
    formation: str
    point: Point | None = None
    path: tuple[Point, ...] | None = None
    distance: float | None = None


class Dismounted(Event, frozen=True, kw_only=True):
    type: Literal["dismounted"] = always("dismounted")
    unit: str
    formation: str
    units: tuple[str, ...]


def start_march(battle: Battle, march: March, narrator: Narrator) -> Battle:
    """Makes the move, or leaves it to `continue_march` if an enemy may fire at it."""
    if any(overwatch.is_on_watch(battle, name) for name in battle.enemy_formations(march.side)):
        return replace(battle, march=march)
    return _move_formation(battle, march, {}, narrator, has_waited=False)


def continue_march(battle: Battle, narrator: Narrator) -> Battle:
    """Leaves a question open, or the move made. It starts afresh each time, since an edit may have come between."""
    if battle.march is None:
        return battle
    march = _still_under_way(battle, battle.march)
    is_new = battle.pending is None and not march.answered
    charged = overwatch.formations_charged(battle, march)
    find_windows = within_bound(partial(overwatch.windows_of, battle, march, charged=charged), is_new)
    if asked := next_side_to_ask(battle, march.side, march.answered, find_windows):
        side, windows = asked
        if is_new:
            summary = SETS_OFF(formation=march.formation)
            narrator.tell(MoveDeclared(summary=summary, formation=march.formation, units=tuple(march.strides)))
        return _ask(battle, march, side, windows, narrator)

    shots = shots_at(battle, march, find_windows)
    after, wrecks = resolve_fire(replace(battle, march=None, pending=None), march, shots, charged, narrator)
    return _move_formation(after, march, wrecks, narrator, has_waited=not is_new)


def _still_under_way(battle: Battle, march: March) -> March:
    """Without the models that an edit has moved, hidden, or taken from the formation."""
    measures = measures_of(battle)
    members = {unit.id: unit for unit in battle.members(march.formation) if unit.side == march.side}
    strides = {}
    for name, stride in march.strides.items():
        unit = members.get(name)
        if unit is None or unit.is_hidden or measures.position_of(unit) != stride.route.drawn_start:
            continue
        has_same_crew = len(stride.crew_routes) == unit.model.crew
        strides[name] = stride if has_same_crew else replace(stride, crew_routes=())
    return replace(march, strides=strides)


def _ask(battle: Battle, march: March, side: str, windows: Sequence[Window], narrator: Narrator) -> Battle:
    march = replace(march, windows=tuple(windows))
    if battle.pending and battle.pending.side == side and battle.march == march:
        return battle  # The same question keeps its id.
    return replace(battle, march=march, pending=Pending(id=narrator.question_id(), kind=overwatch.KIND, side=side))


def _move_formation(
    battle: Battle, march: March, wrecks: Mapping[str, Wreck], narrator: Narrator, has_waited: bool
) -> Battle:
    hidden = [enemy.id for enemy in battle.enemies_of(march.side) if enemy.is_hidden]
    strides = dict(march.strides)
    for name, wreck in wrecks.items():
        strides[name] = Stride(measures_of(battle).cut_short(strides[name].route, wreck.at))
    battle = measures_of(battle).move([(battle.units[name], stride.route) for name, stride in strides.items()])
    dismounting = []
    for name, stride in strides.items():
        route = stride.route
        battle, covered = _finish_move(battle, battle.units[name], route, hidden, narrator)
        is_stopped_short = (covered.path, covered.in_contact) != (route.path, route.in_contact)
        if stride.crew_routes and not is_stopped_short:
            battle = battle.with_unit(name, status=UnitStatus.ABANDONED)
            dismounting.append((battle.units[name], stride.crew_routes))
    for vehicle, crew_routes in dismounting:
        battle = _dismount(battle, vehicle, crew_routes, hidden, narrator)
    for name, wreck in wrecks.items():
        battle = destroy(battle, battle.units[name], wreck.survivors, narrator)
    if hidden or has_waited:  # Somebody who was stopped short, or whom an edit put there, may be where a model ends.
        for unit in battle.members(march.formation):
            battle = measures_of(battle).step_aside(unit)
    return battle


def _dismount(
    battle: Battle, vehicle: Unit, routes: Sequence[Route], hidden: Sequence[str], narrator: Narrator
) -> Battle:
    crew = []
    for number, route in enumerate(routes, 1):
        crewman = make_crewman(battle, vehicle, number)
        battle = measures_of(battle).move([(crewman, route)])
        crew.append(crewman.id)
    summary = DISMOUNTS(name=vehicle.name)
    narrator.tell(Dismounted(summary=summary, unit=vehicle.id, formation=vehicle.formation, units=tuple(crew)))
    for name, route in zip(crew, routes, strict=True):
        battle, _ = _finish_move(battle, battle.units[name], route, hidden, narrator)
    return battle


def _finish_move(
    battle: Battle, unit: Unit, route: Route, hidden: Sequence[str], narrator: Narrator
) -> tuple[Battle, Route]:
    """Tells of the route that a unit covered. It is already at the end, unless a hidden enemy stops it short."""
    if not route.length:
        return battle, route
    if hidden:
        battle, route = measures_of(battle).stop_at_hidden(unit, route, hidden, narrator)
    summary = MOVES(name=unit.name, distance=round(route.length, 1))
    narrator.tell(Moved(summary=summary, unit=unit.id, formation=unit.formation, **route_fields(route)))
    return battle, route
