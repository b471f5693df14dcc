import pytest

from escarmouche.rules.core.commands.edit import Edit
from escarmouche.rules.core.commands.lifecycle import Concede, Start
from escarmouche.rules.core.errors import NotYourTurn
from escarmouche.rules.epic.ruleset import EPIC
from tests.epic.battles import Skirmish, body_of, boy, fire, marine, move, orders, step
from tests.support.bout import Bout

RED = [marine("a", 5, 5), marine("b", 5, 15)]
BLUE = [boy("x", 20, 5), boy("y", 20, 15), boy("z", 20, 25)]


@pytest.mark.rule("epic.turn")
def test_a_turn_runs_through_its_phases_in_order():
    red = [marine("a", 5, 5), marine("b", 5, 15), marine("c", 5, 25, "f"), marine("d", 5, 27, "f")]
    game = Skirmish(red, [boy("x", 6, 5)])
    game.play(Edit(update=({"id": "d", "status": "destroyed"},)))
    phases = [game.battle.phase, game.order(b="first_fire").battle.phase]
    while game.battle.turn == 1:
        game.idle()
        phases += [event.phase for event in game.told("phase")]
    assert phases == ["orders", "movement", "first_fire", "close_combat", "advance_fire", "end", "orders"]


@pytest.mark.rule("epic.turn")
def test_sides_alternate_by_formation_until_one_has_none_left():
    game, goes = Skirmish(RED, BLUE).order(), []
    while game.battle.phase == "movement":
        goes += game.battle.to_play
        game.idle()
    assert goes == ["red", "blue", "red", "blue", "blue"]


@pytest.mark.rule("epic.turn")
def test_a_formation_has_one_go_a_phase_and_only_in_its_sides_turn():
    game = Skirmish(RED, BLUE).order()
    for command in (move("x"), fire("a"), orders(a="charge")):
        with pytest.raises(NotYourTurn):
            game.play(command)
    game.play(move("a"))
    game.play(move("x"))
    assert game.refusal(move("a")) == "epic.turn"


@pytest.mark.rule("epic.turn.goes")
def test_a_formation_on_first_fire_takes_a_go_to_stand_still_which_shows_its_order():
    game = Skirmish(RED[:1], BLUE).order(a="first_fire")
    assert list(game.choices()) == ["a: stand still"]
    game.play(move("a"))
    assert game.seen("blue")["formations"]["a"].order == "first_fire"


@pytest.mark.rule("epic.initiative")
@pytest.mark.parametrize(("strategies", "red", "blue"), [((5, 3), 3, 2), ((1, 2), 2, 3), ((4, 4), 3, 3)])
def test_the_better_strategist_has_three_chits_to_two(strategies, red, blue):
    drawn = []
    for face in range(1, red + blue + 1):
        game = Bout(EPIC, body_of(RED, BLUE, strategies=strategies))
        game.play(Start(), face)
        assert game.rolls[0].sides == red + blue
        drawn.append(game.battle.initiative)
    assert drawn == ["red"] * red + ["blue"] * blue


@pytest.mark.rule("epic.initiative", "epic.initiative.first")
def test_the_second_chit_comes_from_what_is_left_and_the_cup_is_filled_each_turn():
    game = Skirmish(RED[:1], BLUE[:1], strategies=(5, 3)).order()
    game.play(move("a"))
    game.play(move("x"), 3)
    assert (game.rolls[0].sides, game.waiting) == (4, [("blue", None)])
    game.play(fire("x"))
    game.play(fire("a"), 4)
    assert (game.rolls[0].sides, game.order().waiting) == (5, [("blue", None)])


@pytest.mark.rule("epic.initiative.first")
def test_the_combat_chit_decides_who_has_the_first_of_first_fire():
    game = Skirmish(RED[:1], BLUE[:1]).order(a="first_fire", x="first_fire")
    game.play(move("a"))
    game.play(move("x"), 5)
    assert (game.battle.phase, game.waiting) == ("first_fire", [("blue", None)])


def test_a_formation_that_arrives_after_the_orders_acts_from_the_next_turn():
    game = Skirmish(RED, BLUE).order()
    game.play(Edit(add=(marine("n", 5, 40, "new", side="red"), marine("o", 5, 42, "new", side="red"))))
    assert game.refusal(move("new")) == "epic.turn"
    assert game.until("orders").order().is_legal(move("new", step("n", (6, 40)), step("o", (6, 42))))


def test_play_goes_on_when_the_referee_removes_those_who_were_waited_for():
    game = Skirmish(RED, BLUE).order(a="charge")
    game.play(move("b"))
    game.play(move("x"))
    game.play(Edit(remove=("a",)))
    assert game.waiting == [("blue", None)]
    game.play(Edit(add=(boy("a", 40, 40, side="blue"),)))
    assert game.battle.formation("a").order is None


def test_an_empty_table_waits_for_the_referee_who_ends_the_game():
    game = Skirmish([], [], ending="referee")
    assert (game.battle.status, game.waiting) == ("active", [])
    game.play(Edit(add=(marine("a", 5, 5, side="red"),)))
    assert game.waiting == [("red", None)]


def test_a_third_side_has_chits_and_goes_until_it_concedes():
    body = body_of(RED[:1], BLUE[:1], strategies=(2, 1))
    body["sides"].append({"id": "green", "units": [boy("g", 50, 50)]})
    game = Bout(EPIC, body)
    game.play(Start(), 7)
    for name in "axg":
        game.play(orders(**{name: "charge"}))
    assert game.waiting == [("green", None)]
    game.play(Concede(side="green"))
    game.play(move("a"))
    game.play(move("x"), 5, 1)
    assert game.battle.cup == ("red", "red", "blue", "blue")
