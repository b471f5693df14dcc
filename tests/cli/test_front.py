"""The event loop of `serve`, over real sockets: uploads, held calls, the rate limit and the metrics."""

import http.client
import json
import os
import signal
import socket
import sys
import time
from contextlib import ExitStack, closing

import psutil
import pytest

from benchmarks.serving import samples
from escarmouche.cli.front import rate_limits
from escarmouche.cli.front.rate_limits import RateLimits
from escarmouche.cli.front.uploads import SMALL_BYTES
from escarmouche.cli.serve import THREADS
from escarmouche.web.limits import BODY_BYTES
from tests.store.stores import OFFER, marking, new_game
from tests.support.api import Api, ok, problem
from tests.support.server import serving

CHECK, BODY = "/v1/traveller/actions/check", b'{"character": {}}'
NO_SWEEP = "followers.SWEEP_SECONDS = 3600"  # Only a commit can then wake a call.


def serve_with(*settings):
    imports = "from escarmouche.cli import main, serve; from escarmouche.cli.front import followers, uploads"
    forked = "import multiprocessing; multiprocessing.set_start_method('fork')"
    return sys.executable, "-c", "; ".join([imports, forked, *settings, "main.main()"])


@pytest.fixture(scope="module")
def two_workers(tmp_path_factory):
    flags = ["--workers", "2", "--metrics", "--no-request-log"]
    with serving(tmp_path_factory.mktemp("front"), *flags, command=serve_with(NO_SWEEP)) as server:
        yield server


@pytest.fixture(scope="module")
def cramped_data(tmp_path_factory):
    return tmp_path_factory.mktemp("cramped")


@pytest.fixture(scope="module")
def cramped(cramped_data):
    """Room for two followers and 100 KB of uploads, which get half a second."""
    limits = ["uploads.BODY_SECONDS, uploads.ROOM_BYTES = 0.5, 100_000", "serve.CONNECTIONS = 200"]
    command = serve_with(*limits, "serve.FOLLOWERS_SHARE = 0.01")
    with serving(cramped_data, "--metrics", "--no-request-log", command=command) as server:
        yield server


def begun(server, method, path, headers, body=None):
    connection = http.client.HTTPConnection(server.url.removeprefix("http://"), timeout=20)
    connection.putrequest(method, path)
    for header in headers.items():
        connection.putheader(*header)
    connection.endheaders(body)
    return connection


def bearer(game, seat="referee"):
    return {"Authorization": f"Bearer {game.tokens[seat]}"}


def follower(server, game, after=1, seat="referee"):
    return begun(server, "GET", f"{game.path}/log?after={after}&wait=25", bearer(game, seat))


def answer(connection):
    with closing(connection):
        reply = connection.getresponse()
        return reply.status, json.loads(reply.read())


def until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def waiting(server, count):
    until(lambda: samples(server.url)["escarmouche_followers", ()] == count)


def test_more_stalled_uploads_and_followers_than_threads_hold_up_nobody(two_workers):
    game, many = new_game(Api.at(two_workers.url)), 3 * THREADS
    with ExitStack() as connections:
        for _ in range(many):
            connections.enter_context(closing(begun(two_workers, "POST", CHECK, {"Content-Length": 99_999}, b"{")))
        followers = [connections.enter_context(closing(follower(two_workers, game))) for _ in range(many)]
        waiting(two_workers, many)
        ok(game.api.get("/v1/health", timeout=15))
        entry = game.play("edit", marking(1))["entry"]
        assert [answer(each)[1]["entries"] for each in followers] == [[entry]] * many
    waiting(two_workers, 0)


def test_a_short_call_and_a_large_batch_need_none_of_the_threads_that_play_games(tmp_path):
    request = {"character": {}, "dice": [6, 5]}
    large = json.dumps({"requests": [request]}).rjust(SMALL_BYTES + 1)
    with serving(tmp_path, command=serve_with("serve.THREADS = 0")) as server, Api.at(server.url) as api:
        reply = ok(api.post(CHECK, json=request, timeout=20))
        assert reply["rolls"][0]["faces"] == [6, 5]
        assert ok(api.post(f"{CHECK}/batch", content=large, timeout=20))["results"] == [{"reply": reply}]


