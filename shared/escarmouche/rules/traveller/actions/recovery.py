"""After the fight: natural healing, medical care and surgery, without a game."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Struct

from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.dice.rolls import Modifier, Throw, modifier
from escarmouche.rules.core.dice.sources import Dice
from escarmouche.rules.core.errors import Refused
from escarmouche.rules.core.rulebook import Rule
from escarmouche.rules.core.shapes import Between
from escarmouche.rules.core.text import JOINED, Text
from escarmouche.rules.traveller.checks import AVERAGE, CheckedRequest, Request, aptitude, effect_of
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.shapes import Score
from escarmouche.rules.traveller.units.character import Character, Characteristic
from escarmouche.rules.traveller.units.damage import TAKES
from escarmouche.rules.traveller.units.healing import THE_PATIENT, heal
from escarmouche.rules.traveller.units.wounds import Health, UnitStatus, with_status

NATURAL_HEALING = BOOK.reported(
    "healing.natural",
    "A day of rest restores 1D + the END DM. One who needs surgery regains only the END DM, so he may get worse.",
    "Un jour de repos rend 1D + le MD d’END. Qui doit être opéré ne regagne que le MD d’END, et peut donc empirer.",
)
MEDICAL_CARE = BOOK.reported(
    "healing.medical_care",
    "A day of medical care restores 3 + the END DM + the doctor's Medic skill. It is not for one who needs surgery.",
    "Un jour de soins médicaux rend 3 + le MD d’END + la Médecine du praticien. Ils ne vont pas à qui doit être opéré.",
)
SURGERY = BOOK.reported(
    "healing.surgery",
    "One who is still wounded in STR, DEX and END after first aid needs surgery. A check of Medic and EDU restores its "
    "Effect, at least 1; a failure harms him.",
    "Qui reste blessé en FOR, DEX et END après les premiers soins doit être opéré. Un test de Médecine et d’ÉDU rend "
    "son Effet, au moins 1 ; un échec le blesse.",
)
BOOK.reading(
    "healing.surgery.failure",
    "Failed surgery deals 3 damage, plus the margin of failure, and no armour counts.",
    "Une opération manquée inflige 3 points de dégâts, plus la marge d’échec, sans armure.",
)
BOOK.reading(
    "healing.order",
    "Stun wears off first. Points go to characteristics at 0, then to STR, DEX and END. Each day uses that day's END "
    "DM, and only the want of surgery makes one a loss. A creature regains hits, and never needs surgery.",
    "L’étourdissement se dissipe d’abord. Les points vont aux caractéristiques à 0, puis à la FOR, la DEX et l’END. "
    "Chaque jour emploie le MD d’END du jour, et seul le besoin d’opération en fait une perte. Une créature regagne "
    "des points de vie, et n’a jamais besoin d’opération.",
)
MOST_DAYS = 30
CARE_POINTS = 3
BOTCHED_DAMAGE = 3

A_DAY = BOOK.phrase("roll.natural_healing", "Natural healing", "Guérison naturelle")
AN_OPERATION = BOOK.phrase("roll.surgery", "Surgery", "Chirurgie")
CARE = BOOK.phrase("label.medical_care", "Medical care", "Soins médicaux")
REGAINS = BOOK.phrase("regains", "{name} regains {healed}.", "{name} récupère {healed}.")
NEEDS_SURGERY = BOOK.phrase("needs_surgery", "{name} needs surgery.", "{name} a besoin d’une opération.")


class RecoveryOutcome(Struct, frozen=True):
    """`healed` and `damage` are points of wounds, without the stun that wore off. `patient` is the character
    afterwards. `success` is null but for surgery."""

    healed: int
    damage: int
    status: UnitStatus
    needs_surgery: bool
    patient: Character
    success: bool | None = None


def needs_surgery(patient: Character) -> bool:
    lost = patient.damage
    return bool(lost.strength and lost.dexterity and lost.endurance > lost.stun) and not _is_dead(patient)


def _is_dead(patient: Character) -> bool:
    return Health.of(patient).condition is UnitStatus.DEAD


def _after_an_hour(patient: Character, rule: Rule) -> Character:
    """The patient once his stun has worn off. The dead are refused, under that rule."""
    if _is_dead(patient):
        raise Refused(rule, "The patient is dead.", "Le patient est sans vie.")
    return Health.of(patient).rested().given_to(patient)


def _heal_or_wound(patient: Character, points: int) -> Character:
    """Points below 0 are a wound."""
    if points < 0:
        return Health.of(patient).wounded(-points, patient.overflow).given_to(patient)
    health, _ = heal(patient, points)
    return health.given_to(patient)


def _after_days(patient: Character, days: int, points_of_a_day: Callable[[Character], int]) -> Character:
    for _ in range(days):
        if not patient.damage.wounds or _is_dead(patient):
            break
        patient = _heal_or_wound(patient, points_of_a_day(patient))
    return patient


def _outcome(before: Character, after: Character, success: bool | None = None) -> RecoveryOutcome:
    gain = before.damage.wounds - after.damage.wounds
    status = Health.of(after).condition
    return RecoveryOutcome(max(0, gain), max(0, -gain), status, needs_surgery(after), after, success)


def _describe(outcome: RecoveryOutcome) -> Text:
    name = outcome.patient.called(THE_PATIENT)
    change = TAKES(name=name, damage=outcome.damage) if outcome.damage else REGAINS(name=name, healed=outcome.healed)
    sentence = with_status(change, name, outcome.status)
    return JOINED(first=sentence, second=NEEDS_SURGERY(name=name)) if outcome.needs_surgery else sentence


class NaturalHealingRequest(Request, frozen=True, kw_only=True):
    patient: Character
    days: Annotated[int, Between(0, MOST_DAYS), "Of full rest. 0 is an hour, in which only stun wears off."] = 1

    def resolution(self) -> Resolution[RecoveryOutcome]:
        rested = _after_an_hour(self.patient, NATURAL_HEALING)

        def roll(dice: Dice) -> RecoveryOutcome:
            def points_of_a_day(patient: Character) -> int:
                endurance = patient.characteristic_modifier(Characteristic.ENDURANCE)
                if needs_surgery(patient):
                    return endurance.value
                return max(0, dice.roll(Throw("natural_healing", A_DAY(), 1, modifiers=(endurance,))))

            return _outcome(rested, _after_days(rested, self.days, points_of_a_day))

        return Resolution(roll, _describe, (rested.characteristic_modifier(Characteristic.ENDURANCE),))


class MedicalCareRequest(Request, frozen=True, kw_only=True):
    medic: Character
    patient: Character
    days: Annotated[int, Between(1, MOST_DAYS)] = 1

    def resolution(self) -> Resolution[RecoveryOutcome]:
        rested = _after_an_hour(self.patient, MEDICAL_CARE)
        if needs_surgery(rested):
            raise Refused(MEDICAL_CARE, "The patient needs surgery first.", "Le patient doit d’abord être opéré.")
        after = _after_days(rested, self.days, self._points_of_a_day)
        return Resolution(lambda dice: _outcome(rested, after), _describe, self._modifiers(rested))

    def _modifiers(self, patient: Character) -> tuple[Modifier, ...]:
        return (
            modifier(MEDICAL_CARE, CARE_POINTS, CARE()),
            patient.characteristic_modifier(Characteristic.ENDURANCE),
            self.medic.skill_modifier("medic"),
        )

    def _points_of_a_day(self, patient: Character) -> int:
        return max(0, sum([each.value for each in self._modifiers(patient)]))


class SurgeryRequest(CheckedRequest, frozen=True, kw_only=True):
    medic: Character
    patient: Character
    difficulty: Score = AVERAGE

    def resolution(self) -> Resolution[RecoveryOutcome]:
        rested = _after_an_hour(self.patient, SURGERY)
        if not rested.damage.wounds:
            raise Refused(SURGERY, "The patient is not wounded.", "Le patient n’est pas blessé.")
        own = aptitude(self.medic, "medic", Characteristic.EDUCATION)
        throw = self.circumstances.throw("surgery", AN_OPERATION(), own, self.difficulty)

        def roll(dice: Dice) -> RecoveryOutcome:
            effect = effect_of(throw, dice)
            points = max(1, effect) if effect >= 0 else effect - BOTCHED_DAMAGE
            return _outcome(rested, _heal_or_wound(rested, points), success=effect >= 0)

        return Resolution(roll, _describe, throw.modifiers)
