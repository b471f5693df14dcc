import pytest

from tests.dbg.battles import GAULS_FIRST, RETREATING, command, skirmish

PAST_A_SENTRY = """
    ...x...
    .......
    A......
"""


@pytest.mark.rule("dbg.terrain")
def test_difficult_ground_costs_double():
    bout = skirmish("A.~~.......x")
    assert bout.move_refusal("A", 8.01) == "dbg.allowance"
    bout.move("A", 8)
    assert bout.shown("A").move_left == 0


@pytest.mark.rule("dbg.terrain")
@pytest.mark.parametrize("picture", ["A.|...", "A.!...", "A.#...", "A.r...", "A..", "A...B."])
def test_a_move_is_stopped_by_a_wall_a_door_a_cliff_an_enemy_the_edge_or_a_base_under_its_end(picture):
    assert skirmish(picture, r=RETREATING).move_refusal("A", 8) == "dbg.terrain"


def test_a_move_passes_through_friends_and_over_the_fallen():
    bout = skirmish("A.B.x..", x={"status": "out"})
    bout.move("A", 8)
    assert bout["A"].position == bout["x"].position


@pytest.mark.rule("dbg.terrain")
@pytest.mark.parametrize(("troop", "diameter"), [("infantry", 2), ("cavalry", 3), ("chariot", 5)])
def test_a_base_is_as_wide_as_its_troop(troop, diameter):
    bout = skirmish(".A...|", A={"troop": troop})
    assert bout.move_refusal("A", 8 - diameter / 2 + 0.01) == "dbg.terrain"
    bout.move("A", 8 - diameter / 2)
    assert bout.shown("A").base_diameter == diameter


@pytest.mark.rule("dbg.zone")
def test_nobody_walks_through_a_zone_of_control_but_he_may_skirt_it():
    bout = skirmish(PAST_A_SENTRY)
    assert bout.move_refusal("A", (0, -0.5), 11) == "dbg.zone"
    bout.move("A", 12)
    assert bout["A"].position == (13, 5)


@pytest.mark.rule("dbg.zone")
def test_one_who_enters_a_zone_cannot_leave_it_by_a_second_move_but_may_go_on_into_contact():
    bout = skirmish("A...x..B")
    bout.move("A", 4.5)
    assert bout.move_refusal("A", -2) == "dbg.zone"
    bout.move("A", 1.5)
    assert (bout.told, bout.shown("A").in_contact) == (["moved", "charged"], ("x",))


@pytest.mark.rule("dbg.zone")
def test_one_who_starts_in_a_zone_may_move_straight_out_but_not_round_its_owner():
    bout = skirmish("..A...x.\n........\n........")
    bout.move("A", 4.5)
    bout.pass_phase(*GAULS_FIRST)
    assert bout.move_refusal("A", (4, 4)) == "dbg.zone"
    bout.move("A", -6)
    assert bout["A"].position == (3.5, 1)


@pytest.mark.rule("dbg.zone")
def test_a_retreating_fighter_has_no_zone():
    bout = skirmish(PAST_A_SENTRY, x=RETREATING)
    bout.move("A", (0, -1), 11)
    assert bout.shown("x").zone_radius == 0


@pytest.mark.rule("dbg.zone", "dbg.fixed.touch")
def test_neither_a_zone_nor_contact_goes_through_a_wall():
    bout = skirmish(
        """
        ...x...
        -------
        A......
        """,
        x={"position": [7, 2]},
    )
    bout.move("A", (0, -1), 6)
    assert not bout.shown("A").fixed
    bout.move("A", 5)


@pytest.mark.rule("dbg.fixed")
def test_a_fixed_fighter_has_no_move_and_no_zone():
    bout = skirmish(
        """
        ...xB..
        .......
        A......
        """
    )
    assert bout.move_refusal("B", 2) == "dbg.fixed"
    bout.move("A", (0, -1), 11)
    assert bout.shown("x").zone_radius == 0


@pytest.mark.rule("dbg.fixed", "dbg.fixed.touch")
@pytest.mark.parametrize(("distance", "fixed"), [(5.89, False), (5.9, True)])
def test_contact_is_within_a_millimetre_and_ends_the_activation(distance, fixed):
    bout = skirmish("A...x...y")
    bout.move("A", distance)
    assert bout.shown("x").fixed is fixed
    assert bout.waiting == [("romans", None) if fixed else ("gauls", "A")]


@pytest.mark.parametrize(
    ("picture", "cost", "end"), [("A.~.........", 22, 11), ("A..|........", 20, 6), ("A....x......", 20, 9)]
)
def test_the_preview_of_a_refused_move_gives_the_part_that_can_be_made(picture, cost, end):
    bout = skirmish(picture)
    forecast = command("move", unit="A", path=bout.way("A", 20)).forecast(bout.battle)
    assert (forecast.cost, forecast.remaining) == (cost, 12 - cost)
    assert forecast.legal_path[-1] == pytest.approx((end, 1), abs=0.02)
    bout.do("move", unit="A", path=forecast.legal_path)
