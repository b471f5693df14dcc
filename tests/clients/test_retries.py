from email.utils import formatdate
from time import time

import pytest

from tests.clients.node import javascript
from tests.clients.proxy import Fault, in_turn, proxying

OPEN = """
    const client = new Client({ url, retryDelayMs: 1, ...options });
    const game = client.ruleset("traveller").game(id, token);
    const order = (reactions, options) => game.play("standing-orders", { side: "crew", reactions }, options);
"""


@pytest.fixture
def game(api):
    return api.game("traveller", {"scenario": "boarding"})


@pytest.fixture
def through(api, game):
    """What a script returns, and the requests that it made, on a network with these faults."""

    def run(faults, script, **options):
        with proxying(api, in_turn(*faults)) as proxy:
            seat = {"id": game.path.rpartition("/")[2], "token": game.tokens["referee"]}
            return javascript(OPEN + script, url=proxy.url, options=options, **seat), proxy.seen

    return run


def test_every_passing_fault_is_retried_with_one_key(through, game):
    faults = [Fault(how, after) for after in (False, True) for how in ("hang_up", "cut", 200, 408, 429, 500, 503, 504)]
    played, seen = through(faults, 'return order("auto");', retries=len(faults))
    assert played["entry"]["version"] == game.view()["version"] == 2
    assert len(seen) == len(faults) + 1
    assert len({request.headers["idempotency-key"] for request in seen}) == 1


def test_a_reply_that_never_comes_is_asked_for_again(through, game):
    played, _ = through([Fault("stall", after_the_server=True)], 'return order("auto");', timeoutMs=700)
    assert played["entry"]["version"] == game.view()["version"] == 2


def test_retry_after_is_waited_out(through):
    _, (first, second) = through([Fault(429, retry_after="1")], "await game.refresh();")
    assert second.time - first.time >= 0.99


def test_a_long_retry_after_is_left_to_the_caller(through):
    in_an_hour = formatdate(time() + 3600, usegmt=True)
    error, seen = through([Fault(503, retry_after=in_an_hour)], "return failure(game.refresh());")
    assert (error["name"], error["cause"]["status"], len(seen)) == ("ConnectionError", 503, 1)
    assert 3_000_000 < error["retryAfterMs"] <= 3_600_000


@pytest.mark.parametrize(("status", "code"), [(403, "gateway"), (413, "too_large")])
def test_a_gateways_refusal_is_a_problem_and_is_not_retried(through, status, code):
    error, seen = through([Fault(status)], 'return failure(order("auto"));')
    assert (error["name"], error["status"], error["code"], len(seen)) == ("ProblemError", status, code, 1)


def test_when_the_retries_run_out_the_errors_key_settles_the_command(through, game):
    (name, version), _ = through(
        [Fault("hang_up", after_the_server=True)] * 2,
        """
        const { name, idempotencyKey } = await failure(order("auto"));
        return [name, (await order("auto", { idempotencyKey })).entry.version];
        """,
        retries=1,
    )
    assert (name, version, game.view()["version"]) == ("ConnectionError", 2, 2)


def test_commands_keep_their_order_and_their_bodies_when_the_first_is_lost(through, game):
    versions, _ = through(
        [Fault("hang_up")] * 3,
        """
        const body = { side: "crew", reactions: "auto" };
        const calls = [game.play("standing-orders", body), failure(order("no such order")), order("never")];
        body.reactions = "changed meanwhile";
        return (await Promise.all(calls)).map((reply) => reply.code ?? reply.entry.version);
        """,
    )
    assert versions == [2, "malformed", 3]
    assert game.view()["sides"][1]["reactions"] == "never"


def test_a_deletion_whose_reply_is_lost_succeeds_and_a_second_one_does_not(through):
    error, _ = through([Fault("hang_up", after_the_server=True)], "await game.delete(); return failure(game.delete());")
    assert error["code"] == "not_found"


def test_a_cancelled_call_is_not_retried(through):
    error, seen = through([Fault("stall")], "return failure(game.refresh({ signal: AbortSignal.timeout(300) }));")
    assert error["name"] == "TimeoutError"
    assert len(seen) <= 1


def test_what_can_never_be_sent_fails_at_once(through, game):
    errors, seen = through(
        [],
        """
        return Promise.all([
            failure(client.ruleset("traveller").game(id, "pasted…").refresh()),
            failure(game.revokeSeat("..")),
            failure((async () => new Client({ url: "127.0.0.1:8000" }))()),
        ]);
        """,
    )
    assert [(error["name"], error["message"].split()[0]) for error in errors] == [
        ("TypeError", "Authorization"),
        ("TypeError", '".."'),
        ("TypeError", "url"),
    ]
    assert not seen
