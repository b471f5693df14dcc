"""The adapter between Lambda and a service, in this process."""

import base64
import json
import subprocess
import sys
from collections import defaultdict
from unittest.mock import ANY

import pytest
from flask import Response
from werkzeug import Request

from escarmouche.cli.gateway import ROUTES
from escarmouche.games.app import create_app
from escarmouche.web.app import service_app
from escarmouche.web.function import handler_of
from escarmouche.web.routes import Route
from infra.bundles import ENTRY_POINT
from infra.local.gateway import event_of
from tests.store.stores import OFFER

LAMBDA_LIMIT = 6 * 1024 * 1024


def call(handler, path, **request):
    return handler(event_of(Request.from_values(path, **request), "$default", {}), None)


def answering(text):
    route = Route(
        method="GET",
        path="/long",
        operation_id="long",
        summary="",
        handler=lambda _: Response(text, content_type="application/json"),
    )
    return call(handler_of(lambda settings, _: service_app("long", [route], settings), {}), "/long")


@pytest.mark.parametrize(
    ("character", "count", "encoded"), [("a", 5 * 1024**2, False), ('"', 4_000_000, True), ("é", 2_000_000, True)]
)
def test_a_long_reply_travels_in_whichever_form_fits(character, count, encoded):
    reply = answering(character * count)
    assert len(json.dumps(reply)) <= LAMBDA_LIMIT
    assert reply["isBase64Encoded"] == encoded
    assert (base64.b64decode(reply["body"]).decode() if encoded else reply["body"]) == character * count


def test_a_reply_that_fits_in_no_form_is_a_problem_that_a_browser_may_read():
    reply = answering('"' * 5 * 1024**2)
    assert (reply["statusCode"], json.loads(reply["body"])["code"]) == (413, "too_large")
    assert reply["headers"]["access-control-allow-origin"] == "*"


@pytest.mark.parametrize("environment", [{}, {"ESCARMOUCHE_API_KEY": ""}])
def test_a_function_without_a_key_makes_no_game(environment):
    handler = handler_of(create_app, environment)
    reply = call(handler, f"/v1/{OFFER.ruleset.id}/games", method="POST", json=OFFER.example_game)
    assert reply["statusCode"] == 401


def test_a_cold_start_reads_no_profile_that_is_not_named_and_leaves_the_collector_on():
    request = Request.from_values(
        "/v1/traveller/actions/check", method="POST", json={"character": {}, "skill": "recon"}
    )
    program = f"""{ENTRY_POINT.format(service="actions")}
import sys
assert handler({event_of(request, "$default", {})!r}, None)["statusCode"] == 200
assert "yaml" not in sys.modules
assert gc.isenabled()
"""
    subprocess.run([sys.executable, "-c", program], check=True, timeout=120)


COLD_CALLS = """
import json, sys
events = json.load(sys.stdin)
replies = [handler(event, None) for event in events[:-1]]
has_ruleset = "escarmouche.rules.{game}.ruleset" in sys.modules
replies.append(handler(events[-1], None))
print(json.dumps([has_ruleset, [json.loads(reply["body"]) for reply in replies]]))
"""
STATELESS = defaultdict(list)
for service, route in ROUTES:
    if route.path.endswith("/batch"):
        STATELESS[service, route.path.split("/")[2]].append(route)


@pytest.mark.parametrize(("service", "game"), STATELESS)
def test_a_cold_function_answers_calls_without_a_game_before_it_loads_the_ruleset(api, service, game):
    bodies = [(each.path, each.example["requests"][0] | {"seed": "cold"}) for each in STATELESS[service, game]]
    path, body = bodies[-1]
    # Only the ruleset knows the profiles, and which members a view has.
    units = {key: unit | {"profile": "x", "id": "a"} for key, unit in body.items() if type(unit) is dict}
    bodies.append((path, body | units))
    french = {"Accept-Language": "fr"}
    requests = [{"path": path, "json": {"requests": [body]}, "headers": french} for path, body in bodies]
    events = [event_of(Request.from_values(method="POST", **each), "$default", {}) for each in requests]
    program = ENTRY_POINT.format(service=service) + COLD_CALLS.format(game=game)
    ran = subprocess.run(
        [sys.executable, "-c", program], input=json.dumps(events), text=True, capture_output=True, check=True
    )
    has_ruleset, replies = json.loads(ran.stdout.splitlines()[-1])
    assert replies == [api.post(each["path"], json=each["json"], headers=french).json() for each in requests]
    assert [reply["failed"] for reply in replies[:-1]] == [0] * (len(replies) - 1)
    assert not has_ruleset


def test_a_reply_to_head_has_the_headers_of_get_and_no_body():
    get, head = (call(handler_of(create_app, {}), "/v1/health", method=method) for method in ("GET", "HEAD"))
    assert (head["body"], head["headers"]["content-length"]) == ("", str(len(get["body"])))


def embedded(capsys):
    """Each line's metrics by their dimensions, read as CloudWatch reads them: only what a directive names."""
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    return [
        {
            tuple(line[name] for name in dimensions): {each["Name"]: line[each["Name"]] for each in told["Metrics"]}
            for told in line["_aws"]["CloudWatchMetrics"]
            for dimensions in told["Dimensions"]
        }
        for line in lines
        if "_aws" in line
    ]


def test_each_invocation_writes_its_own_metrics(table, moto_url, monkeypatch, capsys):
    monkeypatch.setenv("AWS_ENDPOINT_URL", moto_url)
    settings = {"TABLE": table, "API_KEY": "key", "METRICS": "route", "STACK": "club"}
    environment = {f"ESCARMOUCHE_{name}": value for name, value in settings.items()}
    handler, games = handler_of(create_app, environment), f"/v1/{OFFER.ruleset.id}/games"
    made = json.loads(
        call(handler, games, method="POST", json=OFFER.example_game, headers={"X-Api-Key": "key"})["body"]
    )
    look = {"path": f"{games}/{made['game']['id']}", "headers": {"Authorization": "Bearer wrong"}}
    call(handler, **look)
    call(handler_of(create_app, environment | {"ESCARMOUCHE_TABLE": "absent", "ESCARMOUCHE_METRICS": "stack"}), **look)
    call(handler_of(create_app, environment | {"ESCARMOUCHE_METRICS": "off"}), **look)
    making, refused, failed = embedded(capsys)
    assert making["club", games].keys() == {"Requests", "Latency"}
    assert 0 < making["club",]["StoreTime"] < making["club",]["Latency"]
    times = {"Latency": ANY, "StoreTime": ANY}
    assert refused["club",] == {"Requests": 1, "ClientErrors": 1, "CacheHits": 1, **times}
    assert failed == {("club",): {"Requests": 1, "ServerErrors": 1, "StoreErrors": 1, "CacheMisses": 1, **times}}
