"""Weapons, and damage as it is written."""

import re
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from escarmouche.rules.core import limits
from escarmouche.rules.core.errors import TooLarge

NOTATION = r" *(?:([0-9]{1,4}) *([dD][dD]|[dD]6?) *(?:([-+−]) *([0-9]{1,4}))?|([0-9]{1,4})) *"
HOW_TO_WRITE = "Write damage as 3D, 3d6, 2D+2, 3D-3, 1DD or a whole number."


class DamageDice(NamedTuple):
    dice: int
    multiplier: int
    constant: int

    @property
    def mean(self) -> float:
        return self.dice * 3.5 * self.multiplier + self.constant


@lru_cache(maxsize=1024)
def damage_dice(written: str) -> DamageDice:
    match = re.fullmatch(NOTATION, written)
    if not match:
        raise ValueError(HOW_TO_WRITE)
    count, kind, sign, constant, fixed = match.groups()
    if fixed:
        return DamageDice(0, 1, int(fixed))
    if int(count) > limits.DICE_A_ROLL:
        raise TooLarge(f"A roll has at most {limits.DICE_A_ROLL} dice.")
    return DamageDice(int(count), 10 if kind.upper() == "DD" else 1, int(constant or 0) * (1 if sign == "+" else -1))


class Traits(Struct, frozen=True, kw_only=True):
    ap: int = 0
    auto: int = 0
    blast: float = 0
    bulky: bool = False
    very_bulky: bool = False
    scope: bool = False
    stun: bool = False


class Weapon(Struct, frozen=True, kw_only=True):
    id: str | None = None
    name: str | None = None
    skill: str | None = None
    damage: str
    damage_type: str | None = None
    range: float | None = None
    magazine: int | None = None
    ammo: int | None = None
    one_handed: bool = False
    stowed: bool = False
    traits: Traits = Traits()

    @property
    def rounds(self) -> int | None:
        """What is left to fire. None never runs out."""
        return self.magazine if self.ammo is None else self.ammo

    @property
    def is_ranged(self) -> bool:
        return bool(self.range)

    @property
    def is_melee(self) -> bool:
        return not self.range or (self.skill or "").partition(".")[0] == "melee"

    @property
    def title(self) -> str:
        return self.name or self.id or self.damage
