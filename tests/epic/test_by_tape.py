"""Games with entered measures."""

import random

import pytest
from msgspec.structs import replace

from escarmouche.rules.core.commands.answer import AnswerQuestion
from escarmouche.rules.core.dice.sources import EnteredDice
from escarmouche.rules.core.errors import Invalid
from escarmouche.rules.epic.measures import measures_of
from escarmouche.rules.epic.measures.entered import EnteredMeasures
from escarmouche.rules.epic.measures.on_map import MapMeasures
from escarmouche.rules.epic.movement.legality import CrewMove, ModelMove, after_moves
from escarmouche.rules.epic.movement.move import Move
from escarmouche.rules.epic.ruleset import EPIC
from escarmouche.rules.epic.shooting.fire import Fire, Shot
from escarmouche.rules.epic.shooting.overwatch import Overwatch
from tests.cli.test_verify import verify
from tests.contract.stages import with_measures
from tests.epic.battles import Skirmish, bike, boy, marine, move
from tests.support.api import Api, ok, problem
from tests.support.self_play import seeds
from tests.support.twins import Twins


class EpicTwins(Twins):
    ruleset, on_map, entered = EPIC, MapMeasures, EnteredMeasures
    asking = ("near",)
    unknown_by_tape = frozenset({"march"})  # the paths of a move that waits for overwatch

    def _follow(self, twin, command, faces, calls_on_map, version):
        """On a real table, overwatch is also offered when the map would have known that there is no shot."""
        told = []
        if isinstance(command, Move) and not self.after.pending:
            asked, events = EPIC.apply(twin, command, EnteredDice(faces), version)
            if asked.pending:
                twin, told, command = asked, events, Overwatch(shots=())
        twin, events = super()._follow(twin, command, faces, calls_on_map, version)
        return twin, told + events

    def translate(self, command, before, after):
        self.after = after
        if isinstance(command, Overwatch):
            measured = zip(command.shots, command.check(before), strict=True)
            shots = tuple(replace(shot, distance=seen.distance, cover=seen.cover) for shot, seen in measured)
            return replace(command, shots=shots)
        if isinstance(command, Move):
            return replace(command, moves=tuple(measured_move(each, before) for each in command.moves))
        if isinstance(command, Fire):
            return replace(command, shots=tuple(measured_shot(each, before) for each in command.shots))
        return command


def lengths(battle, route):
    difficult = (route.cost - route.length) / (battle.difficult_cost - 1)
    return {"distance": route.length, "difficult_distance": max(0, difficult)}


def measured_move(drawn, battle):
    route = measures_of(battle).route(battle.units[drawn.unit], drawn.path)
    there = after_moves(battle, {drawn: route})
    unit = there.units[drawn.unit]
    walks = [measures_of(there).route(unit, path) for path in drawn.crew_paths]
    return ModelMove(
        drawn.unit,
        dismount=drawn.dismount,
        in_contact=tuple(enemy.id for enemy in measures_of(there).contacts(unit) if route.length),
        crew_moves=tuple(CrewMove(**lengths(battle, walk)) for walk in walks),
        **lengths(battle, route),
    )


def measured_shot(shot, battle):
    seen = measures_of(battle).look(battle.units[shot.unit], battle.units[shot.target])
    return replace(shot, distance=seen.distance, cover=seen.cover)


@pytest.mark.parametrize("scenario", EPIC.scenarios)
@pytest.mark.parametrize("policy", ["random", "greedy"])
@pytest.mark.parametrize("version", [1, 2])
def test_a_game_by_tape_goes_as_its_twin_on_the_map_does(scenario, policy, version):
    tallies = [EpicTwins().play({"scenario": scenario, "rules_version": version}, seed, policy) for seed in seeds(1)]
    commands, questions = map(sum, zip(*tallies, strict=True))
    print(f"\n{len(tallies)} games, {commands} commands, {questions} questions")
    assert questions < commands / 3


def by_tape(red, blue=None, **more):
    return Skirmish(red, blue, measure_mode="entered", **more)


def test_a_move_is_checked_against_the_order_and_its_contacts_are_remembered():
    game = by_tape([marine("a", 0, 0), marine("b", 0, 0)], [boy("x", 0, 0)]).order(a="charge")
    assert game.refusal(move("a", ModelMove("a", distance=9, difficult_distance=2))) == "epic.orders"
    assert game.refusal(move("b", ModelMove("b", distance=1, in_contact=("x",)))) == "epic.orders"
    game.play(move("a", ModelMove("a", distance=8, difficult_distance=2, in_contact=("x",))))
    assert [(event.distance, event.point, event.path) for event in game.told("moved")] == [(8, None, None)]
    assert game.refusal(move("x", ModelMove("x", distance=1))) == "epic.fire"
    units = game.seen()["units"]
    assert units["x"].touching == ("a",)
    assert [name for name, unit in units.items() if unit.can_shoot] == ["b"]


def test_a_crew_walks_what_is_left_of_its_move():
    game = by_tape([bike("b", 0, 0)]).order()

    def ride(walk):
        return move("b", ModelMove("b", distance=12, dismount=True, crew_moves=(CrewMove(walk),)))

    assert ride(0.25).forecast(game.battle).remaining == 0.75
    assert game.refusal(ride(1.1)) == "epic.dismount.move"
    game.play(ride(1))
    assert [event.distance for event in game.told("moved")] == [12, 1]


