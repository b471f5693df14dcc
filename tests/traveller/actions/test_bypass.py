import pytest

from escarmouche.rules.traveller.actions.bypass import Bypass
from tests.traveller.battles import Skirmish

BYPASS = Bypass(unit="A", door="door-1")


@pytest.mark.rule("traveller.bypass", "traveller.bypass.lock")
@pytest.mark.parametrize(("faces", "locked"), [((4, 3), False), ((3, 3), True)])
def test_electronics_and_intellect_against_the_lock_take_the_significant_action(faces, locked):
    hacker = {"skills": {"electronics.computers": 2}, "characteristics": {"intellect": 9}}
    fight = Skirmish("A!...a", A=hacker, door={"locked": True, "difficulty": 10})
    fight.play(BYPASS, *faces)
    door = fight.battle.door("door-1")
    assert (door.locked, door.open, fight["A"].turn.actions_left) == (locked, False, 1)


@pytest.mark.rule("traveller.bypass.lock")
@pytest.mark.parametrize(("picture", "locked"), [("A!...a", False), ("A..!...a", True)])
def test_there_must_be_a_lock_in_reach(picture, locked):
    assert Skirmish(picture, door={"locked": locked}).refusal(BYPASS) == "traveller.bypass.lock"
