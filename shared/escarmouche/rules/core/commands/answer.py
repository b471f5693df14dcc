"""The answer to a question about the real table."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, Literal

from msgspec.structs import replace

from escarmouche.rules.core.battle import Battle
from escarmouche.rules.core.command import Candidate, Command, PendingId
from escarmouche.rules.core.errors import Invalid, NotYourTurn, StaleAnswer
from escarmouche.rules.core.events import Event, Narrator, always
from escarmouche.rules.core.measures.facts import tape_of, with_facts, with_tape
from escarmouche.rules.core.shapes import NOT_NULL, UNIT_LIMIT, Distance, Id
from escarmouche.rules.core.tape import REFEREE, Asks, Fact, TableQuestion
from escarmouche.rules.core.text import VERBATIM, Phrase, Text

FIELD_FOR = {Asks.UNITS: "units", Asks.DISTANCE: "distance", Asks.YES_NO: "yes"}

ANSWERED = Phrase("answered", "Answer: {answer}.", "Réponse : {answer}.")
NOBODY = Phrase("answer.nobody", "nobody", "personne")
EVERYBODY = Phrase("answer.everybody", "all of them", "tous")
YES = Phrase("answer.yes", "yes", "oui")
NO = Phrase("answer.no", "no", "non")
LENGTH = Phrase("answer.distance", "{distance} {unit}", "{distance} {unit}")
MEASURE = Phrase("choice.measure", "Give the distance", "Donner la distance")


class Answered(Event, frozen=True, kw_only=True):
    type: Literal["answered"] = always("answered")
    side: str | None = None


class AnswerQuestion(Command[Battle[Any]], frozen=True, kw_only=True):
    """Give the one field that `pending.asks` calls for. The command that was waiting then goes on."""

    operation: ClassVar[str] = "answer"
    while_measuring: ClassVar[bool] = True
    pending_id: PendingId = None
    units: Annotated[tuple[Id, ...] | None, UNIT_LIMIT, NOT_NULL, "Of `pending.among`. Empty for nobody."] = None
    distance: Annotated[Distance | None, NOT_NULL] = None
    yes: Annotated[bool | None, NOT_NULL] = None

    def side_in(self, battle: Battle[Any]) -> str | None:
        side = self._question(battle).side
        return None if side == REFEREE else side

    def check_timing(self, battle: Battle[Any]) -> None:
        self._question(battle)

    def check(self, battle: Battle[Any]) -> TableQuestion:
        question = self._question(battle)
        wanted = FIELD_FOR[question.asks]
        for name in FIELD_FOR.values():
            is_given = getattr(self, name) is not None
            if is_given != (name == wanted):
                raise Invalid(name, f"This question is answered with `{wanted}`, and nothing else.")
        for index, name in enumerate(self.units or ()):
            if name not in question.among:
                raise Invalid(f"units.{index}", f"{name} is not one of `among`.")
        return question

    def execute(self, battle: Battle[Any], question: TableQuestion, narrator: Narrator) -> Battle[Any]:
        side = self.side_in(battle)
        audience = None if side else ()  # No side is told the referee's answer.
        narrator.tell(Answered(summary=ANSWERED(answer=self._words(battle)), side=side, audience=audience))
        battle = with_facts(battle, dict(zip(question.facts, self._facts(question), strict=True)))
        return with_tape(battle, held=None)

    @classmethod
    def candidates(cls, battle: Battle[Any], side: str, unit: str | None) -> Iterable[Candidate]:
        """The answer that changes least comes first. Any other part of `among` is an answer too."""
        question = battle.table_question
        if question is None:
            return
        asked = cls(pending_id=question.id)
        if question.asks is Asks.DISTANCE:
            yield Candidate(replace(asked, distance=0.0), MEASURE())
            return
        if question.asks is Asks.YES_NO:
            answers = [replace(asked, yes=False), replace(asked, yes=True)]
        else:
            answers = [replace(asked, units=())]
            answers += [replace(asked, units=(name,)) for name in question.among]
        for answer in answers:
            yield Candidate(answer, ANSWERED(answer=answer._words(battle)))
        if len(question.among) > 1:
            yield Candidate(replace(asked, units=question.among), ANSWERED(answer=EVERYBODY()))

    def _question(self, battle: Battle[Any]) -> TableQuestion:
        question = battle.table_question
        if self.pending_id is not None and (question is None or question.id != self.pending_id):
            raise StaleAnswer
        if question is None:
            raise NotYourTurn("Nobody has been asked that.", "Personne n’a posé cette question.")
        return question

    def _facts(self, question: TableQuestion) -> list[Fact]:
        if self.units is not None:
            return [name in self.units for name in question.among]
        return [bool(self.yes) if self.distance is None else self.distance]

    def _words(self, battle: Battle[Any]) -> Text:
        if self.distance is not None:
            return LENGTH(distance=self.distance, unit=tape_of(battle).unit_of_length)
        if self.yes is not None:
            return YES() if self.yes else NO()
        # A unit that the waiting command brings on to the table is not in the battle yet.
        names = [battle.units[name].name if name in battle.units else name for name in self.units or ()]
        return VERBATIM(text=", ".join(names)) if names else NOBODY()
