"""The check: two dice and DMs against a difficulty."""

from collections.abc import Iterable
from typing import Annotated, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from escarmouche.rules.core.dice.resolution import Resolution, Resolvable
from escarmouche.rules.core.dice.rolls import NOBODY, Modifier, Roller, Throw, modifier, without_zeros
from escarmouche.rules.core.dice.sources import Dice
from escarmouche.rules.core.shapes import Between, Label, Length
from escarmouche.rules.core.text import VERBATIM, Text
from escarmouche.rules.traveller.options import Options
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.units.character import Character, Characteristic
from escarmouche.rules.traveller.units.wounds import with_damage_spread

CHECK = BOOK.reported(
    "check",
    "Roll 2D, add the skill, the characteristic's DM and any other DMs, and reach the difficulty (8 unless given). "
    "The margin is the Effect. Natural 2 and 12 mean nothing special. A boon keeps the best two of 3D, a bane the "
    "worst two; together they cancel.",
    "Lancez 2D, ajoutez la compétence, le MD de caractéristique et les autres MD, et atteignez la difficulté (8 par "
    "défaut). L’écart est l’Effet. Le 2 et le 12 naturels n’ont rien de spécial. Un avantage garde les deux meilleurs "
    "de 3D, un désavantage les deux pires ; ensemble, ils s’annulent.",
)
AVERAGE = 8

A_CHECK = BOOK.phrase("roll.check", "Check", "Test")
GIVEN_DM = BOOK.phrase("label.dm", "Referee’s DM", "MD de l’arbitre")
THE_CHARACTER = BOOK.phrase("the_character", "the character", "le personnage")
SUCCEEDS = BOOK.phrase(
    "succeeds",
    "{name} succeeds ({total} against {difficulty}, Effect {effect}).",
    "{name} réussit ({total} contre {difficulty}, Effet {effect}).",
)
FAILS = BOOK.phrase(
    "fails",
    "{name} fails ({total} against {difficulty}, Effect {effect}).",
    "{name} échoue ({total} contre {difficulty}, Effet {effect}).",
)


class GivenModifier(Struct, frozen=True):
    label: Label
    value: Annotated[int, Between(-100, 100)]


GivenDM: TypeAlias = Annotated[
    int, Between(-100, 100), "Any other DM. In a game this, `modifiers`, `boon` and `bane` are the referee's to give."
]
GivenModifiers: TypeAlias = Annotated[tuple[GivenModifier, ...], Length(20), "Other DMs, each with its own label."]
Boon: TypeAlias = Annotated[bool, "Keep the best two of three dice."]
Bane: TypeAlias = Annotated[bool, "Keep the worst two of three dice."]


class Circumstances(Struct, frozen=True, kw_only=True):
    """What bears on a check besides the character: the referee's word and, in a game, the state of the fight."""

    modifiers: tuple[Modifier, ...] = ()
    boon: bool = False
    bane: bool = False
    by: Roller = NOBODY

    def with_modifiers(self, more: tuple[Modifier, ...]) -> Self:
        """They are listed before those that it has."""
        return replace(self, modifiers=(*more, *self.modifiers)) if more else self

    def throw(self, purpose: str, label: Text, own: Iterable[Modifier], difficulty: int = AVERAGE) -> Throw:
        modifiers = (*own, *self.modifiers)
        if self.boon == self.bane:
            return Throw(purpose, label, 2, modifiers=modifiers, target=difficulty, by=self.by)
        return Throw(
            purpose,
            label,
            3,
            modifiers=modifiers,
            target=difficulty,
            drop="lowest" if self.boon else "highest",
            by=self.by,
        )


def given_modifiers(dm: int, modifiers: Iterable[GivenModifier]) -> tuple[Modifier, ...]:
    named = [modifier(CHECK, each.value, VERBATIM(text=each.label)) for each in modifiers]
    return (*without_zeros([modifier(CHECK, dm, GIVEN_DM())]), *named)


def aptitude(character: Character, skill: str | None, characteristic: Characteristic | None) -> list[Modifier]:
    """The skill and the characteristic, listed even at 0 so that a player sees which were used."""
    modifiers = []
    if skill:
        modifiers.append(character.skill_modifier(skill))
    if characteristic:
        modifiers.append(character.characteristic_modifier(characteristic))
    return modifiers


def effect_of(throw: Throw, dice: Dice) -> int:
    return dice.roll(throw) - (throw.target or 0)


class CheckOutcome(Struct, frozen=True):
    total: int
    effect: int
    success: bool


def describe_check(name: str | Text, throw: Throw, effect: int) -> Text:
    difficulty = throw.target or 0
    phrase = SUCCEEDS if effect >= 0 else FAILS
    return phrase(name=name, total=difficulty + effect, difficulty=difficulty, effect=effect)


def resolve_check(name: str | Text, throw: Throw) -> Resolution[CheckOutcome]:
    def roll(dice: Dice) -> CheckOutcome:
        effect = effect_of(throw, dice)
        return CheckOutcome((throw.target or 0) + effect, effect, effect >= 0)

    return Resolution(roll, lambda outcome: describe_check(name, throw, outcome.effect), throw.modifiers)


# The bases of the calls without a game.
class Request(Resolvable, frozen=True, kw_only=True):
    options: Options = Options()

    def __post_init__(self) -> None:
        for name in self.__struct_fields__:
            if isinstance(character := getattr(self, name), Character):
                force_setattr(self, name, with_damage_spread(character))


class CheckedRequest(Request, frozen=True, kw_only=True):
    dm: GivenDM = 0
    modifiers: GivenModifiers = ()
    boon: Boon = False
    bane: Bane = False

    @property
    def circumstances(self) -> Circumstances:
        return Circumstances(modifiers=given_modifiers(self.dm, self.modifiers), boon=self.boon, bane=self.bane)
