import uuid

import pytest

from tests.play.duel import duel_body, fighter, orders
from tests.support.api import Game, ok, problem


class Invitation(Game):
    def __init__(self, api, ruleset, body):
        self.made = ok(api.post(f"/v1/{ruleset}/games", json={**body, "refereed": False}), 201)
        super().__init__(api, f"/v1/{ruleset}/games/{self.made['game']['id']}", dict(self.made["tokens"]["sides"]))

    def ask_to_join(self, headers=None, **body):
        return self.api.post(f"{self.path}/join", json={"invite": self.made["invite"], **body}, headers=headers)

    def join(self, **body):
        joined = ok(self.ask_to_join(**body))
        self.tokens[joined["game"]["you"]["side"]] = joined["token"]
        return joined["game"]


@pytest.fixture
def game(api):
    return Invitation(api, "traveller", duel_body())


def test_the_maker_gets_his_own_token_and_an_invite_that_is_no_token(game):
    assert list(game.made["tokens"]) == ["sides"]
    assert list(game.tokens) == ["red"]
    assert (game.made["game"]["refereed"], game.made["game"]["awaits_opponent"]) == (False, True)
    game.tokens["invite"] = game.made["invite"]
    problem(game.get("", "invite"), 401, "unauthorized")


def test_either_side_starts_once_the_opponent_has_joined(game):
    assert game.choices("red") == []
    problem(game.post("start", {}, "red"), 409, "not_your_turn")
    assert list(game.join()["units"]) == ["ava", "bo", "rook"]
    assert [choice["operation"] for choice in game.choices("blue")] == ["start"]
    assert game.play("start", {}, "blue")["game"]["status"] == "active"


def test_an_invite_works_once_but_its_retry_gets_the_same_token(game):
    headers = {"Idempotency-Key": str(uuid.uuid4())}
    first = ok(game.ask_to_join(headers))
    assert ok(game.ask_to_join(headers)) == first
    problem(game.ask_to_join(), 401, "unauthorized")
    problem(game.ask_to_join({"Idempotency-Key": str(uuid.uuid4())}), 401, "unauthorized")
    problem(game.ask_to_join(headers, units=[]), 422, "idempotency_mismatch")


def test_the_opponent_brings_his_own_army_and_may_hide_it(game):
    army = [fighter("wren", 20, 10, 1), fighter("lurk", 25, 10, 1, visibility="hidden")]
    assert list(game.join(units=army)["units"]) == ["ava", "bo", "wren", "lurk"]
    assert list(game.view("red")["units"]) == ["ava", "bo", "wren"]
    assert "lurk" not in str(game.log("red"))


def test_an_army_that_does_not_fit_leaves_the_invite_good(game):
    refused = problem(game.ask_to_join(units=[fighter("wren", 5, 5, 1)]), 400, "malformed")
    assert refused["errors"][0]["field"] == "units.0.position"
    assert game.join()["version"] == 1


def test_setting_up_on_a_hidden_unit_reveals_him_rather_than_being_refused(api):
    body = duel_body()
    body["sides"][0]["units"][1]["visibility"] = "hidden"
    assert "bo" in Invitation(api, "traveller", body).join(units=[fighter("wren", 5, 8, 1)])["units"]


def test_nobody_has_the_referees_powers(game):
    game.join()
    game.play("start", {}, "red")
    for seat in ("red", "blue"):
        for operation, body in [("edit", {"remove": ["rook"]}), ("finish", {}), ("seats", {"name": "referee"})]:
            problem(game.post(operation, body, seat), 403, "forbidden")
        problem(game.get("export", seat), 403, "forbidden")
        problem(game.request("DELETE", "", seat), 403, "forbidden")


def test_the_maker_may_delete_a_game_that_nobody_joined(game):
    assert game.request("DELETE", "", "red").status_code == 204
    problem(game.ask_to_join(), 404, "not_found")


def test_an_undo_needs_both_sides_one_straight_after_the_other(game):
    game.join()
    game.play("start", {}, "red")
    game.play("movement/move", {"unit": "ava", "path": [[8, 5]]}, "red")

    def undo(seat, to_version=2):
        view = game.play("undo", {"to_version": to_version}, seat)["game"]
        return view["units"]["ava"]["position"], view["undo_request"]

    assert undo("red") == undo("red") == ([8, 5], {"side": "red", "to_version": 2})
    assert undo("blue", 3) == ([8, 5], {"side": "blue", "to_version": 3})
    assert game.play("standing-orders", orders(), "red")["game"]["undo_request"] is None
    assert undo("red", 3)[1] == {"side": "red", "to_version": 3}
    undo("blue")
    assert undo("red") == ([5, 5], None)
    problem(game.post("undo", {"to_version": 0}, "red"), 400, "malformed")


@pytest.mark.parametrize("more", [{"ending": "referee"}, {"sides": [{"id": name} for name in "abc"]}])
def test_a_game_with_no_referee_has_two_sides_and_ends_by_the_rules(api, more):
    refused = problem(api.post("/v1/traveller/games", json=duel_body(refereed=False, **more)), 400, "malformed")
    assert refused["errors"][0]["field"] in more


def test_the_maker_cannot_read_his_opponents_orders(api):
    def seen_by_the_maker(pick):
        game = Invitation(api, "epic", {"scenario": "bike-raid", "seed": "orders"})
        (maker,), opponent = list(game.tokens), game.join()["you"]["side"]
        game.play("start", {}, maker)
        while opponent in [each["side"] for each in game.view(opponent)["waiting_for"]]:
            choice = game.choices(opponent)[pick]
            game.play(choice["operation"], choice["body"], opponent)
        problem(game.get("export", maker), 403, "forbidden")
        log = [entry | {"time": None} for entry in game.log(maker)]
        told = [game.view(maker) | {"id": None}, log, game.choices(maker), game.get("board.svg", maker).text]
        return told, game.view(opponent)["formations"]

    (one, these_orders), (other, those_orders) = seen_by_the_maker(0), seen_by_the_maker(-1)
    assert these_orders != those_orders
    assert one == other
