"""The routes that look at a game and change nothing."""

import inspect
import time
from functools import partial
from typing import Any, Generic

from flask import Response
from marshmallow import ValidationError, validates_schema
from msgspec import Struct
from msgspec.structs import replace

from escarmouche.games.offer import Offer
from escarmouche.play import export, views
from escarmouche.play.choices import as_offered, choices_for
from escarmouche.play.errors import Forbidden
from escarmouche.play.game import Game
from escarmouche.play.picture import picture
from escarmouche.play.views import Entry, EventT
from escarmouche.rules.core.battle import Battle, Measurement
from escarmouche.rules.core.choices import Choice
from escarmouche.rules.core.lengths import DECIMALS
from escarmouche.rules.core.measures import as_place, measures_of
from escarmouche.rules.core.ruleset import Ruleset
from escarmouche.schemas.base import Strict
from escarmouche.schemas.fields import Id, Point, Real, Whole, one
from escarmouche.web.caching import seat_headers, unless_held
from escarmouche.web.call import Call
from escarmouche.web.commands import ViewT
from escarmouche.web.front import Held, Hold, current_visit
from escarmouche.web.metrics import Metrics
from escarmouche.web.replies import json_reply, page_of
from escarmouche.web.routes import Route, game_path, operation_id

POLL_SECONDS = 0.05
USUAL_PAGE, LONGEST_PAGE = 100, 1_000


class Choices(Struct, frozen=True):
    version: int
    choices: list[Choice]


class LogPage(Struct, Generic[EventT, ViewT], frozen=True):
    """While `more` is true, ask again with `after` set to the last entry's version. `game` is the newest view.
    If you send `Prefer: return=minimal`, a page with no entries leaves `game` out."""

    entries: list[Entry[EventT]]
    more: bool
    game: ViewT


class ChoicesQuery(Strict):
    unit = Id("Only this unit's choices.")


class AfterQuery(Strict):
    after = Whole(0, 10**9, "The last version that you have; 0 unless given.")


class LogQuery(AfterQuery):
    wait = Real(
        0, 10**9, "Seconds to hold the call while there is no news. The server may allow fewer, and 25 at most."
    )
    limit = Whole(1, LONGEST_PAGE, f"{USUAL_PAGE} unless given.")


class PlaceSchema(Strict):
    """A unit or a point."""

    unit = Id()
    point = Point()

    @validates_schema
    def _is_one_or_the_other(self, place: dict[str, Any], **_: Any) -> None:
        if len(place) != 1:
            raise ValidationError("Give either `unit` or `point`.")


class MeasureSchema(Strict):
    start = one(PlaceSchema, required=True, data_key="from", attribute="from")
    end = one(PlaceSchema, required=True, data_key="to", attribute="to")


CHOICES, AFTER, LOG, MEASURE = ChoicesQuery(), AfterQuery(), LogQuery(), MeasureSchema()


def _view(ruleset: Ruleset[Any], call: Call) -> Response:
    game, seat = call.sit_down(ruleset)
    return unless_held(call, game.version, seat, lambda: json_reply(views.view(game, seat), call.language))


def _choices(ruleset: Ruleset[Any], call: Call) -> Response:
    game, seat = call.sit_down(ruleset)
    if unit := call.query(CHOICES).get("unit"):
        game.seen_from(seat).unit(unit)
    choices = Choices(game.version, [as_offered(choice) for choice in choices_for(game, seat, unit)])
    return json_reply(choices, call.language, headers=seat_headers(call, game.version, seat))


def _log(ruleset: Ruleset[Any], call: Call) -> Response:
    game, seat = call.sit_down(ruleset)
    query = call.query(LOG)
    after, wait = query.get("after", 0), query.get("wait", 0)
    game, waited_in_full = _with_news(call, game, after, wait)
    game.check_seated(seat)
    has_news = game.version > after
    headers = {"Cache-Control": "no-store"} | ({} if has_news or waited_in_full else {"Retry-After": "1"})
    if not has_news and call.prefers_minimal:
        return json_reply({"entries": [], "more": False}, call.language, headers=headers)
    records = call.archive.records(game.id, after, min(game.version, after + query.get("limit", USUAL_PAGE)))
    view = views.view(game, seat)
    entries: list[Any] = page_of((views.entry(game, record, seat) for record in records), call.language, view)
    return json_reply(LogPage(entries, after + len(entries) < game.version, view), call.language, headers=headers)


