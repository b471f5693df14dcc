"""A unit may be sent back just as a view shows it, even to a call that needs only a part of it."""

import types
import typing
from collections.abc import Mapping
from functools import cache
from typing import Any

import msgspec
from marshmallow import ValidationError
from marshmallow.fields import Field
from msgspec import Struct

from escarmouche.rules.core.battle import Visibility
from escarmouche.rules.core.view import SHOWN_WHEN_MASKED, View

IS_MASKED = "This unit is masked, so its statistics are missing. Take it from its own side's view, or the referee's."


@cache
def unit_view_of(view_type: type[View]) -> type[Struct]:
    units = next(member for member in msgspec.structs.fields(view_type) if member.name == "units")
    unit_view: type[Struct] = typing.get_args(units.type)[1]
    return unit_view


@cache
def _members_of(unit_view: type[Struct]) -> dict[str, bool]:
    """Each member's name, and whether it may be null."""
    members = msgspec.structs.fields(unit_view)
    return {each.encode_name: each.default is None or types.NoneType in typing.get_args(each.type) for each in members}


def is_all_taken(unit: dict[str, Any], taken: Mapping[str, Field[Any]]) -> bool:
    """Whether an unchecked unit surely has nothing that `without_view_members` would drop."""
    return unit.keys() <= taken.keys() and None not in unit.values()


def without_view_members(unit: Any, unit_view: type[Struct], taken: Mapping[str, Field[Any]]) -> Any:
    """An unchecked unit, without those members of a view that are not among the fields `taken`.

    Any other member stays, to be refused by its name. Raises for what a view shows of a masked enemy.
    """
    if type(unit) is not dict:
        return unit
    if unit.get("visibility") == Visibility.MASKED and unit.keys() == set(SHOWN_WHEN_MASKED):
        raise ValidationError(IS_MASKED)
    if is_all_taken(unit, taken):
        return unit
    members = _members_of(unit_view)

    def is_ignored(name: str, value: Any) -> bool:
        if name not in taken:
            return name in members
        return value is None and members.get(name, False) and not taken[name].allow_none

    return {name: value for name, value in unit.items() if not is_ignored(name, value)}
