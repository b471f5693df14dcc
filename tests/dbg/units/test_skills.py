import pytest

from escarmouche.rules.core.errors import Refused
from escarmouche.rules.dbg.ruleset import DBG
from escarmouche.rules.dbg.shooting.shot_roll import ShotRequest
from tests.dbg.battles import ARCHER, GAULS_FIRST, HIT, JAVELINEER, MISS, body_of, resolved, skirmish

THROWER = JAVELINEER | {"skills": ["charging_throw"]}
HERO = JAVELINEER | {"skills": ["gae_bolga"]}
QUICK = ARCHER | {"skills": ["double_shot"]}


def refusal_to_make(**fighter):
    try:
        DBG.set_up(body_of("A...x", A=fighter))
    except Refused as refusal:
        return refusal.rule.id
    return None


@pytest.mark.rule("dbg.skill.charging_throw")
def test_a_charging_throw_is_followed_by_contact_with_no_penalty():
    bout = skirmish("J...x", J=THROWER)
    bout.shoot("J", "x", *MISS)
    bout.move("J", 6)
    bout.do("melee", 2, 2, 1, 2, *GAULS_FIRST, unit="J", target="x")
    assert bout.modifiers[0] == {"Melee": 3, "Charge": 1}


@pytest.mark.rule("dbg.skill.charging_throw.allowance")
def test_a_charging_throw_still_costs_half_the_move():
    bout = skirmish("J....x", J=THROWER)
    bout.shoot("J", "x", *MISS)
    assert bout.move_refusal("J", 8) == "dbg.allowance"


@pytest.mark.rule("dbg.skill.gae_bolga")
def test_the_gae_bolga_allows_no_move_before_or_after():
    bout = skirmish("J....x", J=HERO)
    bout.move("J", 1)
    assert bout.shot_refusal("J", "x", skill="gae_bolga") == "dbg.skill.gae_bolga"
    bout = skirmish("J....x", J=HERO)
    bout.shoot("J", "x", *MISS, skill="gae_bolga")
    assert (bout.move_refusal("J", 1), bout.shown("J").move_left) == ("dbg.skill.gae_bolga", 0)


@pytest.mark.rule("dbg.skill.gae_bolga.impact")
def test_the_gae_bolga_adds_two_to_the_impact_and_cites_the_house_rule():
    shooter = {"missile_weapon": "light_javelin", "people": "celt", "skills": ["gae_bolga"]}
    wound = resolved(ShotRequest, *HIT, 1, 1, shooter=shooter, target={}, distance=5, skill="gae_bolga").rolls[1]
    assert [(each.rule, each.value) for each in wound.modifiers] == [
        ("dbg.wound", 5),
        ("dbg.skill.gae_bolga.impact", 2),
    ]


@pytest.mark.rule("dbg.skill.gae_bolga", "dbg.skill.charging_throw")
def test_the_javelin_skills_need_a_javelin_and_the_gae_bolga_a_celt():
    assert refusal_to_make(**HERO | {"people": "roman"}) == "dbg.skill.gae_bolga"
    assert refusal_to_make(**HERO | {"missile_weapon": "bow"}) == "dbg.skill.gae_bolga"
    assert refusal_to_make(**THROWER | {"missile_weapon": "sling"}) == "dbg.skill.charging_throw"


@pytest.mark.rule("dbg.skill.double_shot")
def test_a_double_shot_is_two_shots_at_minus_one_for_one_cost_in_movement():
    bout = skirmish("A.......x", A=QUICK)
    for skill in ("double_shot", None):
        bout.shoot("A", "x", *MISS, skill=skill)
        assert bout.modifiers == [{"Shooting": 5, "Double shot": -1}]
    assert (bout.shot_refusal("A", "x"), bout.shown("A").move_left) == ("dbg.shot.once", 6)


@pytest.mark.rule("dbg.skill.double_shot")
def test_a_double_shot_needs_the_skill_and_is_declared_with_the_first():
    assert skirmish("A....x", A=ARCHER).shot_refusal("A", "x", skill="double_shot") == "dbg.skill.double_shot"
    bout = skirmish("A....x", A=QUICK)
    bout.shoot("A", "x", *MISS)
    assert bout.shot_refusal("A", "x", skill="double_shot") == "dbg.shot.once"


def test_both_of_a_double_shot_may_be_defensive():
    bout = skirmish("A........q", q=QUICK, romans={"reactions": "ask"})
    bout.move("A", 8)
    shots = [{"unit": "q", "at": 6}, {"unit": "q", "at": 2, "skill": "double_shot"}]
    bout.do("defensive-fire", *MISS, *MISS, shots=shots)
    assert bout.modifiers == [{"Shooting": 5, "Double shot": -1}] * 2


@pytest.mark.rule("dbg.skill.budget", "dbg.skill.double_shot.cost", "dbg.skill.paired_move.cost")
def test_a_trooper_pays_for_one_skill_and_an_officer_for_three():
    skills = ["charging_throw", "gae_bolga", "double_shot", "paired_move"]
    assert refusal_to_make(**JAVELINEER, skills=skills[2:3]) is None
    assert refusal_to_make(**JAVELINEER, skills=skills[2:]) == "dbg.skill.budget"
    assert refusal_to_make(**JAVELINEER, command=5, skills=skills[1:]) is None
    assert refusal_to_make(**JAVELINEER, command=5, skills=skills) == "dbg.skill.budget"


def test_an_edit_keeps_to_the_budget_too():
    with pytest.raises(Refused, match="cost 2"):
        skirmish("A...x").edit(update=({"id": "A", "skills": ["double_shot", "paired_move"]},))
