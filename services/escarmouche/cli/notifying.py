"""The process of `serve` that sends notifications, so that no receiver can hold up a worker."""

import asyncio
import multiprocessing
import multiprocessing.connection
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from escarmouche.cli.front.commits import Commits
from escarmouche.cli.processes import end_with_parent
from escarmouche.notifications.courier import Courier
from escarmouche.notifications.outbox import Outbox
from escarmouche.notifications.worker import Worker
from escarmouche.play.archive import Archive
from escarmouche.store.interface import GameStore
from escarmouche.web.metrics import Metrics
from escarmouche.web.webhooks import Webhooks, webhooks_of

NICENESS = 5  # When the processor is short, commands come first.
RESTART_SECONDS = 1.0


def read_webhooks() -> Webhooks | None:
    try:
        return webhooks_of(os.environ)
    except ValueError as error:
        raise click.ClickException(str(error)) from error


def notify(store: GameStore, webhooks: Webhooks, metrics: Metrics, commits: Commits) -> None:
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    courier = Courier(Outbox(Archive(store), webhooks, metrics.delivery))
    asyncio.run(Worker(courier, store).run(commits.listen))


@contextmanager
def kept_running(work: Callable[[], None]) -> Iterator[None]:
    """Runs `work` in a process, and in a new one whenever that dies, as granian does for its workers."""
    keeper = multiprocessing.Process(target=_keep, args=(work,))
    keeper.start()
    try:
        yield
    finally:
        keeper.terminate()
        keeper.join()


def _keep(work: Callable[[], None]) -> None:
    """A process of its own: the server has threads by the time of a restart, and must not be forked then."""
    _ignore_group_signals()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    server = multiprocessing.parent_process()
    assert server
    while server.is_alive():
        child = multiprocessing.Process(target=_work_while_kept, args=(work,), daemon=True)
        child.start()
        try:
            multiprocessing.connection.wait([server.sentinel, child.sentinel])
        finally:
            child.kill()
            child.join()
        time.sleep(RESTART_SECONDS)


def _work_while_kept(work: Callable[[], None]) -> None:
    """A keeper that is killed cannot end its child, and on Windows `terminate` kills."""
    _ignore_group_signals()
    end_with_parent()
    work()


def _ignore_group_signals() -> None:
    """They are for the server to act on."""
    for name in ("SIGINT", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.SIG_IGN)
