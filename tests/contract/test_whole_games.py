"""Whole games over HTTP, played from `choices` with the sides' own tokens. `api` judges every reply."""

import random
from functools import cache

import pytest

from escarmouche.cli.gateway import OFFERS
from tests.contract.document import faults, request_schema
from tests.contract.effort import EFFORT
from tests.contract.routes import route_of
from tests.contract.stages import pick
from tests.support.api import ok


def games_of(offer):
    example = {"last_turn": 4 * EFFORT, **offer.example_game}
    yield "example", example
    for visibility in ("masked", "hidden"):
        *others, last = example["sides"]
        secret = last | {"units": [unit | {"visibility": visibility} for unit in last["units"]]}
        yield visibility, {**example, "sides": [*others, secret]}
    yield from ((name, {"scenario": name}) for name in offer.ruleset.scenarios)


GAMES = [
    pytest.param(offer.ruleset, body, id=f"{offer.ruleset.id}-{name}")
    for offer in OFFERS
    for name, body in games_of(offer)
]
# A long run previews every choice, and looks through every seat, after every command.
LOOK_CLOSELY_EVERY = 25 if EFFORT == 1 else 1


@cache
def loader(ruleset_id, operation):
    return route_of(ruleset_id, operation).body()


def check_well_formed(ruleset, choice):
    assert loader(ruleset.id, choice["operation"]).validate(choice["body"]) == {}, choice
    assert faults(request_schema(route_of(ruleset.id, choice["operation"])), choice["body"]) == [], choice


def check_legal(game, choice):
    preview = game.play(f"{choice['operation']}/preview", choice["body"], choice["side"])
    assert (preview["legal"], preview["problem"]) == (True, None), choice


def check_seats(game, view):
    waited_for = {each["side"] for each in view["waiting_for"]}
    for seat in game.tokens:
        assert game.view(seat)["version"] == view["version"]
        assert game.get("board.svg", seat).status_code == 200
        if seat not in {"referee", *waited_for}:
            assert game.choices(seat) == []


def check_record(game, view):
    versions = list(range(1, view["version"] + 1))
    for seat in game.tokens:
        assert [entry["version"] for entry in game.log(seat)] == versions
    exported, more = [], True
    while more:
        page = ok(game.get("export", "spectator", {"Accept-Language": "fr"}, after=len(exported)))
        exported, more = exported + page["entries"], page["more"]
    assert [entry["version"] for entry in exported] == versions
    for roll in [roll for entry in exported for event in entry["events"] for roll in event["rolls"]]:
        pips = sum(roll.get("kept", roll["faces"])) * roll.get("multiplier", 1)
        assert roll["total"] == pips + sum(modifier["value"] for modifier in roll["modifiers"])


@pytest.mark.parametrize(("ruleset", "body"), GAMES)
def test_a_game_is_played_to_its_end_from_choices(api, ruleset, body):
    seed = f"whole-{EFFORT}"
    luck, game = random.Random(seed), api.game(ruleset.id, {**body, "seed": seed}, start=False)
    (start,) = game.choices()
    view, kinds_seen = game.play(start["operation"], start["body"])["game"], set()
    while view["status"] != "finished":
        side = luck.choice(view["waiting_for"])["side"]
        choices = game.choices(side)
        kinds = {choice["operation"] for choice in choices}
        closely = view["version"] % LOOK_CLOSELY_EVERY == 0 or not kinds <= kinds_seen
        kinds_seen |= kinds
        chosen = pick(choices, luck)
        for choice in choices:
            check_well_formed(ruleset, choice)
            if closely or choice is chosen:
                check_legal(game, choice)
        if closely:
            check_seats(game, view)
        language = {"Accept-Language": luck.choice(["en", "fr"])}
        played = game.play(chosen["operation"], chosen["body"], side, language)
        assert played["entry"]["version"] == played["game"]["version"] == view["version"] + 1
        view = played["game"]
    check_seats(game, view)
    check_record(game, view)
    assert game.choices() == []
