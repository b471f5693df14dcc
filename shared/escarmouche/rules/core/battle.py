"""The state that every game has. A ruleset extends these types; all of it is stored, so no field is ever renamed."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Generic, Self, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from escarmouche.rules.core.caching import cached_property
from escarmouche.rules.core.context import AS_IT_IS
from escarmouche.rules.core.dice.conditions import (
    Conditions,
    Finder,
    finder_for_game,
    finder_in_force,
    under_conditions,
)
from escarmouche.rules.core.errors import Invalid
from escarmouche.rules.core.events import Event
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.core.shapes import ANY_JSON, INTERNAL, OPTIONAL, ArmyPoints, Id, Label
from escarmouche.rules.core.table import Cover, Door, Table
from escarmouche.rules.core.tape import Asks, TableQuestion, Tape
from escarmouche.rules.core.text import Text
from escarmouche.rules.core.versions import UNCORRECTED, in_force, version_in_force

Fields: TypeAlias = Mapping[str, Any]  # a JSON object whose shape has been checked


class Status(StrEnum):
    SETUP = "setup"
    ACTIVE = "active"
    FINISHED = "finished"


class Ending(StrEnum):
    RULES = "rules"
    REFEREE = "referee"


class StandingOrder(StrEnum):
    ASK = "ask"
    AUTO = "auto"
    NEVER = "never"


class Visibility(StrEnum):
    OPEN = "open"
    MASKED = "masked"
    HIDDEN = "hidden"


_HIDDEN = Visibility.HIDDEN  # Python 3.11 is slow to look up a member, and this one is asked for all the time.


class Side(Struct, frozen=True, kw_only=True):
    id: Id
    name: Annotated[Label, OPTIONAL]
    reactions: Annotated[StandingOrder, "The side's standing order."] = StandingOrder.ASK
    conceded: Annotated[bool, INTERNAL] = False


class Unit(Struct, frozen=True, kw_only=True, dict=True):
    id: Id
    side: Id
    position: Point
    meta: Annotated[str | None, ANY_JSON] = None  # JSON text, so that nothing here looks inside it
    reactions: Annotated[StandingOrder | None, "Its own standing order. Null follows its side's."] = None
    visibility: Annotated[
        Visibility, "To the other sides. `masked` hides its statistics; `hidden`, that it is there."
    ] = Visibility.OPEN
    army_points: ArmyPoints = None
    conditions: Conditions = ()

    profiles: ClassVar[Mapping[str, Fields]] = {}

    @classmethod
    def from_fields(cls, fields: Fields, turn: int) -> Self:
        """The unit that a caller's fields describe, made in that turn. Raises `Invalid` with a path inside them."""
        raise NotImplementedError

    @classmethod
    def over_profile(cls, profile: Fields, fields: Fields) -> Fields:
        """A caller's fields, before they are laid over a profile's. A game may adjust them to suit the profile."""
        return fields

    def with_fields(self, fields: Fields, turn: int) -> Self:
        """This unit after a referee's edit, made in that turn."""
        raise NotImplementedError

    @property
    def name(self) -> str:
        return self.id

    @property
    def is_standing(self) -> bool:
        """The fallen stay on the table, and take no room."""
        return True

    @property
    def origin(self) -> str:
        """Its own id, or for a crew on foot its vehicle's. A seat that had the vehicle has the crew."""
        return self.id

    @property
    def is_hidden(self) -> bool:
        return self.visibility is _HIDDEN


class TableObject(Struct, frozen=True, kw_only=True):
    """Something on the table that is not a unit: a vehicle, a chest, an objective."""

    id: Id
    kind: str
    name: Label | None = None
    position: Point

    @property
    def title(self) -> str:
        return self.name or self.id


class DoorState(Struct, frozen=True):
    open: bool
    locked: bool


