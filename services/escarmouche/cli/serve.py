"""Running the gateway on granian, with an event loop in front of it."""

import gc
import http.client
import multiprocessing
import os
import sys
import tempfile
import time
from collections.abc import Callable, Container, Mapping
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from wsgiref.types import WSGIApplication

import click
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from escarmouche.cli.front.commits import Commits
from escarmouche.cli.front.followers import Followers
from escarmouche.cli.front.loop import Front
from escarmouche.cli.front.rate_limits import RateLimits
from escarmouche.cli.gateway import SINGLE_CALLS, Gateway
from escarmouche.cli.notifying import kept_running, notify, read_webhooks
from escarmouche.cli.ports import Address, address_of, reserved
from escarmouche.cli.processes import end_with_parent
from escarmouche.cli.prometheus import PrometheusMetrics
from escarmouche.cli.stores import Storage
from escarmouche.web.metrics import Metrics
from escarmouche.web.settings import Settings
from escarmouche.web.watching import WatchedArchive
from escarmouche.web.webhooks import Webhooks

THREADS = 64  # of a worker, at most: they are started as they are needed
CONNECTIONS = 10_000  # of a worker
OTHER_FILES = 512  # that a worker may have open, such as two of SQLite's for each thread
FOLLOWERS_SHARE = 0.8  # of the connections, so that a command can always get in
SWITCH_SECONDS = 0.002  # for which a slow request keeps the interpreter, each of the dozen times that another needs it
FIRST_REQUEST = (
    """curl {url}/v1/traveller/actions/check -d '{{"character": {{"skills": {{"recon": 1}}}}, "skill": "recon"}}'"""
)


class Options(NamedTuple):
    """What every process of a server is given."""

    storage: Storage
    commits: Commits
    api_key: str | None = None
    request_log: bool = False
    limits: RateLimits | None = None
    metrics_folder: Path | None = None
    webhooks: Webhooks | None = None
    library: Mapping[str, Any] | None = None

    def metrics(self) -> Metrics:
        """Once in each process."""
        return PrometheusMetrics(self.metrics_folder) if self.metrics_folder else Metrics()


def serve(
    host: str,
    port: int,
    prepare: Callable[[], Storage],
    workers: int,
    request_log: bool,
    metrics: bool = False,
    limits: RateLimits | None = None,
    library: Mapping[str, Any] | None = None,
) -> None:
    address = address_of(host, port)
    api_key = os.environ.get("ESCARMOUCHE_API_KEY") or None
    if not (api_key or address.is_loopback):
        raise click.ClickException(
            f"Other machines can reach {host}. Set ESCARMOUCHE_API_KEY, which making a game will then need."
        )
    webhooks = read_webhooks()
    with reserved(address, port) as port, ExitStack() as ending:
        storage = prepare()
        ending.callback(storage.finish)
        folder = Path(ending.enter_context(tempfile.TemporaryDirectory(prefix="escarmouche-"))) if metrics else None
        options = Options(storage, Commits(workers), api_key, request_log, limits, folder, webhooks, library)
        if webhooks:
            ending.enter_context(kept_running(partial(_notify, options, webhooks)))
        # A process of its own: a thread would be forked, in who knows what state, into each worker.
        multiprocessing.Process(target=_announce, args=(address, port, storage.name), daemon=True).start()
        run(str(address), port, workers, partial(front, options))


def run(address: str, port: int, workers: int, load: Callable[[], WSGIApplication | Front]) -> None:
    """Each worker calls `load` once. A benchmark runs other apps here, to compare like with like."""
    connections = allow_connections()
    server = Granian(
        "escarmouche",
        address=address,
        port=port,
        interface=Interfaces.RSGI,
        websockets=False,
        workers=workers,
        backlog=connections,
        backpressure=connections,
        log_level=LogLevels.error,
        respawn_failed_workers=True,
        workers_kill_timeout=2,
    )
    server.serve(target_loader=partial(_loaded, load), wrap_loader=False)


def front(
    options: Options,
    gateway: Callable[[Settings], WSGIApplication] = Gateway,
    quick_paths: Container[str] = SINGLE_CALLS,
) -> Front:
    """One worker's."""
    store, metrics = options.storage.open(), options.metrics()
    settings = Settings(
        WatchedArchive(store, metrics, options.commits.announce),
        options.api_key,
        request_log=sys.stderr if options.request_log else None,
        metrics=metrics if options.metrics_folder else None,
        webhooks=options.webhooks,
        library=options.library or {},
    )
    app = gateway(settings)
    if isinstance(metrics, PrometheusMetrics):
        app = metrics.beside(app, options.api_key)
    followers = Followers(store, most=int(FOLLOWERS_SHARE * allow_connections()))
    options.commits.listen(followers.hear)
    return Front(app, THREADS, followers, options.limits, metrics, quick_paths)


def allow_connections() -> int:
    """Raises this process's limit on open files, often 1,024, as far as it may. Returns how many connections fit."""
    if sys.platform == "win32":
        return CONNECTIONS
    import resource

    wanted = CONNECTIONS + OTHER_FILES
    files, most = (wanted if each < 0 else each for each in resource.getrlimit(resource.RLIMIT_NOFILE))
    if files < wanted:
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(wanted, most), most))
            files = min(wanted, most)
    return min(CONNECTIONS, max(files - OTHER_FILES, files // 2))


def _loaded(load: Callable[[], WSGIApplication | Front]) -> Any:
    end_with_parent()
    app = load()
    gc.freeze()  # A full collection stops every thread, and most of what it would walk through is the app itself.
    sys.setswitchinterval(SWITCH_SECONDS)
    return app if isinstance(app, Front) else Front(app, THREADS)


def _notify(options: Options, webhooks: Webhooks) -> None:
    allow_connections()
    notify(options.storage.open(), webhooks, options.metrics(), options.commits)


def _announce(address: Address, port: int, kept_in: str) -> None:
    """Once a request is really answered, so that a script may wait for this line."""
    end_with_parent()
    host = ("127.0.0.1" if address.version == 4 else "::1") if address.is_unspecified else str(address)
    while not _answers(host, port):
        time.sleep(0.05)
    url = f"http://[{host}]:{port}" if address.version == 6 else f"http://{host}:{port}"
    everywhere = ", and on this machine's other addresses" if address.is_unspecified else ""
    click.echo(f"Escarmouche listens on {url}{everywhere}\nGames are kept in {kept_in}")
    click.echo(f"Play at {url}/\nAPI reference: {url}/docs")
    click.echo(f"Try:\n  {FIRST_REQUEST.format(url=url)}")


def _answers(host: str, port: int) -> bool:
    connection = http.client.HTTPConnection(host, port, timeout=5)
    try:
        connection.request("GET", "/v1/health")
        return connection.getresponse().status == 200
    except (OSError, http.client.HTTPException):
        return False
    finally:
        connection.close()
