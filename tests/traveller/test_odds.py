"""Exact odds against a model written in icepool from the rules' text, which shares no code with the referee."""

from collections import namedtuple

import pytest
from hypothesis import given
from hypothesis import strategies as st
from icepool import Die, d6

from tests.support.api import ok

Body = namedtuple("Body", "strength dexterity endurance stunned")
BANDS = {15: 3, 12: 2, 9: 1, 6: 0, 3: -1, 1: -2, 0: -3}
NAMES = ("strength", "dexterity", "endurance", "intellect", "education", "social")
SKILLS = ("gun_combat.slug", "melee.blade", "athletics.dexterity", "leadership", "medic", "jack_of_all_trades")


def now(character, name):
    return max(0, character["characteristics"][name] - character["damage"].get(name, 0))


def dm(character, *best_of):
    value = max(now(character, name) for name in best_of)
    return next(band for least, band in BANDS.items() if value >= least)


def skill(character, name):
    return character["skills"].get(name, min(0, character["skills"].get("jack_of_all_trades", 0) - 3))


def effect_die(body, modifier, difficulty=8):
    dice = {(True, False): d6.highest(3, 2), (False, True): d6.lowest(3, 2)}.get((body["boon"], body["bane"]), 2 @ d6)
    return dice + modifier + body["dm"] - difficulty


def body_of(character):
    return Body(*(now(character, name) for name in NAMES[:3]), 0)


def after(body, damage, overflow, stun):
    if stun:
        return body._replace(
            endurance=max(0, body.endurance - damage), stunned=body.stunned + max(0, damage - body.endurance)
        )
    first = overflow or ("dexterity" if body.dexterity > body.strength else "strength")
    for name in ("endurance", first, "strength", "dexterity"):
        taken = min(damage, getattr(body, name))
        body, damage = body._replace(**{name: getattr(body, name) - taken}), damage - taken
    return body


def status(body):
    if body.strength == body.dexterity == body.endurance == 0:
        return "dead"
    if 0 in (body.strength, body.dexterity):
        return "unconscious"
    return "stunned" if body.stunned else "active"


def through_armour(harm, target):
    armour = target["protection"] + target["protection_against"].get(harm["type"], 0)
    dice = harm["dice"] @ d6 * (10 if harm["destructive"] else 1)
    return dice + harm["plus"] - max(0, armour - harm["ap"])


def attack_model(effect, damage, target, stun, attacks=1):
    """A blow is −1 for a miss, or else the damage that got through."""
    blow = effect.map(lambda margin: -1 if margin < 0 else (damage + margin).clip(1 if margin >= 6 else 0, None))
    state = Die([tuple(body_of(target))])
    for _ in range(attacks):
        state = state.map(
            lambda body: blow.map(lambda hurt: tuple(after(Body(*body), max(0, hurt), target["overflow"], stun))),
            star=False,
        )
    return {
        "hits": attacks @ (blow >= 0).if_else(1, 0),
        "damage": attacks @ blow.clip(0, None),
        "status": state.map(lambda body: status(Body(*body)), star=False),
    }


def assert_odds(api, operation, body, model):
    reply = ok(api.post(f"/v1/traveller/{operation}/odds", json=body))
    for field, die in model.items():
        chances = {str(value).lower(): float(die.probability(value)) for value in die.outcomes() if die.quantity(value)}
        assert reply["odds"][field] == pytest.approx(chances, abs=1e-12), field
        if type(die.outcomes()[0]) is int:
            assert reply["means"][field] == pytest.approx(float(die.mean())), field


characters = st.fixed_dictionaries(
    {
        "characteristics": st.fixed_dictionaries({name: st.integers(3, 15) for name in NAMES}),
        "damage": st.dictionaries(st.sampled_from(NAMES[:3]), st.integers(0, 3)),
        "skills": st.dictionaries(st.sampled_from(SKILLS), st.integers(0, 4), min_size=2),
        "protection": st.integers(0, 10),
        "protection_against": st.dictionaries(st.just("laser"), st.integers(1, 10)),
        "overflow": st.sampled_from([None, "strength", "dexterity"]),
    }
)
harms = st.fixed_dictionaries(
    {
        "dice": st.integers(1, 3),
        "destructive": st.sampled_from([False, False, False, True]),
        "plus": st.integers(-3, 3),
        "type": st.sampled_from([None, "laser"]),
        "ap": st.integers(0, 6),
        "stun": st.booleans(),
    }
)


def bodies(**fields):
    return st.fixed_dictionaries({"dm": st.integers(-3, 4), "boon": st.booleans(), "bane": st.booleans(), **fields})


def written(harm):
    return {
        "damage": f"{harm['dice']}{'DD' if harm['destructive'] else 'D'}{harm['plus']:+}",
        "damage_type": harm["type"],
    }


