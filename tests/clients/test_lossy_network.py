"""A whole game through a proxy that drops a fifth of the requests, and a fifth of the replies to the rest."""

import random

from tests.clients.node import javascript
from tests.clients.proxy import Fault, proxying
from tests.support.api import Game

PLAY = """
    const forgetful = (url, { headers: { "Idempotency-Key": _, ...headers }, ...init }) =>
        fetch(url, { ...init, headers });
    const client = new Client({ url, retries: 40, retryDelayMs: 1, fetch: keys ? undefined : forgetful });
    const traveller = client.ruleset("traveller");
    const { game: { id }, tokens } = await traveller.createGame({ scenario: "boarding", seed: "lossy", last_turn: 4 });
    const referee = traveller.game(id, tokens.referee), spectator = traveller.game(id, tokens.spectator);
    const sent = [], followed = [], shown = [], stop = new AbortController();
    spectator.onView((view) => shown.push(view.version));
    const following = spectator.follow((entry) => followed.push(entry.version), { signal: stop.signal });
    let trouble = null;
    try {
        sent.push((await referee.play("start")).entry);
        while (referee.view.status !== "finished") {
            const { choices } = await referee.choices();
            sent.push((await referee.choose(choices[(sent.length * 7) % choices.length])).entry);
        }
    } catch (error) {
        if (!(error instanceof ProblemError)) throw error;
        trouble = error.code;
        stop.abort();
    }
    await following;
    return { id, tokens, sent, followed, shown, trouble, view: referee.view };
"""


def lossy():
    # The follower has dice of his own, so that the player's losses do not depend on how the two interleave.
    player, follower = random.Random(1), random.Random(2)

    def fault_for(_, path):
        chance = follower if "/log" in path else player
        for after_the_server in (False, True):
            if chance.random() < 1 / 5:
                return Fault(chance.choice(["hang_up", "hang_up", "cut", 502]), after_the_server)
        return None

    return fault_for


def stored_log(direct, played):
    return Game(direct, f"/v1/traveller/games/{played['id']}", played["tokens"]).log()


def story(entries):
    return [(entry["version"], entry["operation"], entry["events"]) for entry in entries]


def test_a_game_through_a_lossy_proxy_loses_no_command_and_doubles_none(server, direct):
    with proxying(direct, lossy()) as proxy:
        played = javascript(PLAY, url=proxy.url, keys=True)
    on_a_good_network = javascript(PLAY, url=server.url, keys=True)

    assert (played["trouble"], played["view"]["status"]) == (None, "finished")
    assert played["sent"] == stored_log(direct, played)
    assert story(played["sent"]) == story(on_a_good_network["sent"])
    assert played["followed"] == list(range(1, len(played["sent"]) + 1))
    assert played["shown"] == sorted(set(played["shown"]))
    assert played["shown"][-1] == len(played["sent"])
    lost = [seen.fault.after_the_server for seen in proxy.seen if seen.fault and seen.method == "POST"]
    assert min(lost.count(True), lost.count(False)) >= 15


def test_the_same_proxy_doubles_a_command_when_the_keys_are_taken_off(direct):
    with proxying(direct, lossy()) as proxy:
        played = javascript(PLAY, url=proxy.url, keys=False)
    assert len(stored_log(direct, played)) > len(played["sent"])
