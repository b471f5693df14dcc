"""The weapons that a character has to hand in a fight: his own, and that of his crew position."""

from typing import Any

from msgspec.structs import replace

from escarmouche.rules.core.errors import Invalid, Refused
from escarmouche.rules.traveller.book import BOOK
from escarmouche.rules.traveller.fight import Combatant, Fight
from escarmouche.rules.traveller.melee import fists
from escarmouche.rules.traveller.weapons import Weapon, damage_dice

MINOR_ACTION = BOOK.published(
    "minor",
    "Aiming, changing stance, drawing a weapon and reloading are minor actions.",
    "Viser, changer de posture, dégainer et recharger sont des actions mineures.",
)


def arms_of(fight: Fight, unit: Combatant) -> list[Weapon]:
    positions = fight.vehicles[unit.crewing.vehicle].positions if unit.crewing else ()
    mounted = [post.weapon for post in positions if post.weapon and unit.crewing and post.id == unit.crewing.position]
    return [*mounted, *unit.character.weapons]


def weapon_named(fight: Fight, unit: Combatant, weapon_id: str) -> Weapon:
    arms = arms_of(fight, unit)
    for weapon in arms:
        if weapon.id == weapon_id:
            return weapon
    held = ", ".join(weapon.id or "" for weapon in arms) or "none"
    raise Invalid("weapon", f"{unit.id} has no weapon {weapon_id}. To hand: {held}.")


def ready_weapon(fight: Fight, unit: Combatant, weapon_id: str) -> Weapon:
    weapon = weapon_named(fight, unit, weapon_id)
    if weapon.stowed:
        raise Refused(MINOR_ACTION, "That weapon must be drawn first.", "Il faut d’abord dégainer cette arme.", unit.id)
    return weapon


def ready_guns(fight: Fight, unit: Combatant) -> list[Weapon]:
    return [weapon for weapon in arms_of(fight, unit) if weapon.is_ranged and not weapon.stowed]


def ready_melee_weapons(fight: Fight, unit: Combatant) -> list[Weapon]:
    return [weapon for weapon in arms_of(fight, unit) if weapon.is_melee and not weapon.stowed]


def best_melee_weapon(fight: Fight, unit: Combatant) -> Weapon:
    weapons = ready_melee_weapons(fight, unit)
    return max(weapons, key=lambda weapon: damage_dice(weapon.damage).mean, default=fists(fight.options))


def with_weapon(fight: Fight, unit_id: str, weapon: Weapon, **changes: Any) -> Fight:
    unit, changed = fight.units[unit_id], replace(weapon, **changes)
    if unit.crewing and not any(weapon is own for own in unit.character.weapons):
        vehicle = fight.vehicles[unit.crewing.vehicle]
        posts = [
            replace(post, weapon=changed) if post.id == unit.crewing.position else post for post in vehicle.positions
        ]
        return replace(fight, vehicles={**fight.vehicles, vehicle.id: replace(vehicle, positions=tuple(posts))})
    weapons = tuple([changed if own is weapon else own for own in unit.character.weapons])
    return fight.with_unit(unit_id, character=replace(unit.character, weapons=weapons))
