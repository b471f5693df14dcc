"""What the greedy bot chooses."""

import copy

import pytest
from msgspec.structs import replace

from escarmouche.cli.gateway import RULESETS
from escarmouche.play import bots
from escarmouche.rules.core.battle import Status, Visibility
from escarmouche.rules.core.bot import tactics
from escarmouche.rules.core.commands.lifecycle import Start
from escarmouche.rules.core.dice.odds import exact_odds
from escarmouche.rules.core.errors import NotYourTurn
from escarmouche.rules.core.setup.layout import box, door, unit, walls
from escarmouche.rules.epic.units.orders import Order
from tests.support.api import Api, problem
from tests.support.bout import Bout

SCENARIOS = [(ruleset.id, scenario) for ruleset in RULESETS.values() for scenario in ruleset.scenarios]
SHOOTERS = {"traveller": "marksman", "dbg": "archer", "epic": "guardsman"}
SHOTS = {"traveller": "shooting/attack", "dbg": "shooting/shot", "epic": "shooting/fire"}
ARMOUR = {"traveller": {"protection": 14}, "dbg": {"protection": 4}, "epic": {"save": 2}}
HARMLESS = {
    "traveller": {"weapons": [], "move": 0},
    "dbg": {"missile_weapon": None, "move": 0},
    "epic": {"attacks": 0, "move": 0},
}
each_game = pytest.mark.parametrize("game", RULESETS)


def meeting(game, *enemies, goal=None, table=None, **more):
    """`ann` stands at (5, 15), and the enemy can do her no harm."""
    ann = unit("ann", SHOOTERS[game], 5, 15)
    them = [unit(name, SHOOTERS[game], x, y, **HARMLESS[game] | fields) for name, x, y, fields in enemies]
    return {
        "last_turn": 8,
        "table": {"width": 40, "height": 30, **(table or {})},
        "sides": [{"id": "us", "units": [ann], **({"goal": goal} if goal else {})}, {"id": "them", "units": them}],
        **more,
    }


def greedy(bout, side, seed="bot"):
    return bots.choose(bout.ruleset, bout.battle, side, "greedy", seed, bout.version + 1).body


def commands(bout, seed="bot"):
    """Each side and its command, just before it is played."""
    bout.play(Start(), seed=seed)
    while bout.battle.status is not Status.FINISHED:
        assert bout.version < 3_000
        side = bout.waiting[0][0]
        yield side, (command := greedy(bout, side, seed))
        bout.play(command, seed=seed)


def played_out(game, body, seed="bot"):
    bout = Bout(RULESETS[game], body)
    for _ in commands(bout, seed):
        pass
    return bout.battle


def first_target(ruleset, body):
    for side, command in commands(Bout(ruleset, body)):
        if side == "us" and command.operation == SHOTS[ruleset.id] and getattr(command, "shots", True):
            return command.shots[0].target if ruleset.id == "epic" else command.target
    return None


def without_tactics(game):
    plain = copy.copy(RULESETS[game])
    plain.tactics = None
    return plain


@each_game
@pytest.mark.parametrize(("armoured", "bare"), [("bob", "cat"), ("cat", "bob")])
def test_it_shoots_at_the_one_without_armour(game, armoured, bare):
    fields = {armoured: ARMOUR[game], bare: {}}
    body = meeting(game, ("bob", 21, 10, fields["bob"]), ("cat", 22, 20, fields["cat"]))
    assert first_target(RULESETS[game], body) == bare


@each_game
def test_it_shoots_at_the_one_in_the_open_though_another_is_nearer(game):
    table = {"areas": [box(19, 8, 23, 12, cover="heavy")]}
    assert first_target(RULESETS[game], meeting(game, ("bob", 21, 10, {}), ("cat", 22, 20, {}), table=table)) == "cat"


@each_game
def test_a_masked_enemys_armour_does_not_turn_it_aside(game):
    masked = {"visibility": "masked"}
    targets = {
        first_target(RULESETS[game], meeting(game, ("bob", 21, 10, masked | bob), ("cat", 22, 20, masked | cat)))
        for bob, cat in [(ARMOUR[game], {}), ({}, ARMOUR[game])]
    }
    assert targets == {"bob"}


def test_a_game_without_tactics_is_played_by_its_odds_and_respects_masks():
    def target(bob, cat):
        return first_target(
            without_tactics("traveller"), meeting("traveller", ("bob", 21, 10, bob), ("cat", 22, 20, cat))
        )

    armour, masked = ARMOUR["traveller"], {"visibility": "masked"}
    assert (target(armour, {}), target({}, armour)) == ("cat", "bob")
    assert target(masked | armour, masked) == target(masked, masked | armour)


def test_a_game_without_tactics_closes_on_an_enemy_who_is_out_of_range():
    body = meeting("epic", ("bob", 39, 15, {}))
    assert first_target(without_tactics("epic"), body | {"last_turn": 20}) == "bob"


@pytest.mark.parametrize(("game", "kind"), [("traveller", "hold"), ("dbg", "hold"), ("dbg", "reach")])
def test_it_opens_a_door_to_get_to_its_goal(game, kind):
    table = {
        "walls": [*walls((15, 0), (15, 4)), *walls((15, 8), (15, 30)), *walls((15, 22), (40, 22))],
        "doors": [door("gate", (15, 4), (15, 8))],
    }
    goal = {"kind": kind, "point": [25, 15], "radius": 2}
    end = played_out(game, meeting(game, ("bob", 35, 27, {}), goal=goal, table=table))
    assert (end.winner, end.doors["gate"].open, end.units["bob"].is_standing) == ("us", True, True)


