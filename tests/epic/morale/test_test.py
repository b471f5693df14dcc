import pytest

from escarmouche.rules.core.commands.edit import Edit
from escarmouche.rules.epic.morale.test import MoraleTest
from tests.epic.battles import Skirmish, broken, falling_back, marine

TEST = MoraleTest(formation="f")


@pytest.mark.rule("epic.morale")
@pytest.mark.parametrize(("models", "lost", "tests"), [(3, 1, False), (4, 2, True), (5, 2, False), (5, 3, True)])
def test_a_formation_that_has_lost_half_tests_in_the_end_phase(models, lost, tests):
    game = Skirmish([marine(f"m{n}", 5, 5 + 2 * n, "f") for n in range(models)])
    game.play(Edit(update=tuple({"id": f"m{n}", "status": "destroyed"} for n in range(lost))))
    game.until("advance_fire", "blue").idle()
    assert game.battle.phase == ("end" if tests else "orders")


@pytest.mark.rule("epic.morale")
def test_a_failure_imposes_fall_back_in_place_of_an_order():
    game = broken()
    game.go(TEST, 1)
    assert game.waiting == [("blue", None)]
    assert game.seen("blue")["formations"]["f"].order == "fall_back"


@pytest.mark.rule("epic.morale.roll", "epic.rally")
@pytest.mark.parametrize(
    ("falling", "face", "result"),
    [(False, 4, "holds"), (False, 3, "falls_back"), (True, 4, "rallies"), (True, 3, "routs")],
)
def test_one_die_must_reach_the_morale(referee, falling, face, result):
    assert referee.outcome("morale/test", face, morale=4, falling_back=falling) == {"result": result}


@pytest.mark.rule("epic.morale.roll")
def test_a_broken_formation_tests_again_every_turn():
    game = broken()
    game.go(TEST, 2)
    assert (game.until("end").battle.turn, game.is_legal(TEST)) == (2, True)


@pytest.mark.rule("epic.rally")
def test_a_pass_rallies_and_the_formation_takes_orders_again():
    game = falling_back().until("end")
    game.go(TEST, 2)
    assert game.seen("red")["formations"]["f"].allowed_orders == ("advance", "charge", "first_fire")


@pytest.mark.rule("epic.rally")
def test_a_second_failure_routs_the_formation_off_the_table():
    game = falling_back().until("end")
    game.play(TEST, 1)
    assert (game["a"].status, game.seen()["formations"]["f"].status, game.battle.winner) == ("routed", "routed", "blue")
