import pytest

from escarmouche.rules.traveller.actions.minor import Minor, MinorAction
from escarmouche.rules.traveller.actions.react import React
from escarmouche.rules.traveller.combat.reactions import Reaction
from escarmouche.rules.traveller.shooting.aim import TakeAim
from escarmouche.rules.traveller.shooting.attack import Shoot
from tests.traveller.battles import MISS, Skirmish

SHOT = Shoot(unit="A", target="a")


@pytest.mark.rule("traveller.aim")
@pytest.mark.parametrize(("aim", "dm"), [(1, 1), (6, 6), (7, 6)])
def test_aim_is_one_an_action_up_to_six(referee, aim, dm):
    assert referee.shot_dm(aim=aim) == dm


@pytest.mark.rule("traveller.aim")
def test_aim_builds_over_rounds_and_goes_with_the_shot():
    fight = Skirmish("A....a")
    for _ in range(3):
        fight.play(TakeAim(unit="A", target="a", minor_actions=3))
        fight.end("Aa")
    assert fight["A"].aim.bonus == 6
    fight.play(SHOT, *MISS, 1)
    assert (fight.dm("aim"), fight["A"].aim) == (6, None)


@pytest.mark.rule("traveller.aim")
def test_aim_is_for_one_target():
    fight = Skirmish("A....ab")
    fight.play(TakeAim(unit="A", target="a", minor_actions=2))
    fight.play(TakeAim(unit="A", target="b"))
    assert fight["A"].aim.bonus == 1
    fight.end("Aab")
    fight.play(SHOT, *MISS)
    assert fight.dm("aim") == 0


@pytest.mark.rule("traveller.aim")
@pytest.mark.parametrize("deed", ["move", "stance", "dodge"])
def test_aim_is_lost_by_doing_anything_else(deed):
    fight = Skirmish("A.....a", reactions="ask")
    fight.play(TakeAim(unit="A", target="a"))
    if deed == "dodge":
        fight.end("A")
        fight.play(Shoot(unit="a", target="A"))
        fight.play(React(reaction=Reaction.DODGE), *MISS)
    else:
        fight.play(fight.step("A", 1) if deed == "move" else Minor(unit="A", action=MinorAction.GO_PRONE))
    assert fight["A"].aim is None
