"""A melee attack in a game."""

from typing import Annotated, ClassVar

from escarmouche.rules.core.shapes import OptionalId
from escarmouche.rules.traveller.action import Suggestions
from escarmouche.rules.traveller.actions.melee_roll import MeleeCharacteristic
from escarmouche.rules.traveller.bot.targets import WITH_BOTH, pairs_of_weapons
from escarmouche.rules.traveller.combat.action import Attack, SecondWeapon, with_target_in_reach
from escarmouche.rules.traveller.combat.targeting import enemies_in_contact
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.state import Battle, Declaration
from escarmouche.rules.traveller.units.arms import best_melee_weapon, ready_melee_weapons
from escarmouche.rules.traveller.units.unit import Unit

STRIKE = BOOK.phrase("choice.melee", "Strike {target} ({weapon})", "Frapper {target} ({weapon})")
PUNCH = BOOK.phrase("choice.unarmed", "Strike {target} unarmed", "Frapper {target} à mains nues")


class Melee(Attack, frozen=True, kw_only=True):
    operation: ClassVar[str] = "actions/melee"
    weapon: Annotated[OptionalId, "The best melee weapon that is ready, or none, unless given."] = None
    characteristic: MeleeCharacteristic = None
    second_weapon: SecondWeapon = None

    with_measures = with_target_in_reach

    def declaration(self, battle: Battle) -> Declaration:
        weapon = self.weapon or best_melee_weapon(battle, battle.unit(self.unit)).id
        return self.declare(
            targets=(self.target,),
            weapon=weapon,
            ranged=False,
            characteristic=self.characteristic,
            second_weapon=self.second_weapon,
        )

    @classmethod
    def suggestions(cls, battle: Battle, unit: Unit, at_length: bool) -> Suggestions:
        weapons = ready_melee_weapons(battle, unit)
        for enemy in enemies_in_contact(battle, unit):
            for weapon in weapons:
                label = STRIKE(target=enemy.name, weapon=weapon.title)
                yield cls(unit=unit.id, target=enemy.id, weapon=weapon.id), label
            for first, second in pairs_of_weapons(unit, weapons):
                if second.is_melee:  # With a gun, it is offered as a shot.
                    label = WITH_BOTH(target=enemy.name, weapon=first.title, second=second.title)
                    yield cls(unit=unit.id, target=enemy.id, weapon=first.id, second_weapon=second.id), label
            if not weapons:
                yield cls(unit=unit.id, target=enemy.id), PUNCH(target=enemy.name)
