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
from escarmouche.web.app import refusal
from escarmouche.web.embedded_metrics import metrics_of
from escarmouche.web.games import GAMES, Games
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

    @cache
    def handler_for(games: Games) -> Handler:
        app = create_app(settings, games)
        app.after_request(_within_limit)
        return make_lambda_handler(app)

    def handler(event: dict[str, Any], context: object) -> dict[str, Any]:
        # A cold start then loads the rules of one game, and not of all.
        named = tuple(game for game in GAMES if f"{event['rawPath']}/".startswith(f"/v1/{game}/"))
        reply = handler_for(named or GAMES)(event, context)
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


def _fits_as_text(body: bytes) -> bool:
    """The body travels as a string inside JSON, where every quote doubles. Base64 adds a third, whatever it holds."""
    return len(body) <= ALWAYS_FITS or len(json.dumps(body.decode(errors="replace"))) <= BODY_ROOM


def _within_limit(response: Response) -> Response:
    """Lambda would turn a longer reply into a bare 500. Only a batch, which stores nothing, gets that long."""
    if (response.content_length or 0) <= BODY_ROOM * 3 // 4 or _fits_as_text(response.get_data()):
        return response
    too_large = problem(413, "too_large", "The reply would pass a function's limit of 6 MB. Ask for less at once.")
    return refusal(too_large)
