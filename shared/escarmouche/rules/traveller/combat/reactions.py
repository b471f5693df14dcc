"""What a target may do about an attack."""

from enum import StrEnum
from typing import NamedTuple

from escarmouche.rules.core.dice.rolls import Modifier, modifier
from escarmouche.rules.core.errors import Refused
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.units.character import Character, Characteristic
from escarmouche.rules.traveller.units.traits import Traits

REACTION = BOOK.reported(
    "reaction",
    "Each reaction is a cumulative −1 on the reactor's next actions. A dodge takes the higher of his DEX DM and "
    "Athletics (dexterity) off the attack; a parry, in close combat, his Melee skill. A dive, against a ranged attack, "
    "is −2 with cover within 1.5 m and otherwise −1; it leaves him prone and costs his next actions.",
    "Chaque réaction vaut −1, cumulatif, aux prochaines actions de son auteur. L’esquive ôte à l’attaque le meilleur "
    "de son MD de DEX et d’Athlétisme (dextérité) ; la parade, au corps à corps, sa Mêlée. Le plongeon, contre un tir, "
    "vaut −2 avec un couvert à 1,5 m, sinon −1 ; il le laisse à terre et lui coûte ses prochaines actions.",
)
BOOK.reading(
    "reaction.no_bonus",
    "A dodge or a parry never helps the attacker. A parry uses the best Melee speciality.",
    "Une esquive ou une parade n’aide jamais l’attaquant. La parade emploie la meilleure spécialité de Mêlée.",
)
BOOK.reading(
    "reaction.dive",
    "A dive's DM replaces those for cover and for being prone. The turn that it costs takes the −1s with it.",
    "Le MD du plongeon remplace ceux du couvert et de la position couchée. Le tour perdu emporte les −1 avec lui.",
)
DIVING_DISTANCE = 1.5


class Reaction(StrEnum):
    NONE = "none"
    DODGE = "dodge"
    PARRY = "parry"
    DIVE = "dive"


LABELS = {
    Reaction.NONE: BOOK.phrase("label.no_reaction", "No reaction", "Aucune réaction"),
    Reaction.DODGE: BOOK.phrase("label.dodge", "Dodge", "Esquive"),
    Reaction.PARRY: BOOK.phrase("label.parry", "Parry", "Parade"),
    Reaction.DIVE: BOOK.phrase("label.dive", "Dive for cover", "Plongeon à couvert"),
}


class Threat(NamedTuple):
    """An attack as its target sees it."""

    ranged: bool
    close: bool
    traits: Traits

    def objection(self, reaction: Reaction) -> Refused | None:
        if refusal := self.traits.objection(reaction):
            return refusal
        if reaction is Reaction.PARRY and not self.close:
            return Refused(REACTION, "A parry is for close combat.", "La parade est réservée au corps à corps.")
        if reaction is Reaction.DIVE and not self.ranged:
            return Refused(REACTION, "A dive is for ranged attacks.", "Le plongeon est réservé aux tirs.")
        return None

    def modifiers(self, reaction: Reaction, target: Character, cover_at_hand: bool = False) -> list[Modifier]:
        if objection := self.objection(reaction):
            raise objection
        if reaction is Reaction.NONE:
            return []
        return [modifier(REACTION, -penalty_of(reaction, target, cover_at_hand), LABELS[reaction]())]


def penalty_of(reaction: Reaction, target: Character, cover_at_hand: bool = False) -> int:
    """How much a reaction takes off the attack."""
    match reaction:
        case Reaction.DODGE:
            return max(0, target.dm(Characteristic.DEXTERITY), target.level("athletics.dexterity") or 0)
        case Reaction.PARRY:
            return max(target.specialities("melee").values(), default=0)
        case Reaction.DIVE:
            return 2 if cover_at_hand else 1
        case Reaction.NONE:
            return 0
