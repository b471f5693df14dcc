"""A Flask app from a service's routes."""

import re
import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from escarmouche.play.errors import DamagedGame
from escarmouche.rules.core import work
from escarmouche.schemas.fields import ID_PATTERN
from escarmouche.store.interface import StoreUnavailable
from escarmouche.web import request_log
from escarmouche.web.call import Call, language_of
from escarmouche.web.compression import compress
from escarmouche.web.front import Held, Visit, current_visit
from escarmouche.web.lean_flask import LeanFlask
from escarmouche.web.problems import EXPECTED, Problem, problem, problem_of
from escarmouche.web.replies import problem_reply
from escarmouche.web.routes import Route
from escarmouche.web.settings import Settings

# Any origin may call: a virtual tabletop runs on any host and port, and tokens never travel in cookies.
EVERY_REPLY = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Expose-Headers": "ETag, Location, Retry-After, Server-Timing, X-Request-Id",
    "Timing-Allow-Origin": "*",
    "Vary": "Accept-Encoding, Accept-Language, Authorization",
    "X-Content-Type-Options": "nosniff",
}
PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST, PUT, DELETE",
    "Access-Control-Allow-Headers": (
        "Accept-Language, Authorization, Content-Type, Idempotency-Key, If-Match, If-None-Match, Prefer, X-Api-Key, "
        "X-Request-Id, traceparent, tracestate"
    ),
    "Access-Control-Max-Age": "86400",
}
STORE_ERROR = "escarmouche.store_error"
PROBLEM_CODE = "escarmouche.problem_code"
GAME_IN_PATH = re.compile(rf"/v1/[^/]+/games/({ID_PATTERN})(?=/|$)")
HEADERS = list(EVERY_REPLY.items())


def service_app(name: str, routes: Iterable[Route], settings: Settings) -> Flask:
    app = LeanFlask(name, static_folder=None)
    app.url_map.merge_slashes = False
    for route in routes:
        rule = route.path.replace("{", "<").replace("}", ">")
        app.add_url_rule(rule, route.operation_id, _view(route, settings), methods=[route.method])
    app.register_error_handler(HTTPException, _http_error)
    app.wsgi_app = partial(_frame_request, app.wsgi_app, settings)  # type: ignore[method-assign]
    return app


def _view(route: Route, settings: Settings) -> Callable[..., Response]:
    def view(**_: Any) -> Response:
        # The request itself, since every read through Flask's proxy is slow.
        call = Call(request._get_current_object(), settings)  # type: ignore[attr-defined]
        visit = current_visit.get()
        if visit and visit.refusal:
            return _refusal_of_front(visit.refusal, visit)
        try:
            with call.scope, work.bounded():
                return compress(route.handler(call), call.header("Accept-Encoding"))
        except EXPECTED as error:
            if isinstance(error, StoreUnavailable | DamagedGame):  # Only the operator can mend these.
                request.environ[STORE_ERROR] = str(error)
            return refusal(problem_of(error))
        except Held as held:
            assert visit
            visit.held = held.with_traceback(None)  # A traceback would keep the game in memory.
            return Response()

    return view


def refusal(problem: Problem) -> Response:
    """The reply to the current request, whose line in the log gets the problem's code."""
    request.environ[PROBLEM_CODE] = problem.code
    return problem_reply(problem, language_of(request.headers.get("Accept-Language", "")))


def _refusal_of_front(problem: Problem, visit: Visit) -> Response:
    response = refusal(problem)
    if visit.retry_after:
        response.headers["Retry-After"] = str(visit.retry_after)
    return response


def _frame_request(
    app: WSGIApplication, settings: Settings, environ: WSGIEnvironment, start_response: StartResponse
) -> Iterable[bytes]:
    """Times and logs a request, and adds the common headers. Flask's hooks would cost as much as an attack."""
    visit = current_visit.get()
    started = visit.arrived if visit else time.perf_counter()

    def start(status: str, headers: list[tuple[str, str]], *error: Any) -> Any:
        if visit and visit.held:
            return start_response(status, headers)
        duration_ms = round((time.perf_counter() - started) * 1000, 2)
        request_id = request_log.request_id(environ)
        if settings.request_log or settings.metrics:
            _record(settings, _line(environ, request_id, int(status[:3]), duration_ms, headers))
        own = [("Server-Timing", f"app;dur={duration_ms:.2f}"), ("X-Request-Id", request_id)]
        return start_response(status, headers + HEADERS + own, *error)

    # A preflight is answered for any address, so that a browser goes on to read the 404.
    if environ["REQUEST_METHOD"] == "OPTIONS":
        return Response(status=204, headers=PREFLIGHT)(environ, start)
    return app(environ, start)


def _record(settings: Settings, line: request_log.Line) -> None:
    if settings.request_log:
        request_log.write(settings.request_log, line)
    if settings.metrics:
        settings.metrics.request(line)


def _line(
    environ: WSGIEnvironment, request_id: str, status: int, duration_ms: float, headers: list[tuple[str, str]]
) -> request_log.Line:
    made = dict(headers).get("Location", "") if status == 201 else ""
    game = GAME_IN_PATH.match(environ["PATH_INFO"]) or GAME_IN_PATH.match(made)
    method = environ["REQUEST_METHOD"]
    rule = getattr(environ.get("werkzeug.request"), "url_rule", None)
    return request_log.Line(
        time=request_log.now(),
        request_id=request_id,
        method=method if method in request_log.METHODS else "OTHER",
        route=rule.rule.replace("<", "{").replace(">", "}") if rule else None,
        status=status,
        duration_ms=duration_ms,
        store_error=environ.get(STORE_ERROR),
        game_id=game[1] if game else None,
        code=environ.get(PROBLEM_CODE),
        caller_request_id=request_log.caller_request_id(environ),
        traceparent=request_log.traceparent(environ),
    )


def _http_error(error: HTTPException) -> Response:
    """Flask has logged an unexpected exception by the time it arrives here as a 500."""
    status = error.code or 500
    code, detail = {
        404: ("not_found", "There is no such route. /openapi.yaml lists them all."),
        405: ("method_not_allowed", f"This route does not take {request.method}."),
        500: ("internal", "The server has met a fault of its own."),
    }.get(status, ("malformed", "The request could not be read."))
    response = refusal(problem(status, code, detail))
    if isinstance(error, MethodNotAllowed):
        response.headers["Allow"] = ", ".join(sorted(error.valid_methods or ()))
    return response
