"""What a seat is shown of a game and of its log. Nothing reaches a caller but through here or `seen_from`."""

from typing import Any, Generic, TypeVar

from msgspec import Raw, Struct
from msgspec.structs import replace

from escarmouche.play import masks
from escarmouche.play.game import Game
from escarmouche.play.records import Record, from_json, to_json
from escarmouche.play.seats import Seat
from escarmouche.play.steps import ASK_UNDO, UNDO, Undo
from escarmouche.play.tables import fixed_parts_of
from escarmouche.rules.core import work
from escarmouche.rules.core.battle import Battle, Waiting
from escarmouche.rules.core.commands.edit_changes import restrict_changes
from escarmouche.rules.core.events import Event
from escarmouche.rules.core.measures.entered import contacts_in
from escarmouche.rules.core.measures.facts import without_questions
from escarmouche.rules.core.setup.army_points import points_of
from escarmouche.rules.core.table import Table
from escarmouche.rules.core.tape import REFEREE, MeasureMode
from escarmouche.rules.core.view import View, You

SECRET = "secret"
EventT = TypeVar("EventT", bound=Event)


class Entry(Struct, Generic[EventT], frozen=True):
    """One command, and all that followed from it. `side` is null for the referee's own. `operation` is `secret`
    when none of it is for the caller to know."""

    version: int
    time: str
    seat: str
    side: str | None
    operation: str
    events: list[EventT]


def view(game: Game, seat: Seat) -> View:
    with game.battle.under_its_rules():
        return _view(game, seat)


def _view(game: Game, seat: Seat) -> View:
    ruleset, battle, setup, viewer = game.ruleset, game.seen_from(seat), game.setup, seat.viewer
    with work.never_refused():  # A game can always be read, and a stored command is always answered.
        fields = ruleset.view_fields(without_questions(battle), viewer)
    if battle.tape is None:
        fixed = fixed_parts_of(battle.table) if battle.table_edited else setup.fixed_parts
        table = replace(table_now(battle), walls=fixed.walls, areas=fixed.areas)
        fields |= {"table": table, "pending": battle.pending}
    else:
        fields |= _by_tape(game, battle, seat, fields["units"])
    if masked := masks.masked_from(battle, viewer):
        fields["units"] = {name: masks.unit_view(it) if name in masked else it for name, it in fields["units"].items()}
    own = [unit.id for unit in battle.units.values() if viewer.may_see(unit.side) and seat.has(unit.id, battle)]
    return ruleset.view_type(
        id=game.id,
        ruleset=ruleset.id,
        rules_version=battle.rules_version,
        version=game.version,
        status=battle.status,
        winner=battle.winner,
        turn=battle.turn,
        last_turn=battle.last_turn,
        phase=battle.phase,
        waiting_for=waiting_for(game, battle),
        you=You(seat.name, seat.side, tuple(own)),
        options=battle.options,
        ending=battle.ending,
        dice_mode=setup.dice_mode,
        refereed=setup.refereed,
        awaits_opponent=game.awaits_opponent,
        undo_request=game.undo_request,
        seeded=setup.seeded,
        dice_commitment=setup.dice_commitment,
        dice_secret=setup.secret if game.is_finished else None,
        name=setup.name,
        meta=game.meta,
        decision_seconds=setup.decision_seconds,
        on_timeout=setup.on_timeout,
        deadline=game.deadline,
        deadlines=game.deadlines,
        ready_check=battle.ready_check,
        sides_ready=battle.sides_ready,
        draw_offers=battle.draw_offers,
        erase_requests=game.erase_requests,
        army_points=_army_points(battle, masked),
        army_points_limit=battle.army_points_limit,
        profiles={name: Raw(to_json(profile)) for name, profile in battle.profiles.items()},
        weapons={name: Raw(to_json(weapon)) for name, weapon in battle.weapons.items()},
        conditions=battle.conditions,
        **fields,
    )


def _army_points(seen: Battle[Any], masked: set[str]) -> dict[str, int]:
    priced = [unit for unit in seen.units.values() if unit.army_points and unit.id not in masked]
    return {side: points_of(unit for unit in priced if unit.side == side) if priced else 0 for side in seen.sides}


def _by_tape(game: Game, seen: Battle[Any], seat: Seat, units: dict[str, Struct]) -> dict[str, Any]:
    """What is different in the view of a game that has no map."""
    pending = seen.pending
    if question := seen.table_question:
        if question.side == REFEREE and not seat.is_referee:
            unexplained = game.ruleset.as_pending(replace(question, among=(), facts=()))
            pending = replace(unexplained, prompt=None, asks=None)
        else:
            pending = game.ruleset.as_pending(question)
    return {
        "measure_mode": MeasureMode.ENTERED,
        "table": None,
        "pending": pending,
        "units": {name: replace(unit, position=None) for name, unit in units.items()},
        "contacts": contacts_in(seen),
        "doors": seen.doors,
    }


def waiting_for(game: Game, seen: Battle[Any]) -> tuple[Waiting, ...]:
    """A side that is waited for is always named, even when its unit cannot be."""
    waited_for = game.ruleset.waiting_for(game.battle)
    return tuple(dict.fromkeys(each if each.unit in seen.units else Waiting(each.side) for each in waited_for))


def table_now(battle: Battle[Any]) -> Table:
    return replace(battle.table, doors=tuple([battle.door(door) for door in battle.doors]))


def events_of(game: Game, record: Record) -> list[Event]:
    events: list[Event] = from_json(record.events, list[game.ruleset.event_type])  # type: ignore[name-defined]
    if record.operation in (UNDO, ASK_UNDO):  # Release 0.1.0 stored the version in the body alone.
        to_version = from_json(record.body, Undo).to_version
        return [replace(event, to_version=to_version) for event in events]
    return events


def entry(game: Game, record: Record, seat: Seat) -> Entry[Event]:
    events = events_of(game, record)
    told = [each for each in events if each.audience is None or seat.is_referee or seat.side in each.audience]
    if masked := {unit for unit, side in record.masked.items() if not seat.viewer.may_see(side)}:
        told = [replace(each, rolls=masks.rolls(each.rolls or (), masked)) for each in told]
    told = [restrict_changes(each, seat.side, seat.is_referee) if each.changes else each for each in told]
    operation = SECRET if events and not told else record.operation
    return Entry(record.version, record.time, record.seat, record.side, operation, told)
