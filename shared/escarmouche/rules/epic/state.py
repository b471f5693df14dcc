"""The state of a battle."""

from collections.abc import Collection, Mapping
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Self

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from escarmouche.rules.core import battle as core
from escarmouche.rules.core.battle import Fields, TableObject
from escarmouche.rules.core.caching import cached_property
from escarmouche.rules.core.errors import Invalid
from escarmouche.rules.core.events import Event
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.core.measures import Route
from escarmouche.rules.core.setup.units import with_named_weapons
from escarmouche.rules.core.shapes import OPTIONAL, Among, Between, Distance
from escarmouche.rules.core.table import Cover
from escarmouche.rules.epic.measures import measures_of
from escarmouche.rules.epic.options import Options
from escarmouche.rules.epic.rulebook import BOOK
from escarmouche.rules.epic.units.model import Kind
from escarmouche.rules.epic.units.orders import Order
from escarmouche.rules.epic.units.unit import Unit, UnitStatus

BOOK.house(
    "contact",
    "Two enemies touch when their bases are `contact_gap` apart at most, with no wall or shut door between them.",
    "Deux ennemis sont au contact si leurs socles sont à `contact_gap` au plus, sans mur ni porte fermée entre eux.",
)


class Phase(StrEnum):
    ORDERS = "orders"
    MOVEMENT = "movement"
    FIRST_FIRE = "first_fire"
    CLOSE_COMBAT = "close_combat"
    ADVANCE_FIRE = "advance_fire"
    END = "end"


class Formation(Struct, frozen=True, kw_only=True):
    """A formation's state. Its models and its side are found from the units that name it."""

    order: Order | None = None
    revealed: bool = False  # whether the other sides know its order
    done: bool = False  # whether it has had its go in this phase
    falling_back: bool = False
    demoralised: bool = False
    overwatched: bool = False  # whether it has spent this turn's fire on a moving enemy


UNTOUCHED = Formation()


class Side(core.Side, frozen=True, kw_only=True):
    strategy: Annotated[int, Between(0, 100), "The higher value has more initiative chits."] = 0


class Objective(TableObject, frozen=True, kw_only=True):
    kind: Annotated[str, Among(("objective",))] = "objective"
    position: Annotated[Point, OPTIONAL]
    radius: Annotated[Distance | None, "The option `objective_radius` unless given."] = None
    points: Annotated[int, Between(0, 1_000)] = 1


class Stride(Struct, frozen=True):
    """One model's part in a move. Each of a crew that dismounts has a route of his own."""

    route: Route
    crew_routes: tuple[Route, ...] = ()


class PlannedShot(Struct, frozen=True, kw_only=True):
    at: float
    unit: str
    target: str
    weapon: str | None
    distance: float
    cover: Cover


class Window(Struct, frozen=True, kw_only=True):
    """A stretch of the path of `target`, as lengths along it with both ends included, on which `unit` may shoot at it.
    `hit_chance` is that of one attack. With entered measures it is the whole path, and supposes no cover."""

    unit: str
    target: str
    weapon: str | None
    start: float = field(name="from")
    end: float = field(name="to")
    cover: Cover
    hit_chance: float


class March(Struct, frozen=True, kw_only=True):
    """A move that is declared and not yet made. Its models stand at their start until every side has answered."""

    side: str
    formation: str
    strides: Mapping[str, Stride]  # by unit
    answered: tuple[str, ...] = ()
    shots: tuple[PlannedShot, ...] = ()
    windows: tuple[Window, ...] = ()  # of the side that is being asked


