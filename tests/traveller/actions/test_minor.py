import pytest

from escarmouche.rules.core.errors import Invalid
from escarmouche.rules.traveller.actions.minor import Minor, MinorAction
from escarmouche.rules.traveller.shooting.aim import TakeAim
from escarmouche.rules.traveller.shooting.attack import Shoot
from escarmouche.rules.traveller.shooting.reload import Reload
from tests.traveller.battles import MISS, RIFLE, UNCONSCIOUS, Skirmish

SHOT, AIM, RELOAD = Shoot(unit="A", target="a"), TakeAim(unit="A", target="a"), Reload(unit="A")
LIE, STAND = (Minor(unit="A", action=action) for action in (MinorAction.GO_PRONE, MinorAction.STAND))
OPEN, SHUT = (Minor(unit="A", action=act, door="door-1") for act in (MinorAction.OPEN_DOOR, MinorAction.SHUT_DOOR))
DRAW = Minor(unit="A", action=MinorAction.DRAW, weapon="rifle")


@pytest.mark.rule("traveller.actions")
@pytest.mark.parametrize(
    ("commands", "one_too_many"),
    [([LIE, STAND, LIE], STAND), ([SHOT, LIE], STAND), ([LIE, SHOT], STAND), ([SHOT], SHOT), ([LIE, STAND], SHOT)],
)
def test_a_turn_is_a_significant_and_a_minor_action_or_three_minor(commands, one_too_many):
    fight = Skirmish("A....a")
    for command in commands:
        fight.play(command, *MISS * (command is SHOT))
    assert fight.refusal(one_too_many) == "traveller.actions"
    fight.end("Aa")
    assert fight["A"].turn.actions_left == 3


@pytest.mark.rule("traveller.minor")
@pytest.mark.parametrize(
    ("unit", "command"),
    [
        ({}, AIM),
        ({}, LIE),
        ({"prone": True}, STAND),
        ({"weapons": [RIFLE | {"stowed": True}]}, DRAW),
        ({"weapons": [RIFLE | {"ammo": 9}]}, RELOAD),
    ],
)
def test_aiming_stance_drawing_and_reloading_each_take_one_action(unit, command):
    fight = Skirmish("A....a", A=unit)
    fight.play(command)
    assert fight["A"].turn.actions_left == 2


@pytest.mark.rule("traveller.minor")
@pytest.mark.parametrize("command", [STAND, DRAW, RELOAD])
def test_a_minor_action_that_would_change_nothing_is_refused(command):
    assert Skirmish("A....a").refusal(command) == "traveller.minor"


@pytest.mark.rule("traveller.minor.weapons")
def test_a_stowed_and_empty_gun_must_be_drawn_and_loaded():
    fight = Skirmish("A....a", A={"weapons": [RIFLE | {"stowed": True, "ammo": 0}]})
    assert fight.refusal(Shoot(unit="A", target="a", weapon="rifle")) == "traveller.minor"
    fight.play(DRAW)
    assert fight.refusal(SHOT) == "traveller.traits"
    fight.play(RELOAD)
    fight.end("Aa")
    fight.play(SHOT, *MISS)
    assert fight["A"].character.weapons[0].ammo == 9


@pytest.mark.parametrize(
    ("command", "field"),
    [
        (Minor(unit="A", action=MinorAction.DRAW), "weapon"),
        (Minor(unit="A", action=MinorAction.DRAW, weapon="spoon"), "weapon"),
        (Minor(unit="A", action=MinorAction.OPEN_DOOR), "door"),
        (Minor(unit="A", action=MinorAction.OPEN_DOOR, door="trap"), "door"),
        (Minor(unit="A", action=MinorAction.GO_PRONE, door="door-1"), "door"),
    ],
)
def test_a_missing_unknown_or_needless_field_is_named(command, field):
    with pytest.raises(Invalid) as caught:
        Skirmish("A!...a").play(command)
    assert caught.value.field == field


@pytest.mark.rule("traveller.minor.door")
def test_a_door_in_reach_opens_and_shuts_for_an_action_each():
    fight = Skirmish("A.!...a")
    fight.play(OPEN)
    assert fight.battle.open_doors == {"door-1"}
    assert fight.refusal(OPEN) == "traveller.minor.door"
    fight.play(SHUT)
    assert (fight.battle.open_doors, fight["A"].turn.actions_left) == (set(), 1)


@pytest.mark.rule("traveller.minor.door")
@pytest.mark.parametrize(("picture", "door"), [("A..!..a", {}), ("A|!..a", {}), ("A!..a", {"locked": True})])
def test_a_door_too_far_behind_a_wall_or_locked_stays_shut(picture, door):
    assert Skirmish(picture, door=door).refusal(OPEN) == "traveller.minor.door"


@pytest.mark.rule("traveller.minor.door")
@pytest.mark.parametrize("state", [{}, UNCONSCIOUS])
def test_a_door_shuts_on_nobody(state):
    fight = Skirmish("A.!B...a", door={"open": True}, B={"position": [2.8, 0.5], **state})
    assert fight.refusal(SHUT) == "traveller.minor.door"