def test_a_small_batch_does_not_wait_for_the_large_ones(tmp_path):
    """Each pool has one thread fewer, so a large batch has none and waits for ever."""
    stuck = "from escarmouche.cli.front import loop; T = loop.Threads; loop.Threads = lambda most: T(most - 1)"
    with serving(tmp_path, command=serve_with(stuck)) as server, Api.at(server.url) as api:
        large = b'{"requests": []}'.rjust(SMALL_BYTES + 1)
        with closing(begun(server, "POST", f"{CHECK}/batch", {"Content-Length": len(large)}, large)):
            assert ok(api.post(f"{CHECK}/batch", json={"requests": [{"character": {}}]}, timeout=20))["failed"] == 0


def test_a_waiting_call_asks_the_store_nothing_and_is_dropped_when_its_caller_hangs_up(two_workers):
    def store_calls():
        return samples(two_workers.url)["escarmouche_store_seconds_count", ("read_entries",)]

    with closing(follower(two_workers, new_game(Api.at(two_workers.url)))):
        waiting(two_workers, 1)
        before = store_calls()
        time.sleep(0.2)
        assert store_calls() == before
    waiting(two_workers, 0)


def test_a_call_with_no_news_ends_at_its_time_and_its_connection_goes_on(two_workers):
    game = new_game(Api.at(two_workers.url))
    for _ in range(2):
        reply = game.get("log", after=1, wait=0.1)
        assert (ok(reply)["entries"], reply.headers.get("Retry-After")) == ([], None)
        assert reply.elapsed.total_seconds() >= 0.1


def test_a_call_waits_on_through_entries_that_it_has_and_ends_with_its_seat_or_its_game(two_workers):
    game = new_game(Api.at(two_workers.url))
    side = game.view()["units"][OFFER.example_unit]["side"]
    game.tokens["sam"] = game.play("seats", {"name": "sam", "side": side, "units": [OFFER.example_unit]})["token"]
    ahead, revoked, last = (follower(two_workers, game, *each) for each in [(3,), (2, "sam"), (99,)])
    waiting(two_workers, 3)
    game.request("DELETE", "seats/sam")
    assert answer(revoked)[0] == 401
    game.play("edit", marking(1))
    assert [entry["version"] for entry in answer(ahead)[1]["entries"]] == [4]
    game.request("DELETE")
    assert answer(last)[0] == 404


def test_the_metrics_add_up_every_workers_requests(two_workers):
    before = samples(two_workers.url)
    for _ in range(20):
        with Api.at(two_workers.url) as api:  # a new connection, for either worker
            ok(api.post(CHECK, content=BODY))
            api.get("/v1/some/unknown/address")
    grown = {series: value - before.get(series, 0) for series, value in samples(two_workers.url).items()}
    assert grown["escarmouche_requests_total", ("POST", CHECK, "200")] == 20
    assert grown["escarmouche_requests_total", ("GET", "none", "404")] == 20
    assert grown["escarmouche_request_seconds_count", (CHECK,)] == 20


def test_bodies_come_whole_in_chunks_and_up_to_the_limit(two_workers):
    api = Api.at(two_workers.url)
    ok(api.post(CHECK, content=iter([BODY[:5], BODY[5:]])))
    ok(api.post(CHECK, content=BODY.rjust(BODY_BYTES)))
    for body in (BODY.rjust(BODY_BYTES + 1), iter([BODY, b" " * BODY_BYTES])):
        problem(api.post(CHECK, content=body), 413, "too_large")
    assert answer(begun(two_workers, "POST", CHECK, {"Content-Length": 10**12}))[0] == 413


@pytest.mark.parametrize(
    ("headers", "sent"),
    [
        ({"Content-Length": 9}, b"{}"),
        ({"Content-Length": 99_999}, b"{}"),
        ({"Transfer-Encoding": "chunked"}, b"2\r\n{}\r\n"),
    ],
)
def test_a_command_whose_body_is_cut_short_is_not_played(two_workers, headers, sent):
    def refusals():
        series = "escarmouche_requests_total", ("POST", f"/v1/{OFFER.ruleset.id}/games/{{game_id}}/start", "400")
        return samples(two_workers.url).get(series, 0)

    game, before = new_game(Api.at(two_workers.url), start=False), refusals()
    with closing(begun(two_workers, "POST", f"{game.path}/start", bearer(game) | headers, sent)) as connection:
        connection.sock.shutdown(socket.SHUT_WR)
        until(lambda: refusals() > before)
    assert game.view()["version"] == 0


