"""How a command stops at a question about the table, and goes on after the answer."""

from typing import ClassVar

import msgspec
import pytest
from msgspec import Struct

from escarmouche.play import changes
from escarmouche.rules.core import battle as core
from escarmouche.rules.core.command import Command
from escarmouche.rules.core.commands.answer import AnswerQuestion
from escarmouche.rules.core.commands.edit import Edit
from escarmouche.rules.core.commands.lifecycle import Concede, Finish, Start
from escarmouche.rules.core.dice.rolls import Throw
from escarmouche.rules.core.dice.sources import DiceNeeded, EnteredDice
from escarmouche.rules.core.errors import Invalid, NotYourTurn, StaleAnswer
from escarmouche.rules.core.events import Event
from escarmouche.rules.core.measures import measures_of
from escarmouche.rules.core.measures.facts import with_move
from escarmouche.rules.core.ruleset import Ruleset
from escarmouche.rules.core.secrecy import reveal
from escarmouche.rules.core.setup.battle import build_battle
from escarmouche.rules.core.text import VERBATIM
from escarmouche.rules.core.view import Viewer

DIE = Throw("test", VERBATIM(text="A die"), 1)


class Unit(core.Unit, frozen=True, kw_only=True):
    wounds: int = 0

    @classmethod
    def from_fields(cls, fields, turn):
        return msgspec.convert(fields, cls)

    def with_fields(self, fields, turn):
        return msgspec.convert({**msgspec.to_builtins(self), **fields}, Unit)


class Options(Struct, frozen=True):
    pass


class Battle(core.Battle[Unit], frozen=True, kw_only=True):
    options: Options
    unit_type: ClassVar = Unit

    def radius_of(self, unit):
        return 0.5


class Bomb(Command[Battle], frozen=True, kw_only=True):
    """It goes off on 4 or more, and wounds everybody within 3 m of its target by a die."""

    operation: ClassVar[str] = "bomb"
    unit: str
    target: str
    after_a_run: bool = False

    def side_in(self, battle):
        return battle.unit(self.unit).side

    def execute(self, battle, plan, narrator):
        battle = reveal(battle, self.unit, narrator)
        if self.after_a_run:
            battle = with_move(battle, self.unit)
        if narrator.dice.roll(DIE) < 4:
            narrator.tell(Event(type="dud", summary=VERBATIM(text="A dud.")))
            return battle
        for victim in measures_of(battle).near(battle.units[self.target], 3, battle.units.values()):
            battle = battle.with_unit(victim.id, wounds=victim.wounds + narrator.dice.roll(DIE))
            narrator.tell(Event(type="wounded", summary=VERBATIM(text="A wound."), unit=victim.id))
        return battle


class Bombs(Ruleset[Battle]):
    name, unit, own_commands, plays_by_tape = "Bombs", "m", (Bomb,), True

    def build(self, body):
        return build_battle(Battle, body)

    def advance(self, battle, narrator):
        return battle

    def next_to_play(self, battle):
        return (core.Waiting("red"),)

    def view_fields(self, battle, viewer):
        return {}


class Table:
    def __init__(self, hidden=(), third_side=False):
        def units(*names):
            return [{"id": name, "visibility": "hidden" if name in hidden else "open"} for name in names]

        sides = [{"id": "red", "units": units("ann")}, {"id": "blue", "units": units("bob", "cat")}]
        self.rules, self.version = Bombs(), 0
        self.battle = self.rules.set_up({"measure_mode": "entered", "sides": sides + [{"id": "green"}] * third_side})
        self.play(Start())

    def play(self, command, *faces):
        """The types of the events, each with its faces. The battle goes through storage."""
        self.version += 1
        after, self.events = self.rules.apply(self.battle, command, EnteredDice(faces), self.version)
        self.battle = changes.apply(self.battle, changes.between(self.battle, after))
        return [(event.type, [face for roll in event.rolls for face in roll.faces]) for event in self.events]

    @property
    def wounds(self):
        return {unit.id: unit.wounds for unit in self.battle.units.values()}


