"""What a command tells the log."""

from typing import TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from escarmouche.rules.core.dice.rolls import Roll
from escarmouche.rules.core.dice.sources import RolledDice
from escarmouche.rules.core.text import Text

Value = TypeVar("Value")


def always(value: Value) -> Value:
    """The `type` of one class of event. A plain default would be left out of the JSON."""
    return field(default_factory=lambda: value)


class Change(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One thing that an edit changed. `kind` is `unit_appeared`, `unit_disappeared`, `unit_moved`, `unit_changed` (with
    the `fields` that were given), `door`, `object`, `side`, `walls`, `areas`, `last_turn` or `conditions`."""

    kind: str
    summary: Text
    id: str | None = None
    fields: tuple[str, ...] | None = None
    audience: tuple[str, ...] | None = None


# Each kind of event is a subclass that fixes `type` and lists the members that it carries. A stored log is decoded as
# the game's own `Event`, in which every member is optional, so it still opens once a kind of event has been dropped.
class Event(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Something that happened. `audience`, when present, lists the only sides that are told of it."""

    type: str
    summary: Text
    rolls: tuple[Roll, ...] | None = None
    side: str | None = None
    unit: str | None = None
    target_unit: str | None = None
    turn: int | None = None
    winner: str | None = None
    audience: tuple[str, ...] | None = None
    to_version: int | None = None
    total: int | None = None
    text: str | None = None
    changes: tuple[Change, ...] | None = None


class Narrator:
    """Holds one command's dice and gathers its events. Each event takes the rolls made since the one before."""

    def __init__(self, dice: RolledDice, version: int) -> None:
        self.dice = dice
        self.version = version
        self.events: list[Event] = []
        self._rolls_told = 0

    def tell(self, event: Event) -> None:
        self.events.append(replace(event, rolls=tuple(self.dice.rolls[self._rolls_told :])))
        self._rolls_told = len(self.dice.rolls)

    def question_id(self) -> str:
        """A command leaves one question at most, and versions are never reused, even after an undo."""
        return f"q{self.version}"
