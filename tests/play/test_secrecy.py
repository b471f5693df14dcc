import pytest

from tests.play.duel import SHOT, duel_body, fighter
from tests.support.api import ok, problem


def with_lurker(api, **more):
    body = duel_body(**more)
    body["sides"][1]["units"].append(fighter("lurk", 25, 15, 20, visibility="hidden"))
    return api.game("traveller", body)


@pytest.mark.parametrize("seat", ["red", "spectator"])
def test_a_hidden_unit_is_in_nothing_that_the_others_read(api, seat):
    game = with_lurker(api)
    assert game.view(seat)["waiting_for"] == [{"side": "blue", "unit": None}]
    game.play("actions/check", {"unit": "lurk"}, "blue")
    game.play("actions/end-turn", {"unit": "lurk"}, "blue")
    assert [game.log(each)[1]["operation"] for each in (seat, "blue")] == ["secret", "actions/check"]
    for operation in ("", "log", "choices", "board.svg"):
        assert "lurk" not in game.get(operation, seat).text
    for operation in ("", "log", "board.svg"):
        assert "lurk" in game.get(operation, "blue").text


def test_naming_a_hidden_unit_is_like_naming_nobody(api):
    game = with_lurker(api)
    game.play("actions/end-turn", {"unit": "lurk"})

    def replies(name):
        asked = [
            game.post("shooting/attack", {"unit": "ava", "target": name}, "red"),
            game.post("shooting/attack/preview", {"unit": "ava", "target": name}, "red"),
            game.post("actions/end-turn", {"unit": name}, "red"),
            game.post("measure", {"from": {"unit": "ava"}, "to": {"unit": name}}, "red"),
            game.post("standing-orders", {"unit": name, "reactions": "auto"}, "red"),
            game.get("choices", "red", unit=name),
        ]
        return [(reply.status_code, reply.text.replace(name, "?")) for reply in asked]

    assert replies("lurk") == replies("zzzz")
    assert {status for status, _ in replies("lurk")} == {400}


def test_the_referee_hides_and_shows_a_unit_by_editing(duel):
    duel.play("edit", {"update": [{"id": "rook", "visibility": "hidden"}]})
    assert "rook" not in duel.view("red")["units"]
    duel.play("edit", {"update": [{"id": "rook", "visibility": "open"}]})
    assert "skills" in duel.view("red")["units"]["rook"]


def test_odds_against_a_masked_unit_are_for_the_referee_alone(api):
    game = api.game("traveller", duel_body({"visibility": "masked"}))
    assert game.play("shooting/attack/preview", SHOT)["odds"]
    preview = game.play("shooting/attack/preview", SHOT, "red")
    assert (preview["legal"], preview["odds"], preview["means"]) == (True, None, None)
    assert game.play("actions/check/preview", {"unit": "ava"}, "red")["odds"]


def test_old_rolls_stay_masked_when_their_unit_is_gone(api):
    game = api.game("traveller", duel_body({"visibility": "masked", "protection": 3}, ending="referee"))
    game.play("shooting/attack", SHOT | {"dm": 20})
    game.play("actions/react", {"reaction": "none"})
    game.play("edit", {"remove": ["rook"]})
    assert "Protection" not in str(game.log("red"))
    assert "Protection" in str(game.log("blue"))


def test_a_call_for_dice_shows_no_masked_modifier(api):
    game = api.game(
        "traveller", duel_body({"visibility": "masked", "skills": {"athletics.dexterity": 2}}, dice_mode="entered")
    )
    game.play("standing-orders", {"reactions": "auto"}, "blue")
    needed = problem(game.post("shooting/attack", SHOT | {"dice": [6, 6]}, "red"), 422, "dice_needed")
    assert needed["rolls"][0]["modifiers"] == [{"rule": "masked", "value": -1, "label": "All modifiers"}]


def test_a_sides_standing_orders_are_its_own(duel):
    duel.play("standing-orders", {"reactions": "never"}, "blue")
    assert [side["reactions"] for side in duel.view("red")["sides"]] == ["ask", None]
    assert ok(duel.get("log", "red", after=1))["entries"][0]["events"] == []
