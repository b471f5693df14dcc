import pytest

from tests.dbg.battles import FAIL, HIDDEN, known_to_gauls, skirmish


@pytest.mark.rule("dbg.camouflage.spot")
@pytest.mark.parametrize(("faces", "found"), [((3, 4), {"a", "b"}), ((3, 3), set())])
def test_one_test_spots_all_in_sight_within_twenty_centimetres(faces, found):
    bout = skirmish(
        """
        A.....b....ac
        -............
        d............
        """,
        **dict.fromkeys("abcd", HIDDEN),
    )
    bout.do("spot", *faces, unit="A")
    assert known_to_gauls(bout) - {"A"} == found


@pytest.mark.rule("dbg.camouflage.spot")
def test_spotting_costs_half_the_move_and_is_rolled_even_if_nobody_hides():
    bout = skirmish("A.......x")
    bout.do("spot", *FAIL, unit="A")
    assert bout.shown("A").move_left == 6
