"""Two server processes on one atomic store."""

import http.client
import json
import random
import shutil
import subprocess
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import pytest

from infra.local.loopback import HOST, free_ports
from tests.store.stores import OFFER, marking, new_game
from tests.support.api import Api, ok
from tests.support.needs import lacking, program
from tests.support.server import serving

COMMANDS, CLIENTS = 2_000, 6


@contextmanager
def dynalite():
    """Unlike moto's, its conditional put is atomic with no help from us."""
    program("node")
    found = shutil.which("dynalite", path=Path(__file__).parent / "node_modules" / ".bin")
    (port,) = free_ports(1)
    command = [found or lacking("dynalite (npm ci --prefix tests/store)"), "--createTableMs", "0"]
    with subprocess.Popen(
        [*command, "--host", HOST, "--port", str(port)], stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            assert f"{HOST}:{port}" in process.stdout.readline()
            yield f"http://{HOST}:{port}"
        finally:
            process.kill()


@pytest.fixture(params=["sqlite", "dynalite"])
def urls(request, tmp_path):
    with ExitStack() as stack:
        flags, env = ["--no-request-log"], {}
        if request.param == "dynalite":
            flags += ["--store", "dynamodb", "--create-table"]
            env = {"ESCARMOUCHE_TABLE": "games", "AWS_ENDPOINT_URL": stack.enter_context(dynalite())}
        yield [stack.enter_context(serving(tmp_path, *flags, env=env)).url for _ in range(2)]


def sendings():
    """(command, server, whether the client waits). A quarter go to both servers at once; some get no hearing at all."""
    luck = random.Random(0)
    for number in range(COMMANDS):
        server = luck.randrange(2)
        yield number, server, luck.random() > 0.1
        if luck.random() < 0.25:
            yield number, 1 - server, luck.random() > 0.1


def send(url, game, number, waits):
    """The entry, or None if the command went unanswered."""
    headers = {
        "Authorization": f"Bearer {game.tokens['referee']}",
        "Idempotency-Key": f"command-{number}",
        "Prefer": "return=minimal",
    }
    with closing(http.client.HTTPConnection(url.removeprefix("http://"), timeout=60)) as connection:
        connection.request("POST", f"{game.path}/edit", json.dumps(marking(number)), headers)
        if not waits:
            return None
        reply = connection.getresponse()
        body = json.load(reply)
    assert reply.status == 200 or (reply.status, body["code"]) == (503, "busy"), body
    return body.get("entry")


def exported(game):
    entries, more = [], True
    while more:
        page = ok(game.get("export", after=len(entries)))
        entries, more = entries + page["entries"], page["more"]
    return entries


def number_in(entry):
    """An export holds a command as JSON text, and a command holds `meta` as JSON text."""
    return json.loads(json.loads(entry["body"])["update"][0]["meta"])["number"]


def test_two_thousand_racing_and_repeated_commands_are_each_logged_once(urls):
    game, plan = new_game(Api.at(urls[0])), list(sendings())
    with ThreadPoolExecutor(CLIENTS) as pool:
        results = list(pool.map(lambda each: send(urls[each[1]], game, each[0], each[2]), plan))
    game.play("finish")  # A command whose client hung up can no longer land while we read.
    answers = defaultdict(list)
    for (number, _, _), entry in zip(plan, results, strict=True):
        if entry:
            answers[number].append(entry)

    log = exported(game)
    assert [entry["version"] for entry in log] == list(range(1, len(log) + 1))
    logged = {entry["version"]: number_in(entry) for entry in log[1:-1]}
    assert set(Counter(logged.values()).values()) == {1}
    for number, entries in answers.items():
        assert all(entry == entries[0] for entry in entries)
        assert logged[entries[0]["version"]] == number

    views = [game.through(Api.at(url)).view() for url in urls]
    assert views[0] == views[1]
    assert views[0]["units"][OFFER.example_unit]["meta"] == {"number": logged[len(log) - 1]}
    # The run did try what it claims to.
    assert 0.75 * COMMANDS < len(answers) < COMMANDS
    assert sum(len(entries) == 2 for entries in answers.values()) > 0.1 * COMMANDS