def _with_news(call: Call, game: Game, after: int, wait: float) -> tuple[Game, bool]:
    """The game once it is past a version or the time is up, and whether we could wait for as long as was asked."""
    if game.version > after or not wait:
        return game, True
    if game.is_finished:
        return game, False
    seconds = min(wait, call.settings.longest_wait)
    visit = current_visit.get()
    if visit and visit.hold is Hold.ALLOWED:
        raise Held(game.version, seconds)
    if visit and visit.hold:
        return game, visit.hold is Hold.OVER and wait == seconds
    if not seconds or not call.settings.waiters.acquire(blocking=False):
        return game, False
    try:
        return _poll(call, game, after, seconds), wait == seconds
    finally:
        call.settings.waiters.release()


def _poll(call: Call, game: Game, after: int, seconds: float) -> Game:
    """A function has no event loop to hold the call, and hears of no commit."""
    deadline, metrics = time.monotonic() + seconds, call.settings.metrics or Metrics()
    metrics.followers(1)
    try:
        while game.version <= after and time.monotonic() < deadline:
            time.sleep(POLL_SECONDS)
            game = call.archive.load(game.ruleset, game.id)
        return game
    finally:
        metrics.followers(-1)


def _place(battle: Battle[Any], body: dict[str, Any], field: str) -> Any:
    if "unit" in body[field]:
        return battle.unit(body[field]["unit"], f"{field}.unit")
    measures_of(battle).check_on_table(point := tuple(body[field]["point"]), f"{field}.point")
    return point


def _measure(ruleset: Ruleset[Any], call: Call) -> Response:
    game, seat = call.sit_down(ruleset)
    game.check_has_map()
    body, battle = call.body(MEASURE), game.seen_from(seat)
    start, end = _place(battle, body, "from"), _place(battle, body, "to")
    if inspect.isfunction(own := inspect.getattr_static(battle, "measure")):  # as a game written for 0.1.0 may have
        measured = own(battle, start, end)
    else:
        measured = ruleset.measures(battle).look(as_place(start), as_place(end))
    return json_reply(replace(measured, distance=round(measured.distance, DECIMALS)), call.language)


def _export(ruleset: Ruleset[Any], call: Call) -> Response:
    game, seat = call.sit_down(ruleset)
    if not (seat.is_referee or game.is_finished):
        raise Forbidden("Until the game is finished, its record is the referee's alone.")
    after = call.query(AFTER).get("after", 0)
    heading, records = export.heading(game, after), call.archive.records(game.id, after, game.version)
    entries = page_of((export.export_entry(game, record) for record in records), call.language, heading)
    page = replace(heading, entries=entries, more=after + len(entries) < game.version)
    return json_reply(page, call.language, headers={"Cache-Control": "no-store"})


def _board(ruleset: Ruleset[Any], call: Call) -> Response:
    game, seat = call.sit_down(ruleset)
    game.check_has_map()
    headers = {"Content-Type": "image/svg+xml", "Content-Security-Policy": "default-src 'none'"}
    return unless_held(call, game.version, seat, lambda: Response(picture(game, seat), headers=headers))


def routes(offer: Offer) -> list[Route]:
    ruleset = offer.ruleset
    event: Any = ruleset.event_type
    view: Any = ruleset.view_type

    def get(operation: str, name: str, handler: Any, summary: str, **more: Any) -> Route:
        path, full_name = game_path(ruleset, operation), operation_id(ruleset, "get", name)
        return Route(
            method="GET", path=path, operation_id=full_name, summary=summary, handler=partial(handler, ruleset), **more
        )

    return [
        get("", "game", _view, "The game as the caller may see it", reply=view, headers=("If-None-Match",)),
        get(
            "choices",
            "choices",
            _choices,
            "Commands that the caller may post as they are",
            reply=Choices,
            query=ChoicesQuery,
        ),
        get("log", "log", _log, "What has happened, or wait for it to", reply=LogPage[event, view], query=LogQuery),
        get(
            "export",
            "export",
            _export,
            "The whole record, for `escarmouche verify`",
            reply=export.Export[event],
            query=AfterQuery,
            errors=(403,),
        ),
        get(
            "board.svg",
            "board",
            _board,
            "A picture of the table",
            reply=str,
            media_type="image/svg+xml",
            headers=("If-None-Match",),
        ),
        Route(
            method="POST",
            path=game_path(ruleset, "measure"),
            operation_id=operation_id(ruleset, "measure"),
            summary="Distance, sight and cover between two units or points",
            handler=partial(_measure, ruleset),
            body=MeasureSchema,
            example={"from": {"unit": offer.example_unit}, "to": {"point": [10, 10]}},
            reply=Measurement,
        ),
    ]
