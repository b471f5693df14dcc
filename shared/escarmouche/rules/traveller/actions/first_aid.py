"""First aid, with a game or without."""

from typing import ClassVar, Literal

from msgspec import Struct

from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.dice.sources import Dice
from escarmouche.rules.core.errors import Refused
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.shapes import Id
from escarmouche.rules.core.text import Text
from escarmouche.rules.core.versions import changed
from escarmouche.rules.traveller.action import CheckedAction, Suggestions
from escarmouche.rules.traveller.checks import CheckedRequest, Circumstances, aptitude, effect_of
from escarmouche.rules.traveller.events import Event
from escarmouche.rules.traveller.measures import measures_of
from escarmouche.rules.traveller.options import Options
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.state import Battle
from escarmouche.rules.traveller.turns import circumstances_of
from escarmouche.rules.traveller.units.character import Character, Characteristic
from escarmouche.rules.traveller.units.healing import THE_PATIENT, heal
from escarmouche.rules.traveller.units.unit import Unit
from escarmouche.rules.traveller.units.wounds import Health, UnitStatus

FIRST_AID = BOOK.published(
    "first_aid",
    "Giving first aid to a wounded comrade is a significant action.",
    "Donner les premiers soins à un camarade blessé est une action significative.",
)
TREATMENT = BOOK.house(
    "first_aid.treatment",
    "Within `first_aid_reach` and `first_aid_rounds` of a wound, and once for each, check Medic and EDU against "
    "`first_aid_difficulty`. Success restores the Effect, at least `first_aid_minimum`, to characteristics at 0 first.",
    "À moins de `first_aid_reach` et de `first_aid_rounds` d’une blessure, une fois par blessure, test de Médecine et "
    "d’ÉDU contre `first_aid_difficulty`. La réussite rend l’Effet, au moins `first_aid_minimum`, d’abord aux "
    "caractéristiques à 0.",
)
BOOK.house(
    "first_aid.enemy",
    "First aid may be given to an enemy too. Before version 2, it may not.",
    "Les premiers soins peuvent aussi aller à un ennemi. Avant la version 2, c’est interdit.",
)

A_TREATMENT = BOOK.phrase("roll.first_aid", "First aid", "Premiers soins")
THE_MEDIC = BOOK.phrase("the_medic", "the medic", "le secouriste")
HEALS = BOOK.phrase(
    "heals", "{medic} treats {patient}, who regains {healed}.", "{medic} soigne {patient}, qui récupère {healed}."
)
CANNOT_HELP = BOOK.phrase(
    "cannot_help", "{medic} fails to help {patient}.", "{medic} ne parvient pas à soigner {patient}."
)
TREAT = BOOK.phrase("choice.first_aid", "Give first aid to {name}", "Donner les premiers soins à {name}")


class FirstAidOutcome(Struct, frozen=True):
    """`patient` is the character afterwards."""

    success: bool
    healed: int
    status: UnitStatus
    patient: Character


def resolve_first_aid(
    medic: Character,
    patient: Character,
    names: tuple[str | Text, str | Text],
    circumstances: Circumstances,
    options: Options,
) -> Resolution[FirstAidOutcome]:
    if Health.of(patient).condition is UnitStatus.DEAD:
        raise Refused(FIRST_AID, "The patient is dead.", "Le patient est sans vie.", circumstances.by.unit)
    if not patient.damage.wounds:
        raise Refused(FIRST_AID, "The patient is not wounded.", "Le patient n’est pas blessé.", circumstances.by.unit)
    own = aptitude(medic, "medic", Characteristic.EDUCATION)
    throw = circumstances.throw("first_aid", A_TREATMENT(), own, options.first_aid_difficulty)

    def roll(dice: Dice) -> FirstAidOutcome:
        effect = effect_of(throw, dice)
        points = max(effect, options.first_aid_minimum) if effect >= 0 else 0
        health, healed = heal(patient, points)
        return FirstAidOutcome(effect >= 0, healed, health.condition, health.given_to(patient))

    def summary(outcome: FirstAidOutcome) -> Text:
        phrase = HEALS if outcome.success else CANNOT_HELP
        medics_name, patients_name = names
        return phrase(medic=medics_name, patient=patients_name, healed=outcome.healed)

    return Resolution(roll, summary, throw.modifiers)


class FirstAidRequest(CheckedRequest, frozen=True, kw_only=True):
    medic: Character
    patient: Character

    def resolution(self) -> Resolution[FirstAidOutcome]:
        names = self.medic.called(THE_MEDIC), self.patient.called(THE_PATIENT)
        return resolve_first_aid(self.medic, self.patient, names, self.circumstances, self.options)


@changed
def may_treat(medic: Unit, patient: Unit) -> bool:
    return patient.id != medic.id


class FirstAidGiven(Event, frozen=True, kw_only=True):
    type: Literal["first_aid"] = always("first_aid")
    unit: str
    target_unit: str
    success: bool
    healed: int
    status: UnitStatus


class FirstAid(CheckedAction, frozen=True, kw_only=True):
    operation: ClassVar[str] = "actions/first-aid"
    target: Id

    def resolution(self, battle: Battle) -> Resolution[FirstAidOutcome]:
        medic = battle.unit(self.unit)
        patient = battle.unit(self.target, "target")
        options = battle.options
        if not may_treat(medic, patient):
            raise Refused(FIRST_AID, "First aid is for a comrade.", "Les premiers soins vont à un camarade.", medic.id)
        circumstances = circumstances_of(medic, self, patient.id)
        resolution = resolve_first_aid(
            medic.as_he_acts, patient.character, (medic.name, patient.name), circumstances, options
        )
        if not measures_of(battle).reaches(medic, patient, options.first_aid_reach):
            raise Refused(
                TREATMENT, f"{patient.name} is out of reach.", f"{patient.name} est hors d’atteinte.", medic.id
            )
        if patient.wounded_in is None:
            raise Refused(
                TREATMENT, "That wound has had its first aid.", "Cette blessure a déjà été traitée.", medic.id
            )
        if battle.turn - patient.wounded_in > options.first_aid_rounds:
            raise Refused(TREATMENT, "That wound is too old.", "Cette blessure est trop ancienne.", medic.id)
        return resolution

    def execute(self, battle: Battle, resolution: Resolution[FirstAidOutcome], narrator: Narrator) -> Battle:
        battle = self.pay(battle)
        outcome = resolution.roll(narrator.dice)
        narrator.tell(
            FirstAidGiven(
                summary=resolution.summary(outcome),
                unit=self.unit,
                target_unit=self.target,
                success=outcome.success,
                healed=outcome.healed,
                status=outcome.status,
            )
        )
        return battle.with_unit(self.target, character=outcome.patient, wounded_in=None)

    @classmethod
    def suggestions(cls, battle: Battle, unit: Unit, at_length: bool) -> Suggestions:
        for patient in battle.units.values():
            is_still_fighting_him = patient.side != unit.side and patient.is_active
            if patient.wounded_in is not None and not is_still_fighting_him:
                yield cls(unit=unit.id, target=patient.id), TREAT(name=patient.name)