class Pending(Struct, frozen=True, kw_only=True):
    """A decision that a side owes before play goes on. With `kind: "table"` it is a question about the real table:
    `prompt` is for the player, and `asks` says whether the answer is some of `among`, a distance, or yes or no."""

    id: str
    kind: str
    side: str
    unit: str | None = None
    # Only with `kind: "table"`. The view fills these in from the tape, and they are never stored.
    prompt: Text | None = None
    asks: Asks | None = None
    among: tuple[str, ...] = ()


class Waiting(Struct, frozen=True):
    """Who may play. `unit` is null when the side chooses."""

    side: str
    unit: str | None = None


class Measurement(Struct, frozen=True):
    """The distance between the nearest base edges, whether the first sees the second, and the second's cover."""

    distance: float
    sight: bool
    cover: Cover


UnitT = TypeVar("UnitT", bound=Unit)
ConditionsChange: TypeAlias = Callable[[Conditions, Unit | None], Conditions]  # is given the unit that has them


class Battle(Struct, Generic[UnitT], frozen=True, kw_only=True, dict=True):
    table: Table
    options: Struct
    sides: Mapping[str, Side]
    units: Mapping[str, UnitT]
    doors: Mapping[str, DoorState]
    ending: Ending = Ending.RULES
    last_turn: int | None = None
    status: Status = Status.SETUP
    winner: str | None = None
    turn: int = 0
    phase: str = "setup"
    pending: Pending | None = None
    rules_version: int = 1
    corrected: bool = False  # false only in a game that release 0.1.0 made
    ready_check: bool = False
    sides_ready: tuple[str, ...] = ()
    draw_offers: tuple[str, ...] = ()  # the sides whose offer stands
    tape: Tape | None = None  # in place of the map, when the players measure
    profiles: Mapping[str, dict[str, Any]] = {}  # the game's own, as its maker wrote them
    weapons: Mapping[str, dict[str, Any]] = {}
    army_points_limit: int | None = None
    conditions: Conditions = ()  # on the rolls of every unit
    table_edited: bool = False  # whether its walls or areas may differ from those of version 0

    unit_type: ClassVar[type[Unit]]

    def under_its_rules(self) -> AbstractContextManager[None]:
        """Puts in force its version of the rules, and its conditions."""
        finder = self._conditions_finder
        if finder is not finder_in_force():
            return _both(self.under_its_version(), under_conditions(finder))
        return self.under_its_version()

    def under_its_version(self) -> AbstractContextManager[None]:
        version = self.rules_version if self.corrected else UNCORRECTED
        return AS_IT_IS if version == version_in_force() else in_force(version)

    @cached_property
    def _conditions_finder(self) -> Finder | None:
        by_unit: dict[str | None, Conditions] = {it.id: it.conditions for it in self.units.values() if it.conditions}
        return finder_for_game(self.conditions, by_unit) if self.conditions or by_unit else None

    def with_conditions_changed(self, change: ConditionsChange) -> Self:
        """Every list of conditions goes through `change`. A game whose weapons have them adds those."""
        affected = [unit for unit in self.units.values() if unit.conditions]
        battle = replace(self, conditions=change(self.conditions, None))
        return battle.with_units(*[replace(unit, conditions=change(unit.conditions, unit)) for unit in affected])

    @property
    def sides_not_ready(self) -> list[str]:
        """The sides that a ready check still waits for."""
        if not self.ready_check or self.status is not Status.SETUP:
            return []
        return [side.id for side in self.sides.values() if side.id not in self.sides_ready and not side.conceded]

    def radius_of(self, unit: UnitT) -> float:
        """Of its base."""
        raise NotImplementedError

    @cached_property
    def widest_radius(self) -> float:
        """No base is wider. A game whose options say so can answer without looking at its units."""
        return max(map(self.radius_of, self.units.values()), default=0.0)

    @property
    def table_question(self) -> TableQuestion | None:
        """The open question about the real table. It is answered before `pending`, which stays open meanwhile."""
        return self.tape.held.question if self.tape and self.tape.held else None

    @property
    def visibility_once_revealed(self) -> Visibility:
        return Visibility.OPEN

    @property
    def contact_gap(self) -> float:
        """Two bases touch when their edges are no further apart than this, with no wall between."""
        return 0.0

    @property
    def difficult_cost(self) -> float:
        """Difficult ground costs so many times its length."""
        return 1.0

    @property
    def coherency(self) -> float | None:
        """The widest gap between the bases of a formation, in a game that has formations."""
        return None

    def with_own_content(self, fields: Fields) -> Fields:
        """A unit's fields, with any name of one of this game's own `weapons` or `profiles` replaced by its numbers."""
        return fields

    @property
    def table_objects(self) -> Collection[TableObject]:
        """A game that has objects, and lets the referee edit them, overrides this and the next two."""
        return ()

    def with_object(self, fields: Fields) -> Self:
        raise NotImplementedError

    def without_objects(self, ids: Collection[str]) -> Self:
        return self

    def check_unit(self, unit: UnitT) -> None:
        """Raises if this battle's options forbid a unit that has just been made or edited."""

    @cached_property
    def open_doors(self) -> frozenset[str]:
        return frozenset([door for door, state in self.doors.items() if state.open])

    @cached_property
    def hidden_units(self) -> list[UnitT]:
        return [unit for unit in self.units.values() if unit.visibility is _HIDDEN]

    def group_named_in(self, event: Event) -> list[str]:
        """The ids of the units that an event names as one, such as a formation's."""
        return []

    def known_to(self, side: str | None) -> Self:
        """This battle without the hidden units of the other sides."""
        if not self.hidden_units:
            return self
        known = {name: unit for name, unit in self.units.items() if unit.side == side or not unit.is_hidden}
        if len(known) == len(self.units):
            return self
        pending = self.pending
        if pending and pending.unit and pending.unit not in known:
            pending = replace(pending, unit=None)
        return replace(self, units=known, pending=pending)

    def unit(self, unit_id: str, field: str = "unit") -> UnitT:
        if unit_id not in self.units:
            raise Invalid(field, f"This game has no unit {unit_id}.")
        return self.units[unit_id]

    def side(self, side_id: str, field: str = "side") -> Side:
        if side_id not in self.sides:
            raise Invalid(field, f"This game has no side {side_id}. Its sides are {', '.join(self.sides)}.")
        return self.sides[side_id]

    def door(self, door_id: str, field: str = "door") -> Door:
        """The door as it now stands."""
        if door_id not in self.doors:
            raise Invalid(field, f"This game has no door {door_id}.")
        state = self.doors[door_id]
        return replace(self.table.doors_by_id[door_id], open=state.open, locked=state.locked)

    def units_of(self, side: str) -> Iterator[UnitT]:
        return iter([unit for unit in self.units.values() if unit.side == side])

    def standing_order_of(self, unit: UnitT) -> StandingOrder:
        return unit.reactions or self.sides[unit.side].reactions

    def with_units(self, *changed: UnitT) -> Self:
        if not changed:
            return self
        units = dict(self.units)
        for unit in changed:
            units[unit.id] = unit
        return replace(self, units=units)

    def with_unit(self, unit_id: str, **changes: Any) -> Self:
        return self.with_units(replace(self.units[unit_id], **changes))

    def with_side(self, side_id: str, **changes: Any) -> Self:
        return replace(self, sides={**self.sides, side_id: replace(self.sides[side_id], **changes)})

    def with_door(self, door_id: str, **changes: bool) -> Self:
        return replace(self, doors={**self.doors, door_id: replace(self.doors[door_id], **changes)})


@contextmanager
def _both(outer: AbstractContextManager[None], inner: AbstractContextManager[None]) -> Iterator[None]:
    with outer, inner:
        yield


BattleT = TypeVar("BattleT", bound=Battle[Any])
