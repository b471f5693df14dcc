"""A command of a game, with its `/preview`."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import Any, Generic, TypeVar

import msgspec
from flask import Response
from msgspec import Struct

from escarmouche.play import steps, views
from escarmouche.play.game import Game
from escarmouche.play.seats import Seat
from escarmouche.play.submission import submit
from escarmouche.play.views import Entry, EventT
from escarmouche.rules.core.command import Command
from escarmouche.rules.core.commands import rulings
from escarmouche.rules.core.errors import Invalid
from escarmouche.rules.core.ruleset import Ruleset
from escarmouche.rules.core.view import View
from escarmouche.schemas.base import LazySchema, Strict, extended, loader_of, made
from escarmouche.schemas.derive import schema_of
from escarmouche.schemas.dice import faces
from escarmouche.web.call import Call
from escarmouche.web.previews import Preview, preview_of
from escarmouche.web.replies import json_reply, version_headers
from escarmouche.web.routes import Route, game_path, operation_id, pascal_case

ViewT = TypeVar("ViewT", bound=View)
Decide = Callable[[Call, Game, Seat, dict[str, Any]], steps.Step]
RULINGS = {
    rulings.DAMAGE: "Apply damage by the rules",
    rulings.CALL_CHECK: "Call for a check or a morale test, out of turn",
    rulings.ForceAttack.operation: "Have a unit attack anybody, out of turn",
    rulings.GrantActions.operation: "Give or take actions",
    "actions/smoke": "Lay smoke",
}


class Played(Struct, Generic[EventT, ViewT], frozen=True, omit_defaults=True):
    """`game` is left out under `Prefer: return=minimal`. A retry gets the first entry, and the game as it now is."""

    entry: Entry[EventT]
    game: ViewT | None = None
    unused_dice: tuple[int, ...] = ()


def entry_route(
    ruleset: Ruleset[Any],
    operation: str,
    schema: LazySchema,
    decide: Decide,
    summary: str,
    example: Mapping[str, Any],
    referee_only: bool = False,
) -> Route:
    """A POST that adds an entry to a game's log."""
    loader = loader_of(schema)

    def handle(call: Call) -> Response:
        game, seat = call.sit_down(ruleset)
        seat.check_plays()
        if referee_only:
            seat.check_commands(None)
        body = _with_side(call.body(loader()), loader(), seat)
        record, game = submit(
            call.archive, game, seat, lambda newest: decide(call, newest, seat, body), call.terms(seat)
        )
        played = Played(
            views.entry(game, record, seat),
            None if call.prefers_minimal else views.view(game, seat),
            record.unused_dice,
        )
        return json_reply(played, call.language, headers=version_headers(game.version))

    return Route(
        method="POST",
        path=game_path(ruleset, operation),
        operation_id=operation_id(ruleset, operation.rpartition("/")[2]),
        summary=summary,
        handler=handle,
        body=schema,
        example=example,
        reply=Played[ruleset.event_type, ruleset.view_type],  # type: ignore[name-defined]
        headers=("Idempotency-Key", "If-Match", "Prefer"),
        errors=(403, 409, 412, 422),
    )


def _with_side(body: dict[str, Any], schema: Strict, seat: Seat) -> dict[str, Any]:
    """A command that needs a `side` and names none is for the token's own."""
    if "side" not in schema.fields or "side" in body or schema.fields["side"].metadata.get("has_default"):
        return body
    if seat.side is None:
        raise Invalid("side", "The referee must say which side.")
    return {**body, "side": seat.side}


def command_schema(ruleset: Ruleset[Any], operation: str, schema: LazySchema) -> type[Strict]:
    return extended(made(schema), pascal_case(ruleset.id, operation.rpartition("/")[2], "command"), dice=faces())


def command_routes(
    ruleset: Ruleset[Any],
    command_type: type[Command[Any]],
    summary: str,
    example: Mapping[str, Any],
    referee_only: bool = False,
    *,
    schema: LazySchema | None = None,
) -> list[Route]:
    """The command and its `/preview`. The body is what the command's own fields say, unless a `schema` is given."""
    operation = command_type.operation
    schema = cache(partial(command_schema, ruleset, operation, schema or partial(schema_of, command_type)))
    loader = loader_of(schema)

    def decide(call: Call, game: Game, seat: Seat, body: dict[str, Any]) -> steps.Step:
        return steps.decide_command(game, seat, msgspec.convert(body, command_type), body.get("dice"))

    def preview(call: Call) -> Response:
        game, seat = call.sit_down(ruleset)
        seat.check_plays()
        command = msgspec.convert(call.body(loader()), command_type)
        return json_reply(preview_of(game, seat, command), call.language)

    play = entry_route(ruleset, operation, schema, decide, summary, example, referee_only)
    if command_type not in (*ruleset.own_commands, *ruleset.referee_commands):
        return [play]
    preview_route = Route(
        method="POST",
        path=f"{play.path}/preview",
        operation_id=operation_id(ruleset, "preview", operation.rpartition("/")[2]),
        summary=f"{summary}: preview",
        handler=preview,
        body=schema,
        example=example,
        reply=Preview,
        errors=(403,),
    )
    return [play, preview_route]


def ruling_routes(ruleset: Ruleset[Any], examples: Mapping[str, Mapping[str, Any]]) -> list[Route]:
    """The referee's commands. `examples` are by operation."""
    routes = []
    for command in ruleset.referee_commands:
        summary = f"{RULINGS[command.operation]} (referee)"
        routes += command_routes(ruleset, command, summary, examples[command.operation], referee_only=True)
    return routes
