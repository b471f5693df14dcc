"""Damage from any source. In a game only the referee deals it, with `rulings/damage.py`."""

from msgspec import Struct

from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.dice.sources import Dice
from escarmouche.rules.core.text import Text
from escarmouche.rules.traveller.checks import Request
from escarmouche.rules.traveller.shapes import Count, DamageType
from escarmouche.rules.traveller.units.character import Character
from escarmouche.rules.traveller.units.damage import THE_TARGET, Harm, describe_damage, harm_of
from escarmouche.rules.traveller.units.traits import Traits
from escarmouche.rules.traveller.units.weapons import Weapon, WrittenDamage
from escarmouche.rules.traveller.units.wounds import Health, UnitStatus


class DamageOutcome(Struct, frozen=True):
    """`damage` is what got through the armour; `target` is the character afterwards."""

    damage: int
    status: UnitStatus
    target: Character


def resolve_damage(name: str | Text, harm: Harm) -> Resolution[DamageOutcome]:
    health = Health.of(harm.target)

    def roll(dice: Dice) -> DamageOutcome:
        damage = harm.roll(dice)
        left = harm.done_to(health, damage)
        return DamageOutcome(damage, left.condition, left.given_to(harm.target))

    return Resolution(roll, lambda outcome: describe_damage(name, outcome.damage, outcome.status), harm.itemised)


class DamageRequest(Request, frozen=True, kw_only=True):
    target: Character
    damage: WrittenDamage
    damage_type: DamageType = None
    ap: Count = 0
    stun: bool = False

    def resolution(self) -> Resolution[DamageOutcome]:
        source = Weapon(damage=self.damage, damage_type=self.damage_type, traits=Traits(ap=self.ap, stun=self.stun))
        return resolve_damage(self.target.called(THE_TARGET), harm_of(source, self.target))
