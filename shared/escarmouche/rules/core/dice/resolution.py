"""A legal action whose modifiers are worked out and whose dice are still to roll."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from msgspec import Struct

from escarmouche.rules.core.dice.rolls import Modifier
from escarmouche.rules.core.dice.sources import Dice
from escarmouche.rules.core.text import Text

Outcome = TypeVar("Outcome", bound=Struct)


@dataclass(frozen=True, slots=True)
class Resolution(Generic[Outcome]):
    """Exact odds run `roll` for every possible result, so work out beforehand whatever does not depend on the dice."""

    roll: Callable[[Dice], Outcome]
    summary: Callable[[Outcome], Text]
    modifiers: tuple[Modifier, ...] = ()
    attacks: int = 1


class Resolvable(Struct, frozen=True, kw_only=True):
    """A request that is settled without a game."""

    def resolution(self) -> Resolution[Any]:
        raise NotImplementedError

    def with_units_afterwards(self, outcome: Any) -> Any:
        """Adds the units' new state to a reply's outcome. `roll` leaves it out, since odds have no use for it."""
        return outcome
