import pytest

from escarmouche.rules.core.errors import Invalid, Refused
from tests.dbg.battles import ARCHER, GAULS_FIRST, HIDDEN, KILL, RIDER, skirmish

pytestmark = pytest.mark.rule("dbg.objects")
DOOR = {"unit": "A", "door": "door-1"}
CHEST = {"unit": "A", "object": "chest"}


def with_chest(picture, at=(3, 1), **more):
    return skirmish(picture, game={"objects": [{"id": "chest", "position": at}]}, **more)


def test_opening_a_door_costs_half_the_move_and_lets_him_through():
    bout = skirmish("A.!......x")
    assert bout.refuses("interact", action="open_door", **DOOR) == "dbg.objects"
    bout.move("A", 2)
    bout.do("interact", action="open_door", **DOOR)
    assert bout.move_refusal("A", 4.01) == "dbg.allowance"
    bout.move("A", 4)


def test_one_who_has_gone_more_than_half_his_move_opens_no_door():
    bout = skirmish("A....!...x")
    bout.move("A", 8)
    assert bout.refuses("interact", action="open_door", **DOOR) == "dbg.allowance"


def test_a_locked_door_stays_shut():
    bout = skirmish("A!...x")
    bout.edit(doors=({"id": "door-1", "locked": True},))
    assert bout.refuses("interact", action="open_door", **DOOR) == "dbg.objects"


def test_a_door_shuts_on_nobody_and_reveals_one_who_hides_in_it():
    bout = skirmish("A!...B..x")
    bout.edit(doors=({"id": "door-1", "open": True},), update=({"id": "B", "position": [3.5, 1]},))
    assert bout.refuses("interact", action="shut_door", **DOOR) == "dbg.objects"
    bout.edit(update=({"id": "B", "side": "romans", **HIDDEN},))
    bout.do("interact", action="shut_door", **DOOR)
    assert (bout.battle.open_doors, bout["B"].is_hidden) == ({"door-1"}, False)
    bout.edit(remove=("B",))
    bout.do("interact", action="shut_door", **DOOR)
    assert not bout.battle.open_doors


@pytest.mark.parametrize(
    ("is_open", "action", "reason"),
    [
        (True, "open_door", "The door is that way already."),
        (False, "shut_door", "The door is that way already."),
        (True, "shut_door", "Somebody is in the doorway."),
    ],
)
def test_a_door_is_refused_in_the_words_of_the_first_release(is_open, action, reason):
    bout = skirmish("A!...B..x")
    if is_open:
        bout.edit(doors=({"id": "door-1", "open": True},), update=({"id": "B", "position": [3.5, 1]},))
    with pytest.raises(Refused) as caught:
        bout.do("interact", action=action, **DOOR)
    assert caught.value.reason.en == reason


def test_a_chest_halves_its_carriers_move_each_turn_and_goes_with_him():
    bout = with_chest("A...........x")
    bout.do("interact", action="carry_chest", **CHEST)
    for place in (7, 13):
        assert bout.move_refusal("A", 6.01) == "dbg.allowance"
        bout.move("A", 6)
        assert bout.battle.objects["chest"].position == (place, 1)
        bout.pass_phase(*GAULS_FIRST)
    bout.do("interact", action="drop_chest", **CHEST)
    assert (bout.shown("A").carrying, bout.shown("A").move_left) == (None, 12)


def test_a_chest_behind_a_wall_or_in_other_arms_is_out_of_reach():
    walled = with_chest("A|...x", at=(3.5, 1), A={"position": [2, 1]})
    assert walled.refuses("interact", action="carry_chest", **CHEST) == "dbg.objects"
    bout = with_chest("AB...x", at=(2, 1))
    bout.do("interact", action="carry_chest", unit="B", object="chest")
    bout.end("B")
    bout.end("x")
    assert bout.refuses("interact", action="carry_chest", **CHEST) == "dbg.objects"


def test_loading_takes_a_whole_turns_move_and_a_friendly_mount():
    bout = with_chest("A.R..B...x", at=(2, 1), R=RIDER | {"position": [4, 1]})
    assert bout.refuses("interact", action="load_object", mount="B", **CHEST) == "dbg.objects"
    bout.do("interact", action="carry_chest", **CHEST)
    assert bout.refuses("interact", action="load_object", mount="R", **CHEST) == "dbg.allowance.sum"
    bout.pass_phase(*GAULS_FIRST)
    bout.do("interact", action="load_object", mount="R", **CHEST)
    assert (bout.battle.objects["chest"].loaded_on, bout.shown("A").move_left) == ("R", 0)


def test_a_carrier_who_is_shot_on_the_move_drops_the_chest_there():
    bout = with_chest("A........x", x=ARCHER, romans={"reactions": "ask"})
    bout.do("interact", action="carry_chest", **CHEST)
    bout.move("A", 6)
    bout.answer(*KILL, x=4)
    chest = bout.battle.objects["chest"]
    assert (chest.position, chest.holder, bout.told[-1]) == ((5, 1), None, "dropped")


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"action": "open_door"}, "door"),
        ({"action": "carry_chest", "object": "chest", "mount": "x"}, "mount"),
        ({"action": "carry_chest", "object": "cask"}, "object"),
    ],
)
def test_a_missing_spare_or_unknown_thing_is_named(body, field):
    with pytest.raises(Invalid) as error:
        with_chest("A...x").do("interact", unit="A", **body)
    assert error.value.field == field
