"""What older versions of the rules did otherwise."""

from collections.abc import Iterator, Sequence

from escarmouche.rules.core.battle import Fields
from escarmouche.rules.core.command import Command
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.core.measures import Spot
from escarmouche.rules.core.versions import UNCORRECTED, until
from escarmouche.rules.traveller.actions.first_aid import may_treat
from escarmouche.rules.traveller.actions.minor import weapons_to_put_away
from escarmouche.rules.traveller.bot.targets import pairs_of_weapons
from escarmouche.rules.traveller.bot.turn import NextAction, enemies_to_attack
from escarmouche.rules.traveller.bot.walk import Walk
from escarmouche.rules.traveller.combat.blasts import is_aimed_at_the_ground
from escarmouche.rules.traveller.combat.sequence import is_a_surprise
from escarmouche.rules.traveller.shooting.attack_roll import ranged_skill
from escarmouche.rules.traveller.state import Battle
from escarmouche.rules.traveller.units.character import Character
from escarmouche.rules.traveller.units.sheet import reconcile
from escarmouche.rules.traveller.units.unit import Unit
from escarmouche.rules.traveller.units.weapons import Weapon
from escarmouche.rules.traveller.units.wounds import hits_to_faint_at, part_that_wears_off, with_damage_spread


@until(1, ranged_skill)
def _a_blade_was_thrown_with_melee(weapon: Weapon) -> str:
    return weapon.skill or "gun_combat"


@until(1, hits_to_faint_at)
def _a_creature_fought_until_it_died(creature: Character) -> int:
    return 0


@until(1, part_that_wears_off)
def _stun_was_a_wound(stun_damage: int) -> int:
    return 0


@until(1, may_treat)
def _first_aid_was_for_comrades(medic: Unit, patient: Unit) -> bool:
    return patient.side == medic.side and patient.id != medic.id


@until(1, is_aimed_at_the_ground)
def _a_blast_that_missed_somebody_vanished(mark: Unit | Spot) -> bool:
    return isinstance(mark, Spot)


@until(1, is_a_surprise)
def _one_could_react_to_the_hidden(attacker: Unit) -> bool:
    return False


@until(1, weapons_to_put_away)
def _stowing_and_dropping_were_not_offered(unit: Unit) -> list[Weapon]:
    return []


@until(1, pairs_of_weapons)
def _two_weapons_were_not_offered(unit: Unit, firsts: list[Weapon]) -> list[tuple[Weapon, Weapon]]:
    return []


@until(1, enemies_to_attack)
def _the_bot_did_not_spare_the_stunned(battle: Battle, unit: Unit) -> list[Unit]:
    return list(battle.enemies_of(unit))


@until(1, NextAction.better_than_attacking)
def _the_bot_attacked_whenever_it_could(self: NextAction) -> Iterator[Command[Battle]]:
    return iter(())


@until(1, Walk.short_of_melee)
def _the_bot_walked_gunmen_into_melee(self: Walk, line: Sequence[Point]) -> Sequence[Point]:
    return line


@until(UNCORRECTED, reconcile)
def _fields_were_taken_as_given(known: Fields, given: Fields) -> Fields:
    return given


@until(UNCORRECTED, with_damage_spread)
def _damage_stayed_where_it_was_written(character: Character) -> Character:
    return character


@until(UNCORRECTED, Character.extra_protection)
def _damage_types_had_to_match_exactly(self: Character, damage_type: str) -> int:
    return self.protection_against.get(damage_type, 0)
