"""The released names that an adapter serves give the results that they gave."""

import importlib

import pytest
from marshmallow import Schema

from escarmouche.rules.core.battle import Visibility
from escarmouche.rules.core.dice.sources import EnteredDice
from escarmouche.rules.core.events import Narrator
from escarmouche.rules.epic.movement.move import Move
from escarmouche.rules.epic.units.orders import Order
from tests.epic.battles import Skirmish, bike, boy, marine, move, step

pytestmark = pytest.mark.filterwarnings("ignore::escarmouche.released.table.MovedWarning")


def old(module):
    return importlib.import_module(f"escarmouche.{module}")


def test_a_battle_still_measures():
    house = {"polygon": [[30, 30], [40, 30], [40, 40], [30, 40]], "ground": "building"}
    game = Skirmish([marine("a", 5, 5)], [boy("x", 6, 5), boy("y", 15, 5)], areas=[house])
    battle, a, x, y = game.battle, game["a"], game["x"], game["y"]
    assert battle.touching(a) == [x]
    assert (battle.touch(a, x), battle.touch(a, y)) == (True, False)
    assert (battle.measure(a, y).distance, battle.measure((5, 9), a).distance) == (10, 4)
    assert (battle.is_indoors((35, 35)), battle.is_indoors((5, 5))) == (True, False)


def test_a_move_is_still_planned_in_lines():
    game = Skirmish([bike("v", 5, 5)])
    ride = step("v", (8, 5), crew=[[(9, 5)]])
    manoeuvre = old("rules.epic.manoeuvre")
    plan = manoeuvre.planned(game.battle, "v", Order.ADVANCE, [ride])
    assert plan == [manoeuvre.Stride(game["v"], [(5, 5), (8, 5)], [[(8, 5), (9, 5)]])]
    left = manoeuvre.at_end(game["v"], ride)
    assert (left.position, left.status) == ((8, 5), "abandoned")


def test_a_formation_still_acts_without_ending_its_go_and_has_ideas():
    battle = Skirmish([marine("a", 5, 5)]).order().battle
    after = move("a", step("a", (8, 5))).act(battle, Narrator(EnteredDice(()), 1))
    assert (after.units["a"].position, after.formation("a").done, after.next_side) == ((8, 5), False, "red")
    assert move("a") in [command for command, _ in Move.ideas(battle, "a")]


def test_the_catalogue_keeps_its_constants():
    profiles, scenarios = old("rules.epic.profiles"), old("rules.epic.scenarios")
    assert [profiles.INFANTRY[profiles.MARINE][name] for name in profiles.COLUMNS] == [5, 3, 2, 1, 5, 25, 0]
    assert (scenarios.BIKE_RAID["table"]["width"], scenarios.OUTRIDERS["table"]["width"]) == (60, 80)


def test_the_fields_of_schemas_still_check():
    schemas = old("schemas.epic")
    schema = Schema.from_dict({"shooter": schemas.GivenModel("range"), "morale": schemas.morale()})()
    assert schema.validate({"shooter": {"range": 5}, "morale": 4}) == {}
    assert set(schema.validate({"shooter": {}, "morale": 21})) == {"shooter", "morale"}
    body = {"side": "red", "orders": [{"formation": "a", "order": "charge"}]}
    assert old("actions.epic").OrdersSchema().load(body) == body


def test_a_command_that_overrides_act_and_ideas_is_played_and_offered():
    class Sneak(Move, frozen=True):
        def act(self, battle, narrator):
            return super().act(battle, narrator).with_unit("a", visibility=Visibility.HIDDEN)

        @classmethod
        def ideas(cls, battle, formation):
            return list(super().ideas(battle, formation))[-1:]

    game = Skirmish([marine("a", 5, 5)]).order()
    (offered,) = Sneak.candidates(game.battle, "red", None)
    assert (type(offered.command), offered.unit) == (Sneak, "a")
    game.play(Sneak(formation="a", moves=(step("a", (8, 5)),)))
    assert (game["a"].position, game["a"].is_hidden, game.battle.formation("a").done) == ((8, 5), True, True)
