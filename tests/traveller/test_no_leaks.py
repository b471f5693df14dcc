"""Two games that differ only in where somebody hides must look the same to the other side, until he is found."""

import random
import re

from hypothesis import Phase, assume, given, settings
from hypothesis import strategies as st

from tests.support.api import ok
from tests.support.drawing import drawn

TABLE, PLACES = drawn("""
    ........|.......
    .A...1..|...a...
    ........!.......
    ..B..2..!..3....
    ........|....b..
    .4..::..|.......
    ........|..5....
    """)
TABLE["doors"] = [{"id": "hatch", "from": [8.5, 2], "to": [8.5, 4], "open": True}]
PLACES["C"] = [7, 4.5]
IN_THE_DOORWAY, BESIDE_A_SHOOTER, BY_THE_VEHICLE = [8.6, 3], [1.5, 3], [4.5, 6.5]
HIDEOUTS = [IN_THE_DOORWAY, BESIDE_A_SHOOTER, BY_THE_VEHICLE, *(PLACES[mark] for mark in "12345"), [15, 0.5]]
LURKER = "lurker"
COMMANDS = 25


def game_with(api, hideout, seed):
    def unit(name, profile, **more):
        return {"id": name, "profile": profile, "position": PLACES[name], **more}

    lurker = {"id": LURKER, "profile": "officer", "position": hideout, "visibility": "hidden", "comms": False}
    battery = {"damage": "2D", "blast": 1}
    sides = [
        {
            "id": "blue",
            "battery": battery,
            "units": [unit("A", "trooper"), unit("B", "officer"), unit("C", "breacher")],
        },
        {"id": "red", "units": [unit("a", "officer"), unit("b", "trooper"), lurker]},
    ]
    van = {"id": "van", "position": [3.5, 5.5], "positions": [{"id": "driver"}]}
    body = {"table": TABLE, "sides": sides, "objects": [van], "seed": seed, "options": {"voice_range": 6}}
    return api.game("traveller", body)


def heard(game, reply):
    """A reply without what differs between any two games."""
    text = reply.text.replace(game.path.rpartition("/")[2], "GAME")
    return reply.status_code, re.sub(r'"time":"[^"]*"', "", text)


def probes(units):
    """What a player who is hunting for him would try. They change nothing."""
    for name in units:
        yield "actions/minor/preview", {"unit": name, "action": "shut_door", "door": "hatch"}
        yield "shooting/attack/preview", {"unit": name, "target": "a"}
        yield "actions/melee", {"unit": name, "target": LURKER}
        yield "actions/crew/preview", {"unit": name, "vehicle": "van", "position": "driver"}
        yield "measure", {"from": {"unit": name}, "to": {"unit": LURKER}}


def assert_alike(games, ask, secret=True):
    first, second = (heard(game, ask(game)) for game in games)
    assert first == second
    assert not secret or LURKER not in first[1]


def assert_look_alike(games, hideouts, acting, version):
    for seat in ("blue", "spectator"):
        assert_alike(games, lambda game, seat=seat: game.get("log", seat, after=version - 1))
    for page in ("choices", "board.svg"):
        assert_alike(games, lambda game, page=page: game.get(page, "blue"))
    moves = [("movement/move/preview", {"unit": name, "path": [at]}) for name in acting for at in hideouts]
    for operation, body in [*probes(acting), *moves]:
        assert_alike(games, lambda game, o=operation, b=body: game.post(o, b, "blue"), LURKER not in str(body))


def next_command(game, luck):
    """Any choice that means the same in both games: he keeps still, and his friends do not see to him."""
    options = {}
    for choice in game.choices():
        if choice["unit"] == LURKER:
            fits = choice["operation"] in ("actions/end-turn", "actions/leadership", "actions/check")
        elif choice["operation"] == "actions/assign":
            fits = choice["side"] == "blue" or not choice["body"]["units"]
        else:
            fits = choice["side"] == "blue" or choice["operation"] not in ("movement/move", "actions/minor")
        if fits:
            options.setdefault(choice["operation"], []).append(choice)
    return luck.choice(options[luck.choice(sorted(options))])


@settings(max_examples=12, phases=[Phase.generate])
@given(st.lists(st.sampled_from(HIDEOUTS), min_size=2, max_size=2, unique_by=str), st.integers(0, 10**6).map(str))
def test_where_an_undetected_unit_hides_changes_no_reply_to_the_other_side(api, hideouts, seed):
    luck = random.Random(seed)
    games = [game_with(api, hideout, seed) for hideout in hideouts]
    assert_alike(games, lambda game: game.get("log", "blue"))
    for played in range(COMMANDS):
        choice = next_command(games[0], luck)
        replies = [game.post(choice["operation"], choice["body"], choice["side"]) for game in games]
        (version,) = {ok(reply)["game"]["version"] for reply in replies}
        views = [game.view() for game in games]
        if any(view["units"][LURKER]["visibility"] != "hidden" or view["status"] != "active" for view in views):
            assume(played >= 5)
            return
        if choice["side"] == "blue":
            assert heard(games[0], replies[0]) == heard(games[1], replies[1])
        acting = [each["unit"] for each in views[0]["waiting_for"] if each["side"] == "blue" and each["unit"]]
        assert_look_alike(games, hideouts, acting, version)
