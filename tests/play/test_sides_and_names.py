import pytest

from tests.play.duel import duel_body, fighter
from tests.support.api import problem


def field_refused(reply):
    return problem(reply, 400, "malformed")["errors"][0]["field"]


@pytest.mark.parametrize("name", [".", ".."])
def test_no_seat_has_a_name_that_a_client_would_fold_out_of_its_address(api, duel, name):
    """A client sends `DELETE …/seats/..` as the deletion of the game."""
    assert field_refused(duel.post("seats", {"name": name})) == "name"
    body = duel_body()
    body["sides"][1]["id"] = name
    assert field_refused(api.post("/v1/traveller/games", json=body)) == "sides.1.id"


def test_a_seat_with_other_dots_in_its_name_is_revoked_like_any(duel):
    duel.tokens["dots"] = duel.play("seats", {"name": "..."})["token"]
    assert duel.request("DELETE", "seats/...").status_code == 204
    problem(duel.get("", "dots"), 401, "unauthorized")


def test_an_edit_gives_no_unit_to_a_side_that_has_conceded(api):
    body = duel_body()
    body["sides"].append({"id": "green", "units": [fighter("gil", 25, 15, 1)]})
    game = api.game("traveller", body)
    game.play("concede", {}, "green")
    assert field_refused(game.post("edit", {"update": [{"id": "ava", "side": "green"}]})) == "update.0.side"
    assert field_refused(game.post("edit", {"add": [fighter("new", 25, 15, 1, side="green")]})) == "add.0.side"
    assert game.play("edit", {"update": [{"id": "bo", "side": "blue"}]})["game"]["units"]["bo"]["side"] == "blue"
