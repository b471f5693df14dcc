"""Any other check: with a game, where it takes a character's significant action, or without one."""

from typing import Annotated, ClassVar, Literal, TypeAlias

from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.shapes import NOT_NULL
from escarmouche.rules.traveller.action import CheckedAction, Suggestions
from escarmouche.rules.traveller.checks import (
    A_CHECK,
    AVERAGE,
    THE_CHARACTER,
    CheckedRequest,
    CheckOutcome,
    aptitude,
    resolve_check,
)
from escarmouche.rules.traveller.events import Event
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.shapes import Score, SkillName
from escarmouche.rules.traveller.state import Battle
from escarmouche.rules.traveller.turns import circumstances_of
from escarmouche.rules.traveller.units.character import Character, Characteristic
from escarmouche.rules.traveller.units.unit import Unit

BOOK.published(
    "task",
    "Any other check that needs full attention is a significant action.",
    "Tout autre test qui demande une attention entière est une action significative.",
)

LOOK_ROUND = BOOK.phrase("choice.recon", "Look round (Recon check)", "Observer (test de Reconnaissance)")


CheckSkill: TypeAlias = Annotated[SkillName | None, NOT_NULL, "Without one, the check is on the characteristic alone."]
CheckCharacteristic: TypeAlias = Annotated[Characteristic | None, NOT_NULL]


class CheckRequest(CheckedRequest, frozen=True, kw_only=True):
    character: Character
    skill: CheckSkill = None
    characteristic: CheckCharacteristic = None
    difficulty: Score = AVERAGE

    def resolution(self) -> Resolution[CheckOutcome]:
        own = aptitude(self.character, self.skill, self.characteristic)
        throw = self.circumstances.throw("check", A_CHECK(), own, self.difficulty)
        return resolve_check(self.character.called(THE_CHARACTER), throw)


class Checked(Event, frozen=True, kw_only=True):
    type: Literal["check"] = always("check")
    unit: str
    success: bool
    effect: int


class Task(CheckedAction, frozen=True, kw_only=True):
    operation: ClassVar[str] = "actions/check"
    skill: CheckSkill = None
    characteristic: CheckCharacteristic = None
    difficulty: Score = AVERAGE

    def resolution(self, battle: Battle) -> Resolution[CheckOutcome]:
        unit = battle.unit(self.unit)
        own = aptitude(unit.as_he_acts, self.skill, self.characteristic)
        return resolve_check(unit.name, circumstances_of(unit, self).throw("check", A_CHECK(), own, self.difficulty))

    def execute(self, battle: Battle, resolution: Resolution[CheckOutcome], narrator: Narrator) -> Battle:
        outcome = resolution.roll(narrator.dice)
        summary = resolution.summary(outcome)
        narrator.tell(Checked(summary=summary, unit=self.unit, success=outcome.success, effect=outcome.effect))
        return self.pay(battle)

    @classmethod
    def suggestions(cls, battle: Battle, unit: Unit, at_length: bool) -> Suggestions:
        yield cls(unit=unit.id, skill="recon", characteristic=Characteristic.INTELLECT), LOOK_ROUND()
