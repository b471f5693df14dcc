import pytest

from escarmouche.play import bots, changes
from escarmouche.rules.core.battle import StandingOrder
from escarmouche.rules.core.commands.edit import Edit
from escarmouche.rules.core.commands.standing_orders import StandingOrders
from escarmouche.rules.core.errors import Invalid
from escarmouche.rules.epic.movement.legality import ModelMove
from escarmouche.rules.epic.ruleset import EPIC
from escarmouche.rules.epic.rulings.grant import GrantActions
from escarmouche.rules.epic.shooting.overwatch import Overwatch, OverwatchShot
from tests.epic.battles import Skirmish, bike, body_of, boy, fire, marine, move, step

pytestmark = pytest.mark.rule("epic.overwatch", "epic.overwatch.point")

RIDE = move("f", step("a", (25, 5)), step("b", (25, 8)))
HOLD = Overwatch(shots=())
KILLS = (6, 1, 1)  # to hit, the save, and the rider's survival


def watched(red="advance", blue="first_fire", **more):
    """Two bikes are to move. `x` is 30 cm from `a`, and his range is 25."""
    riders = [bike("a", 10, 5, "f"), bike("b", 10, 8, "f")]
    game = Skirmish(riders, [boy("x", 40, 5, "g"), boy("y", 40, 7, "g")], **{"rules_version": 2, **more})
    return game.order(f=red, g=blue)


def shoot(at, target="a", unit="x", **more):
    return Overwatch(shots=(OverwatchShot(unit=unit, target=target, at=at, **more),))


@pytest.mark.parametrize("otherwise", [{"rules_version": 1}, {"blue": "advance"}])
def test_only_first_fire_in_version_2_interrupts_a_move(otherwise):
    game = watched(**otherwise)
    game.play(RIDE)
    assert (game.battle.pending, game["a"].position) == (None, (25, 5))


def test_the_move_waits_and_only_the_watchers_see_their_windows():
    game = watched()
    before = game.battle
    game.play(RIDE)
    assert (game.waiting, game["a"].position) == ([("blue", None)], (10, 5))
    assert changes.apply(before, changes.between(before, game.battle)) == game.battle
    first = game.seen("blue")["overwatch"].windows[0]
    assert (first.unit, first.target, first.end) == ("x", "a", 15)
    assert (first.start, first.hit_chance) == pytest.approx((5, 1 / 6), abs=0.01)
    assert game.seen("red")["overwatch"].windows == ()


def test_a_model_that_is_destroyed_stops_there_and_the_rest_move_on():
    game = watched()
    game.play(RIDE)
    both = Overwatch(shots=(*shoot(9, unit="y").shots, *shoot(7).shots))
    game.go(both, 6, 1, 5)
    assert [(each.unit, each.at) for each in game.told("shot")] == [("x", 7)]
    assert [(each.rule, each.value) for each in game.rolls[0].modifiers] == [("epic.overwatch", -1)]
    assert (game["a"].status, game["a"].position, game["b"].position) == ("destroyed", (17, 5), (25, 8))
    assert game["crew-1"].position == pytest.approx((17, 5), abs=2)


@pytest.mark.parametrize(("answer", "faces", "fires_later"), [(shoot(7), [1], False), (HOLD, [], True)])
def test_overwatch_spends_the_whole_formations_fire_for_the_turn(answer, faces, fires_later):
    game = watched()
    game.play(RIDE)
    game.go(answer, *faces)
    assert game.seen()["units"]["y"].can_shoot is fires_later
    if fires_later:
        game.idle()
    assert game.is_legal(fire("g", y="a")) is fires_later
    game.until("orders").order(g="first_fire").play(move("f", step("a", (26, 5))))
    assert game.battle.pending.kind == "overwatch"


def test_the_referee_can_give_back_the_fire_that_overwatch_spent():
    game = Skirmish([bike("a", 10, 5), marine("m", 10, 30)], [boy("x", 40, 5)], rules_version=2)
    game.order(m="first_fire", x="first_fire").play(move("a", step("a", (25, 5))))
    game.play(shoot(7), 1)
    game.until("first_fire").play(GrantActions(unit="x", actions=1))
    assert game.seen()["formations"]["x"].to_act


def test_there_is_no_penalty_against_a_charge_at_the_formation():
    game = watched(red="charge")
    game.play(move("f", step("a", (38.5, 5)), step("b", (36, 8))))
    answer = bots.choose(EPIC, game.battle, "blue", "greedy", "seed", 1).body
    assert answer.forecast(game.battle).odds.means["hits"] == pytest.approx(2 / 3)
    game.go(shoot(20), 5, 1, 1)
    assert (game.rolls[0].modifiers, game["a"].status) == ((), "destroyed")


def test_greedy_keeps_its_fire_for_a_better_shot():
    game = watched()
    game.play(RIDE)
    assert bots.choose(EPIC, game.battle, "blue", "greedy", "seed", 1).body.shots == ()


