"""Putting units in a battle."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from escarmouche.rules.core import limits
from escarmouche.rules.core.battle import Battle, BattleT, Fields, Unit, UnitT, Visibility
from escarmouche.rules.core.dice.conditions import Conditions
from escarmouche.rules.core.errors import Invalid, TooLarge
from escarmouche.rules.core.tape import NEEDED_ON_A_MAP, NOWHERE


def overlay(under: Fields, over: Fields) -> dict[str, Any]:
    """Objects merge member by member; anything else is replaced."""
    merged = dict(under)
    for name, value in over.items():
        both_objects = isinstance(value, Mapping) and isinstance(under.get(name), Mapping)
        merged[name] = overlay(under[name], value) if both_objects else value
    return merged


def numbered(label: str, number: int, between: str = " ", longest: int = 100) -> str:
    """The name or id of one of several units that are alike, such as `Guard 2`."""
    ending = f"{between}{number}"
    return label[: longest - len(ending)] + ending


def check_takes_units(battle: Battle[Any], side: str) -> None:
    if battle.side(side).conceded:
        raise Invalid("side", "That side has conceded.")


def check_headcount(units: int) -> None:
    if units > limits.UNITS:
        raise TooLarge(f"A game has at most {limits.UNITS} units.", f"Une partie a au plus {limits.UNITS} unités.")


def add_unit(battle: BattleT, fields: Fields) -> BattleT:
    if fields["id"] in battle.units:
        raise Invalid("id", f"The id {fields['id']} is used twice.")
    check_takes_units(battle, fields["side"])
    if "position" not in fields:
        if battle.tape is None:
            raise Invalid("position", NEEDED_ON_A_MAP)
        fields = {**fields, "position": NOWHERE}
    whole = _write_out(battle, fields)
    unit = with_army_points(battle.unit_type.from_fields(whole, battle.turn), whole)
    battle.check_unit(unit)
    return replace(battle, units={**battle.units, unit.id: with_shared_fields(unit, fields)})


def with_shared_fields(unit: UnitT, fields: Fields) -> UnitT:
    """Sets a unit's conditions and visibility, which every game has, so that `from_fields` need not."""
    if "conditions" in fields:
        unit = replace(unit, conditions=msgspec.convert(fields["conditions"], Conditions))
    return with_visibility(unit, fields)


def with_visibility(unit: UnitT, fields: Fields) -> UnitT:
    return replace(unit, visibility=Visibility(fields["visibility"])) if "visibility" in fields else unit


def with_army_points(unit: UnitT, fields: Fields) -> UnitT:
    return replace(unit, army_points=fields["army_points"]) if "army_points" in fields else unit


def with_named_weapons(fields: Fields, own: Mapping[str, Fields]) -> Fields:
    """A unit's fields, where each of its `weapon_ids` has joined its `weapons` from the game's own."""
    if "weapon_ids" not in fields:
        return fields
    for index, name in enumerate(fields["weapon_ids"]):
        if name not in own:
            raise Invalid(f"weapon_ids.{index}", f"The game's own weapons are: {', '.join(own) or 'none'}.")
    named = [{**own[name], "id": name} for name in fields["weapon_ids"]]
    return {**fields, "weapons": [*fields.get("weapons", ()), *named]}


def _write_out(battle: Battle[Any], fields: Fields) -> Fields:
    """A unit's fields over its profile's. A game's own profile comes before the catalogue's, and may start from it."""
    unit_type = battle.unit_type
    fields = battle.with_own_content(fields)
    if "profile" not in fields:
        return fields
    if fields["profile"] in battle.profiles:
        profile = with_profile(unit_type, battle.with_own_content(battle.profiles[fields["profile"]]))
        return overlay(profile, unit_type.over_profile(profile, fields))
    if battle.profiles and fields["profile"] not in unit_type.profiles:
        known = ", ".join({**battle.profiles, **unit_type.profiles})
        raise Invalid("profile", f"There is no such profile. This game has {known}.")
    return with_profile(unit_type, fields)


def with_profile(unit_type: type[Unit], fields: Fields) -> Fields:
    if "profile" not in fields:
        return fields
    if fields["profile"] not in unit_type.profiles:
        raise Invalid("profile", f"There is no such profile. The catalogue has {', '.join(unit_type.profiles)}.")
    profile = unit_type.profiles[fields["profile"]]
    return overlay(profile, unit_type.over_profile(profile, fields))
