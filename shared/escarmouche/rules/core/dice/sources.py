"""Where faces come from. A rule sees only `Dice`, so the same code rolls, takes real dice and gives exact odds."""

import hashlib
import hmac
import itertools
import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import TypeAlias, TypeVar

from escarmouche.rules.core import work
from escarmouche.rules.core.dice.rolls import Roll, Throw
from escarmouche.rules.core.errors import Invalid, RulesError

Draw = TypeVar("Draw", bound=Hashable)
Tally = TypeVar("Tally", bound=Hashable)
Runs: TypeAlias = Sequence[tuple[int, Callable[["Dice"], Draw]]]


class Dice(ABC):
    @abstractmethod
    def roll(self, throw: Throw) -> int:
        """The throw's total, modifiers included."""

    @abstractmethod
    def repeat(
        self, runs: Runs[Draw], start: Tally, add: Callable[[Tally, Draw], Tally]
    ) -> tuple[Tally, Sequence[Draw]]:
        """Make each run's draw so many times, adding each to a tally. Returns the tally and the draws.

        Exact odds merge equal tallies, which is what keeps twenty attacks countable, and so they return no draws.
        """

    def passes(self, throw: Throw) -> bool:
        return throw.succeeds(self.roll(throw))

    def settle(self, draw: Callable[["Dice"], Draw]) -> Draw:
        """Rolls of which only the result matters. Exact odds then follow each result once, and not each roll."""
        return draw(self)

    def successes(self, throw: Throw, times: int) -> int:
        """How many times a test is passed, in so many tries. Each is a roll of its own."""
        return self.repeat([(times, lambda dice: dice.passes(throw))], 0, operator.add)[0]


class RolledDice(Dice):
    """Dice that really land, and keep a record of it."""

    def __init__(self) -> None:
        self.rolls: list[Roll] = []

    @abstractmethod
    def faces(self, throw: Throw) -> tuple[int, ...]: ...

    @property
    def unused(self) -> tuple[int, ...]:
        return ()

    def roll(self, throw: Throw) -> int:
        roll = throw.landed(self.faces(throw))
        work.stop_refusing()
        self.rolls.append(roll)
        return roll.total

    def repeat(
        self, runs: Runs[Draw], start: Tally, add: Callable[[Tally, Draw], Tally]
    ) -> tuple[Tally, Sequence[Draw]]:
        draws = [draw(self) for times, draw in runs for _ in range(times)]
        for drawn in draws:
            start = add(start, drawn)
        return start, draws


class KeyedDice(RolledDice):
    """The faces that a secret fixes for one version of a game, so that a retry or a replay sees the same ones."""

    def __init__(self, secret: str, version: int) -> None:
        super().__init__()
        self._stream = _bytes_of(secret.encode(), version)

    def face(self, sides: int) -> int:
        fair_below = 256 - 256 % sides
        byte = next(self._stream)
        while byte >= fair_below:
            byte = next(self._stream)
        return byte % sides + 1

    def faces(self, throw: Throw) -> tuple[int, ...]:
        return tuple([self.face(throw.sides) for _ in range(throw.count)])


def _bytes_of(key: bytes, version: int) -> Iterator[int]:
    for block in itertools.count():
        # Not hmac.digest, which lets go of the GIL: under load, getting it back takes longer than the hash.
        yield from hmac.new(key, f"{version}:{block}".encode(), "sha256").digest()


def commitment(secret: str) -> str:
    # The prefix matters: HMAC replaces a long key by its bare hash, which would then be public.
    return hashlib.sha256(f"commit:{secret}".encode()).hexdigest()


class DiceNeeded(RulesError):
    """The caller's faces ran out before `throw`."""

    def __init__(self, throw: Throw, rolls: Sequence[Roll]) -> None:
        super().__init__(
            f"Roll {throw.count}D{throw.sides} ({throw.label.worded('en')}) and add the faces to `dice`.",
            f"Lancez {throw.count}D{throw.sides} ({throw.label.worded('fr')}) et ajoutez les faces à `dice`.",
        )
        self.throw = throw
        self.rolls = tuple(rolls)


class EnteredDice(RolledDice):
    """Faces from the caller: real dice on a real table, or a test's."""

    def __init__(self, faces: Sequence[int]) -> None:
        super().__init__()
        self._faces = tuple(faces)
        self._used = 0

    @property
    def unused(self) -> tuple[int, ...]:
        return self._faces[self._used :]

    def faces(self, throw: Throw) -> tuple[int, ...]:
        faces = self._faces[self._used : self._used + throw.count]
        for index, face in enumerate(faces, self._used):
            if not 1 <= face <= throw.sides:
                raise Invalid(f"dice.{index}", f"A die with {throw.sides} sides cannot show {face}.")
        if len(faces) < throw.count:
            raise DiceNeeded(throw, self.rolls)
        self._used += throw.count
        return faces
