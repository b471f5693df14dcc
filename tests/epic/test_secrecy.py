"""Secret orders and hidden units."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from escarmouche.rules.core.command import Command
from escarmouche.rules.core.commands.edit import Edit
from escarmouche.rules.core.geometry.bases import base_of
from escarmouche.rules.core.text import VERBATIM
from escarmouche.rules.core.view import Viewer
from escarmouche.rules.epic.events import Event
from escarmouche.rules.epic.measures import measures_of
from escarmouche.rules.epic.ruleset import EPIC
from escarmouche.rules.epic.units.unit import UnitStatus
from tests.epic.battles import Skirmish, bike, body_of, boy, fire, marine, move, step
from tests.support.api import Api, ok

ORDERS = st.sampled_from(["advance", "charge", "first_fire"])
RED = [bike("a", 10, 10), marine("b", 10, 20), marine("lurker", 12, 40, "ambush", visibility="hidden")]
BLUE = [boy("x", 20, 10), boy("y", 20, 20)]


def orders_body(orders):
    return {"orders": [{"formation": name, "order": order} for name, order in orders.items()]}


def replies_to(game, seat):
    """Everything that a seat can ask and change nothing, refusals included."""
    replies = [game.get(route, seat) for route in ("", "choices", "log", "board.svg", "export")]
    replies += [game.get("choices", seat, unit=unit) for unit in ("a", "x", "lurker")]
    replies.append(game.post("measure", {"from": {"unit": "x"}, "to": {"unit": "a"}}, seat))
    tries = [
        ("actions/orders", orders_body({"x": "charge", "a": "advance"})),
        ("actions/orders", orders_body({"a": "advance"})),
        ("movement/move", {"formation": "a", "moves": [{"unit": "a", "path": [[10, 30]], "dismount": True}]}),
        ("movement/move", {"formation": "ambush", "moves": []}),
        ("actions/close-combat", {"unit": "x", "target": "a"}),
        ("morale/test", {"formation": "b"}),
    ]
    replies += [game.post(operation + ending, body, seat) for operation, body in tries for ending in ("", "/preview")]
    replies.append(
        game.post("shooting/fire/preview", {"formation": "x", "shots": [{"unit": "x", "target": "a"}]}, seat)
    )
    return [comparable(game, reply) for reply in replies]


def comparable(game, reply):
    text = reply.text.replace(game.path.rpartition("/")[2], "")
    if "json" in reply.headers["Content-Type"]:
        text = json.loads(text, object_hook=lambda found: {key: it for key, it in found.items() if key != "time"})
    return reply.status_code, reply.headers.get("ETag"), text


@pytest.mark.rule("epic.orders", "epic.turn.goes")
@settings(max_examples=6)
@given(
    shown=ORDERS,
    secrets=st.lists(st.tuples(ORDERS, ORDERS), min_size=2, max_size=2).filter(
        lambda both: all(one != other for one, other in zip(*both, strict=True))
    ),
    red_first=st.booleans(),
    seed=st.sampled_from("abcdef"),
)
def test_the_other_sides_replies_do_not_depend_on_an_unrevealed_order(api, shown, secrets, red_first, seed):
    """Two games differ in the order of `b`, which moves last, or of the hidden `ambush`, which never shows itself."""
    for secret_of_b in (True, False):
        reds = [{"a": shown, "b": b if secret_of_b else shown, "ambush": ambush} for b, ambush in secrets]
        games = [api.game("epic", body_of(RED, BLUE, seed=seed)) for _ in reds]
        blue = {"x": "advance", "y": "first_fire"}
        for side in ("red", "blue") if red_first else ("blue", "red"):
            for game, red in zip(games, reds, strict=True):
                game.play("actions/orders", orders_body(red if side == "red" else blue), side)
            check_alike(games, thoroughly=secret_of_b)
        while (view := games[0].view())["turn"] == 1:
            side = view["waiting_for"][0]["side"]
            due = [name for name, it in view["formations"].items() if it["to_act"] and it["side"] == side]
            name = min(due, key=lambda name: name == "b")
            if name == "b" and secret_of_b:
                check_alike(games, thoroughly=True)
                break
            moving = view["phase"] == "movement"
            for game in games:
                game.play(*(("movement/move", {"formation": name, "moves": []}) if moving else hold(name)), side)
            check_alike(games, thoroughly=False)


def hold(formation):
    return "shooting/fire", {"formation": formation, "shots": []}


def check_alike(games, thoroughly):
    for seat in ("blue", "spectator") if thoroughly else ("blue",):
        one, other = (replies_to(it, seat) if thoroughly else comparable(it, it.get("log", seat)) for it in games)
        assert one == other


@pytest.mark.rule("epic.orders")
def test_a_side_and_the_referee_see_its_orders_and_the_other_side_does_once_it_acts():
    game = Skirmish(RED, BLUE).order(a="charge", b="first_fire")

    def known(side):
        return [game.seen(side)["formations"][name].order for name in "ab"]

    assert known("red") == known(None) == ["charge", "first_fire"]
    assert known("blue") == [None, None]
    game.play(move("a", step("a", (12, 10))))
    assert known("blue") == ["charge", None]
    assert [(event.type, event.audience) for event in game.events] == [("order_revealed", None), ("moved", None)]


def test_orders_sent_together_both_land(server, tmp_path):
    """On a real server, and on two functions that share nothing but their store."""
    with Api.at(server.url) as remote, ThreadPoolExecutor(2) as pool:
        for apis in [(remote, remote), (Api.in_process(tmp_path), Api.in_process(tmp_path))] * 8:
            game, together = apis[0].game("epic", {"scenario": "bike-raid"}), threading.Barrier(2)

            def send(api, side, game=game, together=together):
                body = game.through(api).choices(side)[0]["body"]
                together.wait()
                return ok(game.through(api).post("actions/orders", body, side))["entry"]["version"]

            assert sorted(pool.map(send, apis, ["marines", "orks"])) == [2, 3]
            view = game.view()
            assert (view["phase"], {each["order"] for each in view["formations"].values()}) == ("movement", {"advance"})


def test_a_hidden_formation_is_nowhere_in_what_the_other_side_is_told(api):
    game = api.game("epic", body_of(RED, BLUE, seed="quiet"))
    while game.view()["turn"] < 3:
        choice = game.choices()[-1]
        game.play(choice["operation"], choice["body"])
    for seat in ("blue", "spectator"):
        told = "".join(
            game.get(route, seat, **query).text for route, query in [("log", {"limit": 999}), ("board.svg", {})]
        )
        assert "lurker" not in told
        assert "ambush" not in told
    assert "ambush" in game.get("log", "red").text
    assert "ambush" not in EPIC.seen_by(Skirmish(RED, BLUE).order().battle, Viewer("blue")).formations


class Cheer(Command, frozen=True):
    """A command whose author gave no thought to secrets."""

    formation: str

    def execute(self, battle, plan, narrator):
        narrator.tell(Event(type="cheered", summary=VERBATIM(text=self.formation), formation=self.formation))
        return battle


@pytest.mark.parametrize(
    ("other", "audience"),
    [({"visibility": "hidden"}, ("red",)), ({"status": "destroyed"}, ("red",)), ({"visibility": "masked"}, None)],
)
def test_any_event_about_a_formation_with_no_model_in_view_is_for_its_side_alone(other, audience):
    game = Skirmish([marine("a", 5, 5, "f", visibility="hidden"), marine("b", 5, 7, "f")])
    game.play(Edit(update=({"id": "b", **other},)))
    game.play(Cheer("f"))
    assert [event.audience for event in game.events] == [audience]


def test_everybody_is_told_of_a_formation_as_it_loses_its_last_model_in_view():
    class CheerAndFall(Cheer, frozen=True):
        def execute(self, battle, plan, narrator):
            return super().execute(battle, plan, narrator).with_unit("b", status=UnitStatus.DESTROYED)

    game = Skirmish([marine("a", 5, 5, "f", visibility="hidden"), marine("b", 5, 7, "f")])
    game.play(CheerAndFall("f"))
    assert [event.audience for event in game.events] == [None]


@pytest.mark.rule("epic.hidden")
def test_moving_or_shooting_reveals_only_those_who_do():
    red = [marine(name, 5, y, "f", visibility="hidden") for name, y in zip("abc", (5, 7, 9), strict=True)]
    game = Skirmish(red, [boy("x", 20, 5)]).order()
    game.play(move("f", step("a", (6, 5))))
    assert game.seen("blue")["formations"]["f"].units == ("a",)
    game.until("advance_fire").play(fire("f", b="x"), 1)
    assert game.seen("blue")["formations"]["f"].units == ("a", "b")


@pytest.mark.rule("epic.hidden")
def test_models_that_run_into_a_hidden_enemy_stop_reveal_him_and_stay_mounted():
    red = [bike("a", 7, 5, "f"), bike("b", 4, 5, "f"), bike("c", 7, 8, "f")]
    game = Skirmish(red, [boy("x", 12, 5, visibility="hidden")]).order()
    game.play(move("f", step("a", (19, 5), crew=[]), step("b", (16, 5)), step("c", (19, 8))))
    assert [game[name].position[0] for name in "abc"] == pytest.approx([10.5, 8.5, 19], abs=0.02)
    assert (game["a"].status, game["x"].is_hidden, measures_of(game.battle).contacts(game["a"])) == (
        "active",
        False,
        [game["x"]],
    )


@pytest.mark.rule("epic.hidden")
def test_ending_beside_a_hidden_enemy_reveals_him():
    game = Skirmish([marine("a", 5, 5)], [boy("x", 9, 6.04, visibility="hidden")]).order()
    game.play(move("a", step("a", (9, 5))))
    assert not game["x"].is_hidden


def test_one_who_is_stopped_where_a_friend_ends_does_not_share_his_place():
    game = Skirmish([marine("a", 5, 5, "f"), marine("b", 3, 5, "f")], [boy("x", 6.2, 5, visibility="hidden")]).order()
    game.play(move("f", step("a", (9, 5)), step("b", (5, 5))))
    assert not base_of(game.battle, game["a"]).overlaps(base_of(game.battle, game["b"]))


def test_a_survivor_does_not_land_on_a_hidden_model():
    blue = [boy("x", 30, 10), boy("y", 10, 8, visibility="hidden")]
    game = Skirmish([bike("v", 10, 10)], blue).order(x="first_fire").until("first_fire")
    game.play(fire("x", x="v"), 6, 1, 6)
    assert not game["y"].is_hidden
    assert measures_of(game.battle).distance(game["v.crew-1"], game["y"]) > 0.05


def test_a_masked_formation_keeps_its_morale_to_itself():
    game = Skirmish([marine("a", 5, 5, visibility="masked")])
    assert [game.seen(side)["formations"]["a"].morale for side in ("red", "blue")] == [2, None]
