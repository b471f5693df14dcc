"""What version 2 of the rules changes, beside what version 1 still does."""

import pytest

from escarmouche.rules.core.commands.edit import Edit
from escarmouche.rules.core.errors import Invalid
from escarmouche.rules.core.setup.layout import box
from escarmouche.rules.epic.measures import measures_of
from escarmouche.rules.epic.morale.test import MoraleTest
from escarmouche.rules.epic.movement.legality import ModelMove
from escarmouche.rules.epic.ruleset import EPIC
from escarmouche.rules.epic.shooting.fire import Fire, Shot
from tests.epic.battles import (
    BOY,
    MARINE,
    Skirmish,
    at,
    bike,
    body_of,
    boy,
    broken,
    falling_back,
    fire,
    marine,
    move,
    step,
)

MODES = pytest.mark.parametrize("mode", ["server", "entered"])


@pytest.mark.rule("epic.orders.give_ground.distance")
@MODES
def test_a_retreat_gives_real_ground(mode):
    def retreat(length):
        return move("f", step("a", (20 - length, 5)) if mode == "server" else ModelMove("a", distance=length))

    assert falling_back(measure_mode=mode).is_legal(retreat(0.01))
    game = falling_back(measure_mode=mode, rules_version=2)
    assert game.refusal(retreat(3.9)) == "epic.orders.give_ground.distance"
    assert game.is_legal(retreat(4))
    assert "f: fall back" in game.choices()


@pytest.mark.rule("epic.orders.give_ground.distance")
def test_no_model_of_a_retreating_formation_stays_behind():
    game = falling_back(rules_version=2, options={"coherency": 20})
    game.play(Edit(update=({"id": "b", "status": "active"},)))
    assert game.refusal(move("f", step("a", (15, 5)))) == "epic.orders.give_ground.distance"
    assert game.is_legal(move("f", step("a", (15, 5)), step("b", (15, 7))))


@pytest.mark.rule("epic.orders.give_ground.distance")
def test_a_slow_model_gives_only_its_own_move_and_a_pinned_one_stays():
    game = falling_back(rules_version=2, options={"coherency": 20})
    game.play(Edit(update=({"id": "a", "move": 3}, {"id": "b", "status": "active", "position": [29, 5]})))
    assert game.is_legal(move("f", step("a", (17, 5))))


@pytest.mark.rule("epic.victory.fall_back")
def test_a_formation_that_breaks_in_the_last_turn_holds_nothing():
    game = broken(rules_version=2, last_turn=1, objects=[{"id": "hill", "position": [20, 5]}])
    game.play(MoraleTest(formation="f"), 1)
    assert (game.battle.status, game.battle.winner) == ("finished", None)


@pytest.mark.rule("epic.victory.fall_back", "epic.victory.fall_back.rallied")
@pytest.mark.parametrize(("version", "winner"), [(1, "red"), (2, None)])
def test_a_formation_that_rallies_in_the_last_turn_holds_nothing(version, winner):
    game = falling_back(rules_version=version, last_turn=2, objects=[{"id": "hill", "position": [15, 5]}])
    game.play(move("f", step("a", (15, 5))))
    assert game.until("end").seen()["objects"][0].holder is None
    game.play(MoraleTest(formation="f"), 6)
    assert (game.battle.status, game.battle.winner) == ("finished", winner)


def in_contact(own, enemy, **more):
    """`a` and `x` touch, and `y` is 10 cm away."""
    radius = {"guardsman": 0.5, "marine_bike": 1, "land_raider": 2}
    blue = [at("x", enemy, 20 + radius[own] + radius[enemy], 20), boy("y", 20, 10)]
    return Skirmish([at("a", own, 20, 20)], blue, **{"rules_version": 2, **more})


@pytest.mark.rule("epic.pinning", "epic.pinning.classes")
@pytest.mark.parametrize(
    ("own", "enemy", "pinned"),
    [
        ("land_raider", "guardsman", False),
        ("land_raider", "marine_bike", False),
        ("marine_bike", "guardsman", False),
        ("marine_bike", "marine_bike", True),
        ("guardsman", "land_raider", True),
    ],
)
def test_only_the_same_class_or_a_higher_one_pins(own, enemy, pinned):
    game, away = in_contact(own, enemy).order(), move("a", step("a", (17, 20)))
    assert game.seen()["units"]["a"].pinned is pinned
    assert game.refusal(away) == "epic.pinning" if pinned else game.is_legal(away)
    assert game.refusal(move("a", step("a", crew=[]))) in ("epic.pinning", "epic.dismount", "epic.dismount.heavy")
    assert in_contact(own, enemy, rules_version=1).order().refusal(away) == "epic.fire"


