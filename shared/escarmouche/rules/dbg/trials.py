"""The test that every rule but melee rolls."""

from collections.abc import Iterable

from msgspec.structs import replace

from escarmouche.rules.core.dice import Dice
from escarmouche.rules.core.rolls import Modifier, Roll, Roller, Throw, that_count
from escarmouche.rules.core.text import Text
from escarmouche.rules.dbg.book import BOOK, Options

BOOK.house(
    "test",
    "A test is 2D6, plus a value and its modifiers, against `test_target`. Whatever the total, dice that show "
    "`natural_failure` or less fail, and dice that show `natural_success` or more pass.",
    "Un test vaut 2D6, plus une valeur et ses modificateurs, contre `test_target`. Quel que soit le total, des dés à "
    "`natural_failure` ou moins échouent, et des dés à `natural_success` ou plus réussissent.",
)


class Trial(Throw, frozen=True, kw_only=True):
    """A throw whose success is not a matter of its total alone."""

    natural_failure: int
    natural_success: int

    def passes(self, total: int) -> bool:
        pips = total - self.total(0)
        return pips > self.natural_failure and (pips >= self.natural_success or total >= (self.target or 0))

    def passed(self, dice: Dice) -> bool:
        return self.passes(dice.roll(self))

    def landed(self, faces: tuple[int, ...]) -> Roll:
        roll = super().landed(faces)
        return replace(roll, success=self.passes(roll.total))


def trial(
    purpose: str,
    label: Text,
    value: Modifier,
    modifiers: Iterable[Modifier],
    options: Options,
    by: Roller,
    threshold: int | None = None,
) -> Trial:
    return Trial(
        purpose,
        label,
        count=2,
        modifiers=(value, *that_count(modifiers)),
        target=options.test_target if threshold is None else threshold,
        by=by,
        natural_failure=options.natural_failure,
        natural_success=options.natural_success,
    )
