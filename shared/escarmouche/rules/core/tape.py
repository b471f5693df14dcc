"""What a game with entered measures keeps in place of a map: who touches whom, and what the players have measured."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, TypeAlias

from msgspec import Struct

from escarmouche.rules.core.lengths import Point

NOWHERE: Point = (0.0, 0.0)  # the `position` of whatever has none. No rule reads it, and views show null.
REFEREE = "referee"  # in place of a side, for a question that only the referee may see
NEEDED_ON_A_MAP = "Needed, unless the game has `measure_mode: entered`."  # of a `position` or a `point`

Fact: TypeAlias = bool | float | str


class MeasureMode(StrEnum):
    SERVER = "server"
    ENTERED = "entered"


class Asks(StrEnum):
    UNITS = "units"
    DISTANCE = "distance"
    YES_NO = "yes_no"


class TableQuestion(Struct, frozen=True, kw_only=True):
    """Something that only the players can see. The answer becomes the `facts` named, one for each of `among`."""

    id: str
    side: str
    asks: Asks
    prompt: list[Any]  # a `Text`, as it is stored
    among: tuple[str, ...]
    facts: tuple[str, ...]


class Held(Struct, frozen=True, kw_only=True):
    """A command that has met a question. The battle stays as it was, and the answer plays the command again."""

    question: TableQuestion
    side: str  # the side that acts, and answers the questions
    operation: str | None = None  # None if the command is done, and the question came from `advance`
    body: str = ""  # the command, as JSON
    faces: tuple[int, ...] = ()  # rolled so far. It gets the same ones when it is played again.
    events_told: int = 0


class Tape(Struct, frozen=True, kw_only=True):
    unit_of_length: str = ""  # for prompts
    contacts: tuple[tuple[str, str], ...] = ()
    moves: Mapping[str, int] = {}  # how often each unit has moved: a fact is about a unit where it then stood
    facts: Mapping[str, Fact] = {}
    held: Held | None = None
    may_ask: bool = True  # False for views and forecasts, which suppose "no" and "nobody"

    def whereabouts(self, unit: str) -> str:
        """The word that stands for a unit in a fact's key. It changes when the unit moves."""
        return f"{unit}@{self.moves.get(unit, 0)}"

    def touching(self, unit: str) -> set[str]:
        return {name for pair in self.contacts if unit in pair for name in pair} - {unit}
