"""Initiative: its check, with a game or without, and who acts when."""

from typing import Literal

from msgspec import Struct

from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.dice.rolls import Roller, Throw, modifier, without_zeros
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.text import Text
from escarmouche.rules.traveller.checks import THE_CHARACTER, CheckedRequest, Circumstances, aptitude, effect_of
from escarmouche.rules.traveller.events import Event
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.state import Battle
from escarmouche.rules.traveller.units.character import Character, Characteristic
from escarmouche.rules.traveller.units.unit import Unit

INITIATIVE = BOOK.reported(
    "initiative",
    "Initiative is the Effect of a check on DEX or INT, and lasts the fight. One Tactics check a side adds its Effect. "
    "An ambush is +6, and −6 to its victims, in round 1. Higher DEX breaks a tie; those still tied act together.",
    "L’initiative est l’Effet d’un test de DEX ou d’INT, et vaut pour tout le combat. Un test de Tactique par camp y "
    "ajoute son Effet. Une embuscade vaut +6, et −6 aux victimes, au round 1. La DEX départage ; les ex æquo agissent "
    "en même temps.",
)
BOOK.reading(
    "initiative.order",
    "The check uses the better of DEX and INT. Those who act together both have their turn, even if one falls first. "
    "Otherwise the fallen are skipped.",
    "Le test emploie la meilleure de DEX et INT. Ceux qui agissent en même temps ont tous deux leur tour, même si l’un "
    "tombe d’abord. Sinon, ceux qui sont tombés passent leur tour.",
)
METABOLISM = BOOK.reported(
    "creature.metabolism",
    "A creature's `metabolism` is a DM to its initiative.",
    "Le `metabolism` d’une créature est un MD à son initiative.",
)
BOOK.reading(
    "initiative.tactics",
    "The side's best tactician checks with INT. A side with nobody trained makes no check.",
    "Le meilleur tacticien du camp fait le test avec son INT. Un camp sans personne de formé n’en fait pas.",
)
AMBUSH_DM = 6

AN_INITIATIVE = BOOK.phrase("roll.initiative", "Initiative", "Initiative")
ITS_METABOLISM = BOOK.phrase("label.metabolism", "Metabolism", "Métabolisme")
TACTICS = BOOK.phrase("label.tactics", "Tactics", "Tactique")
HAS_INITIATIVE = BOOK.phrase(
    "has_initiative", "{name} has initiative {initiative}.", "{name} a une initiative de {initiative}."
)
PLANS = BOOK.phrase(
    "plans",
    "{name} makes the side’s Tactics check: Effect {effect}.",
    "{name} fait le test de Tactique du camp : Effet {effect}.",
)


class InitiativeOutcome(Struct, frozen=True):
    initiative: int


def resolve_initiative(
    name: str | Text, character: Character, circumstances: Circumstances
) -> Resolution[InitiativeOutcome]:
    own = aptitude(character, None, character.best_of(Characteristic.DEXTERITY, Characteristic.INTELLECT))
    own += without_zeros([modifier(METABOLISM, character.metabolism, ITS_METABOLISM())])
    throw = circumstances.throw("initiative", AN_INITIATIVE(), own)
    return Resolution(
        lambda dice: InitiativeOutcome(effect_of(throw, dice)),
        lambda outcome: HAS_INITIATIVE(name=name, initiative=outcome.initiative),
        throw.modifiers,
    )


class InitiativeRequest(CheckedRequest, frozen=True, kw_only=True):
    character: Character

    def resolution(self) -> Resolution[InitiativeOutcome]:
        return resolve_initiative(self.character.called(THE_CHARACTER), self.character, self.circumstances)


class TacticsChecked(Event, frozen=True, kw_only=True):
    type: Literal["tactics"] = always("tactics")
    side: str
    unit: str
    effect: int


class InitiativeRolled(Event, frozen=True, kw_only=True):
    type: Literal["initiative"] = always("initiative")
    unit: str
    initiative: int


def roll_tactics(battle: Battle, narrator: Narrator) -> Battle:
    for side in battle.sides:
        members = list(battle.units_of(side))
        tacticians = [unit for unit in members if unit.is_active and unit.character.specialities("tactics")]
        if not tacticians or all(unit.initiative is not None for unit in members):
            continue
        best = max(tacticians, key=lambda unit: _tactics_throw(unit).total(0))
        effect = effect_of(_tactics_throw(best), narrator.dice)
        summary = PLANS(name=best.name, effect=effect)
        narrator.tell(TacticsChecked(summary=summary, side=side, unit=best.id, effect=effect))
        battle = battle.with_side(side, tactics=effect)
    return battle


def roll_initiative(battle: Battle, narrator: Narrator) -> Battle:
    """For everybody who has none yet."""
    for unit in battle.units.values():
        if unit.initiative is None:
            tactics = without_zeros([modifier(INITIATIVE, battle.sides[unit.side].tactics, TACTICS())])
            resolution = resolve_initiative(
                unit.name, unit.character, Circumstances(modifiers=tactics, by=Roller(unit.side, unit.id))
            )
            outcome = resolution.roll(narrator.dice)
            summary = resolution.summary(outcome)
            narrator.tell(InitiativeRolled(summary=summary, unit=unit.id, initiative=outcome.initiative))
            battle = battle.with_unit(unit.id, initiative=outcome.initiative)
    return battle


def precedence(battle: Battle, unit: Unit) -> tuple[int, int]:
    """The higher acts first, and equals act together."""
    surprise = 0
    if battle.turn == 1 and any(side.ambush for side in battle.sides.values()):
        surprise = AMBUSH_DM if battle.sides[unit.side].ambush else -AMBUSH_DM
    return (unit.initiative or 0) + surprise, unit.character.current(Characteristic.DEXTERITY)


def _tactics_throw(unit: Unit) -> Throw:
    own = aptitude(unit.character, unit.character.best_speciality("tactics"), Characteristic.INTELLECT)
    return Circumstances(by=Roller(unit.side, unit.id)).throw("tactics", TACTICS(), own)
