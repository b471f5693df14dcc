"""What every operation that needs no game does with dice, seeds, odds, batches and languages."""

import hmac
import itertools
import json
import random

import pytest

from tests.contract.routes import RESOLVERS, ROLLERS, each
from tests.support.api import ok, problem

FRENCH = {"Accept-Language": "fr"}


def resolve(api, route, headers=None, **more):
    example = {name: value for name, value in route.example.items() if name not in ("dice", "seed")}
    return api.post(route.path, json=example | more, headers=headers)


def faces_of(reply):
    return [face for roll in reply["rolls"] for face in roll["faces"]]


def promised_faces(secret, sides_of_each_die):
    """Written from the guide, as a suspicious player would."""
    stream = (byte for block in itertools.count() for byte in hmac.digest(secret.encode(), b"0:%d" % block, "sha256"))
    return [next(byte for byte in stream if byte < 256 - 256 % sides) % sides + 1 for sides in sides_of_each_die]


def as_key(value):
    return value if isinstance(value, str) else json.dumps(value)


@each(ROLLERS)
def test_a_seed_gives_the_faces_that_the_guide_promises(api, route):
    reply = ok(resolve(api, route, seed="dés"))
    assert reply["rolls"]
    assert faces_of(reply) == promised_faces("dés", [roll["sides"] for roll in reply["rolls"] for _ in roll["faces"]])


@each(ROLLERS)
def test_a_seed_is_made_up_and_gives_the_same_reply_again(api, route):
    first, second = ok(resolve(api, route)), ok(resolve(api, route))
    assert first["seed"] != second["seed"]
    assert ok(resolve(api, route, seed=first["seed"])) == first


@each(ROLLERS)
def test_an_app_can_ask_for_each_roll_in_turn(api, route):
    luck, faces, asked = random.Random(route.path), [], []
    while not (reply := resolve(api, route, dice=faces)).is_success:
        needed = problem(reply, 422, "dice_needed")
        assert faces_of(needed) == faces
        asked.append(needed["next_roll"])
        faces += [luck.randint(1, asked[-1]["sides"]) for _ in range(asked[-1]["count"])]
    done = reply.json()
    assert [(it["purpose"], len(it["faces"]), it.get("target")) for it in done["rolls"] if it["faces"]] == [
        (it["purpose"], it["count"], it["target"]) for it in asked
    ]
    assert (faces_of(done), done["unused_dice"], "seed" in done) == (faces, [], False)
    assert ok(resolve(api, route, dice=[*faces, 3, 1])) == done | {"unused_dice": [3, 1]}
    problem(resolve(api, route, dice=faces[:-1]), 422, "dice_needed")


@each(ROLLERS)
@pytest.mark.parametrize(
    ("given", "field"), [({"dice": [0]}, "dice.0"), ({"dice": [101]}, "dice.0"), ({"dice": [1], "seed": "a"}, "seed")]
)
def test_impossible_dice_are_malformed(api, route, given, field):
    assert [each["field"] for each in problem(resolve(api, route, **given), 400, "malformed")["errors"]] == [field]


@each([route for route in RESOLVERS if route not in ROLLERS])
def test_an_operation_that_rolls_nothing_has_no_odds(api, route):
    assert ok(resolve(api, route))["rolls"] == []
    problem(api.post(f"{route.path}/odds", json=route.example), 404, "not_found")


@each(ROLLERS)
def test_the_odds_cover_every_scalar_of_the_outcome_and_agree_with_the_dice(api, route):
    exact = ok(api.post(f"{route.path}/odds", json=route.example))
    requests = [{**route.example, "seed": str(number)} for number in range(200)]
    replies = [each["reply"] for each in ok(api.post(f"{route.path}/batch", json={"requests": requests}))["results"]]
    scalars = [
        (name, as_key(value))
        for reply in replies
        for name, value in reply["outcome"].items()
        if isinstance(value, bool | int | float | str)
    ]
    assert [(name, key) for name, key in scalars if key not in exact["odds"][name]] == []
    for name, chances in exact["odds"].items():
        assert sum(chances.values()) == pytest.approx(1)
        for key, chance in chances.items():
            assert scalars.count((name, key)) / len(replies) == pytest.approx(chance, abs=0.15)
    for name, mean in exact["means"].items():
        assert mean == pytest.approx(sum(float(key) * chance for key, chance in exact["odds"][name].items()))
    for roll in [roll for reply in replies for roll in reply["rolls"]]:
        pips = sum(roll.get("kept", roll["faces"])) * roll.get("multiplier", 1)
        assert roll["total"] == pips + sum(modifier["value"] for modifier in roll["modifiers"])


@each(ROLLERS)
def test_odds_take_no_dice(api, route):
    reply = api.post(f"{route.path}/odds", json={**route.example, "dice": [1]})
    assert problem(reply, 400, "malformed")["errors"][0]["field"] == "dice"


@each(RESOLVERS)
def test_each_request_of_a_batch_is_answered_in_order_as_it_would_be_alone(api, route):
    requests = [{**route.example, **more} for more in ({"seed": "a"}, {"qqqq": 1}, {"dice": []}, {"seed": "b"})]
    requests += [None, 7]
    alone = [api.post(route.path, content=json.dumps(body), headers=FRENCH) for body in requests]
    assert ok(api.post(f"{route.path}/batch", json={"requests": requests}, headers=FRENCH)) == {
        "results": [{"reply" if reply.is_success else "problem": reply.json()} for reply in alone],
        "failed": 4 if route in ROLLERS else 3,
    }
    assert ok(api.post(f"{route.path}/batch", json={"requests": []})) == {"results": [], "failed": 0}


@each(RESOLVERS)
def test_french_changes_the_words_and_nothing_else(api, route):
    english, french = ok(resolve(api, route, seed="a")), ok(resolve(api, route, FRENCH, seed="a"))
    assert english["summary"] != french["summary"]
    assert (english["outcome"], faces_of(english)) == (french["outcome"], faces_of(french))


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("fr-CA", "fr"),
        ("FR", "fr"),
        ("de, fr;q=0.8, en;q=0.5", "fr"),
        ("fr-CA, en;q=0.9", "fr"),
        ("en-GB, fr;q=0.9", "en"),
        ("fr;q=0", "en"),
        ("frr", "en"),
        ("*", "en"),
        (";;q=x,", "en"),
    ],
)
def test_the_language_is_the_best_that_the_caller_accepts(api, accepted, language):
    reply, plain = [resolve(api, RESOLVERS[0], {"Accept-Language": it}, seed="a") for it in (accepted, language)]
    assert (reply.headers["Content-Language"], reply.json()) == (language, plain.json())
    assert "Accept-Language" in reply.headers["Vary"]