@pytest.mark.rule("epic.pinning")
def test_a_pinned_model_does_not_shoot():
    game = in_contact("guardsman", "land_raider").order(a="first_fire").until("first_fire")
    assert game.refusal(fire("a", a="y")) == "epic.pinning"


def test_a_path_of_no_length_has_a_preview_for_a_model_in_contact():
    game = in_contact("land_raider", "guardsman").order()
    assert move("a", step("a", (20, 20))).forecast(game.battle).legal_path == ()


@pytest.mark.rule("epic.fire.engaged")
@pytest.mark.parametrize("target", ["x", "y"])
def test_a_model_that_is_not_pinned_shoots_out_of_close_combat_at_minus_one(target):
    game = in_contact("land_raider", "guardsman").order(a="first_fire").until("first_fire")
    game.play(fire("a", a=target), 5, 5)
    assert [(each.rule, each.value) for each in game.rolls[0].modifiers] == [("epic.fire.engaged", -1)]
    assert game.told("shot")[0].hits == 0


def at_a_melee(version=2):
    """`x` fights `weak` and `tough`. `a` and `b` may shoot at him."""
    red = [marine("a", 5, 5, "f"), marine("b", 5, 7, "f"), boy("weak", 19, 5), marine("tough", 21, 5)]
    game = Skirmish(red, [boy("x", 20, 5), boy("far", 90, 50)], rules_version=version)
    return game.order(f="first_fire").until("first_fire")


@pytest.mark.rule("epic.fire.into_combat", "epic.fire.into_combat.friend")
def test_a_miss_into_close_combat_is_rolled_again_at_a_friend():
    game = at_a_melee()
    game.play(fire("f", a="x", b="x"), 5, 6, 2, 5)  # a misses, hits the friend, who fails his save; b misses
    assert [(event.type, event.target_unit or event.unit) for event in game.events[:4]] == [
        ("shot", "x"),
        ("shot_strayed", "tough"),
        ("destroyed", "tough"),
        ("shot", "x"),
    ]
    assert [each.rule for each in game.rolls[1].modifiers] == ["epic.fire.into_combat"]
    old = at_a_melee(version=1)
    old.play(fire("f", a="x", b="x"), 4, 5, 1)
    assert (old["x"].status, old["tough"].status) == ("destroyed", "active")


@pytest.mark.rule("epic.fire.into_combat")
def test_the_odds_count_the_friend():
    kills_friend, kills_target = 5 / 6 * 1 / 6 * 2 / 6, 1 / 6 * 4 / 6
    means = fire("f", a="x", b="x").forecast(at_a_melee().battle).odds.means
    assert means["friends_destroyed"] == pytest.approx(kills_friend + (1 - kills_friend - kills_target) * kills_friend)
    assert means["destroyed"] == pytest.approx(1 - (1 - kills_target) ** 2)


@pytest.mark.rule("epic.fire.into_combat", "epic.fire.engaged", "epic.overwatch")
def test_a_call_without_a_game_takes_the_same_circumstances(referee):
    shot = {"shooter": MARINE, "target": BOY, "distance": 10}
    outcome = referee.outcome("shooting/fire", 5, 6, 2, friend=MARINE, **shot)
    assert (outcome["hits"], outcome["friend_destroyed"]) == (0, True)
    for hindrance in ({"engaged": True}, {"overwatch": True}):
        assert referee.outcome("shooting/fire", 5, **shot, **hindrance)["hits"] == 0


@pytest.mark.rule("epic.terrain.skimmer")
@MODES
@pytest.mark.parametrize(
    ("profile", "version", "cost"),
    [("land_speeder", 2, 10), ("vyper", 2, 10), ("land_speeder", 1, 16), ("marine_bike", 2, 16)],
)
def test_a_skimmer_pays_nothing_for_difficult_ground(mode, profile, version, cost):
    marsh = [box(9, 0, 40, 10, ground="difficult")]
    game = Skirmish([at("a", profile, 5, 5)], areas=marsh, rules_version=version, measure_mode=mode).order()
    flight = move("a", step("a", (15, 5)) if mode == "server" else ModelMove("a", distance=10, difficult_distance=6))
    with game.battle.under_its_rules():
        assert flight.forecast(game.battle).cost == cost
    assert game.is_legal(flight) is (cost <= 15)