class Battle(core.Battle[Unit], frozen=True, kw_only=True):
    options: Options
    sides: Mapping[str, Side]
    objectives: tuple[Objective, ...] = ()
    formations: Mapping[str, Formation] = {}
    cup: tuple[str, ...] = ()  # the side of each chit not yet drawn
    initiative: str | None = None
    next_side: str | None = None  # whose go it is, if it has anything left to do
    to_play: tuple[str, ...] = ()  # kept, because a view cannot work it out from what it may see
    march: March | None = None

    unit_type: ClassVar[type[core.Unit]] = Unit

    @property
    def coherency(self) -> float:
        return self.options.coherency

    def with_own_content(self, fields: Fields) -> Fields:
        fields = with_named_weapons(fields, self.weapons)
        name = fields.get("infantry", {}).get("profile")
        if name not in self.profiles:
            return fields
        given = {key: value for key, value in fields["infantry"].items() if key != "profile"}
        return {**fields, "infantry": {**self.profiles[name], **given}}

    def with_conditions_changed(self, change: core.ConditionsChange) -> Self:
        def changed(unit: Unit) -> Unit:
            model = unit.model
            weapons = tuple([replace(each, conditions=change(each.conditions, unit)) for each in model.weapons])
            own = change(model.weapon_conditions, unit)
            return replace(unit, model=replace(model, weapons=weapons, weapon_conditions=own))

        battle = super().with_conditions_changed(change)
        armed = [unit for unit in battle.units.values() if unit.model.weapons or unit.model.weapon_conditions]
        return battle.with_units(*map(changed, armed))

    def diameter_of(self, unit: Unit) -> float:
        kind = unit.model.kind
        if kind is Kind.INFANTRY:
            return self.options.infantry_base
        if kind is Kind.LIGHT_VEHICLE:
            return self.options.light_vehicle_base
        return self.options.heavy_vehicle_base

    @property
    def table_objects(self) -> Collection[Objective]:
        return self.objectives

    def with_object(self, fields: Fields) -> Self:
        return replace(self, objectives=(*self.objectives, msgspec.convert(fields, Objective)))

    def without_objects(self, ids: Collection[str]) -> Self:
        return replace(self, objectives=tuple([each for each in self.objectives if each.id not in ids]))

    def radius_of(self, unit: Unit) -> float:
        return self.diameter_of(unit) / 2

    @cached_property
    def widest_radius(self) -> float:
        return max(self.options.infantry_base, self.options.light_vehicle_base, self.options.heavy_vehicle_base) / 2

    @property
    def contact_gap(self) -> float:
        return self.options.contact_gap

    @property
    def difficult_cost(self) -> float:
        return self.options.difficult_cost

    def check_unit(self, unit: Unit) -> None:
        unit.model.check_weapons()
        for other in self.units.values():
            if other.formation == unit.formation and other.side != unit.side and other.id != unit.id:
                raise Invalid("formation", f"Another side has a formation {unit.formation}.")
        if unit.is_standing and unit.model.is_vehicle and measures_of(self).is_indoors(unit):
            raise Invalid("position", f"The vehicle {unit.id} would be inside a building.")
        was_down = unit.id in self.units and not self.units[unit.id].is_standing
        if was_down and unit.is_standing:
            measures_of(self).check_place(unit)  # Somebody may have moved on to the wreck.
        if unit.is_hidden and (crewman := self.betrayers.get(unit.id)):
            raise Invalid("visibility", f"Its crewman {crewman.id} is in view, and gives it away. Hide him first.")

    @cached_property
    def betrayers(self) -> dict[str | None, Unit]:
        """By vehicle, a crewman in view from whom the other sides would learn its id."""
        crewmen = [unit for unit in self.units.values() if unit.from_vehicle and not unit.is_hidden]
        return {man.from_vehicle: man for man in crewmen if man.names_its_vehicle()}

    @cached_property
    def rosters(self) -> dict[str, list[Unit]]:
        """Every unit that each formation has had."""
        rosters: dict[str, list[Unit]] = {}
        for unit in self.units.values():
            rosters.setdefault(unit.formation, []).append(unit)
        return rosters

    @cached_property
    def in_play(self) -> dict[str, list[Unit]]:
        """The formations that have a model left, with those models."""
        in_play = {}
        for name, roster in self.rosters.items():
            if members := [unit for unit in roster if unit.is_standing]:
                in_play[name] = members
        return in_play

    def formation(self, name: str) -> Formation:
        return self.formations.get(name, UNTOUCHED)

    def side_of(self, formation: str, field: str = "formation") -> str:
        if formation not in self.rosters:
            raise Invalid(field, f"This game has no formation {formation}.")
        return self.rosters[formation][0].side

    def members(self, formation: str) -> list[Unit]:
        return self.in_play.get(formation, [])

    def formations_of(self, side: str) -> list[str]:
        return [name for name, members in self.in_play.items() if members[0].side == side]

    def enemy_formations(self, side: str) -> list[str]:
        return [name for name, members in self.in_play.items() if members[0].side != side]

    def is_in_sight(self, formation: str) -> bool:
        """Whether the other sides know that it is there."""
        return any(not unit.is_hidden for unit in self.members(formation))

    def group_named_in(self, event: Event) -> list[str]:
        formation = getattr(event, "formation", None)  # The core's own events have no such member.
        return [unit.id for unit in self.members(formation)] if formation else []

    def enemies_of(self, side: str) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.side != side and unit.status is UnitStatus.ACTIVE]

    def with_formation(self, name: str, **changes: Any) -> Self:
        return replace(self, formations={**self.formations, name: replace(self.formation(name), **changes)})