def test_a_shot_needs_range_and_sight_at_its_point():
    game = watched(walls=[{"from": [30, 6.5], "to": [30, 20]}])
    game.play(RIDE)
    assert game.refusal(shoot(4)) == "epic.fire"
    assert game.refusal(shoot(14, "b", "y")) == "epic.overwatch.point"
    bad = [
        (shoot(16), "at"),
        (shoot(7, "y"), "target"),
        (shoot(7, unit="b"), "unit"),
        (shoot(7, distance=3), "distance"),
    ]
    for answer, field in bad:
        with pytest.raises(Invalid) as caught:
            game.play(answer)
        assert caught.value.field == f"shots.0.{field}"


@pytest.mark.parametrize(("order", "faces"), [("auto", [1, 1]), ("never", [])])
def test_a_standing_order_answers_for_the_side(order, faces):
    game = watched()
    game.play(StandingOrders(side="blue", reactions=StandingOrder(order)))
    game.go(RIDE, *faces)
    assert (game.battle.pending, len(game.told("shot")), game["a"].position) == (None, len(faces), (25, 5))


@pytest.mark.parametrize(
    ("edit", "still_asks"),
    [
        (Edit(remove=("a",)), True),
        (Edit(update=({"id": "a", "visibility": "hidden"},)), True),
        (Edit(update=({"id": "a", "position": [3, 3]}, {"id": "b", "position": [3, 6]})), False),
        (Edit(update=({"id": "x", "range": 1}, {"id": "y", "attacks": 0})), False),
    ],
)
def test_an_edit_may_come_while_the_move_waits(edit, still_asks):
    game = watched()
    game.play(RIDE)
    game.play(edit)
    assert bool(game.battle.pending) is still_asks
    if still_asks:
        assert [each.unit for each in game.seen()["overwatch"].moves] == ["b"]
        game.play(HOLD)
        assert game["b"].position == (25, 8)


def test_by_tape_the_answer_gives_the_measures_and_a_wreck_touches_nobody():
    game = watched(red="charge", measure_mode="entered")
    game.play(move("f", ModelMove("a", distance=28, in_contact=("x",))))
    assert game.refusal(shoot(2, distance=26)) == "epic.fire"
    game.go(shoot(20, distance=10), *KILLS)
    assert (game["a"].status, game.told("moved")[0].distance) == ("destroyed", 20)
    assert game.battle.tape.contacts == ()


def test_over_http_the_defender_answers_from_his_choices(api):
    body = body_of(
        [marine("a", 10, 5)], [boy("x", 20, 5)], rules_version=2, dice_mode="entered", measure_mode="entered"
    )
    game = api.game("epic", body, start=False)
    game.play("start", {"dice": [1]})
    game.play("actions/orders", {"orders": [{"formation": "a", "order": "advance"}]}, "red")
    game.play("actions/orders", {"orders": [{"formation": "x", "order": "first_fire"}]}, "blue")
    waiting = game.play("movement/move", {"formation": "a", "moves": [{"unit": "a", "distance": 4}]}, "red")["game"]
    assert (waiting["pending"]["kind"], waiting["overwatch"]["windows"]) == ("overwatch", [])
    shot, hold = game.choices("blue")
    assert (shot["needs"], hold["body"]["shots"]) == (["shots.0.at", "shots.0.distance"], [])
    shot["body"]["shots"][0] |= {"at": 2, "distance": 8}
    assert game.play("shooting/overwatch/preview", shot["body"], "blue")["means"]["hits"] == pytest.approx(1 / 6)
    assert game.play("shooting/overwatch", shot["body"] | {"dice": [6, 1]}, "blue")["game"]["winner"] == "blue"


@pytest.mark.rule("epic.overwatch.ambush")
def test_only_the_twelve_nearest_of_the_hidden_fire():
    hidden = [boy(f"x{number}", 30 + 1.2 * number, 12, "g", visibility="hidden") for number in range(14)]
    game = Skirmish([bike("a", 10, 5, "f")], hidden, rules_version=2).order(f="advance", g="first_fire")
    game.play(StandingOrders(side="blue", reactions=StandingOrder.AUTO))
    game.go(move("f", step("a", (25, 5))), *[1] * 12)
    assert {shot.unit for shot in game.told("shot")} == {f"x{number}" for number in range(12)}


def two_watchers():
    """`a` and `b` are formations of their own, and so are `x` and `y`, both on First Fire."""
    game = Skirmish([bike("a", 10, 5), bike("b", 10, 12)], [boy("x", 30, 5), boy("y", 30, 12)], rules_version=2)
    return game.order(a="charge", x="first_fire", y="first_fire")


def test_a_formation_fires_on_overwatch_once_a_turn():
    game = two_watchers()
    game.play(move("a", step("a", (15, 5))))
    game.play(shoot(1), 1)
    game.play(move("y"))
    game.play(move("b", step("b", (15, 12))))
    assert {window.unit for window in game.battle.march.windows} == {"y"}
    assert game.refusal(shoot(1, "b")) == "epic.overwatch"


def test_only_the_formation_that_is_charged_has_no_penalty_and_once_pinned_it_does_not_watch():
    game = two_watchers()
    game.play(move("a", step("a", (28.5, 5))))
    chances = {window.unit: window.hit_chance for window in game.battle.march.windows}
    assert chances == pytest.approx({"x": 2 / 6, "y": 1 / 6})
    game.play(HOLD)
    game.play(move("y"))
    game.play(move("b", step("b", (15, 12))))
    assert {window.unit for window in game.battle.march.windows} == {"y"}
