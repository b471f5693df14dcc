import pytest

from escarmouche.rules.core.errors import Invalid
from tests.epic.battles import Skirmish, boy, marine, orders

RED = [marine("a", 5, 5), marine("b", 5, 15)]
BLUE = [boy("x", 20, 5), boy("y", 20, 15), boy("z", 20, 25)]


@pytest.mark.rule("epic.orders")
@pytest.mark.parametrize("first", ["red", "blue"])
def test_both_sides_are_waited_for_and_either_may_order_first(first):
    game = Skirmish(RED[:1], BLUE[:1])
    assert game.waiting == [("red", None), ("blue", None)]
    given = {"red": orders(a="charge"), "blue": orders(x="advance")}
    game.play(given.pop(first))
    assert game.battle.to_play == tuple(given)
    game.play(*given.values())
    assert game.battle.phase == "movement"


@pytest.mark.rule("epic.orders")
def test_a_formation_gets_one_order_and_never_fall_back():
    game = Skirmish(RED, BLUE)
    assert game.refusal(orders(a="fall_back")) == "epic.orders"
    game.play(orders(a="charge"))
    assert game.battle.to_play == ("red", "blue")
    assert game.refusal(orders(a="advance")) == "epic.orders"


def test_orders_are_for_one_sides_formations_and_all_or_nothing():
    game = Skirmish(RED, BLUE)
    with pytest.raises(Invalid) as caught:
        game.play(orders(a="charge", x="charge"))
    assert caught.value.field == "orders.1.formation"
    assert game.battle.formation("a").order is None


def test_every_choice_of_orders_settles_the_whole_side_unless_a_unit_is_named():
    game = Skirmish(RED, BLUE)
    assert {len(command.orders) for command in game.choices("blue").values()} == {3}
    assert list(game.choices("blue", "y")) == ["y: Advance", "y: Charge", "y: First Fire"]
