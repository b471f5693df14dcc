"""`python -m benchmarks.baselines PORT FOLDER`: the services as `serve` runs them, with the baselines beside them."""

import itertools
import sqlite3
import sys
import threading
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, request

from escarmouche.cli import serve, stores
from escarmouche.cli.front.commits import Commits
from escarmouche.cli.gateway import ROUTES, SINGLE_CALLS, Gateway
from escarmouche.web.settings import Settings

ATTACK = next(route for _, route in ROUTES if route.path == "/v1/traveller/shooting/attack")


def echoes(folder: Path) -> Flask:
    assert ATTACK.body
    app, schema, keys, writing = Flask(__name__), ATTACK.body(), itertools.count(), threading.Lock()
    database = sqlite3.connect(folder / "echo.sqlite3", isolation_level=None, check_same_thread=False)
    database.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE echoes (key PRIMARY KEY, body)"
    )

    @app.post("/baseline/load")
    def load() -> Any:
        return schema.load(request.get_json())

    @app.post("/baseline/insert")
    def insert() -> Any:
        with writing:
            database.execute("INSERT INTO echoes VALUES (?, ?)", (next(keys), request.get_data()))
        return request.get_json()

    return app


def with_baselines(folder: Path, settings: Settings) -> WSGIApplication:
    ours, baselines = Gateway(settings), echoes(folder)

    def either(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        return (baselines if environ["PATH_INFO"].startswith("/baseline/") else ours)(environ, start_response)

    return either


if __name__ == "__main__":
    data = Path(sys.argv[2])
    options = serve.Options(stores.sqlite(data), Commits(1))
    quick_paths = SINGLE_CALLS | {"/baseline/load"}  # The echo is served as the attack is.
    front = partial(serve.front, options, partial(with_baselines, data), quick_paths)
    serve.run("127.0.0.1", int(sys.argv[1]), 1, front)
