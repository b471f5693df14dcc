"""One worker's RSGI app: a request's way from the socket to a thread, and back."""

import asyncio
import re
import time
from collections.abc import Container
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from escarmouche.cli.front.followers import Followers, end
from escarmouche.cli.front.rate_limits import RateLimits
from escarmouche.cli.front.threads import Threads
from escarmouche.cli.front.uploads import SMALL_BYTES, Body, Uploads
from escarmouche.cli.front.wsgi import environ_of, reply_of
from escarmouche.web.front import Held, Hold, Visit
from escarmouche.web.metrics import Metrics
from escarmouche.web.problems import problem

FOLLOWER_THREADS = 4  # apart, so that a crowd which wakes at once does not queue ahead of commands
QUICK_BYTES = 2 * 1024  # of a body that the loop itself may answer
HEALTH = "/v1/health"
NEVER_LIMITED = (HEALTH, f"{HEALTH}/writes", "/metrics")
LOG = re.compile(r"/v1/[^/]+/games/([^/]+)/log")
RATE_LIMITED = problem(429, "rate_limited", "Too many requests. Send the same one again after Retry-After.")


class Front:
    def __init__(
        self,
        app: WSGIApplication,
        threads: int,
        followers: Followers | None = None,
        limits: RateLimits | None = None,
        metrics: Metrics | None = None,
        quick_paths: Container[str] = (),
    ) -> None:
        """With no `followers` to tell of commits, a call that waits does so on its thread.

        A call to one of `quick_paths` never waits, and with a short body takes a few milliseconds at most. The loop
        itself then answers it, which is quicker than a thread."""
        self._app, self._followers, self._quick_paths = app, followers, quick_paths
        self._limits, self._metrics = limits or RateLimits(), metrics or Metrics()
        self._uploads = Uploads()
        self._threads, self._follower_threads = Threads(threads), ThreadPoolExecutor(FOLLOWER_THREADS)
        self._batch_thread = Threads(1)  # More would only take the interpreter from each other, and from the games.

    def __rsgi_init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        if self._followers:
            self._followers.start(loop)

    def __rsgi_del__(self, loop: asyncio.AbstractEventLoop) -> None:
        if self._followers:
            self._followers.stop()
            loop.run_until_complete(asyncio.sleep(0))

    async def __rsgi__(self, scope: Any, protocol: Any) -> None:
        environ, body = environ_of(scope), Body()
        declared = int(length.partition(",")[0]) if (length := environ.get("CONTENT_LENGTH")) else None
        is_chunked = "HTTP_TRANSFER_ENCODING" in environ
        try:
            if declared or is_chunked or scope.http_version == "2":
                await self._uploads.read(body, protocol, None if is_chunked else declared, is_chunked)
                environ["CONTENT_LENGTH"] = str(body.size)
                environ.pop("HTTP_TRANSFER_ENCODING", None)
            await self._dispatch(environ, body, protocol)
        finally:
            self._uploads.release(body)

    async def _dispatch(self, environ: WSGIEnvironment, body: Body, protocol: Any) -> None:
        visit, path = Visit(time.perf_counter(), body.refusal), environ["PATH_INFO"]
        if wait := self._wait_for_limit(environ):
            visit.refusal, visit.retry_after = RATE_LIMITED, wait
        if visit.refusal or path == HEALTH:  # Neither runs a rule or asks the store, so neither waits for a thread.
            self._answer(environ, b"", visit, protocol)
        elif path in self._quick_paths and body.size <= QUICK_BYTES:
            self._answer(environ, b"".join(body.chunks), visit, protocol)
        elif self._followers and "wait=" in environ["QUERY_STRING"] and (log := LOG.fullmatch(path)):
            await self._follow(self._followers, log[1], environ, visit, protocol)
        else:
            data, body.chunks = b"".join(body.chunks), []
            is_large_batch = path.endswith("/batch") and body.size > SMALL_BYTES
            threads = self._batch_thread if is_large_batch else self._threads
            await threads.run(partial(self._answer, environ, data, visit, protocol))

    def _wait_for_limit(self, environ: WSGIEnvironment) -> int:
        if environ["PATH_INFO"] in NEVER_LIMITED or environ["REQUEST_METHOD"] == "OPTIONS":
            return 0
        return self._limits.wait_for(environ["REMOTE_ADDR"], environ.get("HTTP_AUTHORIZATION", ""))

    async def _follow(
        self, followers: Followers, game_id: str, environ: WSGIEnvironment, visit: Visit, protocol: Any
    ) -> None:
        """The whole request runs again at each wake, so a token that was revoked meanwhile is refused."""
        visit.hold = Hold.ALLOWED if followers.has_room else Hold.NO_ROOM
        while True:
            with followers.listening(game_id) as news:
                await self._loop.run_in_executor(self._follower_threads, self._answer, environ, b"", visit, protocol)
                held, visit.held = visit.held, None
                if held is None:
                    return
                if not news.done():
                    followers.waits_at(game_id, held.version)
                    if not await self._hold(news, held, visit, protocol):
                        return
            if time.perf_counter() >= visit.arrived + held.seconds:  # Entries that it already has may keep waking it.
                visit.hold = Hold.OVER

    async def _hold(self, news: asyncio.Future[None], held: Held, visit: Visit, protocol: Any) -> bool:
        """Until there is news or the time is up. False if the caller hung up first."""
        timer = self._loop.call_later(visit.arrived + held.seconds - time.perf_counter(), _time_up, visit, news)
        hang_up = self._loop.create_task(_hang_up(protocol, news))
        self._metrics.followers(1)
        try:
            await news
            return not hang_up.done()
        finally:
            self._metrics.followers(-1)
            timer.cancel()
            hang_up.cancel()

    def _answer(self, environ: WSGIEnvironment, data: bytes, visit: Visit, protocol: Any) -> None:
        """It hands the reply to granian itself, which saves the caller a trip through the loop."""
        reply = reply_of(self._app, environ, data, visit)
        if visit.held is None:
            protocol.response_bytes(*reply)


def _time_up(visit: Visit, news: asyncio.Future[None]) -> None:
    visit.hold = Hold.OVER
    end(news)


async def _hang_up(protocol: Any, news: asyncio.Future[None]) -> None:
    await protocol.client_disconnect()
    end(news)
