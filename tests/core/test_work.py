"""The bound on a request's geometry."""

import msgspec
import pytest

from benchmarks import layouts
from escarmouche.cli.gateway import RULESETS
from escarmouche.play.verify import Page, verify
from escarmouche.rules.core import limits, work
from escarmouche.rules.core.geometry.indexes import terrain_of
from escarmouche.rules.core.geometry.plane import Base
from escarmouche.rules.core.table import Table
from tests.support.api import ok, problem

STEP = {"unit": "scout", "path": [[12, 10]]}
LONG_WAY = {"unit": "scout", "path": [[10 + at / 100, 10 + at % 2 / 100] for at in range(1, 201)]}


def steps_of(task):
    with work.bounded() as budget:
        task()
    return budget.spent


def awkward_terrain(layout, count=limits.WALL_SEGMENTS):
    return terrain_of(msgspec.convert(layouts.table(layout, count), Table))


def refused(reply):
    return "steps of geometry" in problem(reply, 413, "too_large")["detail"]


def skirmish(api, archers=1, **archer):
    """A scout who is to move, under the eyes of some archers."""
    enemies = [
        {"id": f"archer{at}", "profile": "archer", "position": [22, 3 + 3 * at], **archer} for at in range(archers)
    ]
    sides = [
        {"id": "red", "units": [{"id": "scout", "profile": "archer", "position": [10, 10]}]},
        {"id": "blue", "units": enemies, "reactions": "auto"},
    ]
    table = {"width": 60, "height": 60, "walls": [{"from": [40, 30], "to": [40, 50]}]}
    game = api.game("dbg", {"table": table, "sides": sides, "dice_mode": "entered"}, start=False)
    game.play("start", {"dice": [6, 6, 1, 1]})
    return game


def test_long_diagonal_walls_cost_little_to_one_who_stands_clear_of_them():
    terrain = awkward_terrain("diagonals")
    assert steps_of(lambda: terrain.in_the_way_of(Base((50, 50), 1), ())) < 250
    assert steps_of(lambda: terrain.sightlines.look(Base((50, 50), 1), Base((390, 390), 1), ())) < 1_000
    assert steps_of(lambda: terrain.router(1.25).routes((50, 50), [(390, 390)], ())) < limits.GEOMETRY_WORK / 2


def test_a_path_over_a_heap_of_areas_is_cut_with_few_of_them():
    terrain = awkward_terrain("heaped_areas")
    assert steps_of(lambda: terrain.cost([(50, 50), (53, 51)], 2)) < 500
    assert steps_of(lambda: terrain.cost([(50, 50), (150, 51)], 2)) < 10_000


@pytest.mark.parametrize("walls", [8, 300])
@pytest.mark.parametrize(
    "ask",
    [
        lambda terrain: terrain.router(1).routes((50, 250), [(399, 250)], ()),
        lambda terrain: terrain.sightlines.look_again(Base((50, 250), 1), Base((399, 250), 1), frozenset()),
    ],
    ids=["routes", "look"],
)
def test_a_request_pays_the_same_whatever_earlier_ones_have_left_in_the_caches(walls, ask):
    terrain, replayed = awkward_terrain("star", walls), awkward_terrain("star", walls)
    ask(replayed)  # outside any request
    cold, warm = (steps_of(lambda: ask(terrain)) for _ in range(2))
    assert cold == warm == pytest.approx(steps_of(lambda: ask(replayed)))
    assert cold > 0


def test_a_polygon_that_would_take_seconds_to_check_is_refused(api):
    table = layouts.table("comb", 4 * limits.WALL_SEGMENTS - 8)
    table["areas"][0]["polygon"] = table["areas"][0]["polygon"][-limits.WALL_SEGMENTS :]
    assert refused(api.post("/v1/dbg/games", json={"table": table, "sides": [{"id": "a"}, {"id": "b"}]}))


def test_a_command_past_the_bound_is_refused_and_leaves_nothing(api, monkeypatch):
    game = skirmish(api)
    before = game.view()
    monkeypatch.setattr(limits, "GEOMETRY_WORK", 3_000)
    assert refused(game.post("movement/move", LONG_WAY))
    assert refused(game.post("movement/move/preview", LONG_WAY))
    assert refused(game.post("reach", {"unit": "scout"}))
    assert "géométrie" in game.post("movement/move", LONG_WAY, headers={"Accept-Language": "fr"}).json()["detail"]
    assert game.view() == before


def test_the_fire_that_a_move_draws_counts_unless_the_shooters_are_hidden(api, monkeypatch):
    seen, hidden = skirmish(api, 6), skirmish(api, 6, visibility="hidden")
    monkeypatch.setattr(limits, "GEOMETRY_WORK", 500)
    move = STEP | {"dice": [1] * 40}
    assert refused(seen.post("movement/move", move, "red"))
    hidden.play("movement/move", move, "red")


def test_with_no_steps_a_game_can_still_be_read_undone_and_ended(api, monkeypatch):
    game = skirmish(api)
    game.play("edit", {"update": [{"id": "archer0", "position": [12.5, 10]}]})
    monkeypatch.setattr(limits, "GEOMETRY_WORK", 0)
    game.view("red")
    assert game.get("board.svg").status_code == 200
    game.play("undo", {"to_version": 1})
    assert game.play("concede", {"side": "red"})["game"]["winner"] == "blue"


@pytest.mark.parametrize("policy", ["random", "greedy"])
@pytest.mark.parametrize(("ruleset", "scenario"), [(name, next(iter(it.scenarios))) for name, it in RULESETS.items()])
def test_choices_and_bots_make_do_with_few_steps_and_the_export_verifies_with_none(
    api, monkeypatch, ruleset, scenario, policy
):
    game = api.game(ruleset, {"scenario": scenario, "seed": "few steps"})
    monkeypatch.setattr(limits, "GEOMETRY_WORK", 10_000)
    for _ in range(12):
        assert game.choices()
        game.play("bot", {"side": game.view()["waiting_for"][0]["side"], "policy": policy})
    export = msgspec.convert(ok(game.get("export")), Page)
    monkeypatch.setattr(limits, "GEOMETRY_WORK", 0)
    assert verify([export], RULESETS).page.version == 13


def test_a_bot_whose_move_draws_too_much_fire_does_something_else(api, monkeypatch):
    game, tried = skirmish(api, 12), []

    def too_much(battle, march, shooter):
        tried.append(march)
        work.spend(limits.GEOMETRY_WORK + 1)

    monkeypatch.setattr("escarmouche.rules.dbg.shooting.reaction_fire.windows_of", too_much)
    game.play("edit", {"update": [{"id": "scout", "position": [55, 58]}]})
    played = game.play("bot", {"side": "red", "policy": "greedy", "dice": [1] * 10})
    assert tried
    assert played["entry"]["operation"] != "movement/move"


def test_an_edit_pays_for_the_doors_that_it_changes(api, monkeypatch):
    table = layouts.table("doors", 400)
    game = api.game("dbg", {"table": table, "sides": [{"id": "a"}, {"id": "b"}]}, start=False)
    monkeypatch.setattr(limits, "GEOMETRY_WORK", 1_000)
    opened = [{"id": door["id"], "open": True} for door in table["doors"]]
    assert refused(game.post("edit", {"doors": opened}))
    game.play("edit", {"doors": opened[:10]})
