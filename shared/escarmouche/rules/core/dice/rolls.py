"""A throw that a rule asks for, and the itemised roll that it becomes."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import force_setattr

from escarmouche.rules.core.dice.conditions import CONDITION, Condition, finder_in_force
from escarmouche.rules.core.rulebook import Rule
from escarmouche.rules.core.text import VERBATIM, Text


class Modifier(Struct, frozen=True):
    """One thing that changed a roll, and the rule that says so."""

    rule: str
    value: int
    label: Text


def modifier(rule: Rule, value: int, label: Text) -> Modifier:
    return Modifier(rule.id, value, label)


def without_zeros(modifiers: Iterable[Modifier]) -> tuple[Modifier, ...]:
    return tuple([each for each in modifiers if each.value])


def modifiers_from(conditions: Iterable[Condition], purpose: str) -> tuple[Modifier, ...]:
    if not conditions:
        return ()
    applying = [each for each in conditions if purpose in each.applies_to]
    return tuple([Modifier(CONDITION, each.value, VERBATIM(text=each.label)) for each in applying])


class Roll(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One test. `total` is the sum of `kept` (or of `faces`), times `multiplier` if any, plus the modifiers."""

    purpose: str
    label: Text
    sides: int
    faces: tuple[int, ...]
    kept: tuple[int, ...] | None = None
    multiplier: int | None = None
    modifiers: tuple[Modifier, ...]
    total: int
    target: int | None = None
    success: bool | None = None
    unit: str | None = None
    target_unit: str | None = None


class Roller(Struct, frozen=True):
    """Who rolls, and against whom. Empty outside a game."""

    side: str | None = None
    unit: str | None = None
    target_unit: str | None = None
    is_opponent: bool = False  # outside a game: he is the one who is attacked
    is_stray: bool = False  # outside a game: the call's `friend` is attacked, in its target's place


NOBODY = Roller()
OPPONENT = Roller(is_opponent=True)


class Throw(Struct, frozen=True):
    """The dice that a rule asks for, and what they are for."""

    purpose: str
    label: Text
    count: int
    sides: int = 6
    modifiers: tuple[Modifier, ...] = ()
    target: int | None = None
    drop: Literal["lowest", "highest"] | None = None
    multiplier: int = 1
    by: Roller = NOBODY
    sure: int | None = None  # pips that succeed whatever the target and the modifiers
    has_conditions: bool = False  # They are among its modifiers, and a copy must not take them again.

    def __post_init__(self) -> None:
        find = finder_in_force()
        if find is not None and not self.has_conditions:
            force_setattr(self, "modifiers", (*self.modifiers, *modifiers_from(find(self.by), self.purpose)))
            force_setattr(self, "has_conditions", True)

    def kept(self, faces: tuple[int, ...]) -> tuple[int, ...]:
        if self.drop is None:
            return faces
        dropped = faces.index(min(faces) if self.drop == "lowest" else max(faces))
        return faces[:dropped] + faces[dropped + 1 :]

    def total(self, pips: int) -> int:
        total = pips * self.multiplier
        for each in self.modifiers:
            total += each.value
        return total

    def succeeds(self, total: int) -> bool:
        is_sure = self.sure is not None and total >= self.total(self.sure)
        return is_sure or (self.target is not None and total >= self.target)

    def landed(self, faces: tuple[int, ...]) -> Roll:
        kept = self.kept(faces)
        total = self.total(sum(kept))
        return Roll(
            purpose=self.purpose,
            label=self.label,
            sides=self.sides,
            faces=faces,
            kept=kept if self.drop else None,
            multiplier=self.multiplier if self.multiplier != 1 else None,
            modifiers=self.modifiers,
            total=total,
            target=self.target,
            success=None if self.target is None else self.succeeds(total),
            unit=self.by.unit,
            target_unit=self.by.target_unit,
        )
