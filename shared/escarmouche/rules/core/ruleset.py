"""What a game gives the referee: its commands, the steps between them, and what each side may see."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import Any, Generic, cast

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from escarmouche.rules.core import work
from escarmouche.rules.core.battle import BattleT, Fields, Pending, Status, Waiting
from escarmouche.rules.core.bot.tactics import Tactics
from escarmouche.rules.core.choices import Choice, finish_choice, measures_in, ready_choice, start_choice
from escarmouche.rules.core.command import Command
from escarmouche.rules.core.commands.answer import AnswerQuestion
from escarmouche.rules.core.commands.edit import Edit
from escarmouche.rules.core.commands.join import Join
from escarmouche.rules.core.commands.lifecycle import Concede, Finish, Start
from escarmouche.rules.core.commands.offer_draw import OfferDraw, decline_draw
from escarmouche.rules.core.commands.ready import Ready
from escarmouche.rules.core.commands.standing_orders import StandingOrders
from escarmouche.rules.core.dice.sources import DiceNeeded, EnteredDice, RolledDice
from escarmouche.rules.core.errors import GameOver, Invalid, RulesError, question_is_open
from escarmouche.rules.core.events import Event, Narrator
from escarmouche.rules.core.expiry import age_conditions
from escarmouche.rules.core.measures import Measures, measures_of
from escarmouche.rules.core.measures.entered import MustAsk
from escarmouche.rules.core.measures.facts import with_tape, without_questions
from escarmouche.rules.core.measures.pieces import Piece, unit_pieces
from escarmouche.rules.core.measures.questions import play_by_tape
from escarmouche.rules.core.rulebook import Rulebook
from escarmouche.rules.core.secrecy import restrict_audiences
from escarmouche.rules.core.setup.conditions import check_conditions
from escarmouche.rules.core.setup.line_up import with_positions
from escarmouche.rules.core.setup.own_armies import over_scenario
from escarmouche.rules.core.setup.scenario import Scenario, in_language, with_changes
from escarmouche.rules.core.tape import REFEREE, MeasureMode, TableQuestion
from escarmouche.rules.core.text import Language, Text, Words
from escarmouche.rules.core.versions import in_force
from escarmouche.rules.core.view import View, Viewer

CHOICE_STEPS = 50  # what trying a command costs, beside its geometry
SHARED_COMMANDS: tuple[type[Command[Any]], ...] = (
    Start,
    Finish,
    Concede,
    Ready,
    OfferDraw,
    StandingOrders,
    Edit,
    Join,
)


class Ruleset(ABC, Generic[BattleT]):
    id: str
    name: str
    unit: str  # of length, such as "cm"
    rulebook: Rulebook
    battle_type: type[BattleT]
    options_type: type[Struct]
    event_type: type[Event]
    view_type: type[View]
    own_commands: Sequence[type[Command[BattleT]]]
    scenarios: Mapping[str, Scenario]
    scenario_changes: Mapping[int, Mapping[str, Fields]] = {}  # by rules version, what it lays over a scenario's game
    tactics: Tactics[BattleT] | None = None  # without them, the greedy bot goes by the odds alone
    rules_version = 1  # the newest
    roll_kinds: Mapping[str, Words] = MappingProxyType({})  # the purposes of rolls to which a condition can apply
    weapon_roll_kinds: Sequence[str] = ()  # those of them to which a weapon's condition can apply
    referee_commands: Sequence[type[Command[BattleT]]] = ()  # rulings, which are never among the choices
    plays_by_tape = False  # whether it has measures for `measure_mode: entered`

    @abstractmethod
    def build(self, body: Fields) -> BattleT:
        """The battle that a whole creation body describes."""

    @abstractmethod
    def advance(self, battle: BattleT, narrator: Narrator) -> BattleT:
        """Run whatever needs no decision, until somebody must play or the game ends. It never refuses.

        It follows every command of an active game, edits too, so it must cope with units that have gone.
        """

    @abstractmethod
    def next_to_play(self, battle: BattleT) -> tuple[Waiting, ...]:
        """Who may play in an active game with no question open."""

    @abstractmethod
    def view_fields(self, battle: BattleT, viewer: Viewer) -> dict[str, Any]:
        """The `sides`, `units` and own fields of `view_type`, from a battle that has been through `seen_by`."""

    def seen_by(self, battle: BattleT, viewer: Viewer) -> BattleT:
        """The battle without what is hidden from the viewer. Every reply is made from this."""
        return battle if viewer.sees_all else battle.known_to(viewer.side)

    def passes(self, battle: BattleT, side: str) -> Iterable[Command[BattleT]]:
        """The ways for a side to do nothing, from a battle that has been through `seen_by`.

        A side that runs out of time plays the first that is legal. If none is, it plays its first choice.
        """
        return ()

    def pieces(self, battle: BattleT) -> list[Piece]:
        """What a picture of the table draws."""
        return unit_pieces(battle)

    def measures(self, battle: BattleT) -> Measures[Any]:
        """For a caller who asks how far, in sight and in what cover."""
        return measures_of(battle)

    def as_pending(self, question: TableQuestion) -> Pending:
        """A question about the table, as a view shows it."""
        prompt = Text.from_stored(question.prompt)
        return Pending(
            id=question.id, kind="table", side=question.side, prompt=prompt, asks=question.asks, among=question.among
        )

    @cached_property
    def commands(self) -> dict[str, type[Command[Any]]]:
        by_tape = [AnswerQuestion] if self.plays_by_tape else []
        every: list[type[Command[Any]]] = [*SHARED_COMMANDS, *by_tape, *self.own_commands, *self.referee_commands]
        return {command.operation: command for command in every}

    def scenario_game(self, name: str, rules_version: int, language: Language = "en") -> Fields:
        """The creation body that a scenario stands for under that version of the rules."""
        game = self.scenarios[name].game_in(language)
        for since, changes in sorted(self.scenario_changes.items()):
            if since <= rules_version and name in changes:
                game = with_changes(game, in_language(changes[name], language))
        return game

    def set_up(self, body: Fields) -> BattleT:
        version = body.get("rules_version", 1)
        if version > self.rules_version:
            raise Invalid("rules_version", f"The newest that this server has is {self.rules_version}.")
        if "scenario" in body:
            if body["scenario"] not in self.scenarios:
                raise Invalid("scenario", f"There is no such scenario. The catalogue has {', '.join(self.scenarios)}.")
            body = over_scenario(self.scenario_game(body["scenario"], version), body, self.build)
        if body.get("measure_mode") == MeasureMode.ENTERED and not self.plays_by_tape:
            raise Invalid("measure_mode", f"{self.name} is played only on a map.")
        check_conditions(body, self)
        with in_force(version):
            battle = self.build(with_positions(body, self.build, {}))
        battle = replace(battle, rules_version=version, corrected=True, ready_check=body.get("ready_check", False))
        return battle if battle.tape is None else with_tape(battle, unit_of_length=self.unit)

    def apply(
        self, battle: BattleT, command: Command[Any], dice: RolledDice, version: int
    ) -> tuple[BattleT, list[Event]]:
        """The battle after the command, and what happened. `version` is the number of the command's log entry."""
        narrator = Narrator(dice, version)
        with battle.under_its_rules(), work.for_a_command():
            self._check_on_what_is_seen(battle, command)
            _check_timing(battle, command)
            if isinstance(command, Edit | Join):
                check_conditions(msgspec.to_builtins(command), self)
            before = decline_draw(battle, command)
            if battle.tape is not None:
                after, shown = play_by_tape(self, before, command, narrator)
                return cast(BattleT, after), restrict_audiences(narrator.events, battle, shown)
            after = command.play(before, narrator)
            work.stop_refusing()  # The caller did not ask for what `advance` does, so it is never too much work.
            if after.status is Status.ACTIVE:
                after = self.follow_command(after, narrator)
        return after, restrict_audiences(narrator.events, battle, after)

    def follow_command(self, battle: BattleT, narrator: Narrator) -> BattleT:
        """Runs `advance`, and then ends the conditions whose turns are up."""
        with battle.under_its_rules():  # again, since the command may have changed the conditions
            return age_conditions(self.advance(battle, narrator), battle.turn, narrator)

    def objection(self, battle: BattleT, command: Command[Any]) -> RulesError | None:
        """Why a command is not legal, or None if it is."""
        try:
            with battle.under_its_rules():
                _check_timing(battle, command)
                if type(command).play is Command.play:
                    command.check(command.with_measures(battle))
                else:  # A command written for 0.1.0 has no `check`: it refuses in `play`, before its first die.
                    command.play(battle, Narrator(EnteredDice(()), 0))
        except (DiceNeeded, MustAsk):
            return None
        except RulesError as error:
            return error
        return None

    def waiting_for(self, battle: BattleT) -> tuple[Waiting, ...]:
        if question := battle.table_question:
            return (Waiting(question.side),)
        if battle.status is not Status.ACTIVE:
            return ()
        if battle.pending:
            return (Waiting(battle.pending.side, battle.pending.unit),)
        return self.next_to_play(battle)

    def choices(self, battle: BattleT, viewer: Viewer, unit: str | None = None) -> list[Choice]:
        with battle.under_its_rules():
            return self._choices(battle, viewer, unit)

    def _choices(self, battle: BattleT, viewer: Viewer, unit: str | None) -> list[Choice]:
        if not_ready := battle.sides_not_ready:
            return [ready_choice(side) for side in not_ready if viewer.may_see(side) and unit is None]
        waited_for = self.waiting_for(battle)
        if viewer.sees_all and not waited_for and battle.status is not Status.FINISHED and unit is None:
            # After the start, only a game that the referee ends can be left with nobody able to act.
            return [start_choice() if battle.status is Status.SETUP else finish_choice()]
        kinds: Sequence[type[Command[Any]]] = (AnswerQuestion,) if battle.table_question else self.own_commands
        found: list[Choice] = []
        for waiting in waited_for:
            is_about_the_unit = unit is None or waiting.unit in (None, unit)
            if not viewer.may_see(waiting.side) or not is_about_the_unit:
                continue
            seen = battle if waiting.side == REFEREE else self.seen_by(battle, Viewer(waiting.side))
            asked = Waiting(waiting.side, waiting.unit or unit)
            for kind in kinds:
                found += self.choices_of(kind, seen, asked)
        if not found:
            work.check_no_search_gave_up()
        return found

    def choices_of(self, kind: type[Command[BattleT]], seen: BattleT, waiting: Waiting) -> Iterator[Choice]:
        side = None if waiting.side == REFEREE else waiting.side
        found: list[Choice] = []
        with seen.under_its_version(), work.may_give_up():
            for command, label, unit in kind.candidates(without_questions(seen), waiting.side, waiting.unit):
                if self.objection(seen, command) is None:
                    needs = () if seen.tape is None else tuple(measures_in(msgspec.to_builtins(command)))
                    found.append(Choice(side, unit, command.operation, command, label, needs))
                work.spend(CHOICE_STEPS)
        return iter(found)

    def _check_on_what_is_seen(self, battle: BattleT, command: Command[Any]) -> None:
        """Judges the command on what its side sees, so that no refusal betrays a hidden unit."""
        if battle.status is Status.FINISHED:
            return
        side = command.side_in(battle)
        if side is None:
            return
        seen = self.seen_by(battle, Viewer(side))
        if seen is battle:
            return
        if objection := self.objection(seen, command):
            raise objection
        work.stop_refusing()


def _check_timing(battle: BattleT, command: Command[BattleT]) -> None:
    if battle.status is Status.FINISHED:
        raise GameOver
    if battle.table_question and not command.while_measuring:
        raise question_is_open()
    command.check_timing(battle)
