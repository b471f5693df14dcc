"""The API as a test calls it, in this process or over a socket."""

import httpx

from escarmouche.cli.gateway import Gateway
from escarmouche.play.archive import Archive
from escarmouche.store.sqlite import SqliteStore
from escarmouche.web.settings import Settings


def ok(reply, status=200):
    assert reply.status_code == status, reply.text
    return reply.json()


def problem(reply, status, code):
    assert reply.headers["Content-Type"] == "application/problem+json", reply.text
    body = ok(reply, status)
    assert (body["status"], body["code"]) == (status, code), reply.text
    return body


class Api(httpx.Client):
    @classmethod
    def in_process(cls, folder=None, store=None, **settings):
        """Each has its own cache, so two on one store are two functions of a deployment."""
        gateway = Gateway(Settings(Archive(store or SqliteStore(folder / "games.sqlite3")), **settings))
        return cls(transport=httpx.WSGITransport(gateway), base_url="http://127.0.0.1")

    @classmethod
    def at(cls, url, **options):
        return cls(base_url=url, timeout=60, trust_env=False, **options)

    def game(self, ruleset, body, start=True):
        made = ok(self.post(f"/v1/{ruleset}/games", json=body), 201)
        tokens = made["tokens"]
        seats = {name: tokens[name] for name in ("referee", "spectator") if tokens.get(name)} | tokens["sides"]
        game = Game(self, f"/v1/{ruleset}/games/{made['game']['id']}", seats)
        if start:
            game.play("start")
        return game


class Game:
    """`seat` is `referee`, `spectator` or a side's id."""

    def __init__(self, api, path, tokens):
        self.api, self.path, self.tokens = api, path, tokens

    def through(self, api):
        return Game(api, self.path, self.tokens)

    def request(self, method, operation="", seat="referee", headers=None, **options):
        headers = {"Authorization": f"Bearer {self.tokens[seat]}", **(headers or {})}
        return self.api.request(method, f"{self.path}/{operation}".rstrip("/"), headers=headers, **options)

    def get(self, operation="", seat="referee", headers=None, **query):
        return self.request("GET", operation, seat, headers, params=query)

    def post(self, operation, body=None, seat="referee", headers=None):
        return self.request("POST", operation, seat, headers, json={} if body is None else body)

    def play(self, operation, body=None, seat="referee", headers=None):
        return ok(self.post(operation, body, seat, headers))

    def view(self, seat="referee"):
        return ok(self.get("", seat))

    def choices(self, seat="referee", **query):
        return ok(self.get("choices", seat, **query))["choices"]

    def log(self, seat="referee"):
        entries, more = [], True
        while more:
            page = ok(self.get("log", seat, after=len(entries), limit=1000))
            entries, more = entries + page["entries"], page["more"]
        return entries

    def play_bots(self, commands=20_000):
        """Random bots play every side, to the end unless told otherwise. Returns the last view."""
        view = self.view()
        for _ in range(commands):
            if view["status"] == "finished":
                break
            view = self.play("bot", {"side": view["waiting_for"][0]["side"]})["game"]
        return view
