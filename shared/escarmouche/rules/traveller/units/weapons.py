"""Weapons, and damage as it is written."""

import re
from functools import lru_cache
from typing import Annotated, Any, NamedTuple, TypeAlias

from msgspec import Struct

from escarmouche.rules.core import limits
from escarmouche.rules.core.dice.conditions import Conditions
from escarmouche.rules.core.errors import TooLarge
from escarmouche.rules.core.shapes import Between, Distance, Id, Label, ReadBy
from escarmouche.rules.traveller.shapes import MOST, Count, DamageType, SkillName, TechLevel
from escarmouche.rules.traveller.units.traits import Traits

_NUMBER = "[0-9]{1,4}"
_DICE = "([0-9]{0,4}) *[dD]([dD36]?)(?: *[*xX×] *([1-9][0-9]{0,2}))?"
_TYPE = r"\[([A-Za-zÀ-ÿ][A-Za-zÀ-ÿ_ -]{0,19})\]"
_MINUS = "[-−–—]"
_TERM = f"(?:{_DICE}|{_NUMBER})(?: *{_TYPE})?"
NOTATION = rf" *{_TERM}(?: *(?:\+ *{_TERM}|{_MINUS} *{_NUMBER}(?: *{_TYPE})?)){{0,3}} *"
HOW_TO_WRITE = "Write damage as 3D, 3d6, 2D+2, 3D-3, 1D3, 2D+D3, 1DD, 2d6*10, 3d6[fire] or a whole number."
LONGEST_DAMAGE = 60  # characters


class DamageDice(NamedTuple):
    """The first dice that are written, and all that follows them."""

    dice: int
    multiplier: int
    constant: int
    sides: int = 6
    more: tuple["DamageDice", ...] = ()  # the D3 of 2D+D3
    damage_type: str | None = None

    @property
    def mean(self) -> float:
        own = self.dice * (self.sides + 1) / 2 * self.multiplier
        return own + self.constant + sum([each.mean for each in self.more])


@lru_cache(maxsize=1024)
def damage_dice(written: str) -> DamageDice:
    if len(written) > LONGEST_DAMAGE or not re.fullmatch(NOTATION, written):
        raise ValueError(HOW_TO_WRITE)
    types = re.findall(_TYPE, written)
    a_sum = re.sub(_MINUS, "+-", re.sub(f"{_TYPE}| ", "", written))
    handfuls, constant = [], 0
    for term in a_sum.split("+"):
        if dice := re.fullmatch(_DICE, term):
            handfuls.append(_handful(*dice.groups()))
        else:
            constant += int(term)
    if sum([each.dice for each in handfuls]) > limits.DICE_A_ROLL:
        raise TooLarge(f"A roll has at most {limits.DICE_A_ROLL} dice.")
    with_dice = [each for each in handfuls if each.dice]
    first = with_dice[0] if with_dice else DamageDice(0, 1, 0)
    damage_type = types[0].strip() if types else None
    return first._replace(constant=constant, more=tuple(with_dice[1:]), damage_type=damage_type)


def _handful(count: str, kind: str, times: str | None) -> DamageDice:
    multiplier = int(times or 1) * (10 if kind.upper() == "D" else 1)
    return DamageDice(int(count or 1), multiplier, 0, sides=3 if kind == "3" else 6)


def read_damage(value: Any) -> str:
    """Damage as a caller gives it: in the notation, or as a bare whole number."""
    is_whole_number = type(value) in (int, float) and value in range(MOST)
    written = str(int(value)) if is_whole_number else value
    if type(written) is not str:
        raise ValueError(HOW_TO_WRITE)
    damage_dice(written)
    return written


WrittenDamage: TypeAlias = Annotated[
    str,
    ReadBy(read_damage, NOTATION),
    "Such as `3D`, `3d6`, `2D+2`, `3D-3`, `1D3`, `2D+D3`, `1DD`, `2d6*10`, `3d6[fire]` or `5`. A whole number is "
    "taken without its quotes too.",
]


class Weapon(Struct, frozen=True, kw_only=True):
    id: Annotated[Id | None, "In a game, `weapon-1`, `weapon-2`… unless given."] = None
    name: Label | None = None
    skill: Annotated[SkillName | None, "`gun_combat` or `melee` unless given."] = None
    damage: WrittenDamage
    damage_type: DamageType = None
    range: Annotated[Distance | None, "In metres. A melee weapon has none."] = None
    magazine: Annotated[Count | None, "What reloading fills it to."] = None
    ammo: Annotated[
        Count | None, "Rounds left. Without it the magazine is full; without either, it never runs out."
    ] = None
    one_handed: bool = False
    stowed: Annotated[bool, "In a game, it must be drawn first."] = False
    traits: Traits = Traits()
    attack_dm: Annotated[int, Between(-100, 100), "Its own DM to every attack."] = 0
    quantity: Annotated[Count, "How many are carried, if it is `one_use`. `ammo` then counts those left."] = 1
    tech_level: TechLevel = None
    conditions: Annotated[Conditions, "They apply to its `attack` and `damage` rolls."] = ()

    @property
    def rounds(self) -> int | None:
        """What is left to fire. None never runs out."""
        if self.ammo is not None:
            return self.ammo
        return self.quantity if self.traits.one_use else self.magazine

    @property
    def is_used_up(self) -> bool:
        return self.traits.one_use and self.rounds == 0

    @property
    def can_be_reloaded(self) -> bool:
        has_room = self.magazine is not None and self.ammo is not None and self.ammo < self.magazine
        return has_room and not self.traits.one_use

    @property
    def is_ranged(self) -> bool:
        return bool(self.range)

    @property
    def is_melee(self) -> bool:
        return not self.range or (self.skill or "").partition(".")[0] == "melee"

    @property
    def title(self) -> str:
        return self.name or self.id or self.damage