def dodge(target):
    return max(0, dm(target, "dexterity"), target["skills"].get("athletics.dexterity", 0))


@given(
    bodies(
        character=characters,
        skill=st.sampled_from(SKILLS[:-1]),
        characteristic=st.sampled_from(NAMES),
        difficulty=st.integers(2, 14),
    )
)
def test_a_check(api, body):
    who = body["character"]
    effect = effect_die(body, skill(who, body["skill"]) + dm(who, body["characteristic"]), body["difficulty"])
    model = {"effect": effect, "total": effect + body["difficulty"], "success": effect >= 0}
    assert_odds(api, "actions/check", body, model)


@pytest.mark.parametrize("mode", ["single", "burst", "full_auto"])
@given(
    body=bodies(
        attacker=characters,
        target=characters,
        distance=st.sampled_from([5, 20, 40, 80]),
        aim=st.integers(0, 7),
        cover=st.sampled_from(["none", "light"]),
        reaction=st.sampled_from(["none", "dodge", "dive"]),
    ),
    harm=harms,
    auto=st.integers(2, 3),
)
def test_a_shot(api, mode, body, harm, auto):
    attacker, target, in_cover = body["attacker"], body["target"], body["cover"] != "none"
    modifier = skill(attacker, "gun_combat.slug") + dm(attacker, "dexterity")
    modifier += {5: 1, 20: 0, 40: -2, 80: -4}[body["distance"]] + (min(6, body["aim"]) if mode == "single" else 0)
    modifier -= {"none": 2 * in_cover, "dodge": 2 * in_cover + dodge(target), "dive": 1 + in_cover}[body["reaction"]]
    damage = through_armour(harm, target) + (auto if mode == "burst" else 0)
    attacks = (2 if harm["stun"] or harm["destructive"] else auto) if mode == "full_auto" else 1
    traits = {"ap": harm["ap"], "stun": harm["stun"], "auto": attacks if mode == "full_auto" else auto}
    weapon = {"skill": "gun_combat.slug", "range": 20, "traits": traits, **written(harm)}
    model = attack_model(effect_die(body, modifier), damage, target, harm["stun"], attacks)
    assert_odds(api, "shooting/attack", body | {"weapon": weapon, "mode": mode}, model)


@given(bodies(attacker=characters, target=characters, reaction=st.sampled_from(["none", "dodge", "parry"])), harms)
def test_a_blow(api, body, harm):
    attacker, target = body["attacker"], body["target"]
    reaction = {"none": 0, "dodge": dodge(target), "parry": target["skills"].get("melee.blade", 0)}[body["reaction"]]
    effect = effect_die(body, skill(attacker, "melee.blade") + dm(attacker, "strength", "dexterity") - reaction)
    model = attack_model(effect, through_armour(harm, target) + dm(attacker, "strength"), target, harm["stun"])
    weapon = {"skill": "melee.blade", "traits": {"ap": harm["ap"], "stun": harm["stun"]}, **written(harm)}
    assert_odds(api, "actions/melee", body | {"weapon": weapon}, model)


@given(characters, harms)
def test_damage(api, target, harm):
    damage = through_armour(harm, target).clip(0, None)
    left = damage.map(lambda hurt: status(after(body_of(target), hurt, target["overflow"], harm["stun"])))
    body = {"target": target, "ap": harm["ap"], "stun": harm["stun"], **written(harm)}
    assert_odds(api, "actions/damage", body, {"damage": damage, "status": left})


@given(bodies(character=characters))
def test_initiative_and_leadership(api, body):
    who = body["character"]
    assert_odds(api, "actions/initiative", body, {"initiative": effect_die(body, dm(who, "dexterity", "intellect"))})
    effect = effect_die(body, skill(who, "leadership") + dm(who, "intellect", "education", "social"))
    model = {"effect": effect, "bonuses": effect.clip(0, None), "penalties": (-effect).clip(0, None)}
    assert_odds(api, "actions/leadership", body, model)


@given(bodies(medic=characters), st.integers(1, 20))
def test_first_aid(api, body, wound):
    effect = effect_die(body, skill(body["medic"], "medic") + dm(body["medic"], "education"))
    lost = {"endurance": min(7, wound), "strength": min(7, max(0, wound - 7)), "dexterity": max(0, wound - 14)}
    healed = effect.map(lambda margin: 0 if margin < 0 else min(wound, max(1, margin)))
    awake = healed.map(lambda points: "active" if points or wound < 14 else "unconscious")
    model = {"success": effect >= 0, "healed": healed, "status": awake}
    assert_odds(api, "actions/first-aid", body | {"patient": {"damage": lost}}, model)
