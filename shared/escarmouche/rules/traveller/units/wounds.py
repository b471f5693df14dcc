"""Where damage goes, and what it leaves of a character."""

from enum import StrEnum
from typing import NamedTuple

from msgspec.structs import replace

from escarmouche.rules.core.text import JOINED, Text
from escarmouche.rules.core.versions import changed
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.shapes import MOST
from escarmouche.rules.traveller.units.character import LONGEST_STUN, Character, Damage, Overflow

WOUNDS = BOOK.reported(
    "wounds",
    "Damage comes off END, then off STR or DEX as the target chooses, then off the last. With STR or DEX at 0 he is "
    "unconscious; with all three at 0, dead. A creature has hits instead, and dies at 0.",
    "Les dégâts réduisent l’END, puis la FOR ou la DEX au choix de la cible, puis la dernière. À 0 en FOR ou en DEX, "
    "elle est inconsciente ; à 0 dans les trois, morte. Une créature a des points de vie, et meurt à 0.",
)
BOOK.reading(
    "wounds.overflow",
    "Unless `overflow` says otherwise, each wound overflows into the higher of STR and DEX, and STR on a tie.",
    "Sauf indication dans `overflow`, chaque blessure déborde sur la plus haute de FOR et DEX, la FOR à égalité.",
)
BOOK.reading(
    "wounds.stun",
    "Rounds of stun add up, and count the turns that the victim misses. A stunner leaves a creature the hits that "
    "keep it conscious.",
    "Les rounds d’étourdissement s’additionnent et comptent les tours perdus. Une arme étourdissante laisse à une "
    "créature les points de vie qui la gardent consciente.",
)
BOOK.reported(
    "stun",
    "Stun is counted apart from wounds, and wears off in an hour of rest. Before version 2 it is a wound.",
    "L’étourdissement se compte à part des blessures, et se dissipe en une heure de repos. Avant la version 2, c’est "
    "une blessure comme une autre.",
)
BOOK.reported(
    "creature.unconscious",
    "A creature with a tenth of its hits left, or less, is unconscious. Before version 2 it fights until it dies.",
    "Une créature réduite au dixième de ses points de vie, ou moins, est inconsciente. Avant la version 2, elle se bat "
    "jusqu’à la mort.",
)


class UnitStatus(StrEnum):
    ACTIVE = "active"
    STUNNED = "stunned"
    UNCONSCIOUS = "unconscious"
    DEAD = "dead"

    @property
    def is_conscious(self) -> bool:
        return self in (UnitStatus.ACTIVE, UnitStatus.STUNNED)


BECOMES = {
    UnitStatus.STUNNED: BOOK.phrase("stunned", "{name} is stunned.", "{name} est sous le choc."),
    UnitStatus.UNCONSCIOUS: BOOK.phrase("unconscious", "{name} is unconscious.", "{name} est sans connaissance."),
    UnitStatus.DEAD: BOOK.phrase("dead", "{name} is dead.", "{name} est sans vie."),
}
NO_DAMAGE = Damage()


@changed
def hits_to_faint_at(creature: Character) -> int:
    return ((creature.hits or 0) + creature.damage.hits) // 10


@changed
def part_that_wears_off(stun_damage: int) -> int:
    return stun_damage


