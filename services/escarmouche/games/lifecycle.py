"""The routes that make, steer and delete a game."""

from functools import partial
from typing import Any, Generic

from flask import Response
from msgspec import Struct

from escarmouche.games.library import shelf_of, whole_body
from escarmouche.games.offer import Offer
from escarmouche.play import bots, limits, steps, views
from escarmouche.play.creation import Tokens, create
from escarmouche.play.deletion import delete_damaged
from escarmouche.play.errors import DamagedGame
from escarmouche.play.game import Game
from escarmouche.play.seats import Seat
from escarmouche.play.submission import Terms, submit
from escarmouche.rules.core import work
from escarmouche.rules.core.commands.answer import AnswerQuestion
from escarmouche.rules.core.commands.edit import Edit
from escarmouche.rules.core.commands.lifecycle import Concede, Finish, Start
from escarmouche.rules.core.commands.standing_orders import StandingOrders
from escarmouche.rules.core.ruleset import Ruleset
from escarmouche.schemas.base import Strict
from escarmouche.schemas.derive import fields_of
from escarmouche.schemas.fields import OneOf, Whole
from escarmouche.web.call import Call
from escarmouche.web.commands import ViewT, command_routes, command_schema, entry_route
from escarmouche.web.replies import json_reply, version_headers
from escarmouche.web.routes import Route, game_path, operation_id


class Created(Struct, Generic[ViewT], frozen=True, omit_defaults=True):
    """`game` is as its maker sees it. With no referee, `invite` is for the opponent to `join` with."""

    game: ViewT
    tokens: Tokens
    invite: str | None = None


class ForSide(Strict):
    whose = fields_of(Concede, "side")


class UndoSchema(Strict):
    to_version = Whole(0, limits.COMMANDS_A_GAME, required=True)


class BotSchema(ForSide):
    policy = OneOf(bots.POLICIES, "`random` unless given.")


def _create(ruleset: Ruleset[Any], schema: Strict, call: Call) -> Response:
    call.check_api_key()
    body = whole_body(ruleset, schema, shelf_of(ruleset, call), call.body(schema), call.language)
    game, maker, tokens, invite = create(call.archive, ruleset, body, call.secret_key, call.fingerprint())
    headers = {"Location": game_path(ruleset).format(game_id=game.id), **version_headers(game.version)}
    created = Created(views.view(game, maker), tokens, invite)
    return json_reply(created, call.language, 201, headers | {"Cache-Control": "no-store"})


def _delete(ruleset: Ruleset[Any], call: Call) -> Response:
    try:
        game, seat = call.sit_down(ruleset)
        submit(
            call.archive, game, seat, partial(steps.decide_deletion, seat=seat), Terms(versions=call.versions_matched)
        )
    except DamagedGame:
        delete_damaged(call.archive, call.in_path("game_id"), call.token, call.versions_matched)
    return Response(status=204)


def _undo(call: Call, game: Game, seat: Seat, body: dict[str, Any]) -> steps.Step:
    return steps.decide_undo(call.archive, game, seat, body["to_version"])


def _bot(call: Call, game: Game, seat: Seat, body: dict[str, Any]) -> steps.Step:
    seat.check_commands(game.battle.side(body["side"]).id)
    game.check_has_map()
    policy = body.get("policy", "random")
    choose = partial(bots.choose, game.ruleset, game.battle, body["side"], policy, game.setup.secret, game.version + 1)
    command = choose().body
    try:
        return steps.decide_command(game, seat, command, body.get("dice"))
    except work.OutOfSteps:  # A bot chooses the same at every try, so a refusal would stop it for good.
        with work.for_a_command():
            return steps.decide_command(game, seat, choose(but=command.operation).body, body.get("dice"))


def routes(offer: Offer) -> list[Route]:
    ruleset, side = offer.ruleset, offer.example_side
    command = partial(command_routes, ruleset)
    answer = command(AnswerQuestion, "Answer a question about the real table", {"units": []})
    return [
        Route(
            method="POST",
            path=f"/v1/{ruleset.id}/games",
            operation_id=operation_id(ruleset, "create-game"),
            summary="Make a game",
            handler=partial(_create, ruleset, offer.new_game()),
            body=offer.new_game,
            example=offer.example_game,
            reply=Created[ruleset.view_type],  # type: ignore[name-defined]
            status=201,
            headers=("Idempotency-Key", "X-Api-Key"),
            errors=(401, 404, 409, 422, 503),
        ),
        Route(
            method="DELETE",
            path=game_path(ruleset),
            operation_id=operation_id(ruleset, "delete-game"),
            summary="Delete the game for good (referee)",
            handler=partial(_delete, ruleset),
            status=204,
            headers=("If-Match",),
            errors=(400, 403, 412),
        ),
        *command(Start, "Start the game (referee, or either side without one)", {}),
        *command(Finish, "Finish the game (referee)", {"winner": side}, referee_only=True),
        *command(
            Edit,
            "Change units, the table or the sides, all or nothing (referee)",
            offer.example_edit,
            referee_only=True,
            schema=offer.edit,
        ),
        *(answer if ruleset.plays_by_tape else ()),
        *command(Concede, "Concede", {"side": side}),
        *command(
            StandingOrders,
            "Say how a side reacts without being asked",
            {"side": side, "reactions": "auto"},
        ),
        entry_route(
            ruleset,
            steps.UNDO,
            UndoSchema,
            _undo,
            "Go back to an earlier version (referee, or both sides without one)",
            {"to_version": 0},
        ),
        entry_route(
            ruleset,
            "bot",
            command_schema(ruleset, "bot", BotSchema),
            _bot,
            "Let a bot play one command for a side",
            {"side": side, "policy": "random"},
        ),
    ]
