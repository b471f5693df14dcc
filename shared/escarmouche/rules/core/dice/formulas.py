"""Dice as people write them: `2D6+3`, `d20`, `3D-1D4`."""

import re
from typing import Annotated, Any, TypeAlias

from msgspec.structs import replace

from escarmouche.rules.core import limits
from escarmouche.rules.core.dice.rolls import Modifier, Roller, Throw, without_zeros
from escarmouche.rules.core.shapes import ReadBy
from escarmouche.rules.core.text import Phrase, Text

TERM = r"(?:[0-9]{0,2}[dD][0-9]{0,3}|[0-9]{1,4})"
NOTATION = rf" *{TERM}(?: *[-+−] *{TERM}){{0,9}} *"
LONGEST = 100
MOST_SIDES = 256  # One byte of the keyed stream makes one face.
TENS_AND_UNITS = 66  # D66 is two six-sided dice, read as two digits.
FORMULA = "formula"  # stands in a modifier's `rule` for the numbers written in a formula
HOW_TO_WRITE = (
    f"Write a sum such as 2D6+3, d20 or 3D-1D4, with 1 to {limits.DICE_A_ROLL} dice of 2 to {MOST_SIDES} sides."
)

ADDED = Phrase("label.formula", "Modifier", "Modificateur")


def throws_of(formula: str, label: Text, by: Roller) -> list[Throw]:
    """One for each group of dice. The last carries the plain numbers, so that their totals add up to the result."""
    throws = []
    added = 0
    for sign, term in re.findall(rf"([-+−]?) *({TERM})", formula):
        factor = 1 if sign in ("", "+") else -1
        written_count, is_dice, written_sides = term.lower().partition("d")
        count, sides = int(written_count or 1), int(written_sides or 6)
        if not is_dice:
            added += factor * count
        elif sides == TENS_AND_UNITS:
            throws += [Throw("roll", label, count, multiplier=factor * digit, by=by) for digit in (10, 1)]
        else:
            throws.append(Throw("roll", label, count, sides, multiplier=factor, by=by))
    if throws:
        throws[-1] = replace(throws[-1], modifiers=without_zeros([Modifier(FORMULA, added, ADDED())]))
    return throws


def read_formula(value: Any) -> str:
    if type(value) is not str or len(value) > LONGEST or not re.fullmatch(NOTATION, value):
        raise ValueError(HOW_TO_WRITE)
    throws = throws_of(value, ADDED(), Roller())
    are_dice = all(throw.count > 0 and 2 <= throw.sides <= MOST_SIDES for throw in throws)
    if not are_dice or not 0 < sum(throw.count for throw in throws) <= limits.DICE_A_ROLL:
        raise ValueError(HOW_TO_WRITE)
    return value.strip()


Formula: TypeAlias = Annotated[
    str, ReadBy(read_formula, NOTATION), "Such as `2D6+3`, `d20` or `3D-1D4`. `D` alone has six sides."
]
