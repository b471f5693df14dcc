import pytest

from tests.dbg.battles import ARCHER, FAIL, GAULS_FIRST, HIDDEN, PASS, RETREATING, skirmish


def falling_back(picture, **more):
    bout = skirmish(picture, **{"R": RETREATING} | more)
    if bout.battle.phase == "movement":
        bout.pass_phase()
    return bout


@pytest.mark.rule("dbg.retreat")
@pytest.mark.parametrize(("faces", "status"), [(PASS, "active"), (FAIL, "retreating")])
def test_a_retreating_fighter_makes_a_full_move_home_under_no_fire_and_then_tests_to_rally(faces, status):
    bout = falling_back("........R...x", R=RETREATING | {"protection": 2}, x=ARCHER, romans={"reactions": "auto"})
    bout.do("rally", *faces, *GAULS_FIRST, unit="R")
    assert (bout["R"].position[0], bout["R"].status) == (pytest.approx(7, abs=0.01), status)


@pytest.mark.rule("dbg.retreat")
def test_one_who_reaches_his_edge_has_fled():
    bout = falling_back("..R...x")
    bout.do("rally", *GAULS_FIRST, unit="R")
    assert (bout["R"].status, "R" in [piece.id for piece in bout.ruleset.pieces(bout.battle)]) == ("fled", False)


@pytest.mark.rule("dbg.retreat")
def test_a_fixed_fighter_tests_to_rally_where_he_stands():
    bout = falling_back("...Rx", R=RETREATING | {"melee": 7})
    bout.do("melee", 3, 3, 3, 3, unit="R", target="x")
    bout.do("rally", *PASS, *GAULS_FIRST, unit="R")
    assert (bout["R"].position, bout["R"].status) == ((7, 1), "active")


def test_a_retreat_goes_round_a_wall():
    bout = falling_back(
        """
        .....|.R...x
        .....|......
        ............
        ............
        """
    )
    bout.do("rally", *FAIL, *GAULS_FIRST, unit="R")
    assert bout["R"].position[0] < 10


@pytest.mark.parametrize("enemy", [{}, HIDDEN])
def test_a_retreat_stops_short_of_an_enemys_zone(enemy):
    bout = falling_back("...x....R", x=enemy)
    bout.do("rally", *FAIL, *GAULS_FIRST, unit="R")
    assert (bout["R"].position[0], bout["x"].is_hidden) == (pytest.approx(11, abs=0.01), False)


def test_only_the_retreating_rally():
    assert falling_back("A.......R...x").refuses("rally", unit="A") == "dbg.retreat"
