"""The weapons that a game brings with it."""

from collections.abc import Mapping
from typing import Any

from escarmouche.rules.core.battle import Fields
from escarmouche.rules.core.errors import Invalid
from escarmouche.rules.dbg.content.weapons import BUILT_IN_WEAPONS, MELEE_WEAPON_IDS, MISSILE_WEAPON_IDS

WEAPON_SLOTS = {"missile_weapon": MISSILE_WEAPON_IDS, "melee_weapon": MELEE_WEAPON_IDS}


def check_ids_are_free(weapons: Mapping[str, Fields]) -> None:
    for name in weapons:
        if name in BUILT_IN_WEAPONS:
            raise Invalid(f"weapons.{name}", f"That weapon is built in. Change it by options, such as `{name}_impact`.")


def carried_in(fields: Fields, slot: str) -> Fields | None:
    """The own weapon that a fighter brings with him from a view, unless he has since been given another."""
    weapon = fields.get(f"own_{slot}")
    return weapon if isinstance(weapon, dict) and slot in fields and weapon.get("id") == fields[slot] else None


def stand_in_for(weapon: Fields) -> Any:
    """The built-in weapon that a fighter's slot holds while he carries this one."""
    return weapon.get("follows", MELEE_WEAPON_IDS[0])


def with_own_weapons(fields: Fields, weapons: Mapping[str, Fields]) -> Fields:
    """A fighter carries the numbers of a game's own weapon, since the dice rules know of no battle."""
    armed: dict[str, Any] = dict(fields)
    for slot in WEAPON_SLOTS:
        armed.pop(f"own_{slot}", None)
        if slot in fields:
            armed |= _fill_slot(fields, slot, weapons)
    return armed


def _fill_slot(fields: Fields, slot: str, weapons: Mapping[str, Fields]) -> dict[str, Any]:
    """The slot, its own weapon and its conditions. Those of his old weapon are not kept."""
    name, built_in = fields[slot], WEAPON_SLOTS[slot]
    if carried := carried_in(fields, slot):
        weapons = {name: carried, **weapons}
    is_missile = slot == "missile_weapon"
    own = {key: weapon for key, weapon in weapons.items() if ("range" in weapon) == is_missile}
    weapon = own.get(name, {})
    conditions = fields.get(f"{slot}_conditions", weapon.get("conditions", ()))
    if name is None or name in built_in:
        return {f"{slot}_conditions": conditions, f"own_{slot}": None}
    if name not in own:
        raise Invalid(slot, f"Must be one of: {', '.join([*built_in, *own])}.")
    numbers = {"id": name, "name": None, **weapon}
    return {f"{slot}_conditions": conditions, f"own_{slot}": numbers, slot: stand_in_for(weapon)}
