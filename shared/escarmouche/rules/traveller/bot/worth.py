"""What the greedy bot thinks a deed is worth, counted in enemies put out of the fight."""

import math
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from escarmouche.rules.core.bot.tactics import chance, odds_of
from escarmouche.rules.core.dice.sources import Dice
from escarmouche.rules.core.errors import RulesError
from escarmouche.rules.traveller.actions.first_aid import FirstAid
from escarmouche.rules.traveller.combat.action import Attack
from escarmouche.rules.traveller.combat.casualties import blast_victims
from escarmouche.rules.traveller.combat.plan import check_attack, marks_of
from escarmouche.rules.traveller.combat.strikes import Strike
from escarmouche.rules.traveller.shooting.blast import Blast
from escarmouche.rules.traveller.state import Battle
from escarmouche.rules.traveller.units.arms import weapon_named, with_weapon
from escarmouche.rules.traveller.units.damage import harm_of
from escarmouche.rules.traveller.units.unit import Unit
from escarmouche.rules.traveller.units.wounds import Health, UnitStatus

WOUNDS_WORTH = 0.7  # all the wounds that a man can take and stay up
STUN_WORTH = 0.6
ROOM_FOR_A_MISS = 3.0  # metres between a blast and a friend


class _Wound(Struct, frozen=True):
    damage: int


def worth_of(strike: Strike) -> float:
    harm = strike.harm
    health = Health.of(harm.target)
    stamina = health.endurance + max(health.strength, health.dexterity) if health.hits is None else health.hits

    def worth(damage: int) -> float:
        after = harm.done_to(health, damage).condition
        if after is health.condition:
            return WOUNDS_WORTH * min(1.0, damage / max(1, stamina))
        return STUN_WORTH if after is UnitStatus.STUNNED else 1.0

    return sum([share * worth(int(damage)) for damage, share in _odds_of_damage(strike).items()])


def _odds_of_damage(strike: Strike) -> dict[str, float]:
    def roll(dice: Dice) -> _Wound:
        return _Wound(strike.roll(dice).damage)

    check, harm = strike.check, strike.harm
    attack_dm, damage_dm = check.total(0), sum([each.value for each in harm.modifiers])
    footing_dm = strike.footing.total(0) if strike.footing else None
    key = ("traveller", attack_dm, check.drop, harm.weapon.damage, damage_dm, footing_dm)
    return odds_of(roll, key).odds.get("damage", {})


def worth_together(strikes: Iterable[Strike]) -> float:
    """Of several on one target, who can fall only once."""
    return 1 - math.prod([1 - worth_of(strike) for strike in strikes])


def worth_of_attack(battle: Battle, attack: Attack) -> float:
    """It is worth nothing if it is not legal, or if its blast would catch a friend."""
    try:
        plan = check_attack(battle, attack.declaration(battle))
    except RulesError:
        return 0.0
    side, target = battle.units[attack.unit].side, battle.units[attack.target]
    blast = plan.weapon.traits.blast
    if blast and any(unit.side == side for unit in blast_victims(battle, target, blast)):
        return 0.0
    return worth_together([strike for part in plan.parts for strike in part.strikes])


def worth_of_blast(battle: Battle, blast: Blast) -> float:
    """With its weapon drawn. It is worth nothing if a friend is too near."""
    thrower = battle.units[blast.unit]
    weapon = weapon_named(battle, thrower, blast.weapon or "")
    battle = with_weapon(battle, thrower.id, weapon, stowed=False)
    declared = blast.declaration(battle)
    try:
        (strike,) = check_attack(battle, declared).strikes
    except RulesError:
        return 0.0
    (mark,) = marks_of(battle, declared)
    at_risk = blast_victims(battle, mark, weapon.traits.blast + ROOM_FOR_A_MISS)
    if any(unit.side == thrower.side for unit in at_risk):
        return 0.0
    victims = [unit for unit in blast_victims(battle, mark, weapon.traits.blast) if unit.is_active]
    return sum([worth_of(strike._replace(harm=harm_of(weapon, victim.character))) for victim in victims])


def chance_to_revive(battle: Battle, medic: Unit, patient: Unit) -> float:
    """With first aid, once he is at the patient's side."""
    at_his_side = battle.with_units(replace(medic, position=patient.position))
    try:
        odds = FirstAid(unit=medic.id, target=patient.id).forecast(at_his_side).odds
    except RulesError:
        return 0.0
    return chance(odds, "status", UnitStatus.ACTIVE)
