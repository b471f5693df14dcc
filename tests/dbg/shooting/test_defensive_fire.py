import math
import random

import pytest

from escarmouche.rules.core.battle import StandingOrder
from escarmouche.rules.core.commands.lifecycle import Start
from escarmouche.rules.core.commands.standing_orders import StandingOrders
from escarmouche.rules.core.errors import Invalid, NotYourTurn, Refused, StaleAnswer
from escarmouche.rules.core.geometry import plane
from escarmouche.rules.core.lengths import rounded
from escarmouche.rules.core.view import Viewer
from escarmouche.rules.dbg.measures import measures_of
from escarmouche.rules.dbg.ruleset import DBG
from escarmouche.rules.dbg.shooting.defensive_fire import windows_of
from escarmouche.rules.dbg.shooting.targeting import aim_at
from escarmouche.rules.dbg.state import March
from tests.dbg.battles import (
    ARCHER,
    FAIL,
    HIT,
    JAVELINEER,
    KILL,
    MISS,
    PASS,
    ROMANS_FIRST,
    SLINGER,
    Skirmishing,
    body_of,
    command,
    skirmish,
)
from tests.support.api import ok, problem

ASK, AUTO = {"reactions": "ask"}, {"reactions": "auto"}
WOUND = (*HIT, 4, 4)
ACROSS_TWO_BOWS = """
    A.......
    ........
    ........
    .a....b.
"""


def under_fire(picture=ACROSS_TWO_BOWS, distance=10, **more):
    bout = skirmish(picture, **{"romans": ASK, "a": ARCHER, "b": ARCHER} | more)
    bout.move("A", distance)
    return bout


@pytest.mark.rule("dbg.shot.defensive")
def test_a_move_in_sight_of_a_shooter_waits_for_his_side():
    bout = under_fire()
    assert (bout.waiting, bout["A"].position) == ([("romans", None)], (1, 1))
    assert bout.windows == [("a", 0, 10, "none"), ("b", 0, 10, "none")]
    assert bout.battle.pending.windows[0].hit_chance == pytest.approx(21 / 36)
    with pytest.raises(NotYourTurn):
        bout.end("A")


@pytest.mark.rule("dbg.shot.defensive")
def test_the_mover_goes_on_from_the_shot_and_has_only_the_rest_of_his_move():
    bout = under_fire()
    shot, *_ = bout.answer(*WOUND, *PASS, a=4)
    assert (shot.at, shot.point, shot.result) == (4, (5, 1), "wounded")
    assert (bout["A"].position, bout.shown("A").move_left, bout.waiting) == ((11, 1), 2, [("gauls", "A")])


def test_an_empty_answer_holds_fire_and_keeps_the_shot():
    bout = under_fire()
    bout.answer()
    assert (bout.told, bout.shown("a").may_shoot) == (["held_fire", "moved"], True)


@pytest.mark.rule("dbg.shot.defensive.point")
def test_shots_are_resolved_in_path_order_whatever_their_order_in_the_answer():
    bout = under_fire()
    bout.answer(*MISS, *MISS, a=8, b=3)
    assert [(event.unit, event.at) for event in bout.events if event.type == "shot"] == [("b", 3), ("a", 8)]


@pytest.mark.rule("dbg.shot.defensive.point")
@pytest.mark.parametrize(("faces", "status"), [(KILL, "out"), ((*WOUND, *FAIL), "retreating")])
def test_a_mover_who_is_out_or_retreating_stops_there_and_later_shots_are_kept(faces, status):
    bout = under_fire()
    bout.answer(*faces, a=3, b=8)
    assert (bout["A"].position, bout["A"].status) == ((4, 1), status)
    assert (bout.shown("b").shots, bout.waiting) == (0, [("romans", None)])


def test_a_mover_who_is_stopped_on_a_friend_ends_short_of_him():
    bout = under_fire("A.F.....\n........\n........\n..a.....", F={"position": [5, 0.2]})
    bout.answer(*WOUND, *FAIL, a=2.5)
    assert 0 < measures_of(bout.battle).distance(bout["A"], bout["F"]) < 0.01


@pytest.mark.rule("dbg.shot.defensive.point", "dbg.shot.once")
def test_a_defensive_shot_leaves_the_shooter_his_activation_with_a_capped_move_and_no_second_shot():
    bout = under_fire()
    bout.answer(*MISS, a=4)
    bout.end("A")
    assert bout.shot_refusal("a", "A") == "dbg.shot.once"
    assert bout.move_refusal("a", 6.01) == "dbg.allowance"
    bout.move("a", 6)


