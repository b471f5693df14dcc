"""Conditions: the referee's standing modifiers, such as darkness, a drug or a wounded arm.

A game's conditions and its units' are in force for a whole call, as a rules version is. A new `Throw` adds those that
apply to it to its modifiers. So rolls, previews and odds all count them, and no rule need know of them. The rules that
use a weapon add the weapon's conditions themselves, with `modifiers_from`.
"""

from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager
from contextvars import ContextVar
from typing import Annotated, Protocol, TypeAlias

from msgspec import Struct

from escarmouche.rules.core.context import AS_IT_IS, Setting
from escarmouche.rules.core.shapes import Between, Id, Label, Length

CONDITION = "condition"  # stands in a modifier's `rule`
MOST_CONDITIONS = 20  # of a game, a unit or a weapon


class Condition(Struct, frozen=True, kw_only=True):
    """A modifier that stays: darkness, a drug, a wounded arm."""

    label: Label
    value: Annotated[int, Between(-100, 100)]
    applies_to: Annotated[tuple[Id, ...], Length(30, least=1), "Kinds of roll, from the catalogue's `roll_kinds`."]
    against: Annotated[bool, "For a unit's: it applies to the rolls made at the unit, and not to its own."] = False
    turns: Annotated[
        int | None, Between(1, 10_000), "The turns that it has left, with the present one. Null never runs out."
    ] = None


Conditions: TypeAlias = Annotated[tuple[Condition, ...], Length(MOST_CONDITIONS)]


class GivenModifier(Struct, frozen=True):
    label: Label
    value: Annotated[int, Between(-100, 100)]


class Rolling(Protocol):
    """Who rolls, and at whom."""

    @property
    def unit(self) -> str | None: ...
    @property
    def target_unit(self) -> str | None: ...
    @property
    def is_opponent(self) -> bool: ...
    @property
    def is_stray(self) -> bool: ...


Finder: TypeAlias = Callable[[Rolling], Iterable[Condition]]  # the conditions on somebody's rolls, of whatever kind

_in_force: ContextVar[Finder | None] = ContextVar("conditions", default=None)
finder_in_force = _in_force.get


def under_conditions(finder: Finder | None) -> AbstractContextManager[None]:
    return AS_IT_IS if finder is _in_force.get() else Setting(_in_force, finder)


def _bearing_on(roller: Conditions, target: Conditions) -> list[Condition]:
    """Of two units' conditions, those that bear on a roll of the first at the second."""
    return [each for each in roller if not each.against] + [each for each in target if each.against]


def finder_for_game(everybody: Conditions, by_unit: Mapping[str | None, Conditions]) -> Finder:
    def find(by: Rolling) -> list[Condition]:
        if by.unit is None and by.target_unit is None:  # A side's roll, or one that a bot only supposes.
            return []
        return [*everybody, *_bearing_on(by_unit.get(by.unit, ()), by_unit.get(by.target_unit, ()))]

    return find


def finder_for_call(actor: Conditions, opponent: Conditions, friend: Conditions) -> Finder:
    """For a call without a game, whose units have roles and no ids."""

    def find(by: Rolling) -> list[Condition]:
        attacked = friend if by.is_stray else opponent
        return _bearing_on(attacked, actor) if by.is_opponent else _bearing_on(actor, attacked)

    return find
