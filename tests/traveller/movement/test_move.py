import pytest

from escarmouche.rules.traveller.actions.check import Task
from escarmouche.rules.traveller.actions.minor import Minor, MinorAction
from escarmouche.rules.traveller.movement.move import Move
from escarmouche.rules.traveller.shooting.attack import Shoot
from tests.support.api import ok
from tests.traveller.battles import BLADE, FRAIL, MISS, UNCONSCIOUS, Skirmish, body_of

FIELD = "A.......................a"


@pytest.mark.rule("traveller.move", "traveller.move.allowance")
@pytest.mark.parametrize(
    ("picture", "prone", "metres"),
    [(FIELD, False, 18), (FIELD, True, 4.5), ("A~~~~...................a", False, 14), ("A~~~~~~...a", True, 2.5)],
)
def test_on_a_table_three_actions_go_so_far_and_no_further(picture, prone, metres):
    fight = Skirmish(picture, A={"prone": prone})
    assert fight.refusal(fight.step("A", metres + 0.01)) == "traveller.move"
    fight.play(fight.step("A", metres))
    assert (fight["A"].position, fight["A"].turn.actions_left) == ((0.5 + metres, 0.5), 0)


@pytest.mark.rule("traveller.actions")
@pytest.mark.parametrize(("metres", "left"), [(0.1, 2), (6, 2), (6.01, 1), (12, 1), (12.01, 0)])
def test_a_move_takes_as_many_minor_actions_as_it_needs(metres, left):
    fight = Skirmish(FIELD)
    fight.play(fight.step("A", metres))
    assert fight["A"].turn.actions_left == left


@pytest.mark.rule("traveller.move.allowance")
def test_movement_that_was_paid_for_lasts_the_turn_and_no_longer():
    fight = Skirmish(FIELD)
    fight.play(fight.step("A", 2))
    fight.play(Task(unit="A"), *MISS)
    assert fight.refusal(fight.step("A", 4.01)) == "traveller.move"
    fight.play(fight.step("A", 3))
    fight.end("Aa")
    assert fight.refusal(fight.step("A", 18.01)) == "traveller.move"


@pytest.mark.rule("traveller.move.allowance")
def test_movement_paid_for_upright_is_quartered_by_lying_down():
    fight = Skirmish(FIELD)
    fight.play(fight.step("A", 8))
    fight.play(Minor(unit="A", action=MinorAction.GO_PRONE))
    assert fight.refusal(fight.step("A", 1.01)) == "traveller.move"
    fight.play(fight.step("A", 1))


@pytest.mark.parametrize(("mover", "metres"), [({}, 0), ({"move": 0}, 1)])
def test_a_move_that_goes_nowhere_or_by_one_who_cannot_is_refused(mover, metres):
    fight = Skirmish(FIELD, A=mover)
    assert fight.refusal(fight.step("A", metres)) == "traveller.move"


@pytest.mark.rule("traveller.move.blocked")
@pytest.mark.parametrize(
    ("picture", "metres"),
    [
        ("A.|.......a", 4),
        ("A.|.......a", 1.51),
        ("A.!.......a", 4),
        ("A.#.......a", 4),
        ("A....a.....", 9),
        ("A..B......a", 2.01),
        ("A.........a", -0.51),
    ],
)
def test_walls_doors_cliffs_enemies_friends_underfoot_and_the_edge_stop_a_base(picture, metres):
    fight = Skirmish(picture)
    assert fight.refusal(fight.step("A", metres)) == "traveller.move.blocked"


@pytest.mark.rule("traveller.move.blocked")
def test_a_base_passes_friends_and_open_doors_and_may_stop_on_the_fallen():
    fight = Skirmish("A.B.!.b......a", b=UNCONSCIOUS, door={"open": True})
    fight.play(fight.step("A", 6))
    assert fight["A"].position == fight["b"].position


@pytest.mark.rule("traveller.move", "traveller.move.free_attack")
def test_closing_is_safe_and_moving_on_gives_one_free_attack_a_turn_at_plus_two():
    fight = Skirmish("A......a", a={"weapons": [BLADE]}, reactions="ask")
    fight.play(fight.step("A", 5))
    fight.play(fight.step("A", -0.5), 3, 3, 2)
    assert (fight.told, fight.dm("move"), fight.lost("A")) == (["free_attack", "moved"], 2, 3)
    fight.play(fight.step("A", -4))
    assert fight.told == ["moved"]


@pytest.mark.rule("traveller.move.free_attack")
def test_one_who_is_felled_running_past_lies_where_he_left_the_enemys_reach():
    fight = Skirmish("A...........B\n....a........", A=FRAIL)
    fight.play(fight.step("A", 10), 4, 4, 1)
    assert fight["A"].position == pytest.approx((4.5 + 8**0.5, 0.5), abs=0.01)
    assert (fight["A"].condition, fight.acting) == ("unconscious", "B")


@pytest.mark.rule("traveller.move.free_attack")
def test_every_enemy_in_reach_strikes_until_the_mover_falls():
    fight = Skirmish("aA.....B\nb.......\nc.......", A=FRAIL)
    events = fight.play(fight.step("A", 4), *MISS, 4, 4, 1)
    assert [event.unit for event in events if event.type == "free_attack"] == ["a", "b"]
    assert fight["A"].position == (1.5, 0.5)


@pytest.mark.rule("traveller.move.free_attack")
@pytest.mark.parametrize(("picture", "enemy"), [("a|A....", {}), ("a.A....", {"stunned_rounds": 1})])
def test_an_enemy_behind_a_wall_or_stunned_strikes_nobody(picture, enemy):
    fight = Skirmish(picture, a=enemy)
    fight.play(fight.step("A", 4))
    assert fight.told == ["moved"]


@pytest.mark.rule("traveller.target")
def test_a_path_counts_its_whole_length_as_moved():
    fight = Skirmish("A..........a")
    fight.play(Move(unit="A", path=((5.5, 0.5), (0.5, 0.5))))
    fight.end("A")
    fight.play(Shoot(unit="a", target="A"), *MISS)
    assert fight.dm("target") == -1


def test_a_preview_gives_the_cost_and_the_part_of_a_path_that_can_be_walked(api):
    game = api.game("traveller", body_of("A~~.....|....a"))
    preview = ok(game.post("movement/move/preview", {"unit": "A", "path": [[10.5, 0.5]]}))
    assert (preview["legal"], preview["cost"], preview["remaining"]) == (False, 12, 6)
    moved = game.play("movement/move", {"unit": "A", "path": preview["legal_path"]})["game"]["units"]["A"]
    assert moved["position"] == pytest.approx([8, 0.5], abs=0.02)
    assert moved["move_left"] == pytest.approx(8.5, abs=0.02)


def test_the_view_says_how_far_he_can_go_and_still_shoot(api):
    game = api.game("traveller", body_of(FIELD))
    views = [
        game.view(),
        *(game.play("movement/move", {"unit": "A", "path": [[x, 0.5]]})["game"] for x in (2.5, 6.5, 7)),
    ]
    assert [view["units"]["A"]["move_left_to_shoot"] for view in views] == [6, 4, 0, None]
    assert views[0]["units"]["a"]["move_left_to_shoot"] is None
