"""The dice of a melee attack, which free attacks and the call without a game use too."""

from typing import Annotated, TypeAlias

from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.dice.rolls import Modifier, modifier
from escarmouche.rules.core.errors import Refused
from escarmouche.rules.core.shapes import NOT_NULL, Among
from escarmouche.rules.traveller.checks import CheckedRequest, Circumstances, aptitude
from escarmouche.rules.traveller.combat.reactions import Reaction, Threat
from escarmouche.rules.traveller.combat.strikes import (
    AN_ATTACK_ROLL,
    AttackOutcome,
    Strike,
    check_one_is_left,
    footing_check,
    resolve_strikes,
    trait_modifiers,
)
from escarmouche.rules.traveller.options import Options
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.units.character import LABELS, Character, Characteristic
from escarmouche.rules.traveller.units.damage import DAMAGE, harm_of
from escarmouche.rules.traveller.units.weapons import Weapon

MELEE = BOOK.published(
    "attack.melee",
    "A melee attack adds Melee and the STR or DEX DM.",
    "Une attaque de mêlée ajoute Mêlée et le MD de FOR ou de DEX.",
)
BOOK.reading(
    "attack.melee.characteristic",
    "A melee attack uses the better of STR and DEX, unless the attacker says which.",
    "Une attaque de mêlée emploie la meilleure de FOR et DEX, sauf choix de l’attaquant.",
)
BOOK.house(
    "attack.unarmed",
    "With no weapon, an attack uses Melee (unarmed) and rolls `unarmed_dice` for damage.",
    "Sans arme, l’attaque emploie Mêlée (mains nues) et lance `unarmed_dice` dés de dégâts.",
)


def fists(options: Options) -> Weapon:
    return Weapon(skill="melee.unarmed", damage=f"{options.unarmed_dice}D")


def melee_strike(
    attacker: Character,
    weapon: Weapon,
    target: Character,
    circumstances: Circumstances,
    characteristic: Characteristic | None = None,
    reaction: Reaction = Reaction.NONE,
    shelter: tuple[Modifier, ...] = (),
) -> Strike:
    if not weapon.is_melee:
        raise Refused(MELEE, "This is not a melee weapon.", "Ce n’est pas une arme de mêlée.")
    check_one_is_left(weapon)
    characteristic = characteristic or attacker.best_of(Characteristic.STRENGTH, Characteristic.DEXTERITY)
    modifiers = [
        *aptitude(attacker, weapon.skill or "melee", characteristic),
        *trait_modifiers(attacker, weapon, target=target),
        *Threat(ranged=False, close=True, traits=weapon.traits).modifiers(reaction, target),
    ]
    strength = modifier(DAMAGE, attacker.dm(Characteristic.STRENGTH), LABELS[Characteristic.STRENGTH]())
    return Strike(
        circumstances.throw("attack", AN_ATTACK_ROLL(), modifiers),
        harm_of(weapon, target, (strength,), shelter, circumstances.by),
        footing_check(attacker, weapon, circumstances.by),
    )


MeleeCharacteristic: TypeAlias = Annotated[
    Characteristic | None,
    NOT_NULL,
    Among((Characteristic.STRENGTH, Characteristic.DEXTERITY)),
    "The better unless given.",
]


class MeleeRequest(CheckedRequest, frozen=True, kw_only=True):
    attacker: Character
    weapon: Annotated[Weapon | None, NOT_NULL] = None
    target: Character
    characteristic: MeleeCharacteristic = None
    reaction: Reaction = Reaction.NONE

    def resolution(self) -> Resolution[AttackOutcome]:
        weapon = self.weapon or fists(self.options)
        strike = melee_strike(
            self.attacker, weapon, self.target, self.circumstances, self.characteristic, self.reaction
        )
        return resolve_strikes(self.attacker, [strike])