@pytest.mark.parametrize(
    ("mode", "command", "field"),
    [
        ("entered", move("b", ModelMove("b", ((6, 5),))), "moves.0.path"),
        ("entered", move("b", ModelMove("b", dismount=True, crew_paths=(((6, 5),),))), "moves.0.crew_paths"),
        ("entered", move("b", ModelMove("b", crew_moves=(CrewMove(1),))), "moves.0.crew_moves"),
        ("entered", move("b", ModelMove("b", in_contact=("far",))), "moves.0.distance"),
        ("entered", Fire(formation="b", shots=(Shot("b", "far"),)), "shots.0.distance"),
        ("server", move("b", ModelMove("b", distance=1)), "moves.0.distance"),
        (
            "server",
            move("b", ModelMove("b", dismount=True, crew_moves=(CrewMove(1),))),
            "moves.0.crew_moves.0.distance",
        ),
        ("server", Fire(formation="b", shots=(Shot("b", "far", 1),)), "shots.0.distance"),
    ],
)
def test_a_measure_that_is_missing_or_of_the_other_mode_is_named(mode, command, field):
    game = Skirmish([bike("b", 5, 5)], measure_mode=mode).order().until(command.phases[-1], "red")
    with pytest.raises(Invalid) as caught:
        game.play(command)
    assert caught.value.field == field


@pytest.mark.parametrize("meets", [False, True])
def test_the_referee_says_whether_a_formation_runs_into_a_hidden_model(meets):
    game = by_tape([bike("a", 0, 0, "f"), bike("b", 0, 0, "f")], [boy("x", 0, 0, visibility="hidden")]).order()
    game.play(move("f", ModelMove("a", distance=10), ModelMove("b", distance=10, dismount=True)))
    answers = [{"units": ("x",)}, {"units": ()}, {"units": ("x",)}, {"distance": 4}] if meets else [{"units": ()}]
    for answer in answers:
        assert game.waiting == [("referee", None)]
        game.play(AnswerQuestion(**answer))
    assert game.waiting == [("blue", None)]
    assert (game["x"].is_hidden, game["b"].status) == ((False, "active") if meets else (True, "abandoned"))
    assert game.seen()["units"]["x"].touching == (("b",) if meets else ())
    assert game.told("moved")[-1].distance == (4 if meets else 10)


NO_MAP = {
    "measure_mode": "entered",
    "last_turn": 1,
    "objects": [{"id": "relay", "name": "Relay"}, {"id": "ruin", "points": 0}],
    "sides": [
        {"id": "red", "units": [{"id": "a", "profile": "tactical_marine"}]},
        {"id": "blue", "units": [{"id": "x", "profile": "ork_boy"}]},
    ],
}


def test_a_shot_has_its_odds_and_the_last_question_decides_the_game(api):
    game = api.game("epic", NO_MAP | {"dice_mode": "entered"}, start=False)
    game.play("start", {"dice": [1]})
    game.play("actions/orders", {"orders": [{"formation": "a", "order": "advance"}]}, "red")
    game.play("actions/orders", {"orders": [{"formation": "x", "order": "charge"}]}, "blue")
    step = {"formation": "a", "moves": [{"unit": "a", "distance": 3, "difficult_distance": 1}]}
    assert game.play("movement/move/preview", step, "red")["remaining"] == 1
    game.play("movement/move", step, "red")
    game.play("movement/move", {"formation": "x", "moves": [], "dice": [1]}, "blue")

    def shot(distance, **more):
        return {
            "formation": "a",
            "shots": [{"unit": "a", "target": "x", "distance": distance, "cover": "light"}],
        } | more

    assert game.choices("red")[0]["needs"] == ["shots.0.distance"]
    assert problem(game.post("shooting/fire", shot(26), "red"), 422, "refused")["rule"] == "epic.fire"
    assert game.play("shooting/fire/preview", shot(25), "red")["means"]["hits"] == pytest.approx(1 / 6, abs=1e-3)
    asking = game.play("shooting/fire", shot(25, dice=[5]), "red")["game"]
    assert (asking["table"], asking["units"]["a"]["position"]) == (None, None)
    assert asking["pending"]["prompt"] == "Relay: who has a base within 3 cm of this objective?"
    assert asking["pending"]["among"] == ["a", "x"]
    assert game.play("undo", {"to_version": asking["version"] - 1})["game"]["pending"] is None
    game.play("shooting/fire", shot(25, dice=[5]), "red")
    last = game.play("answer", {"units": ["x"]}, "red")["game"]
    assert (last["winner"], last["objects"][0]["holder"], last["sides"][1]["points"]) == ("blue", "blue", 1)


@pytest.mark.parametrize(
    "body",
    [
        NO_MAP | {"last_turn": 3, "dice_mode": "entered"},
        {"scenario": "bike-raid", "measure_mode": "entered", "last_turn": 3, "seed": "tape"},
    ],
)
def test_a_game_is_played_to_its_end_from_its_choices(tmp_path, body):
    game, luck = Api.in_process(tmp_path).game("epic", body, start=False), random.Random(1)

    def play(operation, fields, seat):
        reply = game.post(operation, fields, seat)
        while reply.json().get("code") == "dice_needed":
            fields = fields | {"dice": [*fields.get("dice", ()), luck.randint(1, 4)]}
            reply = game.post(operation, fields, seat)
        return ok(reply)["game"]

    view = play("start", {}, "referee")
    while view["status"] != "finished":
        side = view["waiting_for"][0]["side"]
        choice = luck.choice(game.choices(side))
        view = play(choice["operation"], with_measures(choice, 5), side)
    cold = game.through(Api.in_process(tmp_path))
    assert cold.view() == game.view()
    status, said = verify(ok(cold.get("export")))
    assert status == 0, said
