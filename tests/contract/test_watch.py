"""The judge of every other test here must itself be able to say no."""

import json
import sqlite3

import pytest
from werkzeug import Client, Response

from escarmouche.web.app import EVERY_REPLY
from tests.contract.watch import Watched

HEADERS = {**EVERY_REPLY, "Server-Timing": "app;dur=1"}


def ask(database, body, status=200, headers=HEADERS, effect=lambda: None):
    def app(environ, start_response):
        effect()
        return Response(json.dumps(body), status, headers, content_type="application/json")(environ, start_response)

    return Client(Watched(app, database)).get("/v1/health")


@pytest.mark.parametrize(
    ("reply", "complaint"),
    [
        ({"body": {"status": "ok", "extra": 1}}, "extra"),
        ({"body": {"status": None}}, "status: null"),
        ({"body": {}}, "required"),
        ({"body": {"status": "ok"}, "status": 500}, "does not list that status"),
        ({"body": {"status": "ok"}, "headers": EVERY_REPLY}, "Server-Timing"),
    ],
)
def test_a_reply_that_breaks_the_contract_fails_the_test(tmp_path, reply, complaint):
    assert ask(tmp_path / "store", {"status": "ok"}).status_code == 200
    with pytest.raises(AssertionError, match=complaint):
        ask(tmp_path / "store", **reply)


def test_a_read_that_writes_fails_the_test(tmp_path):
    writer = sqlite3.connect(tmp_path / "store", isolation_level=None)
    with pytest.raises(AssertionError, match="the store has changed"):
        ask(tmp_path / "store", {"status": "ok"}, effect=lambda: writer.execute("CREATE TABLE items (data)"))
