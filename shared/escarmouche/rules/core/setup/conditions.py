"""Checking the conditions in a request, for what its schema cannot know."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, Protocol, TypeAlias

from escarmouche.rules.core.errors import Invalid
from escarmouche.rules.core.text import Words

Owner: TypeAlias = Literal["game", "unit", "weapon"]


class RollKinds(Protocol):
    """A ruleset, which lists the kinds of roll to which any condition can apply, and a weapon's."""

    roll_kinds: Mapping[str, Words]
    weapon_roll_kinds: Sequence[str]


def check_conditions(given: Any, kinds: RollKinds, path: str = "", owner: Owner = "game") -> None:
    """Finds every condition in `given`, at any depth. Each must suit its owner and the game's kinds of roll."""
    if isinstance(given, (list, tuple)):
        for index, item in enumerate(given):
            check_conditions(item, kinds, f"{path}{index}.", owner)
    if not isinstance(given, dict):
        return
    for name, inner in given.items():
        if not isinstance(inner, (dict, list, tuple)):
            continue
        inner_owner = _owner_of(name, owner)
        if name.endswith("conditions") and isinstance(inner, (list, tuple)):
            for index, condition in enumerate(inner):
                _check_condition(condition, kinds, f"{path}{name}.{index}", inner_owner)
        elif path or name not in ("table", "walls", "areas", "dice"):  # These are long, and hold none.
            check_conditions(inner, kinds, f"{path}{name}.", inner_owner)


def _owner_of(member: str, outer: Owner) -> Owner:
    if outer == "weapon" or member in ("weapon", "weapons") or member.endswith("weapon_conditions"):
        return "weapon"
    return "unit" if member in ("units", "add", "update") else outer


def _check_condition(condition: Mapping[str, Any], kinds: RollKinds, path: str, owner: Owner) -> None:
    whose = "A weapon's" if owner == "weapon" else "This game's"
    possible = kinds.weapon_roll_kinds if owner == "weapon" else kinds.roll_kinds
    for index, kind in enumerate(condition["applies_to"]):
        if kind not in possible:
            raise Invalid(f"{path}.applies_to.{index}", f"{whose} kinds of roll are: {', '.join(possible)}.")
    if condition.get("against") and owner != "unit":
        raise Invalid(f"{path}.against", "Only a unit's condition can be against it.")
