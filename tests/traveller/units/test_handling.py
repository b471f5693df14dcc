import pytest

from escarmouche.rules.traveller.actions.minor import Minor, MinorAction
from escarmouche.rules.traveller.shooting.attack import Shoot
from tests.traveller.battles import RIFLE, Skirmish

pytestmark = pytest.mark.rule("traveller.minor.handling")


def handle(unit, action, weapon="rifle"):
    return Minor(unit=unit, action=MinorAction(action), weapon=weapon)


def test_a_stowed_weapon_must_be_drawn_again():
    fight = Skirmish("A.....b")
    fight.play(handle("A", "stow"))
    assert fight["A"].turn.actions_left == 2
    assert fight.refusal(Shoot(unit="A", target="b", weapon="rifle")) == "traveller.minor"


def test_a_dropped_weapon_keeps_its_rounds_for_whoever_is_near_enough():
    fight = Skirmish("A...B.....b", A={"weapons": [RIFLE | {"ammo": 4}]})
    fight.play(handle("A", "drop"))
    fight.end("A")
    assert fight.refusal(handle("B", "pick_up")) == "traveller.minor.handling"
    fight.play(fight.step("B", -2))
    fight.play(handle("B", "pick_up"))
    assert [(each.id, each.rounds) for each in fight["B"].character.weapons] == [("rifle", 10), ("rifle-2", 4)]
    assert (fight["A"].character.weapons, fight.battle.dropped) == ((), ())


def test_claws_cannot_be_dropped():
    fight = Skirmish("A.....b", A={"weapons": [{"id": "claws", "skill": "melee.natural", "damage": "1D"}]})
    assert fight.refusal(handle("A", "drop", "claws")) == "traveller.minor.handling"