@pytest.mark.rule("dbg.shot.defensive")
@pytest.mark.parametrize(("distance", "asked"), [(6, True), (6.01, False)])
def test_only_one_who_is_still_within_his_weapons_allowance_may_fire(distance, asked):
    bout = skirmish(ACROSS_TWO_BOWS, first=ROMANS_FIRST, romans=ASK, a=ARCHER)
    bout.move("a", distance)
    bout.end("a")
    bout.move("A", 4)
    assert bool(bout.battle.pending) is asked


@pytest.mark.parametrize("picture", ["A...|..a", "A..................j", "A......x", "A.......aF"])
def test_no_question_is_asked_when_nobody_can_fire(picture):
    bout = under_fire(picture, 4, j=JAVELINEER)
    assert (bout.battle.pending, bout.told) == (None, ["moved"])


@pytest.mark.rule("dbg.shot.defensive.point")
def test_a_charger_is_shot_at_by_range_band_and_only_before_contact():
    bout = under_fire("A............j", 24, j=JAVELINEER, A={"move": 24})
    assert bout.windows == [("j", 4, 13.999, "none"), ("j", 14, 23.899, "none")]
    assert [each.hit_chance * 36 for each in bout.battle.pending.windows] == pytest.approx([15, 21])
    for at in (3.9, 24):
        assert bout.refuses("defensive-fire", shots=[{"unit": "j", "at": at}]) == "dbg.shot.defensive.point"


@pytest.mark.rule("dbg.shot.charge")
def test_one_who_shoots_at_a_charger_then_defends_himself():
    bout = under_fire("A.....j", 10, j=JAVELINEER)
    bout.answer(*MISS, j=9)
    bout.do("melee", 1, 1, 3, 3, *ROMANS_FIRST, unit="A", target="j")
    assert bout.modifiers[:2] == [{"Melee": 5, "Charge": 1}, {"Melee": 3, "Shot this turn": -1}]


@pytest.mark.rule("dbg.shot.defensive.point")
def test_windows_follow_walls_and_cover_and_the_shot_is_judged_at_its_point():
    bout = under_fire(
        """
        A.........
        .......::.
        ...--.....
        ..........
        ....a.....
        """,
        18,
        A={"move": 18},
    )
    assert [(start, cover) for _, start, _, cover in bout.windows] == [
        (0, "none"),
        (pytest.approx(0.7, abs=0.1), "heavy"),
        (pytest.approx(10, abs=0.01), "heavy"),
        (pytest.approx(11.1, abs=0.1), "none"),
        (pytest.approx(13.7, abs=0.1), "light"),
    ]
    assert bout.refuses("defensive-fire", shots=[{"unit": "a", "at": 6}]) == "dbg.shot.defensive.point"
    bout.answer(*MISS, a=15)
    assert bout.modifiers == [{"Shooting": 5, "Light cover": -1}]


CLUTTER = """
    A...........
    ....:%..F...
    ..--....|...
    .....x..|...
    .b...a....c.
"""


# Windows are found by sampling, so they can miss a sliver of a path: one that grazes an edge, or one among more marks
# than `MOST_MARKS`. So the paths are fixed, rather than searched for by Hypothesis.
@pytest.mark.parametrize("seed", range(60))
def test_a_point_is_in_a_window_exactly_when_a_fighter_standing_there_could_be_shot_at(seed):
    luck = random.Random(seed)
    path = [rounded((luck.uniform(0, 24), luck.uniform(0, 10))) for _ in range(luck.randint(1, 3))]
    battle = skirmish(CLUTTER, a=ARCHER, b=JAVELINEER, c=SLINGER).battle
    line = (battle.units["A"].position, *path)
    for shooter in [battle.units[name] for name in "abc"]:
        windows = windows_of(battle, March(unit="A", line=line), shooter)
        ends = [at for window in windows for at in (window.start, window.end)]
        for at in ends + [math.floor(luck.random() * plane.length(line) * 1000) / 1000 for _ in range(8)]:
            there = battle.with_unit("A", position=plane.point_at(line, at))
            if measures_of(there).distance(shooter, there.units["A"]) == 0:
                continue  # No legal path runs over the shooter.
            try:
                covers = [aim_at(there, shooter, there.units["A"]).cover]
            except Refused:
                covers = []
            assert [window.cover for window in windows if window.start <= at <= window.end] == covers


def test_an_answer_names_only_his_own_shooters_and_each_once():
    bout = under_fire()
    twice = [{"unit": "a", "at": 1}, {"unit": "a", "at": 2}]
    assert bout.refuses("defensive-fire", shots=twice) == "dbg.shot.once"
    with pytest.raises(Invalid) as error:
        bout.answer(a=1, A=2)
    assert error.value.field == "shots.1.unit"


