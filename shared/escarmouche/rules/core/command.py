"""What a command is: its name, who may give it, what it does and when it is worth offering."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, TypeAlias

from msgspec import Struct

from escarmouche.rules.core.battle import Battle, BattleT, Pending, Status, Unit
from escarmouche.rules.core.dice.odds import Odds, exact_odds
from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.dice.rolls import Modifier
from escarmouche.rules.core.errors import NotYourTurn, StaleAnswer, TooLarge
from escarmouche.rules.core.events import Narrator
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.core.shapes import OptionalId, OwnSide
from escarmouche.rules.core.text import Text

PendingId: TypeAlias = Annotated[
    OptionalId, "The `id` of the question, so that a late answer is not taken for the next one's."
]


class Forecast(NamedTuple):
    """What can be said of a command before any die is rolled."""

    modifiers: tuple[Modifier, ...] = ()
    odds: Odds | None = None
    cost: float | None = None
    remaining: float | None = None
    legal_path: tuple[Point, ...] | None = None

    @classmethod
    def of(cls, resolution: Resolution[Any]) -> "Forecast":
        try:
            return cls(resolution.modifiers, exact_odds(resolution.roll))
        except TooLarge:
            return cls(resolution.modifiers)


class Candidate(NamedTuple):
    command: "Command[Any]"
    label: Text
    unit: str | None = None


class Command(Struct, Generic[BattleT], frozen=True, kw_only=True, omit_defaults=True):
    operation: ClassVar[str]  # its route, under the game's address
    most_actors: ClassVar[int | None] = None  # how many units get suggestions, so that a large army's stay quick
    since: ClassVar[int] = 1  # the first rules version with it. Older games accept it too, but their bots try it last.
    while_measuring: ClassVar[bool] = False  # whether it may come while a question about the table is open

    def side_in(self, battle: BattleT) -> str | None:
        """The side that gives this command, or None if it is the referee's own."""
        return None

    def units_in(self, battle: BattleT) -> Iterable[str]:
        """The side's units that this command moves or uses. A seat must have them all."""
        unit = getattr(self, "unit", None)
        return [unit] if unit else []

    def referee_fields(self) -> list[str]:
        """The fields in use that only the referee may give."""
        return []

    def check_timing(self, battle: BattleT) -> None:
        if battle.status is Status.SETUP:
            raise NotYourTurn("The game has not started.", "La partie n’a pas commencé.")
        if pending := battle.pending:
            name = battle.sides[pending.side].name
            raise NotYourTurn(f"The game waits for an answer from {name}.", f"La partie attend la réponse de {name}.")

    def with_measures(self, battle: BattleT) -> BattleT:
        """The battle with the distances that the command itself gives. `check`, `execute` and `forecast` get that."""
        return battle

    def check(self, battle: BattleT) -> Any:
        """Raises if the rules forbid the command. It rolls nothing, so legality never depends on luck.

        Whatever it had to work out, it returns: that is the `plan` that `execute` is given.
        """
        return None

    def execute(self, battle: BattleT, plan: Any, narrator: Narrator, /) -> BattleT:
        """The battle after a command that has passed `check`. It never refuses."""
        raise NotImplementedError

    def play(self, battle: BattleT, narrator: Narrator) -> BattleT:
        battle = self.with_measures(battle)
        return self.execute(battle, self.check(battle), narrator)

    def forecast(self, battle: BattleT) -> Forecast:
        """For `/preview`. It is asked of an illegal command too, and may raise as `check` does."""
        return Forecast()

    @classmethod
    def candidates(cls, battle: BattleT, side: str, unit: str | None) -> Iterable[Candidate]:
        """Commands worth offering to one who is waited for. Those that turn out illegal are dropped."""
        offered = 0
        for actor in cls.actors(battle, side, unit):
            has_any = False
            for command, label in cls.suggestions(battle, actor, at_length=unit is not None):
                has_any = True
                yield Candidate(command, label, actor.id)
            if has_any:
                offered += 1
            if offered == cls.most_actors:
                return

    @classmethod
    def actors(cls, battle: BattleT, side: str, unit: str | None) -> Iterable[Unit]:
        """The side's units that could give this command now. `unit` is set when only that one is asked about."""
        return ()

    @classmethod
    def suggestions(cls, battle: BattleT, unit: Any, at_length: bool) -> Iterable[tuple["Command[BattleT]", Text]]:
        """One actor's commands of this kind, each with its label.

        `at_length` is true when no other unit is asked about, so that there is time for a longer search.
        """
        return ()


class AnyTime(Command[Battle[Any]], frozen=True):
    """A command that needs no turn, and may come before the start or while a question is open."""

    def check_timing(self, battle: Battle[Any]) -> None:
        return


class SideCommand(Command[Battle[Any]], frozen=True, kw_only=True):
    """A command that speaks for a whole side, so that a seat with only part of the side may not give it."""

    side: OwnSide

    def side_in(self, battle: Battle[Any]) -> str:
        return battle.side(self.side).id

    def units_in(self, battle: Battle[Any]) -> list[str]:
        return [unit.id for unit in battle.units_of(self.side)]


class Answer(Command[BattleT], frozen=True, kw_only=True):
    """A command that answers `pending`."""

    pending_id: PendingId = None

    kinds: ClassVar[tuple[str, ...]]

    def side_in(self, battle: BattleT) -> str:
        return self._question(battle).side

    def units_in(self, battle: BattleT) -> Iterable[str]:
        question = self._question(battle)
        asked = battle.units.get(question.unit or "")
        return [asked.id] if asked and asked.side == question.side else []

    def check_timing(self, battle: BattleT) -> None:
        self._question(battle)

    def _question(self, battle: BattleT) -> Pending:
        pending = battle.pending
        if self.pending_id is not None and (pending is None or pending.id != self.pending_id):
            raise StaleAnswer
        if pending is None or pending.kind not in self.kinds:
            raise NotYourTurn("Nobody has been asked that.", "Personne n’a posé cette question.")
        return pending
