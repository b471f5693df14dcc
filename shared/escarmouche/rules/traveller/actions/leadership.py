"""The Leadership check, with a game or without. `assign.py` places the bonuses and penalties that it gives."""

from typing import Annotated, ClassVar, Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.dice.sources import Dice
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.shapes import NOT_NULL, Among
from escarmouche.rules.core.text import JOINED, Text
from escarmouche.rules.traveller.action import CheckedAction, Suggestions
from escarmouche.rules.traveller.checks import (
    THE_CHARACTER,
    CheckedRequest,
    Circumstances,
    aptitude,
    describe_check,
    effect_of,
)
from escarmouche.rules.traveller.events import Event
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.state import Battle, Question
from escarmouche.rules.traveller.turns import LED, circumstances_of
from escarmouche.rules.traveller.units.character import Character, Characteristic
from escarmouche.rules.traveller.units.unit import Unit

BOOK.reading(
    "leadership.characteristic",
    "The check uses the best of INT, EDU and SOC, unless the leader says which.",
    "Le test emploie la meilleure d’INT, ÉDU et SOC, sauf choix du chef.",
)
BOOK.house(
    "leadership.lapse",
    "A character's checks use up his bonuses and penalties, oldest first. Those left lapse `leadership_rounds` rounds "
    "after this one ends.",
    "Les tests d’un personnage consomment ses bonus et malus, du plus ancien au plus récent. Le reste expire "
    "`leadership_rounds` rounds après la fin de celui-ci.",
)
CHARACTERISTICS = (Characteristic.INTELLECT, Characteristic.EDUCATION, Characteristic.SOCIAL)

GAINS = BOOK.phrase("gains_bonuses", "Bonuses to give: {count}.", "Bonus à donner : {count}.")
RISKS = BOOK.phrase(
    "risks_penalties", "Penalties for the other side to place: {count}.", "Malus que l’adversaire place : {count}."
)
LEAD = BOOK.phrase("choice.lead", "Give orders", "Donner des ordres")

LeadingCharacteristic: TypeAlias = Annotated[
    Characteristic | None, NOT_NULL, Among(CHARACTERISTICS), "The best unless given."
]


class LeadershipOutcome(Struct, frozen=True):
    effect: int
    bonuses: int
    penalties: int


def resolve_leadership(
    name: str | Text, leader: Character, characteristic: Characteristic | None, circumstances: Circumstances
) -> Resolution[LeadershipOutcome]:
    own = aptitude(leader, "leadership", characteristic or leader.best_of(*CHARACTERISTICS))
    throw = circumstances.throw("leadership", LED(), own)

    def roll(dice: Dice) -> LeadershipOutcome:
        effect = effect_of(throw, dice)
        return LeadershipOutcome(effect, max(0, effect), max(0, -effect))

    def summary(outcome: LeadershipOutcome) -> Text:
        result = RISKS(count=outcome.penalties) if outcome.penalties else GAINS(count=outcome.bonuses)
        return JOINED(first=describe_check(name, throw, outcome.effect), second=result)

    return Resolution(roll, summary, throw.modifiers)


class LeadershipRequest(CheckedRequest, frozen=True, kw_only=True):
    character: Character
    characteristic: LeadingCharacteristic = None

    def resolution(self) -> Resolution[LeadershipOutcome]:
        return resolve_leadership(
            self.character.called(THE_CHARACTER), self.character, self.characteristic, self.circumstances
        )


class Led(Event, frozen=True, kw_only=True):
    type: Literal["leadership"] = always("leadership")
    unit: str
    success: bool
    effect: int


class Lead(CheckedAction, frozen=True, kw_only=True):
    operation: ClassVar[str] = "actions/leadership"
    characteristic: LeadingCharacteristic = None

    def resolution(self, battle: Battle) -> Resolution[LeadershipOutcome]:
        unit = battle.unit(self.unit)
        return resolve_leadership(unit.name, unit.as_he_acts, self.characteristic, circumstances_of(unit, self))

    def execute(self, battle: Battle, resolution: Resolution[LeadershipOutcome], narrator: Narrator) -> Battle:
        leader = battle.units[self.unit]
        battle = self.pay(battle)
        outcome = resolution.roll(narrator.dice)
        effect = outcome.effect
        narrator.tell(Led(summary=resolution.summary(outcome), unit=leader.id, success=effect >= 0, effect=effect))
        enemy = next(battle.enemies_of(leader), None)
        if effect > 0:
            kind, side = "bonuses", leader.side
        elif effect < 0 and enemy:
            kind, side = "penalties", enemy.side
        else:
            return battle
        question = Question(id=narrator.question_id(), kind=kind, side=side, leader=leader.id, count=abs(effect))
        return replace(battle, pending=question)

    @classmethod
    def suggestions(cls, battle: Battle, unit: Unit, at_length: bool) -> Suggestions:
        yield cls(unit=unit.id), LEAD()
