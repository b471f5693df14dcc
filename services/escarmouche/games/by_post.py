"""The routes that let two people play with no referee to settle things between them."""

from functools import partial
from typing import Any

from flask import Response
from msgspec import Struct

from escarmouche.games.offer import Offer
from escarmouche.play import claims, erasure
from escarmouche.play.game import ERASE, Game
from escarmouche.play.seats import Seat
from escarmouche.play.steps import Step
from escarmouche.play.submission import Terms, submit
from escarmouche.rules.core.commands.offer_draw import OfferDraw
from escarmouche.rules.core.commands.ready import Ready
from escarmouche.rules.core.ruleset import Ruleset
from escarmouche.schemas.base import Strict
from escarmouche.web.call import Call
from escarmouche.web.commands import command_routes, command_schema, entry_route
from escarmouche.web.replies import json_reply
from escarmouche.web.routes import Route, game_path, operation_id


class Erasure(Struct, frozen=True):
    """`erased` is false while the other side has yet to ask."""

    erased: bool


def _claim(call: Call, game: Game, seat: Seat, body: dict[str, Any]) -> Step:
    return claims.decide_claim(game, seat, call.archive.clock(), body.get("dice"))


def _erase(ruleset: Ruleset[Any], call: Call) -> Response:
    game, seat = call.sit_down(ruleset)
    decide = partial(erasure.decide_erasure, seat=seat)
    try:
        record, _ = submit(call.archive, game, seat, decide, Terms(versions=call.versions_matched))
    except erasure.AlreadyAsked:
        return json_reply(Erasure(False), call.language)
    return json_reply(Erasure(record.deleted), call.language)


def routes(offer: Offer) -> list[Route]:
    ruleset, side = offer.ruleset, {"side": offer.example_side}
    return [
        *command_routes(ruleset, Ready, "Accept the armies, in a game with a ready check", side),
        *command_routes(ruleset, OfferDraw, "Offer a draw, or accept one", side),
        entry_route(
            ruleset,
            claims.CLAIM,
            command_schema(ruleset, claims.CLAIM, Strict),
            _claim,
            "Make a side whose deadline has passed pass, or forfeit",
            {},
        ),
        Route(
            method="POST",
            path=game_path(ruleset, ERASE),
            operation_id=operation_id(ruleset, ERASE),
            summary="Delete a finished game for good (both sides, or the referee)",
            handler=partial(_erase, ruleset),
            reply=Erasure,
            reply_example={"erased": False},
            headers=("If-Match",),
            errors=(400, 403, 412),
        ),
    ]
