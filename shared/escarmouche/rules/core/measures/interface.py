"""The questions that a rule may ask about where things are. Each is one that a player could answer with a tape."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Annotated, Generic, NamedTuple, Protocol, TypeAlias

from escarmouche.rules.core.battle import Battle, BattleT, Measurement, TableObject, Unit, UnitT
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.core.shapes import NOT_NULL, UNIT_LIMIT, Distance, Id
from escarmouche.rules.core.table import Cover, Door
from escarmouche.rules.core.text import Phrase, Text


class Spot(NamedTuple):
    """A bare point, such as a goal or the mark of a blast, with what players call it."""

    position: Point
    name: Text


Place: TypeAlias = Unit | TableObject | Spot
THE_POINT = Phrase("the_point", "the chosen point", "le point choisi")


def as_place(where: Unit | Point) -> Place:
    return Spot(where, THE_POINT()) if isinstance(where, tuple) else where


# The fields with which a command gives its own measures. A game on a map refuses them.
ShotDistance: TypeAlias = Annotated[Distance | None, NOT_NULL, "With entered measures: how far the target is."]
ShotCover: TypeAlias = Annotated[Cover | None, NOT_NULL, "With entered measures: the target's. `none` unless given."]
MoveDistance: TypeAlias = Annotated[Distance | None, NOT_NULL, "With entered measures, in place of `path`: its length."]
DifficultDistance: TypeAlias = Annotated[Distance | None, NOT_NULL, "The part of `distance` in difficult ground."]
InContact: TypeAlias = Annotated[
    tuple[Id, ...], UNIT_LIMIT, "With entered measures: the enemies that the unit touches at the end of its move."
]


class Sighting(Protocol):
    """What a command says of a shot."""

    @property
    def distance(self) -> float | None: ...
    @property
    def cover(self) -> Cover | None: ...


class Way(Protocol):
    """What a command says of a move: a path on the map, or what the players have measured."""

    @property
    def path(self) -> Sequence[Point]: ...
    @property
    def distance(self) -> float | None: ...
    @property
    def difficult_distance(self) -> float | None: ...
    @property
    def in_contact(self) -> tuple[str, ...]: ...


class Route(NamedTuple):
    """One unit's move. Rules read its `length` and `cost`, and copy `drawn_start` and `drawn_path` into events."""

    start: Point
    path: tuple[Point, ...]
    length: float
    cost: float
    in_contact: tuple[str, ...] | None = None  # whom it ends touching, if the players measured it; None on a map
    passes: tuple[str, ...] = ()  # the enemies that the players say it goes past, where a game's rules care

    @property
    def drawn_start(self) -> Point | None:
        return self.start if self.in_contact is None else None

    @property
    def drawn_path(self) -> tuple[Point, ...] | None:
        return self.path if self.in_contact is None else None

    @property
    def line(self) -> tuple[Point, ...]:
        return (self.start, *self.path)


class Measures(ABC, Generic[UnitT]):
    """Distances run between the nearest edges of bases.

    A question about one unit (`is_near`, `reaches`, `touches`, `reaches_door`) checks what a command claims. One with
    `among` finds something out, and answers in the order of `among`. On a real table it may become a question to a
    player, so first leave out of `among` all who do not matter.
    """

    def __init__(self, battle: Battle[UnitT]) -> None:
        self.battle = battle

    @abstractmethod
    def distance(self, one: Place, other: Place) -> float: ...

    @abstractmethod
    def look(self, looker: Place, target: Place) -> Measurement:
        """How far the target is, whether it is in sight, and its cover."""

    @abstractmethod
    def with_shot(self, battle: BattleT, shooter: Unit, target: Unit, sighting: Sighting) -> BattleT:
        """The battle with the distance and cover that a command gives, which `look` and `distance` then return."""

    @abstractmethod
    def sees(self, looker: Place, target: Place) -> bool:
        """For a command that needs sight, and neither distance nor cover."""

    @abstractmethod
    def near(self, place: Place, distance: float, among: Iterable[UnitT]) -> list[UnitT]:
        """Those within `distance`, walls or no walls."""

    @abstractmethod
    def in_reach(self, place: Place, distance: float, among: Iterable[UnitT]) -> list[UnitT]:
        """Those within `distance`, with no wall or shut door between."""

    @abstractmethod
    def overlapping(self, unit: UnitT, among: Iterable[UnitT]) -> list[UnitT]:
        """Those on whose base the unit's would lie."""

    @abstractmethod
    def contacts(self, unit: UnitT) -> list[UnitT]:
        """The standing enemies, hidden or not, whom a standing unit touches."""

    @abstractmethod
    def nearest_first(self, place: Place, among: Iterable[UnitT]) -> list[UnitT]:
        """For ranking suggestions. No rule may depend on it."""

    @abstractmethod
    def reaches_door(self, unit: UnitT, door: Door, distance: float) -> bool: ...

    @abstractmethod
    def in_doorway(self, door: Door) -> UnitT | None:
        """Somebody, standing or fallen, on whom the door would shut."""

    @abstractmethod
    def route(self, unit: UnitT, path: Sequence[Point]) -> Route:
        """How long a move is, and what it costs."""

    @abstractmethod
    def route_of(self, unit: UnitT, way: Way) -> Route:
        """The move that a command describes. Raises `Invalid` for the fields of the other way of measuring."""

    @abstractmethod
    def position_of(self, place: Place) -> Point | None:
        """For events and views."""

    @abstractmethod
    def check_place(self, unit: UnitT) -> None:
        """Raises `Invalid` if the unit could not stand where it says."""

    @abstractmethod
    def check_on_table(self, point: Point, field: str) -> None: ...

    def point_of(self, place: Place) -> Point:
        """For the state, which stores a point for every object and mark. Without a map it is `NOWHERE`."""
        return place.position

    def any_near(self, place: Place, distance: float, among: Iterable[UnitT]) -> bool:
        """Whether `near` would find anybody, when it does not matter whom."""
        return bool(self.near(place, distance, among))

    def is_near(self, unit: UnitT, place: Place, distance: float) -> bool:
        return bool(self.near(place, distance, [unit]))

    def reaches(self, unit: UnitT, place: Place, distance: float) -> bool:
        return bool(self.in_reach(place, distance, [unit]))

    def touches(self, unit: UnitT, other: UnitT) -> bool:
        """Friend or enemy."""
        return self.reaches(unit, other, self.battle.contact_gap)