@pytest.mark.rule("epic.terrain.skimmer")
def test_a_skimmers_crew_pays_on_foot():
    game = Skirmish([at("a", "jetbike", 10, 5)], areas=[box(9, 0, 40, 10, ground="difficult")], rules_version=2).order()
    assert move("a", step("a", (27, 5))).forecast(game.battle).legal_path == ((27, 5),)
    assert game.refusal(move("a", step("a", crew=[[(13, 5)]]))) == "epic.dismount.move"


def test_in_the_bike_raid_what_bikes_can_hold_is_worth_as_much_as_the_building():
    battle = EPIC.set_up({"scenario": "bike-raid", "rules_version": 2})
    points = {True: 0, False: 0}
    for objective in battle.objectives:
        points[measures_of(battle).is_indoors(objective)] += objective.points
    assert points == {True: 2, False: 2}


CANNON = {"id": "cannon", "attacks": 2, "to_hit": 3, "range": 40, "save_modifier": -2}


@pytest.mark.rule("epic.fire.weapons")
def test_each_weapon_fires_once_at_a_target_of_its_own():
    game = Skirmish([bike("a", 5, 5, weapons=[CANNON])], [boy("x", 10, 5), boy("y", 40, 5)])
    game.order(a="first_fire").until("first_fire")
    assert game.choices()["a: fire at y"].shots == (Shot("a", "y", weapon="cannon"),)
    assert game.refusal(fire("a", a="y")) == "epic.fire"
    for weapons, field in [(["cannon", "cannon"], "shots.1.unit"), (["laser"], "shots.0.weapon")]:
        with pytest.raises(Invalid) as caught:
            game.play(Fire(formation="a", shots=tuple(Shot("a", "x", weapon=each) for each in weapons)))
        assert caught.value.field == field
    game.play(Fire(formation="a", shots=(Shot("a", "x"), Shot("a", "y", weapon="cannon"))), 5, 3, 2, 6)
    assert [(event.weapon, event.destroyed) for event in game.told("shot")] == [(None, False), ("cannon", True)]


@pytest.mark.rule("epic.fire.weapons")
def test_weapons_over_http(api, referee):
    shot = {"shooter": MARINE | {"weapons": [CANNON]}, "target": BOY, "distance": 30}
    assert referee.refusal("shooting/fire", **shot) == "epic.fire"
    assert referee.outcome("shooting/fire", 3, 2, 6, weapon="cannon", **shot)["destroyed"]
    game = api.game("epic", {"scenario": "bike-raid"})
    armed = game.play("edit", {"update": [{"id": "bike-1", "weapons": [CANNON]}]})["game"]["units"]["bike-1"]
    assert (armed["weapons"], armed["crew_profile"]["weapons"]) == ([CANNON | {"conditions": []}], [])
    twice = game.post("edit", {"update": [{"id": "bike-1", "weapons": [CANNON, CANNON]}]})
    assert twice.status_code == 400
    assert "update.0.weapons.1.id" in twice.text


@pytest.mark.rule("epic.fire.weapons")
def test_a_model_names_the_games_own_weapons(api):
    own = {"weapons": {"lascannon": {"to_hit": 3, "range": 60}}, "profiles": {"tank": {"weapon_ids": ["lascannon"]}}}
    game = api.game("epic", body_of([at("a", "tank", 5, 5)], **own))
    view = game.view("blue")
    assert (view["weapons"], view["units"]["a"]["weapons"][0]["range"]) == (own["weapons"], 60)
    eight = [CANNON | {"id": f"gun-{number}"} for number in range(8)]
    for change, field in [({"weapon_ids": ["axe"]}, "weapon_ids.0"), ({"weapons": eight}, "weapon_ids")]:
        reply = game.post("edit", {"update": [{"id": "a", "weapon_ids": ["lascannon"], **change}]})
        assert [each["field"] for each in reply.json()["errors"]] == [f"update.0.{field}"]