def test_in_traveller_it_picks_a_lock_that_is_in_its_way():
    table = {"walls": [*walls((15, 0), (15, 14)), *walls((15, 16), (15, 30)), *walls((15, 22), (40, 22))]}
    table["doors"] = [door("gate", (15, 14), (15, 16), locked=True, difficulty=4)]
    goal = {"kind": "hold", "point": [25, 15], "radius": 2}
    assert played_out("traveller", meeting("traveller", ("bob", 35, 27, {}), goal=goal, table=table)).winner == "us"


def test_in_dbg_it_fetches_a_chest_and_loads_it():
    chest = {"id": "chest", "kind": "chest", "position": [20, 15]}
    body = meeting(
        "dbg",
        ("bob", 38, 28, {}),
        goal={"kind": "load"},
        objects=[chest],
        table={"walls": walls((34, 30), (34, 24), (40, 24))},
    )
    body["sides"][0]["units"].append(unit("cart", "chariot", 5, 5))
    end = played_out("dbg", body)
    assert (end.winner, end.objects["chest"].loaded_on) == ("us", "cart")


def test_in_epic_it_dismounts_for_an_objective_in_a_building():
    table = {"areas": [box(20, 10, 30, 20, ground="building")], "walls": walls((34, 30), (34, 24), (40, 24))}
    body = meeting(
        "epic", ("bob", 38, 28, {}), table=table, objects=[{"id": "relay", "position": [25, 15], "radius": 2}]
    )
    body["sides"][0]["units"] = [unit("ann", "marine_bike", 5, 15)]
    end = played_out("epic", body)
    assert (end.winner, end.units["ann"].status, end.units["bob"].is_standing) == ("us", "abandoned", True)


@each_game
def test_it_plays_the_same_wherever_an_enemy_hides(game):
    def play(*lurkers):
        bout = Bout(RULESETS[game], meeting(game, ("bob", 30, 15, {})))
        bout.play(Start(), seed="bot")
        seen = []
        for _ in range(12):
            if bout.battle.status is Status.FINISHED:
                break
            side, honest = bout.waiting[0][0], bout.battle
            if side == "us":
                bob = honest.units["bob"]
                hidden = [replace(bob, id="cat", position=at, visibility=Visibility.HIDDEN) for at in lurkers]
                bout.battle = honest.with_units(*hidden)
            seen.append(greedy(bout, side))
            bout.battle = honest
            bout.play(seen[-1], seed="bot")
        return seen

    assert play() == play((9, 15)) == play((5, 25))


def test_in_epic_it_plays_the_same_whatever_the_enemys_secret_orders():
    bout, compared = Bout(RULESETS["epic"], {"scenario": "outriders"}), 0
    for side, command in commands(bout):
        battle = other = bout.battle
        for name in battle.in_play:
            if battle.side_of(name) != side and (state := battle.formation(name)).order and not state.revealed:
                other = other.with_formation(
                    name, order=Order.CHARGE if state.order is Order.ADVANCE else Order.ADVANCE
                )
        compared += other is not battle
        assert bots.choose(bout.ruleset, other, side, "greedy", "bot", bout.version + 1).body == command
    assert compared > 10


@pytest.mark.parametrize(("game", "scenario"), SCENARIOS)
@pytest.mark.parametrize("visibility", ["open", "masked", "hidden"])
def test_it_finishes_every_scenario(game, scenario, visibility):
    body = copy.deepcopy(RULESETS[game].scenarios[scenario].game)
    for each in body["sides"][1]["units"]:
        each["visibility"] = visibility
    assert played_out(game, body, visibility).turn <= body["last_turn"]


@pytest.mark.parametrize(("game", "scenario"), SCENARIOS)
def test_it_fights_to_a_finish_when_there_is_no_last_turn(game, scenario):
    assert played_out(game, {"scenario": scenario, "last_turn": None}).status is Status.FINISHED


@pytest.mark.parametrize(("game", "scenario"), SCENARIOS)
def test_the_odds_that_it_remembers_are_those_that_the_rules_give(game, scenario, monkeypatch):
    """A key that left something out would make play depend on the games played before."""
    remembered, asked = tactics._count_odds, []

    def checked(question):
        if len(asked) < 150:
            asked.append(question)
            assert remembered(question) == exact_odds(question.roll)
        return remembered(question)

    monkeypatch.setattr(tactics, "_count_odds", checked)
    played_out(game, {"scenario": scenario}, "odds")
    assert asked


@pytest.mark.parametrize(
    ("last_turn", "turn", "varies"), [(None, bots.PATIENCE, False), (None, bots.PATIENCE + 1, True), (99, 50, False)]
)
def test_only_a_game_that_drags_on_with_no_end_set_gets_random_commands(last_turn, turn, varies):
    bout = Bout(RULESETS["dbg"], meeting("dbg", ("bob", 30, 15, {}), last_turn=last_turn))
    bout.play(Start(), seed="bot")
    bout.battle = replace(bout.battle, turn=turn, to_play="us")
    assert (len({greedy(bout, "us", seed=str(number)) for number in range(40)}) > 1) == varies


@each_game
def test_it_refuses_a_side_that_is_not_waited_for(game):
    bout = Bout(RULESETS[game], meeting(game, ("bob", 30, 15, {})))
    with pytest.raises(NotYourTurn):
        greedy(bout, "us")


@each_game
def test_a_seat_can_ask_for_it_over_http(game, tmp_path):
    played = Api.in_process(tmp_path).game(game, meeting(game, ("bob", 21, 15, {}), seed="http"))
    problem(played.post("bot", {"side": "us", "policy": "greedy"}, seat="them"), 403, "forbidden")
    view = played.view()
    while view["status"] != "finished":
        side = view["waiting_for"][0]["side"]
        played.play("bot", {"side": side, "policy": "greedy"}, seat=side)
        view = played.view()
    assert SHOTS[game] in {entry["operation"] for entry in played.log()}
