from itertools import pairwise

import pytest

from tests.clients.node import javascript
from tests.clients.proxy import Fault, in_turn, proxying
from tests.support.api import Api

OPEN = """
    const traveller = new Client({ url, retries: 0 }).ruleset("traveller");
    const referee = traveller.game(id, token), heard = [];
"""


def run(url, game, script):
    return javascript(OPEN + script, url=url, id=game.path.rpartition("/")[2], token=game.tokens["referee"])


@pytest.fixture
def game(direct):
    return direct.game("traveller", {"scenario": "boarding"})


def test_a_long_log_is_read_to_its_end_though_the_game_is_over(server, game):
    for _ in range(120):
        game.play("standing-orders", {"side": "crew", "reactions": "auto"})
    game.play("finish")
    heard, logged = run(
        server.url,
        game,
        """
        await referee.follow((entry) => heard.push(entry.version), { after: 3 });
        return [heard, (await referee.log()).map((entry) => entry.version)];
        """,
    )
    assert (heard, logged) == (list(range(4, 123)), list(range(1, 123)))


@pytest.mark.parametrize(("longest_wait", "wait", "least_gap_ms"), [(0, 25, 950), (25, 0, 150)])
def test_where_no_call_is_held_the_log_is_polled_gently(tmp_path, longest_wait, wait, least_gap_ms):
    api = Api.in_process(tmp_path, longest_wait=longest_wait)
    script = f"""
        const times = [];
        const finishing = async (...request) => {{
            if (times.push(Date.now()) === 4) await referee.play("finish");
            return fetch(...request);
        }};
        await new Client({{ url, fetch: finishing }}).ruleset("traveller").game(id, token)
            .follow((entry) => heard.push(entry.operation), {{ waitSeconds: {wait}, pollMs: 300 }});
        return [heard, times];
    """
    with proxying(api) as proxy:
        heard, (_, *idle) = run(proxy.url, api.game("traveller", {"scenario": "boarding"}), script)
    assert heard == ["start", "finish"]
    assert len(idle) == 3
    assert min(later - earlier for earlier, later in pairwise(idle)) >= least_gap_ms


def test_following_outlasts_a_lost_connection_and_says_so(direct, game):
    game.play("finish")
    script = """
        const onConnection = (error) => heard.push(error?.name ?? "back");
        await referee.follow((entry) => heard.push(entry.operation), { pollMs: 1, onConnection });
        return heard;
    """
    with proxying(direct, in_turn(*[Fault("hang_up")] * 3)) as proxy:
        assert run(proxy.url, game, script) == ["ConnectionError", "back", "start", "finish"]


def test_following_ends_quietly_when_stopped_and_loudly_when_the_seat_is_revoked(server, game):
    stopped, revoked = run(
        server.url,
        game,
        """
        const seat = await referee.addSeat({ name: "ann", side: "crew", units: ["guard"] });
        const ann = traveller.game(id, seat.token);
        return [
            await failure(ann.follow(undefined, { signal: AbortSignal.timeout(300) })),
            await failure(ann.follow((entry) => entry.version === 1 && referee.revokeSeat("ann"))),
        ];
        """,
    )
    assert (stopped, revoked["code"]) == ("no failure", "unauthorized")


def test_a_late_reply_does_not_take_the_view_back(server, game):
    seen = run(
        server.url,
        game,
        """
        let answered, release;
        const isAnswered = new Promise((resolve) => answered = resolve);
        const isReleased = new Promise((resolve) => release = resolve);
        const slowToRead = async (url, init) => {
            const response = await fetch(url, init);
            if (init.method === "GET") { answered(); await isReleased; }
            return response;
        };
        const game = new Client({ url, fetch: slowToRead }).ruleset("traveller").game(id, token);
        game.onView((view) => heard.push(view.version));
        game.onView(() => heard.push("unsubscribed"))();
        const late = game.refresh();
        await isAnswered;
        await game.play("finish");
        release();
        return [(await late).version, game.view.version, heard];
        """,
    )
    assert seen == [2, 2, [2]]
