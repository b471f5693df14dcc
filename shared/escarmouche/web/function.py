"""A service as a Lambda function behind an HTTP API."""

import base64
import gc
import json
import os
import secrets
import sys
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from apig_wsgi import make_lambda_handler
from flask import Flask, Response

from escarmouche.store.dynamodb import DynamoStore
from escarmouche.web.app import refusal, service_app
from escarmouche.web.embedded_metrics import metrics_of
from escarmouche.web.games import GAMES, Games, routes_of
from escarmouche.web.problems import problem
from escarmouche.web.settings import LONGEST_WAIT, Settings
from escarmouche.web.watching import WatchedArchive
from escarmouche.web.webhooks import webhooks_of

Handler = Callable[[dict[str, Any], object], dict[str, Any]]

BODY_ROOM = 6 * 1024 * 1024 - 16 * 1024  # Lambda's limit on a reply, less the headers
ALWAYS_FITS = BODY_ROOM // 6  # JSON's longest escape takes six bytes for one


def handler_of(
    create_app: Callable[[Settings, Games], Flask],
    environment: Mapping[str, str] = os.environ,
    library: Mapping[str, Any] | None = None,
) -> Handler:
    metrics = metrics_of(environment)
    settings = Settings(
        WatchedArchive(DynamoStore(environment.get("ESCARMOUCHE_TABLE", "")), metrics),
        # A function that was given no key makes games for nobody, and not for everybody.
        api_key=environment.get("ESCARMOUCHE_API_KEY") or secrets.token_hex(32),
        longest_wait=min(float(environment.get("ESCARMOUCHE_LONGEST_WAIT", 0)), LONGEST_WAIT),
        request_log=sys.stdout,
        metrics=metrics,
        webhooks=webhooks_of(environment),
        library=library or {},
    )
    service = create_app.__module__.removeprefix("escarmouche.").removesuffix(".app")

    @cache
    def whole_handler(games: Games) -> Handler:
        return _adapt(create_app(settings, games))

    @cache
    def stateless_handler(game: str) -> Handler:
        routes = routes_of(service, (f"{game}_stateless",))
        return _adapt(service_app(create_app.__module__, routes, settings)) if routes else whole_handler((game,))

    def handler_for(path: str) -> Handler:
        """A cold start loads only the game in the path, and not its commands unless the call is in a stored game."""
        for game in GAMES:
            if path.startswith(f"/v1/{game}/{service}/"):
                return stateless_handler(game)
            if f"{path}/".startswith(f"/v1/{game}/"):
                return whole_handler((game,))
        return whole_handler(GAMES)

    def handler(event: dict[str, Any], context: object) -> dict[str, Any]:
        reply = handler_for(event["rawPath"])(event, context)
        metrics.flush()
        if not gc.isenabled():  # The entry point turned it off for the cold start.
            gc.freeze()
            gc.enable()
        if not reply["isBase64Encoded"]:
            body = reply["body"].encode()
            if not _fits_as_text(body):
                reply |= {"body": base64.b64encode(body).decode(), "isBase64Encoded": True}
        return reply

    return handler


def _adapt(app: Flask) -> Handler:
    app.after_request(_within_limit)
    return make_lambda_handler(app)


def _fits_as_text(body: bytes) -> bool:
    """The body travels as a string inside JSON, where every quote doubles. Base64 adds a third, whatever it holds."""
    return len(body) <= ALWAYS_FITS or len(json.dumps(body.decode(errors="replace"))) <= BODY_ROOM


def _within_limit(response: Response) -> Response:
    """Lambda would turn a longer reply into a bare 500. Only a batch, which stores nothing, gets that long."""
    if (response.content_length or 0) <= BODY_ROOM * 3 // 4 or _fits_as_text(response.get_data()):
        return response
    too_large = problem(413, "too_large", "The reply would pass a function's limit of 6 MB. Ask for less at once.")
    return refusal(too_large)