def test_an_answer_to_an_earlier_question_is_stale():
    bout = under_fire(distance=4)
    first = bout.battle.pending.id
    bout.answer()
    bout.move("A", 4)
    with pytest.raises(StaleAnswer):
        bout.do("defensive-fire", pending_id=first, shots=[])


def test_a_standing_order_of_auto_fires_at_the_first_best_point_with_no_question():
    bout = skirmish("A............j", romans=AUTO, j=JAVELINEER, A={"move": 20})
    shot, moved = bout.move("A", 20, dice=MISS)
    assert (shot.at, moved.path) == (14, ((21, 1),))


def test_automatic_and_chosen_shots_share_one_path_order():
    bout = under_fire(b=ARCHER | AUTO)
    assert [unit for unit, *_ in bout.windows] == ["a"]
    bout.answer(*MISS, *MISS, a=5)
    assert [event.unit for event in bout.events if event.type == "shot"] == ["b", "a"]


def test_a_new_standing_order_settles_the_open_question():
    bout = under_fire()
    bout.play(StandingOrders(side="romans", reactions=StandingOrder.NEVER))
    assert (bout.battle.pending, bout["A"].position) == (None, (11, 1))


def test_an_edit_keeps_renews_or_cancels_the_question():
    bout = under_fire()
    first = bout.battle.pending.id
    bout.edit(update=({"id": "A", "name": "Ambiorix"},))
    assert bout.battle.pending.id == first
    bout.edit(remove=("b",))
    assert (bout.battle.pending.id != first, bout.windows) == (True, [("a", 0, 10, "none")])
    bout.edit(update=({"id": "A", "position": [2, 1]},))
    assert (bout.battle.pending, bout.shown("A").move_left, bout.waiting) == (None, 12, [("gauls", "A")])


def test_a_move_stops_at_what_the_referee_has_put_in_its_way():
    bout = under_fire()
    bout.edit(add=({"id": "z", "side": "romans", "position": [9, 1]},))
    bout.answer()
    assert bout.shown("A").in_contact == ("z",)


def test_each_enemy_side_is_asked_in_turn_without_seeing_the_others_answer():
    body = body_of(ACROSS_TWO_BOWS, romans=ASK, a=ARCHER, b=ARCHER)
    body["sides"].append({"id": "germans", "units": [body["sides"][1]["units"].pop()]})
    bout = Skirmishing(DBG, body)
    bout.play(Start(), 6, 6, 3, 3, 1, 1)
    bout.move("A", 10)
    bout.answer(a=8)
    assert bout.waiting == [("germans", None)]
    assert DBG.seen_by(bout.battle, Viewer("germans")).march.shots == ()
    bout.answer(*MISS, *MISS, b=2)
    assert [event.unit for event in bout.events if event.type == "shot"] == ["b", "a"]


def test_the_choices_are_each_shooter_alone_all_together_or_nobody():
    shooters = [[shot.unit for shot in choice.body.shots] for choice in under_fire().choices()]
    assert shooters == [["a"], ["b"], ["a", "b"], []]


def test_the_preview_of_an_answer_has_the_odds_of_its_first_shot():
    bout = under_fire(b=ARCHER | {"shooting": 4})
    forecast = command("defensive-fire", shots=[{"unit": "a", "at": 8}, {"unit": "b", "at": 2}]).forecast(bout.battle)
    assert forecast.odds.odds["hit"]["true"] == pytest.approx(15 / 36)


def test_over_http_only_the_defender_sees_the_windows_and_answers(api):
    body = body_of(ACROSS_TWO_BOWS, romans=ASK, a=ARCHER, game={"dice_mode": "entered"})
    game = api.game("dbg", body, start=False)
    game.play("start", {"dice": [6, 6, 1, 1]})
    pending = game.play("movement/move", {"unit": "A", "path": [[11, 1]]}, "gauls")["game"]["pending"]
    assert (pending["mover"], pending["origin"], pending["path"], pending["windows"]) == ("A", [1, 1], [[11, 1]], [])
    (window,) = game.view("romans")["pending"]["windows"]
    assert window == {"unit": "a", "target": "A", "from": 0, "to": 10, "cover": "none", "hit_chance": 21 / 36}
    answer = {"pending_id": pending["id"], "shots": [{"unit": "a", "at": 4}]}
    problem(game.post("shooting/defensive-fire", answer, "gauls"), 403, "forbidden")
    assert (
        problem(game.post("shooting/defensive-fire", answer, "romans"), 422, "dice_needed")["next_roll"]["unit"] == "a"
    )
    after = ok(game.post("shooting/defensive-fire", answer | {"dice": [1, 1]}, "romans"))["game"]
    assert (after["pending"], after["units"]["A"]["position"], after["units"]["A"]["move_left"]) == (None, [11, 1], 2)
