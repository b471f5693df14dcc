"""A move that has been declared: the enemy is asked whether he fires, and then the move is made."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from msgspec.structs import replace

from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.core.measures import Route
from escarmouche.rules.core.movement import route_fields
from escarmouche.rules.core.reaction_fire import next_side_to_ask, within_bound
from escarmouche.rules.core.secrecy import reveal
from escarmouche.rules.dbg.activation import end_activation, may_activate
from escarmouche.rules.dbg.events import Event
from escarmouche.rules.dbg.measures import measures_of
from escarmouche.rules.dbg.movement.legality import actions_on_the_move
from escarmouche.rules.dbg.rulebook import BOOK
from escarmouche.rules.dbg.shooting.defensive_fire import DEFENSIVE_FIRE, windows_of
from escarmouche.rules.dbg.shooting.reaction_fire import resolve_fire, unasked_shots
from escarmouche.rules.dbg.state import Battle, March, Question
from escarmouche.rules.dbg.units.unit import Unit

SETS_OFF = BOOK.phrase("sets_off", "{name} sets off, in sight of the enemy.", "{name} s’élance, en vue de l’ennemi.")
MOVES = BOOK.phrase("moves", "{name} moves {distance} cm.", "{name} parcourt {distance} cm.")
CHARGES = BOOK.phrase("charges", "{name} makes contact with {target}.", "{name} arrive au contact de {target}.")


class MoveDeclared(Event, frozen=True, kw_only=True):
    type: Literal["move_declared"] = always("move_declared")
    unit: str
    point: Point | None = None
    path: tuple[Point, ...] | None = None
    distance: float | None = None


class Moved(Event, frozen=True, kw_only=True):
    type: Literal["moved"] = always("moved")
    unit: str
    point: Point | None = None
    path: tuple[Point, ...] | None = None
    distance: float | None = None


class Charged(Event, frozen=True, kw_only=True):
    type: Literal["charged"] = always("charged")
    unit: str
    target_unit: str


def continue_march(battle: Battle, narrator: Narrator) -> Battle:
    """Leaves a question open, or the move made. It starts afresh each time, since an edit may have come between."""
    march = battle.march
    if march is None:
        return battle
    if not _may_go_on(battle, march):
        return replace(battle, march=None, pending=None)
    is_new = battle.pending is None and not march.answered
    question = _next_question(battle, march, is_new, narrator)
    if question is None:
        return _make_move(replace(battle, march=None, pending=None), march, is_new, narrator)
    if is_new:
        _tell_declared(battle, march, narrator)
    if battle.pending and replace(battle.pending, id=question.id) == question:
        return battle  # The same question keeps its id.
    return replace(battle, pending=question)


def _tell_declared(battle: Battle, march: March, narrator: Narrator) -> None:
    mover = battle.units[march.unit]
    declared = MoveDeclared(summary=SETS_OFF(name=mover.name), unit=mover.id, distance=march.distance)
    if march.path:
        declared = replace(declared, point=march.start, path=march.path)
    narrator.tell(declared)


def _may_go_on(battle: Battle, march: March) -> bool:
    """False if an edit has moved, hidden or stopped a mover."""
    for name in march.movers:
        mover = battle.units.get(name)
        if mover is None or mover.side != battle.to_play or mover.is_hidden or not may_activate(battle, mover):
            return False
    return measures_of(battle).has_stayed_put(march)


def _next_question(battle: Battle, march: March, is_new: bool, narrator: Narrator) -> Question | None:
    """It is about the path as declared, even if a hidden fighter will cut it short, so that it betrays nobody."""
    moving_side = battle.units[march.unit].side
    find_windows = within_bound(partial(windows_of, battle, march), is_new)
    asked = next_side_to_ask(battle, moving_side, march.answered, find_windows)
    if asked is None:
        return None
    side, windows = asked
    return Question(
        id=narrator.question_id(),
        kind=DEFENSIVE_FIRE,
        side=side,
        mover=march.unit,
        companion=march.companion,
        origin=march.start,
        path=march.path,
        windows=tuple(windows),
        distance=march.distance,
        in_contact=march.in_contact.get(march.unit, ()),
    )


def _make_move(battle: Battle, march: March, is_new: bool, narrator: Narrator) -> Battle:
    measures = measures_of(battle)
    movers = [battle.units[name] for name in march.movers]
    walk = measures.walk(march)
    routes = walk.routes
    zones = [measures.zones_entered(mover, route) for mover, route in zip(movers, routes, strict=True)]

    shots = [shot for shot in march.shots if shot.at <= walk.last_shot_at]
    shots += unasked_shots(battle, march, walk.last_shot_at, is_new)
    battle, stopped_at = resolve_fire(battle, march, shots, narrator)
    if stopped_at is not None:
        routes = measures.routes_of(movers, measures_of(battle).cut_short(movers, routes[0], stopped_at))

    for mover, route, held_by in zip(movers, routes, zones, strict=True):
        battle = _move_unit(battle, mover, route, held_by, narrator)
    if walk.bump is None:  # Running into a hidden enemy is no charge.
        for mover in movers:
            battle = _mark_charge(battle, battle.units[mover.id], narrator)
    elif stopped_at is None:
        battle = reveal(battle, walk.bump.unit, narrator)
    if march.companion:
        for mover in movers:
            battle = battle.with_markers(mover.id, paired=True)
        return end_activation(battle, *march.movers)
    return battle


def _move_unit(battle: Battle, mover: Unit, route: Route, zone_owners: Sequence[Unit], narrator: Narrator) -> Battle:
    summary = MOVES(name=mover.name, distance=round(route.length, 1))
    narrator.tell(Moved(summary=summary, unit=mover.id, **route_fields(route)))
    held_by = dict.fromkeys([*mover.markers.held_by, *[owner.id for owner in zone_owners]])
    battle = measures_of(battle).move(mover, route)
    return battle.with_markers(
        mover.id,
        moved=mover.markers.moved + route.cost,
        actions=actions_on_the_move(battle, mover),
        held_by=tuple(held_by),
    )


def _mark_charge(battle: Battle, mover: Unit, narrator: Narrator) -> Battle:
    if not mover.is_steady or not battle.is_fixed(mover):
        return battle
    enemy = battle.in_contact_with(mover)[0]
    narrator.tell(Charged(summary=CHARGES(name=mover.name, target=enemy.name), unit=mover.id, target_unit=enemy.id))
    return battle.with_markers(mover.id, charged=True)
