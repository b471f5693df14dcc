"""Games on a real table: the players measure, and the rules are the same."""

import itertools
import random
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from escarmouche.rules.core.dice.sources import EnteredDice
from escarmouche.rules.dbg.actions.manoeuvre import OrderManoeuvre
from escarmouche.rules.dbg.measures import measures_of
from escarmouche.rules.dbg.measures.entered import EnteredMeasures
from escarmouche.rules.dbg.measures.on_map import MapMeasures
from escarmouche.rules.dbg.morale.rally import Rally
from escarmouche.rules.dbg.movement import under_way
from escarmouche.rules.dbg.movement.move import Move
from escarmouche.rules.dbg.movement.paired_move import PairedMove
from escarmouche.rules.dbg.ruleset import DBG
from escarmouche.rules.dbg.shooting.defensive_fire import DefensiveFire, DefensiveShot, aim_on_march
from escarmouche.rules.dbg.shooting.shot import Shoot
from escarmouche.rules.dbg.shooting.targeting import aim_at
from tests.cli.test_verify import verify
from tests.support.api import Api, ok, problem
from tests.support.self_play import seeds
from tests.support.twins import Call, Twins


def touched_after(battle, unit, route):
    there = measures_of(battle).move(unit, route)
    return tuple(enemy.id for enemy in measures_of(there).contacts(there.units[unit.id]))


def in_the_open(battle, names):
    return tuple(name for name in names if not battle.units[name].is_hidden)


class DbgTwins(Twins):
    ruleset, on_map, entered = DBG, MapMeasures, EnteredMeasures
    asking = (*Twins.asking, "walk", "exposures", "first_bump", "recoil", "is_on_edge", "in_sight", "next_in_line")
    # The move that waits, the zones that players keep to by themselves, and what a move that was cut short cost.
    unknown_by_tape = frozenset({"march", "windows", "distance", "in_contact", "held_by", "moved"})

    def play(self, body, seed, policy):
        def resolve_fire(battle, march, shots, narrator, own=under_way.resolve_fire):
            if battle.tape is None:
                self.fire = [(shot, aim_on_march(battle, march, shot)) for shot in shots]
            return own(battle, march, shots, narrator)

        with patch.object(under_way, "resolve_fire", resolve_fire):
            return super().play(body, seed, policy)

    def translate(self, command, before, after):
        self.before, self.after = before, after
        match command:
            case Move() | PairedMove():
                return self._move(command)
            case Shoot():
                return self._shot(command)
            case OrderManoeuvre():
                return replace(command, point=None, shots=tuple(map(self._shot, command.shots)))
            case DefensiveFire():
                return self._defensive_fire()
            case Rally():
                touched = after.in_contact_with(after.units[command.unit])
                return replace(command, in_contact=in_the_open(before, [enemy.id for enemy in touched]))
        return command

    def _move(self, command):
        battle, measures = self.before, measures_of(self.before)
        movers = [battle.units[name] for name in command.units_in(battle)]
        routes = measures.routes_of(movers, measures.route(movers[0], command.path))
        touched = [in_the_open(battle, touched_after(battle, *each)) for each in zip(movers, routes, strict=True)]
        length = routes[0].length
        difficult = max(0, max(route.cost for route in routes) - length) / (battle.difficult_cost - 1)
        command = replace(command, path=(), distance=length, difficult_distance=difficult, in_contact=touched[0])
        return replace(command, companion_in_contact=touched[1]) if len(movers) > 1 else command

    def _shot(self, shot):
        aim = aim_at(self.before, self.before.units[shot.unit], self.before.units[shot.target])
        return replace(shot, distance=aim.distance, cover=aim.cover)

    def _defensive_fire(self):
        """What was fired on the map, whether asked for or on a standing order."""
        shots = [
            DefensiveShot(unit=shot.unit, at=shot.at, target=shot.target, skill=shot.skill, **aim._asdict())
            for shot, aim in self.fire
            if not self.before.units[shot.unit].is_hidden
        ]
        return DefensiveFire(shots=tuple(shots))

    def _follow(self, twin, command, faces, calls_on_map, version):
        """On a real table, the defender is also asked when the map would have known that he has no shot."""
        told = []
        if isinstance(command, Move | PairedMove) and not self.after.pending:
            asked, events = DBG.apply(twin, command, EnteredDice(faces), version)
            if asked.pending:
                twin, told, command = asked, events, self._defensive_fire()
        # The map looks for no shot from one who hides out of range, and the referee has to say so.
        ambushes = [Call("exposures", (unit.id,)) for unit in twin.units.values() if unit.is_hidden]
        twin, events = super()._follow(twin, command, faces, [*calls_on_map, *ambushes], version)
        return twin, told + events

    def answer(self, question, call):
        topic, *about = [word.strip("!").partition("@")[0] for word in question.facts[0].split()]
        battle, result = self.before, call.result
        match call.method, topic:
            case "exposures", _:
                return self._ambush(topic, about[0])
            case "walk", "runs_into":
                return {"units": (result.bump.unit,) if result.bump else ()}
            case "walk", "stopped_at":
                return {"distance": result.routes[0].length}
            case "walk", "touches":
                route = next(each for each in result.routes if each.start == battle.units[about[0]].position)
                touched = touched_after(battle, battle.units[about[0]], route)
                return {"units": tuple(name for name in touched if name in question.among)}
            case "first_bump", _:
                return {"units": tuple(name for name in question.among if not self.after.units[name].is_hidden)}
            case "recoil", _:
                touched = in_the_open(battle, touched_after(battle, battle.units[about[0]], result)) if result else ()
                return {"recoil": {"yes": not result or bool(touched)}, "blocked": {"yes": not result}}.get(
                    topic, {"units": touched}
                )
        return super().answer(question, call)

    def _ambush(self, topic, shooter):
        fired = [(shot, aim) for shot, aim in self.fire if shot.unit == shooter]
        if topic == "ambush":
            return {"units": tuple(shot.target for shot, _ in fired)}
        ((shot, aim),) = fired
        return {
            "ambush_point": {"distance": shot.at},
            "ambush_range": {"distance": aim.distance},
            "in_cover": {"yes": aim.cover != "none"},
            "heavy_cover": {"yes": aim.cover == "heavy"},
        }[topic]


