"""Blows and blasts landing on those in a fight."""

from typing import Literal

from msgspec.structs import replace

from escarmouche.rules.core.dice.rolls import Modifier, Roller
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.measures import Place
from escarmouche.rules.core.secrecy import reveal
from escarmouche.rules.traveller.combat.strikes import Blow, Strike, describe_blow
from escarmouche.rules.traveller.events import Event
from escarmouche.rules.traveller.measures import measures_of
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.state import Battle
from escarmouche.rules.traveller.units.damage import describe_damage, harm_of
from escarmouche.rules.traveller.units.unit import Unit
from escarmouche.rules.traveller.units.vehicles import shelter_of
from escarmouche.rules.traveller.units.weapons import Weapon
from escarmouche.rules.traveller.units.wounds import Health, UnitStatus

BOOK.reading(
    "traits.blast",
    "A blast is centred on its target and reaches base edges, friends' too. Damage is rolled for each victim, with "
    "the attack's Effect. Walls and shut doors shield.",
    "Une explosion est centrée sur sa cible et atteint les bords des socles, amis compris. Les dégâts sont lancés "
    "pour chaque victime, avec l’Effet de l’attaque. Les murs et les portes fermées protègent.",
)


class Attacked(Event, frozen=True, kw_only=True):
    type: Literal["attack", "free_attack"]
    unit: str
    target_unit: str
    success: bool
    effect: int
    damage: int
    status: UnitStatus
    weapon: str | None = None


class Blasted(Event, frozen=True, kw_only=True):
    type: Literal["blast"] = always("blast")
    unit: str | None = None
    target_unit: str
    damage: int
    status: UnitStatus


def apply_damage(battle: Battle, victim_id: str, health: Health, by: str | None = None) -> Battle:
    """Leave the victim with that health.

    `by` is an attacker in his own turn. If the victim's turn is open too, the two act at the same instant, so a victim
    who falls keeps his turn.
    """
    victim = battle.units[victim_id]
    character = health.given_to(victim.character)
    turn = victim.turn
    falls = victim.is_active and health.condition is not UnitStatus.ACTIVE
    if turn and falls and by not in (None, victim_id):
        turn = replace(turn, damage_before_falling=victim.character.damage)
    is_wounded = character.damage.wounds > victim.character.damage.wounds
    wounded_in = battle.turn if is_wounded else victim.wounded_in
    return battle.with_unit(victim_id, character=character, turn=turn, wounded_in=wounded_in)


def blast_victims(battle: Battle, centre: Place, radius: float, spared: Unit | None = None) -> list[Unit]:
    living = [unit for unit in battle.units.values() if unit is not spared and unit.condition is not UnitStatus.DEAD]
    return measures_of(battle).under_blast(centre, radius, living)


def strike_target(battle: Battle, strike: Strike, narrator: Narrator, free: bool = False) -> tuple[Battle, Blow]:
    """Roll one attack, whose check names the attacker and the target, and deal the target his damage."""
    by = strike.check.by
    weapon = strike.harm.weapon
    attacker = battle.units[by.unit or ""]
    target = battle.units[by.target_unit or ""]
    blow = strike.roll(narrator.dice)
    health = strike.harm.done_to(Health.of(target.character), blow.damage)
    narrator.tell(
        Attacked(
            type="free_attack" if free else "attack",
            summary=describe_blow(attacker.name, target.name, blow, health.condition),
            unit=attacker.id,
            target_unit=target.id,
            weapon=weapon.id,
            success=blow.hit,
            effect=blow.effect,
            damage=blow.damage,
            status=health.condition,
        )
    )
    if blow.hit:
        battle = apply_damage(battle, target.id, health, None if free else attacker.id)
    return battle, blow


def resolve_backfire(battle: Battle, strike: Strike, narrator: Narrator) -> Battle:
    on_himself = replace(strike.check.by, target_unit=strike.check.by.unit)
    return resolve_blast(battle, strike.harm.weapon, on_himself, narrator, sheltered=False)


def resolve_strike(battle: Battle, strike: Strike, narrator: Narrator, free: bool = False) -> Battle:
    """One attack and all that comes of it. A blast that is shot or thrown has more rules, in `blasts.py`."""
    battle, blow = strike_target(battle, strike, narrator, free)
    if strike.backfires(blow):
        return resolve_backfire(battle, strike, narrator)
    by, weapon = strike.check.by, strike.harm.weapon
    if not blow.hit or not weapon.traits.blast:
        return battle
    target = battle.units[by.target_unit or ""]
    for victim in blast_victims(battle, target, weapon.traits.blast, spared=target):
        roller = replace(by, target_unit=victim.id)
        battle = resolve_blast(battle, weapon, roller, narrator, blow.effect, strike.harm.bonuses, in_turn=not free)
    return battle


def resolve_blast(
    battle: Battle,
    weapon: Weapon,
    by: Roller,
    narrator: Narrator,
    effect: int = 0,
    bonuses: tuple[Modifier, ...] = (),
    in_turn: bool = False,
    sheltered: bool = True,
) -> Battle:
    """Roll a blast's damage against one victim, the `target_unit` of `by`."""
    battle = reveal(battle, by.target_unit or "", narrator)
    victim = battle.units[by.target_unit or ""]
    blast = harm_of(weapon, victim.character, bonuses, shelter_of(battle, victim) if sheltered else (), by)
    damage = blast.roll(narrator.dice, effect)
    health = blast.done_to(Health.of(victim.character), damage)
    summary = describe_damage(victim.name, damage, health.condition)
    narrator.tell(Blasted(summary=summary, unit=by.unit, target_unit=victim.id, damage=damage, status=health.condition))
    return apply_damage(battle, victim.id, health, by.unit if in_turn else None)
