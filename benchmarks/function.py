"""The services in this process, called as a function's runtime would call them: with no socket in between."""

import gc
import io
import random
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from werkzeug.test import EnvironBuilder

from escarmouche.cli.gateway import Gateway
from escarmouche.play.archive import Archive
from escarmouche.store.sqlite import SqliteStore
from escarmouche.web.settings import Settings

Command = tuple[str, Any]
Requests = Iterator[tuple[str, Callable[[], object]]]
Statuses = int | tuple[int, ...]


class Game(NamedTuple):
    path: str
    headers: Mapping[str, str]

    @classmethod
    def of(cls, made: Any) -> "Game":
        game, token = made["game"], made["tokens"]["referee"]
        return cls(f"/v1/{game['ruleset']}/games/{game['id']}", {"Authorization": f"Bearer {token}"})


class Function:
    def __init__(self, folder: Path) -> None:
        self.archive = Archive(SqliteStore(folder / "games.sqlite3"))
        self._gateway = Gateway(Settings(self.archive))
        gc.freeze()  # as `serve` and a function both do, once the app is loaded

    def prepared(
        self, path: str, body: Any = None, headers: Mapping[str, str] | None = None, also: Statuses = ()
    ) -> Callable[[], bytes]:
        """A request that is ready to time: a GET unless it has a body. It must succeed, or get a status in `also`."""
        data = b"" if body is None else body if isinstance(body, bytes) else msgspec.json.encode(body)
        environ = EnvironBuilder(
            path, method="GET" if body is None else "POST", data=data, headers=list((headers or {}).items())
        ).get_environ()

        allowed = ("2", *map(str, also if isinstance(also, tuple) else [also]))

        def call() -> bytes:
            statuses: list[str] = []
            start: Any = lambda status, *_: statuses.append(status)  # noqa: E731
            reply = b"".join(self._gateway({**environ, "wsgi.input": io.BytesIO(data)}, start))
            if not statuses[0].startswith(allowed):
                raise RuntimeError(f"{path}: {reply[:500].decode()}")
            return reply

        return call

    def json(self, path: str, body: Any = None, headers: Mapping[str, str] | None = None) -> Any:
        return msgspec.json.decode(self.prepared(path, body, headers)())

    def game(self, ruleset: str, body: Mapping[str, Any]) -> Game:
        return Game.of(self.json(f"/v1/{ruleset}/games", {"seed": "benchmark", **body}))

    def request(self, game: Game, operation: str, body: Any = None, also: Statuses = ()) -> Callable[[], bytes]:
        return self.prepared(f"{game.path}/{operation}".rstrip("/"), body, game.headers, also)

    def at_random(self, game: Game) -> Iterator[Command]:
        """Plays the game to its end, a kind of command and then one of that kind."""
        luck = random.Random(0)
        while choices := msgspec.json.decode(self.request(game, "choices")())["choices"]:
            operation = luck.choice(sorted({choice["operation"] for choice in choices}))
            body = luck.choice([choice["body"] for choice in choices if choice["operation"] == operation])
            self.request(game, operation, body)()
            yield operation, body

    def recorded(self, ruleset: str, scenario: str) -> list[Command]:
        """They replay on any game of that scenario made by `game`, since it fixes the seed."""
        return list(self.at_random(self.game(ruleset, {"scenario": scenario})))
