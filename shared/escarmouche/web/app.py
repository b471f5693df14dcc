"""A Flask app from a service's routes."""

import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TextIO

from flask import Flask, Request, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from escarmouche.store.interface import StoreUnavailable
from escarmouche.web import request_log
from escarmouche.web.call import Call, language_of
from escarmouche.web.problems import EXPECTED, problem, problem_of
from escarmouche.web.replies import problem_reply
from escarmouche.web.routes import Route
from escarmouche.web.settings import Settings

# Any origin may call: a virtual tabletop runs on any host and port, and tokens never travel in cookies.
EVERY_REPLY = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Expose-Headers": "ETag, Location, Retry-After, Server-Timing, X-Request-Id",
    "Timing-Allow-Origin": "*",
    "Vary": "Accept-Language, Authorization",
    "X-Content-Type-Options": "nosniff",
}
PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST, DELETE",
    "Access-Control-Allow-Headers": (
        "Accept-Language, Authorization, Content-Type, Idempotency-Key, If-Match, If-None-Match, Prefer, X-Api-Key"
    ),
    "Access-Control-Max-Age": "86400",
}
STARTED, STORE_ERROR = "escarmouche.started", "escarmouche.store_error"


class _Service(Flask):
    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """Nothing here is async, and Flask would ask that of every hook on every request."""
        return func


def _request() -> Request:
    """Past Flask's proxy, which makes each look at the request cost more than the look itself."""
    current: Request = request._get_current_object()  # type: ignore[attr-defined]
    return current


def service_app(name: str, routes: Iterable[Route], settings: Settings) -> Flask:
    app = _Service(name, static_folder=None)
    app.url_map.merge_slashes = False
    for route in routes:
        rule = route.path.replace("{", "<").replace("}", ">")
        app.add_url_rule(rule, route.operation_id, _view(route, settings), methods=[route.method])
    app.before_request(_begin)
    app.after_request(partial(_end, settings.request_log))
    app.register_error_handler(HTTPException, _http_error)
    return app


def _view(route: Route, settings: Settings) -> Callable[..., Response]:
    def view(**_: Any) -> Response:
        call = Call(_request(), settings)
        try:
            return route.handler(call)
        except EXPECTED as error:
            if isinstance(error, StoreUnavailable):  # The caller is told only to try again.
                request.environ[STORE_ERROR] = str(error)
            return problem_reply(problem_of(error), call.language)

    return view


def _begin() -> Response | None:
    request = _request()
    request.environ[STARTED] = time.perf_counter()
    # Answered for any address, so that a browser goes on to read the 404.
    return Response(status=204, headers=PREFLIGHT) if request.method == "OPTIONS" else None


def _end(log: TextIO | None, response: Response) -> Response:
    request = _request()
    duration_ms = round((time.perf_counter() - request.environ[STARTED]) * 1000, 2)
    request_id = request_log.request_id(request.environ)
    for header in (*EVERY_REPLY.items(), ("Server-Timing", f"app;dur={duration_ms:.2f}"), ("X-Request-Id", request_id)):
        response.headers.add(*header)
    if log:
        line = request_log.Line(
            time=request_log.now(),
            request_id=request_id,
            method=request.method if request.method in request_log.METHODS else "OTHER",
            route=request.url_rule.rule.replace("<", "{").replace(">", "}") if request.url_rule else None,
            status=response.status_code,
            duration_ms=duration_ms,
            store_error=request.environ.get(STORE_ERROR),
        )
        request_log.write(log, line)
    return response


def _http_error(error: HTTPException) -> Response:
    """Flask has logged an unexpected exception by the time it arrives here as a 500."""
    status = error.code or 500
    code, detail = {
        404: ("not_found", "There is no such route. /openapi.yaml lists them all."),
        405: ("method_not_allowed", f"This route does not take {request.method}."),
        500: ("internal", "The server has met a fault of its own."),
    }.get(status, ("malformed", "The request could not be read."))
    response = problem_reply(problem(status, code, detail), language_of(request.headers.get("Accept-Language", "")))
    if isinstance(error, MethodNotAllowed):
        response.headers["Allow"] = ", ".join(sorted(error.valid_methods or ()))
    return response