def test_a_twin_on_a_real_table_plays_the_same_game_with_few_questions():
    kinds = itertools.product(DBG.scenarios, [("greedy", 2), ("random", 1), ("greedy", 1), ("random", 2)], seeds(1))
    tallies = [
        DbgTwins().play({"scenario": scenario, "rules_version": version}, f"{scenario}-{version}-{seed}", policy)
        for scenario, (policy, version), seed in kinds
    ]
    commands, questions = map(sum, zip(*tallies, strict=True))
    print(f"{len(tallies)} games, {commands} commands, {questions} questions")
    assert 0 < questions < commands / 3


NO_MAP = {
    "measure_mode": "entered",
    "last_turn": 3,
    "objects": [{"id": "chest"}],
    "sides": [
        {
            "id": "gauls",
            "goal": {"kind": "hold", "radius": 6},
            "units": [{"id": "slinger", "profile": "slinger"}, {"id": "noble", "profile": "noble"}],
        },
        {"id": "romans", "units": [{"id": "archer", "profile": "archer"}, {"id": "miles", "profile": "legionary"}]},
    ],
}


@pytest.fixture
def game(api):
    """The Gauls are to play, and dice are entered."""
    game = api.game("dbg", {**NO_MAP, "dice_mode": "entered"}, start=False)
    game.play("start", {"dice": [6, 6, 1, 1]})
    return game


def filled_in(choice, view):
    body = choice["body"]
    for path in choice["needs"]:
        *parents, name = path.split(".")
        holder = body
        for key in parents:
            holder = holder[int(key) if key.isdigit() else key]
        is_move = choice["operation"].startswith("movement/")
        holder[name] = min(5, view["units"][body["unit"]]["move_left"]) if is_move else {"at": 0, "distance": 5}[name]
    return body


