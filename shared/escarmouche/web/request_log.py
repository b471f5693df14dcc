"""One line of JSON a request. Of what a caller sent it holds only the method, so no token or key can reach it."""

import random
import threading
from contextlib import suppress
from datetime import UTC, datetime
from typing import TextIO
from wsgiref.types import WSGIEnvironment

import msgspec
from msgspec import Struct

from escarmouche.play.records import timestamp

METHODS = frozenset({"DELETE", "GET", "HEAD", "OPTIONS", "PATCH", "POST", "PUT"})
_writing = threading.Lock()  # A text stream is not safe for threads.


class Line(Struct, frozen=True, kw_only=True, omit_defaults=True):
    time: str
    request_id: str
    method: str
    route: str | None  # as OpenAPI writes it; None for a preflight, or when no route matched
    status: int
    duration_ms: float
    store_error: str | None = None


def request_id(environ: WSGIEnvironment) -> str:
    """API Gateway's own, where there is one."""
    return str(environ.get("apig_wsgi.request_context", {}).get("requestId") or f"{random.getrandbits(64):016x}")


def now() -> str:
    return timestamp(datetime.now(UTC))


def write(log: TextIO, line: Line) -> None:
    with _writing, suppress(OSError):  # A full disk or a closed pipe must not lose the reply to a stored command.
        log.write(f"{msgspec.json.encode(line).decode()}\n")
        log.flush()
