"""Running the gateway on a production WSGI server."""

import http.client
import ipaddress
import multiprocessing
import multiprocessing.connection
import os
import socket
import threading
import time
from functools import partial
from pathlib import Path

import click
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from escarmouche.cli.gateway import Gateway
from escarmouche.play.archive import Archive
from escarmouche.store.interface import StoreUnavailable
from escarmouche.store.sqlite import SqliteStore
from escarmouche.web.settings import WAITERS, Settings

THREADS = WAITERS + 24  # so that held calls starve nothing
CONNECTIONS = 1_024
FIRST_REQUEST = (
    """curl {url}/v1/traveller/actions/check -d '{{"character": {{"skills": {{"recon": 1}}}}, "skill": "recon"}}'"""
)


def serve(host: str, port: int, data: Path, workers: int) -> None:
    address, port = _free_address(host, port)
    api_key = os.environ.get("ESCARMOUCHE_API_KEY") or None
    if not (api_key or address.is_loopback):
        raise click.ClickException(
            f"Other machines can reach {host}. Set ESCARMOUCHE_API_KEY, which making a game will then need."
        )
    database = _prepared(data)
    server = Granian(
        "escarmouche",
        address=str(address),
        port=port,
        interface=Interfaces.WSGI,
        workers=workers,
        blocking_threads=THREADS,
        backpressure=CONNECTIONS,
        log_level=LogLevels.error,
        respawn_failed_workers=True,
        workers_kill_timeout=2,
    )
    # A process of its own: a thread would be forked, in who knows what state, into each worker.
    multiprocessing.Process(target=_announce, args=(address, port, database), daemon=True).start()
    server.serve(target_loader=partial(_application, database, api_key), wrap_loader=False)


Address = ipaddress.IPv4Address | ipaddress.IPv6Address


def _free_address(host: str, port: int) -> tuple[Address, int]:
    """Granian shares a port with whatever Granian already listens there, so we look first."""
    try:
        family, _, _, _, where = min(
            socket.getaddrinfo(host, port, type=socket.SOCK_STREAM), key=lambda found: found[0]
        )
        with socket.create_server((str(where[0]), port), family=family) as probe:
            return ipaddress.ip_address(where[0]), probe.getsockname()[1]
    except (OSError, UnicodeError) as error:
        raise click.ClickException(
            f"Cannot listen on {host} port {port}: {error}. Try another --host or --port."
        ) from error


def _prepared(data: Path) -> Path:
    database = data.resolve() / "games.sqlite3"
    try:
        data.mkdir(parents=True, exist_ok=True)
        SqliteStore(database).close()
    except (OSError, StoreUnavailable) as error:
        raise click.ClickException(f"Cannot keep games in {database}: {error}. Try another --data.") from error
    return database


def _application(database: Path, api_key: str | None) -> Gateway:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    return Gateway(Settings(Archive(SqliteStore(database)), api_key))


def _end_with_parent() -> None:
    """A server that is killed outright cannot stop its workers, which would go on holding the port."""
    if parent := multiprocessing.parent_process():
        multiprocessing.connection.wait([parent.sentinel])
        os._exit(1)


def _announce(address: Address, port: int, database: Path) -> None:
    """Once a request is really answered, so that a script may wait for this line."""
    threading.Thread(target=_end_with_parent, daemon=True).start()
    host = ("127.0.0.1" if address.version == 4 else "::1") if address.is_unspecified else str(address)
    while not _answers(host, port):
        time.sleep(0.05)
    url = f"http://[{host}]:{port}" if address.version == 6 else f"http://{host}:{port}"
    everywhere = ", and on this machine's other addresses" if address.is_unspecified else ""
    click.echo(f"Escarmouche listens on {url}{everywhere}\nGames are kept in {database}")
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