@pytest.mark.parametrize(
    "body", [{**NO_MAP, "dice_mode": "entered"}, {"scenario": "litana", "measure_mode": "entered", "last_turn": 2}]
)
def test_a_game_is_played_to_its_end_from_choices_alone_and_verifies(tmp_path, body):
    game, luck = Api.in_process(tmp_path).game("dbg", body, start=False), random.Random(1)
    view = game.view()
    while view["status"] != "finished":
        choice = luck.choice(game.choices())
        sent = filled_in(choice, view)
        while (reply := game.post(choice["operation"], sent, choice["side"] or "referee")).status_code != 200:
            assert reply.json()["code"] == "dice_needed", reply.text
            sent["dice"] = [*sent.get("dice", ()), luck.randint(1, 6), luck.randint(1, 6)]
        view = reply.json()["game"]
        if view["pending"] and view["pending"]["kind"] == "table":
            game = game.through(Api.in_process(tmp_path))  # a cold function
        view = game.view()
    assert view["table"] is None
    assert {unit["position"] for unit in view["units"].values()} == {None}
    status, said = verify(ok(game.get("export")))
    assert status == 0, said


def test_a_shot_is_one_request_with_the_odds_of_its_distance_and_cover(api, game):
    shot = {"unit": "slinger", "target": "archer", "distance": 23, "cover": "light"}
    preview = game.play("shooting/shot/preview", shot, "gauls")
    assert [each["value"] for each in preview["modifiers"]] == [5, -1, -1]
    assert preview["odds"]["hit"]["true"] == pytest.approx(10 / 36, abs=1e-3)
    assert game.play("shooting/shot", {**shot, "dice": [4, 4]}, "gauls")["game"]["units"]["slinger"]["shots"] == 1


def test_the_defender_is_shown_who_can_shoot_and_measures_his_shot(game):
    move = {"unit": "noble", "path": [], "distance": 8, "difficult_distance": 1, "in_contact": ["miles"]}
    game.play("movement/move", move, "gauls")
    pending = game.view("romans")["pending"]
    assert (pending["distance"], pending["in_contact"]) == (8, ["miles"])
    assert [window["unit"] for window in pending["windows"]] == ["archer", "miles"]
    assert game.view("gauls")["pending"]["windows"] == []

    shot = {"unit": "miles", "at": 2, "distance": 6, "cover": "heavy"}
    assert game.post("shooting/defensive-fire", {"shots": [{**shot, "distance": 11}]}).json()["rule"] == "dbg.range"
    assert game.post("shooting/defensive-fire", {"shots": [{**shot, "at": 9}]}).status_code == 422
    view = game.play("shooting/defensive-fire", {"shots": [shot], "dice": [5, 5]}, "romans")["game"]
    fired, moved, charged = game.log()[-1]["events"]
    assert [each["value"] for each in fired["rolls"][0]["modifiers"]] == [4, -1, -2]
    assert (moved["distance"], "path" in moved, charged["type"]) == (8, False, "charged")
    assert (view["units"]["noble"]["moved"], view["contacts"]["miles"]) == (9, ["noble"])
    assert game.play("undo", {"to_version": 1})["game"]["contacts"] == {}


@pytest.mark.parametrize(
    ("operation", "body", "field"),
    [
        ("movement/move", {}, "distance"),
        ("movement/move", {"path": [[1, 1]]}, "path"),
        ("movement/move", {"distance": 1, "in_contact": ["noble"]}, "in_contact"),
        ("shooting/shot", {"target": "archer"}, "distance"),
    ],
)
def test_a_command_without_its_measures_names_the_field(game, operation, body, field):
    assert field in str(problem(game.post(operation, {"unit": "slinger", **body}), 400, "malformed")["errors"])


def test_a_game_on_a_map_needs_a_path_and_takes_no_distance(api):
    game = api.game("dbg", {"scenario": "scouts", "dice_mode": "entered"}, start=False)
    game.play("start", {"dice": [6, 6, 1, 1]})
    for body, field in [({}, "path"), ({"path": [[16, 22]], "distance": 1}, "distance")]:
        refused = problem(game.post("movement/move", {"unit": "noble", **body}), 400, "malformed")
        assert field in str(refused["errors"])
