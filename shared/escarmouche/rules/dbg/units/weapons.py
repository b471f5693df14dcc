"""A weapon's numbers in one game."""

from collections.abc import Iterable
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any

from msgspec import Struct

from escarmouche.rules.core.battle import Fields
from escarmouche.rules.core.errors import Invalid
from escarmouche.rules.core.shapes import NOT_NULL, Id, Label
from escarmouche.rules.dbg.content.weapons import MELEE_WEAPON_IDS, MISSILE_WEAPON_IDS
from escarmouche.rules.dbg.options import Options, Range, Value
from escarmouche.rules.dbg.rulebook import BOOK

WEAPONS = BOOK.house(
    "weapons",
    "A fighter has one melee weapon and at most one missile weapon. Each weapon's impact and range are options, such "
    "as `bow_impact` and `bow_range`.",
    "Un combattant a une arme de mêlée et au plus une arme de tir. L’impact et la portée de chaque arme sont des "
    "options, comme `bow_impact` et `bow_range`.",
)


def enum_of_ids(name: str, ids: Iterable[str], module: str) -> Any:
    return StrEnum(name, {each.upper(): each for each in ids}, module=module)


if TYPE_CHECKING:  # mypy cannot read members from a data file.

    class MissileWeapon(StrEnum): ...

    class MeleeWeapon(StrEnum): ...
else:
    MissileWeapon = enum_of_ids("MissileWeapon", MISSILE_WEAPON_IDS, __name__)
    MeleeWeapon = enum_of_ids("MeleeWeapon", MELEE_WEAPON_IDS, __name__)


class WeaponNumbers(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A weapon of one game's own. A missile weapon has `range` and `follows`, and a melee weapon has neither."""

    name: Label | None = None
    impact: Value
    range: Annotated[Range | None, NOT_NULL, "In centimetres."] = None
    follows: Annotated[
        MissileWeapon | None, NOT_NULL, "The weapon whose column of the movement table, and whose rules, it takes."
    ] = None

    @staticmethod
    def check_given(given: Fields) -> None:
        for one, other in (("range", "follows"), ("follows", "range")):
            if one in given and other not in given:
                raise Invalid(other, f"Needed with `{one}`.")


class OwnWeapon(WeaponNumbers, frozen=True, kw_only=True, omit_defaults=True):
    """A game's own weapon, as a fighter carries it. His `missile_weapon` or `melee_weapon` is its `id`."""

    id: Id


def range_of(weapon: str | OwnWeapon, options: Options) -> float:
    if isinstance(weapon, OwnWeapon):
        return weapon.range or 0.0
    reach: float = getattr(options, f"{weapon}_range")
    return reach


def impact_of(weapon: str | OwnWeapon, options: Options) -> int:
    if isinstance(weapon, OwnWeapon):
        return weapon.impact
    impact: int = getattr(options, f"{weapon}_impact")
    return impact
