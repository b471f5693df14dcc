import pytest

from tests.dbg.battles import ARCHER, HIDDEN, JAVELINEER, KILL, MISS, RIDER, ROMANS_FIRST, skirmish

PAIR = """
    .R...........
    .............
    .F...........
    .............
    .............
    ............x
"""


def pair(picture=PAIR, **more):
    described = {"R": RIDER | {"skills": ["paired_move"]}, "F": JAVELINEER | {"position": [3, 3.5]}}
    return skirmish(picture, **described | more)


def together(bout, *steps):
    return {"unit": "R", "companion": "F", "path": bout.way("R", *steps)}


@pytest.mark.rule("dbg.skill.paired_move")
def test_a_pair_goes_the_riders_move_less_four_and_then_both_are_done():
    bout = pair()
    assert bout.refuses("paired-move", **together(bout, 16.01)) == "dbg.skill.paired_move"
    bout.do("paired-move", **together(bout, 16))
    assert (bout["R"].position, bout["F"].position) == ((19, 1), (19, 3.5))
    assert (bout.shown("F").activated, bout.waiting) == (True, [("romans", None)])


@pytest.mark.rule("dbg.skill.paired_move")
def test_neither_of_a_pair_enters_a_zone_of_control():
    bout = pair(x={"position": [13, 7]})
    assert bout.refuses("paired-move", **together(bout, 9)) == "dbg.skill.paired_move"


@pytest.mark.rule("dbg.skill.paired_move", "dbg.skill.paired_move.companion")
def test_neither_of_a_pair_shoots_in_that_turn_even_defensively():
    bout = pair(gauls={"reactions": "ask"})
    bout.do("paired-move", **together(bout, 16))
    bout.move("x", -2)
    assert bout.battle.pending is None
    bout = pair(gauls={"reactions": "ask"}, first=ROMANS_FIRST)
    bout.move("x", -8)
    bout.answer(*MISS, F=8)
    bout.end("x")
    assert bout.refuses("paired-move", **together(bout, 2)) == "dbg.skill.paired_move.companion"


@pytest.mark.rule("dbg.skill.paired_move.companion")
@pytest.mark.parametrize("other", [{"position": [3, 5]}, {"position": [3, 4], "troop": "cavalry"}])
def test_the_companion_is_on_foot_and_touches_the_rider(other):
    bout = pair(F=other)
    assert bout.refuses("paired-move", **together(bout, 4)) == "dbg.skill.paired_move.companion"


@pytest.mark.rule("dbg.skill.paired_move.companion")
def test_the_companion_has_not_been_activated():
    bout = pair()
    bout.end("F")
    bout.end("x")
    assert bout.refuses("paired-move", **together(bout, 4)) == "dbg.skill.paired_move.companion"


def test_the_companions_own_path_must_be_clear_and_he_may_follow_in_the_riders_steps():
    bout = pair(
        ".R......\n....#...\n.F......\n.......x",
        R=RIDER | {"skills": ["paired_move"], "position": [3, 0.4]},
        F={"position": [3, 2.9]},
    )
    assert bout.refuses("paired-move", **together(bout, 8)) == "dbg.terrain"
    bout.do("paired-move", **together(bout, (0, 2)))
    assert bout["R"].position == (3, 2.4)


def test_a_pair_may_be_shot_at_where_one_does_not_hide_the_other_and_both_stop_when_one_falls():
    bout = pair(x=ARCHER | {"position": [11, 11]}, romans={"reactions": "ask"})
    bout.do("paired-move", **together(bout, 16))
    windows = [(each.target, each.start, each.end) for each in bout.battle.pending.windows]
    assert [target for target, start, end in windows if start <= 8 <= end] == ["F"]
    assert [target for target, start, end in windows if start <= 1 <= end] == ["R", "F"]
    bout.do("defensive-fire", *KILL, shots=[{"unit": "x", "at": 1, "target": "F"}])
    assert (bout["R"].position, bout["F"].position, bout["F"].status) == ((4, 1), (4, 3.5), "out")


def test_a_pair_stops_together_when_one_runs_into_a_hidden_enemy():
    bout = pair(x=HIDDEN | {"position": [13, 3.5]})
    bout.do("paired-move", **together(bout, 16))
    assert (bout["R"].position[0], bout.shown("F").in_contact) == (pytest.approx(11, abs=0.01), ("x",))