BOMB = Bomb(unit="ann", target="bob")


def test_nothing_is_asked_when_the_roll_makes_it_needless():
    table = Table()
    assert table.play(BOMB, 3) == [("dud", [3])]
    assert table.battle.table_question is None


def test_a_question_stores_the_roll_before_it_and_its_answer_carries_the_later_dice():
    table = Table()
    assert table.play(BOMB, 5) == [("asked", [5])]
    question = table.rules.as_pending(table.battle.table_question)
    assert (question.kind, question.side, question.asks, question.among) == ("table", "red", "units", ("ann", "cat"))
    assert question.prompt.worded("en") == "Who is within 3 m of bob?"
    with pytest.raises(DiceNeeded):
        table.play(AnswerQuestion(units=("cat",)), 2)
    assert table.play(AnswerQuestion(units=("cat",)), 2, 6) == [("answered", []), ("wounded", [2]), ("wounded", [6])]
    assert table.wounds == {"ann": 0, "bob": 2, "cat": 6}
    assert table.battle.table_question is None


def test_an_answer_holds_until_one_of_its_units_moves_or_the_referee_edits():
    table = Table()
    table.play(BOMB, 5)
    table.play(AnswerQuestion(units=()), 1)
    assert table.play(BOMB, 5, 1) == [("wounded", [5, 1])]
    table.play(Bomb(unit="ann", target="bob", after_a_run=True), 5)
    assert table.battle.table_question.among == ("ann",)
    table.play(AnswerQuestion(units=("ann",)), 1, 1)
    table.play(Edit())
    table.play(BOMB, 5)
    assert table.battle.table_question.among == ("ann", "cat")


def test_the_referee_answers_about_a_hidden_unit_and_no_side_is_told():
    table = Table(hidden={"cat"})
    table.play(BOMB, 5)
    assert table.rules.waiting_for(table.battle) == (core.Waiting("referee"),)
    assert [event.summary.worded("en") for event in table.events] == ["The referee looks at the table."]
    assert table.rules.choices(table.battle, Viewer("red")) == []
    answers = [choice.body.units for choice in table.rules.choices(table.battle, Viewer(sees_all=True))]
    assert answers == [(), ("ann",), ("cat",), ("ann", "cat")]
    table.play(AnswerQuestion(units=("cat",)), 1, 1)
    told = [(event.type, event.audience) for event in table.events]
    assert told == [("answered", ()), ("wounded", None), ("wounded", ("blue",))]


def test_a_unit_revealed_before_a_question_is_revealed_to_all():
    table = Table(hidden={"ann"})
    table.play(BOMB, 5)
    assert [(event.type, event.audience) for event in table.events] == [("revealed", None), ("asked", None)]


@pytest.mark.parametrize(
    ("command", "error"),
    [
        (AnswerQuestion(yes=True), Invalid),
        (AnswerQuestion(units=(), distance=3), Invalid),
        (AnswerQuestion(units=("bob",)), Invalid),
        (AnswerQuestion(units=(), pending_id="q1"), StaleAnswer),
        (BOMB, NotYourTurn),
        (Edit(remove=("cat",)), NotYourTurn),
        (Concede(side="green"), NotYourTurn),
    ],
)
def test_an_open_question_takes_only_its_own_answer(command, error):
    table = Table(third_side=True)
    table.play(BOMB, 5)
    with pytest.raises(error):
        table.play(command, 1, 1, 1)


@pytest.mark.parametrize("ending", [Finish(winner="red"), Concede(side="blue")])
def test_a_game_can_end_while_a_question_is_open(ending):
    table = Table()
    table.play(BOMB, 5)
    table.play(ending)
    assert (table.battle.winner, table.battle.table_question) == ("red", None)
