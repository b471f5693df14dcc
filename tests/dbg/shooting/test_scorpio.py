import pytest

from tests.dbg.battles import GAULS_FIRST, HIT, KILL, MISS, PASS, SCORPIO, skirmish


@pytest.mark.rule("dbg.scorpio", "dbg.scorpio.reload")
def test_a_scorpio_misses_the_turn_after_its_shot():
    bout = skirmish("S.....x", S=SCORPIO)
    bout.shoot("S", "x", *MISS)
    bout.pass_phase(*GAULS_FIRST)
    assert (bout.shown("S").reloading, bout.shot_refusal("S", "x")) == (True, "dbg.scorpio.reload")
    bout.pass_phase(*GAULS_FIRST)
    bout.shoot("S", "x", *MISS)


@pytest.mark.rule("dbg.scorpio", "dbg.scorpio.bolt")
def test_a_bolt_goes_through_three_men_at_most_friend_or_enemy_losing_impact():
    bout = skirmish("S...w..F..yz", S=SCORPIO)
    bout.shoot("S", "w", *KILL, 6, 6, 6, 6)
    assert [roll.total for roll in bout.rolls[1:]] == [20, 18, 16]
    assert [bout[name].status for name in "wFyz"] == ["out", "out", "out", "active"]


@pytest.mark.rule("dbg.scorpio.bolt")
@pytest.mark.parametrize(
    ("picture", "faces"),
    [("S...x...y", KILL), ("S...x|y", KILL), ("S...x..\n......y", KILL), ("S...xy", (*HIT, 2, 2, *PASS))],
)
def test_a_bolt_stops_at_a_gap_a_wall_an_empty_line_or_a_man_who_stands(picture, faces):
    bout = skirmish(picture, S=SCORPIO)
    bout.shoot("S", "x", *faces)
    assert "bolt" not in bout.told
