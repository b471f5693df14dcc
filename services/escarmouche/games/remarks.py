"""The routes that roll dice and write notes into a game's log."""

from functools import cache, partial
from typing import Any

import msgspec

from escarmouche.games.offer import Offer
from escarmouche.play import remarks
from escarmouche.play.game import Game
from escarmouche.play.seats import Seat
from escarmouche.play.steps import Step
from escarmouche.schemas.base import Strict, extended
from escarmouche.schemas.derive import schema_of
from escarmouche.schemas.dice import faces
from escarmouche.web.call import Call
from escarmouche.web.commands import entry_route
from escarmouche.web.routes import Route


@cache
def _roll_schema() -> type[Strict]:
    return extended(schema_of(remarks.FreeRoll), "RollRequest", dice=faces())


def _roll(call: Call, game: Game, seat: Seat, body: dict[str, Any]) -> Step:
    return remarks.decide_roll(game, seat, msgspec.convert(body, remarks.FreeRoll), body.get("dice"))


def _note(call: Call, game: Game, seat: Seat, body: dict[str, Any]) -> Step:
    return remarks.decide_note(game, seat, msgspec.convert(body, remarks.Note))


def routes(offer: Offer) -> list[Route]:
    ruleset, note_schema = offer.ruleset, partial(schema_of, remarks.Note, "NoteRequest")
    return [
        entry_route(ruleset, remarks.ROLL, _roll_schema, _roll, "Roll dice into the log", {"formula": "2D6+1"}),
        entry_route(ruleset, remarks.NOTE, note_schema, _note, "Write in the log", {"text": "Night falls."}),
    ]
