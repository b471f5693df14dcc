"""A retry hands out no token that has died since the first try."""

import uuid

import pytest

from tests.play.duel import duel_body
from tests.support.api import Game, ok, problem

SAM = {"name": "sam", "side": "red"}


@pytest.fixture
def key():
    return {"Idempotency-Key": str(uuid.uuid4())}


def test_the_retry_of_a_seat_that_was_revoked_finds_nothing_and_seats_nobody(duel, key):
    duel.tokens["sam"] = duel.play("seats", SAM, headers=key)["token"]
    duel.request("DELETE", "seats/sam")
    problem(duel.post("seats", SAM, headers=key), 404, "not_found")
    problem(duel.get("", "sam"), 401, "unauthorized")


def test_the_retry_of_a_seat_whose_token_was_replaced_leaves_the_new_one_good(duel, key):
    duel.play("seats", SAM, headers=key)
    duel.tokens["sam"] = duel.play("seats", {"name": "sam"})["token"]
    problem(duel.post("seats", SAM, headers=key), 404, "not_found")
    assert duel.view("sam")["version"] == 3


def test_the_retry_of_a_creation_has_only_the_tokens_that_still_work(api, key):
    made = ok(api.post("/v1/traveller/games", json=duel_body(), headers=key), 201)
    tokens = made["tokens"]
    game = Game(api, f"/v1/traveller/games/{made['game']['id']}", tokens)
    game.play("seats", {"name": "red"})
    game.request("DELETE", "seats/spectator")
    again = ok(api.post("/v1/traveller/games", json=duel_body(), headers=key), 201)
    assert again["tokens"] == {"referee": tokens["referee"], "sides": {"blue": tokens["sides"]["blue"]}}


def test_the_retry_of_a_creation_has_no_invite_once_it_is_used(api, key):
    def make():
        return ok(api.post("/v1/traveller/games", json=duel_body(refereed=False), headers=key), 201)

    made = make()
    assert make() == made
    ok(api.post(f"/v1/traveller/games/{made['game']['id']}/join", json={"invite": made["invite"]}))
    assert make()["tokens"] == made["tokens"]
    assert "invite" not in make()
