"""What a caller may put in a Struct's fields, said beside each field:

    move: Annotated[float, Between(0, 100), "Centimetres a turn."] = 12.0

A string is the field's description. `escarmouche.schemas.derive` makes the request's schema from these marks. msgspec
ignores them, so a stored game loads whatever the bounds have since become.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import Annotated, Any, TypeAlias

from msgspec import Struct

from escarmouche.rules.core import limits
from escarmouche.rules.core.lengths import Point

ID_PATTERN = r"[A-Za-z0-9_.:-]{1,64}"
FARTHEST = 100_000
MOST_ARMY_POINTS = 1_000_000


class Between(Struct, frozen=True):
    """The bounds of a number."""

    least: float
    most: float


class Limit(Struct, frozen=True):
    """A stated limit on a count or on a list's length. To pass it is `too_large`, and the message says `counts`."""

    most: int
    counts: str


class LimitInAll(Struct, frozen=True):
    """A stated limit on the lists that a list's items hold under `key`, taken together."""

    key: str
    most: int
    counts: str


class Length(Struct, frozen=True):
    """The length of a list, a mapping or a text. A text is never empty. Beside a `Limit`, give only `least`."""

    most: int | None = None
    least: int = 0


class Among(Struct, frozen=True):
    """The names that a text may be, or those of an enum's that a caller may give."""

    names: tuple[str, ...]


class Pattern(Struct, frozen=True):
    """A regular expression for a whole text. `hint` is the error's message."""

    pattern: str
    hint: str


class ReadBy(Struct, frozen=True):
    """`read` turns any JSON value into the text, or raises `ValueError` with the message. `pattern` describes it."""

    read: Callable[[Any], str]
    pattern: str


class Needs(Struct, frozen=True):
    """Fields of a nested Struct that must be given here, though they have defaults."""

    names: tuple[str, ...]


class Sheet(Struct, frozen=True, kw_only=True):
    # The base of a game's character, fighter or model. A call without a game takes it with a `profile` and
    # `conditions`, and ignores the members that only a view has.

    @classmethod
    def from_shown(cls, unchecked: dict[str, Any]) -> dict[str, Any]:
        """Turns a unit as a view shows it into this sheet's fields, where the two differ."""
        return unchecked


class Mark(Enum):
    INTERNAL = auto()  # The rules keep it, and no caller gives it.
    REQUIRED = auto()  # It must be given, though it has a default.
    OPTIONAL = auto()  # It has no default, and is filled in before the Struct is made.
    NOT_NULL = auto()  # None stands for "not given", and a caller may not write null.
    ANY_JSON = auto()  # The caller's own JSON, kept as text.


INTERNAL, REQUIRED, OPTIONAL = Mark.INTERNAL, Mark.REQUIRED, Mark.OPTIONAL
NOT_NULL, ANY_JSON = Mark.NOT_NULL, Mark.ANY_JSON
AN_ID = Pattern(ID_PATTERN, "An id is 1 to 64 letters, digits and the signs _ . : -")
PATH_LIMIT = Limit(limits.PATH_POINTS, "points a path")
UNIT_LIMIT = Limit(limits.UNITS, "units")

Id: TypeAlias = Annotated[str, AN_ID]
OptionalId: TypeAlias = Annotated[Id | None, NOT_NULL]
Label: TypeAlias = Annotated[str, Length(100)]
ArmyPoints: TypeAlias = Annotated[
    int | None, Between(0, MOST_ARMY_POINTS), NOT_NULL, "What one such unit costs. No built-in profile has any."
]
Distance: TypeAlias = Annotated[float, Between(0, FARTHEST)]
Path: TypeAlias = Annotated[
    tuple[Point, ...], PATH_LIMIT, Length(least=1), "The points to pass through, without the start."
]
OwnSide: TypeAlias = Annotated[Id, OPTIONAL, "The token's own unless given. The referee must give it."]


def api_name(struct: type) -> str:
    """Its name in `openapi.yaml`. A class that is renamed keeps the released one in a ClassVar `api_name`."""
    name: str = vars(struct).get("api_name", struct.__name__)
    return name
