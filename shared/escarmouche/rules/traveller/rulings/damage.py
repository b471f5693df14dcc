"""Damage from a fall, a fire or anything else that the referee names."""

from typing import ClassVar, Literal

from escarmouche.rules.core.command import Command, Forecast
from escarmouche.rules.core.commands import rulings
from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.dice.rolls import Roller
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.shapes import Id
from escarmouche.rules.traveller.actions.damage import DamageOutcome, resolve_damage
from escarmouche.rules.traveller.combat.casualties import apply_damage
from escarmouche.rules.traveller.events import Event
from escarmouche.rules.traveller.shapes import Count, DamageType
from escarmouche.rules.traveller.state import Battle
from escarmouche.rules.traveller.units.damage import harm_of
from escarmouche.rules.traveller.units.traits import Traits
from escarmouche.rules.traveller.units.weapons import Weapon, WrittenDamage
from escarmouche.rules.traveller.units.wounds import Health, UnitStatus


class Damaged(Event, frozen=True, kw_only=True):
    type: Literal["damage"] = always("damage")
    target_unit: str
    damage: int
    status: UnitStatus


class ApplyDamage(Command[Battle], frozen=True, kw_only=True):
    """The target's protection counts, unless `ap` takes it off."""

    operation: ClassVar[str] = rulings.DAMAGE
    target: Id
    damage: WrittenDamage
    damage_type: DamageType = None
    ap: Count = 0
    stun: bool = False

    def check(self, battle: Battle) -> Resolution[DamageOutcome]:
        victim = battle.unit(self.target, "target")
        source = Weapon(damage=self.damage, damage_type=self.damage_type, traits=Traits(ap=self.ap, stun=self.stun))
        return resolve_damage(victim.name, harm_of(source, victim.character, by=Roller(target_unit=victim.id)))

    def execute(self, battle: Battle, resolution: Resolution[DamageOutcome], narrator: Narrator) -> Battle:
        outcome = resolution.roll(narrator.dice)
        summary = resolution.summary(outcome)
        narrator.tell(Damaged(summary=summary, target_unit=self.target, damage=outcome.damage, status=outcome.status))
        return apply_damage(battle, self.target, Health.of(outcome.target))

    def forecast(self, battle: Battle) -> Forecast:
        return Forecast.of(self.check(battle))
