import pytest

from escarmouche.rules.dbg.morale.test_roll import MoraleRequest
from tests.dbg.battles import ARCHER, FAIL, HIDDEN, HIT, KILL, OFFICER, PASS, RETREATING, resolved, skirmish

WOUND = (*HIT, 4, 4)


@pytest.mark.rule("dbg.morale")
@pytest.mark.parametrize(("wounded", "near", "total"), [(False, False, 12), (True, False, 11), (True, True, 12)])
def test_morale_is_worse_wounded_and_better_near_an_officer(wounded, near, total):
    found = resolved(MoraleRequest, 3, 3, fighter={"morale": 6, "wounded": wounded}, officer_near=near)
    assert (found.rolls[0].total, found.outcome.passed) == (total, total == 12)


@pytest.mark.rule("dbg.morale")
@pytest.mark.parametrize(
    ("picture", "officer", "bonus"),
    [
        ("A...x.....o", {}, {"Officer near": 1}),
        ("A...x......o", {}, {}),
        ("A...x..o", RETREATING, {}),
        ("A...x..o", HIDDEN, {}),
    ],
)
def test_a_wound_calls_for_a_test_and_a_failure_means_retreat(picture, officer, bonus):
    bout = skirmish(picture, A=ARCHER, x=OFFICER, o=OFFICER | officer)
    bout.shoot("A", "x", *WOUND, *FAIL)
    assert (bout.modifiers[2], bout["x"].status) == ({"Morale": 6, "Wounded": -1, **bonus}, "retreating")


@pytest.mark.rule("dbg.morale")
def test_those_near_an_officer_who_falls_test():
    bout = skirmish("A..o.x...yz", A=ARCHER, o=OFFICER)
    bout.shoot("A", "o", *KILL, *PASS, *FAIL)
    assert [bout[name].status for name in "xyz"] == ["active", "retreating", "active"]


@pytest.mark.rule("dbg.morale")
def test_everybody_tests_once_when_half_the_side_is_lost():
    bout = skirmish("A.w.x.y.z", options={"heavy_losses_share": 0.5})
    bout.edit(update=({"id": "w", "status": "out"},))
    bout.edit(*PASS, *FAIL, update=({"id": "x", "status": "fled"},))
    assert (bout.told[1:], bout["z"].status) == (["heavy_losses", "morale", "morale"], "retreating")
    assert len(bout.edit(update=({"id": "z", "status": "out"},))) == 1
