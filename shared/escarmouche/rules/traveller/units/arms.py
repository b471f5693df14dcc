"""The weapons that a character has to hand in a fight: his own, and that of his crew position."""

from typing import Any

from msgspec.structs import replace

from escarmouche.rules.core.errors import Invalid, Refused
from escarmouche.rules.traveller.actions.melee_roll import fists
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.state import Battle
from escarmouche.rules.traveller.units.unit import Unit
from escarmouche.rules.traveller.units.weapons import Weapon, damage_dice

MINOR_ACTION = BOOK.reported(
    "minor",
    "Aiming, changing stance, drawing a weapon and reloading are minor actions.",
    "Viser, changer de posture, dégainer et recharger sont des actions mineures.",
)


def arms_of(battle: Battle, unit: Unit) -> list[Weapon]:
    if unit.crewing is None:
        return list(unit.character.weapons)
    posts = battle.vehicles[unit.crewing.vehicle].positions
    mounted = [post.weapon for post in posts if post.weapon and post.id == unit.crewing.position]
    return [*mounted, *unit.character.weapons]


def weapon_named(battle: Battle, unit: Unit, weapon_id: str, field: str = "weapon") -> Weapon:
    arms = arms_of(battle, unit)
    for weapon in arms:
        if weapon.id == weapon_id:
            return weapon
    held = ", ".join(weapon.id or "" for weapon in arms) or "none"
    raise Invalid(field, f"{unit.id} has no weapon {weapon_id}. To hand: {held}.")


def ready_weapon(battle: Battle, unit: Unit, weapon_id: str, field: str = "weapon") -> Weapon:
    weapon = weapon_named(battle, unit, weapon_id, field)
    if weapon.stowed:
        raise Refused(MINOR_ACTION, "That weapon must be drawn first.", "Il faut d’abord dégainer cette arme.", unit.id)
    return weapon


def ready_guns(battle: Battle, unit: Unit) -> list[Weapon]:
    return [weapon for weapon in arms_of(battle, unit) if weapon.is_ranged and not weapon.stowed]


def ready_melee_weapons(battle: Battle, unit: Unit) -> list[Weapon]:
    to_hand = [weapon for weapon in arms_of(battle, unit) if not weapon.stowed and not weapon.is_used_up]
    return [weapon for weapon in to_hand if weapon.is_melee]


def best_melee_weapon(battle: Battle, unit: Unit) -> Weapon:
    weapons = ready_melee_weapons(battle, unit)
    return max(weapons, key=lambda weapon: damage_dice(weapon.damage).mean, default=fists(battle.options))


def with_weapon(battle: Battle, unit_id: str, weapon: Weapon, **changes: Any) -> Battle:
    """The battle with one of his weapons changed, be it his own or that of his crew position."""
    unit = battle.units[unit_id]
    changed = replace(weapon, **changes)
    is_his_own = any(weapon is own for own in unit.character.weapons)
    if unit.crewing and not is_his_own:
        vehicle = battle.vehicles[unit.crewing.vehicle]
        posts = [
            replace(post, weapon=changed) if post.id == unit.crewing.position else post for post in vehicle.positions
        ]
        return replace(battle, vehicles={**battle.vehicles, vehicle.id: replace(vehicle, positions=tuple(posts))})
    weapons = tuple([changed if own is weapon else own for own in unit.character.weapons])
    return battle.with_unit(unit_id, character=replace(unit.character, weapons=weapons))


def spend_rounds(battle: Battle, unit_id: str, weapon: Weapon, rounds: int) -> Battle:
    if not rounds or weapon.rounds is None:
        return battle
    return with_weapon(battle, unit_id, weapon, ammo=weapon.rounds - rounds)