class Health(NamedTuple):
    """What is left of a character: small and hashable, so that odds can merge equal results."""

    strength: int
    dexterity: int
    endurance: int
    hits: int | None
    stunned_rounds: int
    stun: int = 0  # how much of the lost END or hits wears off
    faints_at: int = 0  # hits

    @classmethod
    def of(cls, character: Character) -> "Health":
        whole, lost = character.characteristics, character.damage
        return cls(
            max(0, whole.strength - lost.strength),
            max(0, whole.dexterity - lost.dexterity),
            max(0, whole.endurance - lost.endurance),
            character.hits,
            character.stunned_rounds,
            lost.stun,
            hits_to_faint_at(character) if character.hits else 0,
        )

    @property
    def condition(self) -> UnitStatus:
        if self.hits is not None:
            if self.hits == 0:
                return UnitStatus.DEAD
            if self.hits <= self.faints_at:
                return UnitStatus.UNCONSCIOUS
        elif self.strength == self.dexterity == self.endurance == 0:
            return UnitStatus.DEAD
        elif self.strength == 0 or self.dexterity == 0:
            return UnitStatus.UNCONSCIOUS
        return UnitStatus.STUNNED if self.stunned_rounds else UnitStatus.ACTIVE

    def wounded(self, damage: int, overflow: Overflow | None) -> "Health":
        strength, dexterity, endurance, hits, stunned, stun, faints_at = self
        if hits is not None:
            return Health(strength, dexterity, endurance, max(0, hits - damage), stunned, stun, faints_at)
        excess = damage - endurance
        if excess <= 0:
            return Health(strength, dexterity, -excess, None, stunned, stun)
        if overflow is Overflow.STRENGTH or (overflow is None and strength >= dexterity):
            strength, dexterity = _drain(strength, dexterity, excess)
        else:
            dexterity, strength = _drain(dexterity, strength, excess)
        return Health(strength, dexterity, 0, None, stunned, stun)

    def stunned(self, damage: int) -> "Health":
        can_absorb = self.endurance if self.hits is None else max(0, self.hits - self.faints_at - 1)
        absorbed = min(damage, can_absorb)
        rounds = min(LONGEST_STUN, self.stunned_rounds + damage - absorbed)
        stun = min(MOST, self.stun + part_that_wears_off(absorbed))
        if self.hits is None:
            return self._replace(endurance=self.endurance - absorbed, stunned_rounds=rounds, stun=stun)
        return self._replace(hits=self.hits - absorbed, stunned_rounds=rounds, stun=stun)

    def rested(self) -> "Health":
        """With all stun worn off."""
        if self.hits is None:
            return self._replace(endurance=self.endurance + self.stun, stunned_rounds=0, stun=0)
        return self._replace(hits=self.hits + self.stun, stunned_rounds=0, stun=0)

    def given_to(self, character: Character) -> Character:
        """The character with this health: the reverse of `of`."""
        whole = character.characteristics
        damage = replace(
            character.damage,
            strength=whole.strength - self.strength,
            dexterity=whole.dexterity - self.dexterity,
            endurance=whole.endurance - self.endurance,
            hits=character.damage.hits + (character.hits or 0) - (self.hits or 0),
            stun=self.stun,
        )
        return replace(character, damage=damage, hits=self.hits, stunned_rounds=self.stunned_rounds)


@changed
def with_damage_spread(character: Character) -> Character:
    """Damage that a caller wrote where it cannot lie, such as 30 on an END of 7, lands as any wound would."""
    written, whole = character.damage, character.characteristics
    if written == NO_DAMAGE:
        return character
    psi = min(written.psi, whole.psi)
    if character.hits is None:
        in_place = Damage(
            strength=min(written.strength, whole.strength),
            dexterity=min(written.dexterity, whole.dexterity),
            endurance=min(written.endurance, whole.endurance),
            psi=psi,
            stun=min(written.stun, written.endurance, whole.endurance),
        )
    else:
        in_place = Damage(hits=written.hits, psi=psi, stun=min(written.stun, written.hits))
    if in_place == written:
        return character
    character = replace(character, damage=in_place)
    excess = written.physical - in_place.physical
    return Health.of(character).wounded(excess, character.overflow).given_to(character)


def _drain(first: int, second: int, damage: int) -> tuple[int, int]:
    """Two characteristics after damage that comes off the first, and then off the second."""
    return (first - damage, second) if damage <= first else (0, max(0, first + second - damage))


def with_status(sentence: Text, name: str | Text, condition: UnitStatus) -> Text:
    return sentence if condition is UnitStatus.ACTIVE else JOINED(first=sentence, second=BECOMES[condition](name=name))