def test_a_header_that_is_not_ascii_is_refused_and_not_ignored(two_workers):
    game = new_game(Api.at(two_workers.url))
    problem(game.post("edit", marking(1), headers={"If-Match": "é".encode()}), 400, "malformed")


def test_workers_that_replace_dead_ones_hear_each_other_and_keep_the_counts(two_workers):
    game = new_game(Api.at(two_workers.url))
    made = "escarmouche_requests_total", ("POST", f"/v1/{OFFER.ruleset.id}/games", "201")
    before = samples(two_workers.url)[made]
    workers = [each for each in psutil.Process(two_workers.process.pid).children() if each.status() != "zombie"]
    os.kill(workers[0].pid, signal.SIGKILL)

    def listeners():
        children = psutil.Process(two_workers.process.pid).children()
        alive = [each for each in children if each.pid != workers[0].pid and each.status() != "zombie"]
        return sum(any(link.status == "LISTEN" for link in each.net_connections()) for each in alive)

    until(lambda: listeners() == 2)
    followers = [follower(two_workers, game) for _ in range(20)]
    waiting(two_workers, 20)
    game.through(Api.at(two_workers.url)).play("edit", marking(1))
    assert [len(answer(each)[1]["entries"]) for each in followers] == [1] * 20
    assert samples(two_workers.url)[made] == before


@pytest.mark.parametrize("length", [99, 99_999])
def test_a_body_that_stalls_is_refused_at_its_deadline(cramped, length):
    status, body = answer(begun(cramped, "POST", CHECK, {"Content-Length": length}, b"{"))
    assert (status, body["code"]) == (408, "request_timeout")


def test_large_bodies_share_a_bounded_room_which_each_gives_back(cramped):
    api = Api.at(cramped.url)
    problem(api.post(CHECK, content=BODY.rjust(200_000)), 503, "busy")
    for _ in range(3):
        until(lambda: api.post(CHECK, content=BODY.rjust(90_000)).status_code == 200)


def test_a_follower_too_many_is_told_to_ask_again_and_the_others_hear_of_another_servers_commit(cramped, cramped_data):
    game = new_game(Api.at(cramped.url))
    followers = [follower(cramped, game) for _ in range(2)]
    waiting(cramped, 2)
    assert game.get("log", after=1, wait=25).headers["Retry-After"] == "1"
    entry = game.through(Api.in_process(cramped_data)).play("edit", marking(1))["entry"]
    assert [answer(each)[1]["entries"] for each in followers] == [[entry]] * 2


def test_there_are_no_metrics_unless_asked_for(server):
    problem(Api.at(server.url).get("/metrics"), 404, "not_found")


def test_workers_share_a_rate_limit_and_the_metrics_need_the_key(tmp_path):
    flags = ["--workers", "2", "--rate-limit", "0.01", "--address-rate-limit", "0", "--metrics", "--no-request-log"]
    with serving(tmp_path, *flags, env={"ESCARMOUCHE_API_KEY": "key"}) as server:
        game = new_game(Api.at(server.url, headers={"X-Api-Key": "key"}))
        for _ in range(8):
            refused = game.through(api := Api.at(server.url)).post("edit", marking(1))
            problem(refused, 429, "rate_limited")
        assert 50 < int(refused.headers["Retry-After"]) <= 100
        assert refused.headers["Access-Control-Allow-Origin"] == "*"
        assert game.view("spectator")["version"] == 1
        ok(api.get("/v1/health", headers=bearer(game)))
        problem(api.get("/metrics"), 401, "unauthorized")
        assert 'status="429"} 8.0' in api.get("/metrics", headers={"Authorization": "Bearer key"}).text


def test_a_rate_allows_a_burst_and_then_refills(monkeypatch):
    now = 1_000.0
    monkeypatch.setattr(rate_limits, "time", type("Clock", (), {"monotonic": lambda: now}))
    limits = RateLimits(each_address=2)
    assert [limits.wait_for("192.0.2.1", "") for _ in range(11)] == [0] * 10 + [1]
    assert limits.wait_for("::ffff:192.0.2.1", "Bearer another") == 1
    now += 1
    assert [limits.wait_for("192.0.2.1", "") for _ in range(3)] == [0, 0, 1]
    assert [limits.wait_for(f"2001:db8::{n}", "") for n in range(11)] == [0] * 10 + [1]
