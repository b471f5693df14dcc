"""The state of a battle."""

from collections.abc import Collection, Iterator, Mapping
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Self, TypeAlias

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from escarmouche.rules.core import battle as core
from escarmouche.rules.core import limits, victory
from escarmouche.rules.core.battle import Fields, Pending, TableObject
from escarmouche.rules.core.caching import cached_property
from escarmouche.rules.core.errors import Invalid
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.core.measures import Route, measures_of
from escarmouche.rules.core.shapes import INTERNAL, OPTIONAL, Among, Between, Distance
from escarmouche.rules.core.table import Cover
from escarmouche.rules.core.turns import side_after
from escarmouche.rules.dbg.options import Options
from escarmouche.rules.dbg.rulebook import BOOK
from escarmouche.rules.dbg.units.fighter import Skill, Troop
from escarmouche.rules.dbg.units.own_weapons import with_own_weapons
from escarmouche.rules.dbg.units.skills import check_skills
from escarmouche.rules.dbg.units.unit import Unit

BOOK.house(
    "fixed.touch",
    "Two bases touch when their edges are `touch_gap` apart or less, with no wall or shut door between them.",
    "Deux socles sont au contact quand leurs bords sont à `touch_gap` ou moins, sans mur ni porte fermée entre eux.",
)
WHIRLED = "whirled"  # the weapon trait that forbids a shot over a friend's shoulder


class Phase(StrEnum):
    MOVEMENT = "movement"
    MELEE = "melee"
    MORALE = "morale"


class Edge(StrEnum):
    WEST = "west"
    EAST = "east"
    NORTH = "north"
    SOUTH = "south"


class GoalKind(StrEnum):
    HOLD = "hold"
    REACH = "reach"
    LOAD = "load"
    SURVIVE = "survive"


class Goal(victory.Goal, frozen=True, kw_only=True):
    """The rule `dbg.victory` says what each kind asks for."""

    kind: GoalKind
    point: Annotated[Point | None, "The centre of the circle, for `hold` and `reach` on a map."] = None
    radius: Annotated[Distance | None, "For `hold` and `reach`."] = None
    count: Annotated[int, Between(1, limits.UNITS), "Fighters in the circle, or objects loaded."] = 1

    @staticmethod
    def check_given(goal: Fields) -> None:
        needs_circle = goal["kind"] in (GoalKind.HOLD, GoalKind.REACH)
        if needs_circle and goal.get("radius") is None:
            raise Invalid("point" if goal.get("point") is None else "radius", "Needed for `hold` and `reach`.")
        for name in ("point", "radius"):
            if not needs_circle and goal.get(name) is not None:
                raise Invalid(name, "Only for `hold` and `reach`.")


HomeEdge: TypeAlias = Annotated[
    Edge, "Where its fighters retreat to: the nearest to them unless given. `north` is y = 0."
]


class Side(core.Side, frozen=True, kw_only=True):
    home_edge: HomeEdge = Edge.WEST
    goal: Goal | None = None
    tested_for_losses: bool = False


class Chest(TableObject, frozen=True, kw_only=True):
    """It lies at `position`, and goes along with the fighter who carries it or on whose mount it is loaded."""

    kind: Annotated[str, Among(("chest",))] = "chest"
    position: Annotated[Point, OPTIONAL]
    carried_by: Annotated[str | None, INTERNAL] = None
    loaded_on: Annotated[str | None, INTERNAL] = None

    @property
    def holder(self) -> str | None:
        return self.carried_by or self.loaded_on


class Window(Struct, frozen=True, kw_only=True):
    """A stretch of the path, as lengths along it with both ends included, on which `unit` may shoot at `target`.
    `hit_chance` supposes that he declares no skill."""

    unit: str
    target: str
    start: float = field(name="from")
    end: float = field(name="to")
    cover: Cover
    hit_chance: float


class PlannedShot(Struct, frozen=True, kw_only=True):
    at: float
    unit: str
    target: str
    cover: Cover
    skill: Skill | None = None
    distance: float | None = None  # if the players measured it
    ball: bool = False


class March(Struct, frozen=True, kw_only=True):
    """A move that is declared and not yet made. Its fighters stand at its start until every side has answered."""

    unit: str
    companion: str | None = None
    line: tuple[Point, ...]
    answered: tuple[str, ...] = ()
    shots: tuple[PlannedShot, ...] = ()
    # With entered measures, these stand for `line`.
    distance: float | None = None
    cost: float | None = None
    in_contact: Mapping[str, tuple[str, ...]] = {}  # by mover

    @classmethod
    def along(cls, routes: Mapping[str, Route]) -> Self:
        """From each mover's route, the leader's first."""
        leader, *companions = routes
        route = routes[leader]
        march = cls(unit=leader, companion=companions[0] if companions else None, line=route.line)
        if route.in_contact is None:  # on a map
            return march
        in_contact = {mover: own.in_contact or () for mover, own in routes.items()}
        return replace(march, distance=route.length, cost=route.cost, in_contact=in_contact)

    @property
    def movers(self) -> tuple[str, ...]:
        return (self.unit, self.companion) if self.companion else (self.unit,)

    @property
    def start(self) -> Point:
        return self.line[0]

    @property
    def path(self) -> tuple[Point, ...]:
        return self.line[1:]


class Question(Pending, frozen=True, kw_only=True):
    """`kind` is `defensive_fire`: `mover`, who stands at `origin`, is about to follow `path`, with `companion` beside
    him in a paired move. Only the side that is asked sees its `windows`. With entered measures, `path` is
    empty and `origin` means nothing: the move is `distance` long, and ends touching `in_contact`. Each fighter who can
    still shoot then has one window, whose `hit_chance` supposes short range and no cover."""

    mover: str
    companion: str | None = None
    origin: Point
    path: tuple[Point, ...]
    windows: tuple[Window, ...] = ()
    distance: float | None = None
    in_contact: tuple[str, ...] = ()


class Battle(core.Battle[Unit], frozen=True, kw_only=True):
    options: Options
    sides: Mapping[str, Side]
    units: Mapping[str, Unit]
    pending: Question | None = None
    objects: Mapping[str, Chest] = {}
    order: tuple[str, ...] = ()  # this turn's, by initiative
    to_play: str | None = None  # a side
    active: str | None = None  # the fighter whose activation has begun
    march: March | None = None
    followers: tuple[str, ...] = ()  # activated with `active` by a manoeuvre, and still to finish

    unit_type: ClassVar[type[core.Unit]] = Unit

    def with_own_content(self, fields: Fields) -> Fields:
        return with_own_weapons(fields, self.weapons)

    def with_conditions_changed(self, change: core.ConditionsChange) -> Self:
        battle = super().with_conditions_changed(change)
        for unit in battle.units.values():
            missile, melee = unit.fighter.missile_weapon_conditions, unit.fighter.melee_weapon_conditions
            if missile or melee:
                missile, melee = change(missile, unit), change(melee, unit)
                fighter = replace(unit.fighter, missile_weapon_conditions=missile, melee_weapon_conditions=melee)
                battle = battle.with_unit(unit.id, fighter=fighter)
        return battle

    def check_unit(self, unit: Unit) -> None:
        check_skills(unit.fighter, self.options, unit.id)
        was_down = unit.id in self.units and not self.units[unit.id].is_standing
        if was_down and unit.is_standing:
            measures_of(self).check_place(unit)  # Somebody may have moved on to where he fell.

    def diameter_of(self, unit: Unit) -> float:
        troop = unit.fighter.troop
        if troop is Troop.INFANTRY:
            return self.options.foot_base
        return self.options.mounted_base if troop is Troop.CAVALRY else self.options.chariot_base

    @property
    def table_objects(self) -> Collection[Chest]:
        return self.objects.values()

    def with_object(self, fields: Fields) -> Self:
        return replace(self, objects={**self.objects, fields["id"]: msgspec.convert(fields, Chest)})

    def without_objects(self, ids: Collection[str]) -> Self:
        return replace(self, objects={name: chest for name, chest in self.objects.items() if name not in ids})

    def radius_of(self, unit: Unit) -> float:
        return self.diameter_of(unit) / 2

    @cached_property
    def widest_radius(self) -> float:
        return max(self.options.foot_base, self.options.mounted_base, self.options.chariot_base) / 2

    @property
    def contact_gap(self) -> float:
        return self.options.touch_gap

    @property
    def difficult_cost(self) -> float:
        return self.options.difficult_cost

    @cached_property
    def in_the_open(self) -> list[Unit]:
        """Those who stand where all can see them. Nobody else blocks sight, fixes an enemy or controls ground."""
        return [unit for unit in self.units.values() if unit.is_standing and not unit.is_hidden]

    def enemies_of(self, unit: Unit) -> Iterator[Unit]:
        return iter([other for other in self.in_the_open if other.side != unit.side])

    def steady_friends_of(self, unit: Unit) -> list[Unit]:
        """Those in the open who are not retreating, without himself."""
        friends = [other for other in self.in_the_open if other.side == unit.side and other.id != unit.id]
        return [friend for friend in friends if friend.is_steady]

    @cached_property
    def _contacts(self) -> dict[str, list[Unit]]:
        return {}

    def in_contact_with(self, unit: Unit) -> list[Unit]:
        """The enemies who fix him."""
        enemies = self._contacts.get(unit.id)
        if enemies is None:
            enemies = [] if unit.is_hidden else measures_of(self).contacts(unit)
            if enemies:
                enemies = [enemy for enemy in enemies if not enemy.is_hidden]
            self._contacts[unit.id] = enemies
        return enemies

    def is_fixed(self, unit: Unit) -> bool:
        return bool(self.in_contact_with(unit))

    def sees_over(self, looker: Unit, other: Unit) -> bool:
        """Whether he can look over another's shoulder."""
        if other.side != looker.side or looker.fighter.shoots_with(WHIRLED):
            return False
        return measures_of(self).touches(looker, other) and not self.is_fixed(other)

    def chest_of(self, unit: Unit) -> Chest | None:
        for chest in self.objects.values():
            if chest.carried_by == unit.id:
                return chest
        return None

    def with_markers(self, unit_id: str, **changes: Any) -> Self:
        return self.with_unit(unit_id, markers=replace(self.units[unit_id].markers, **changes))

    def with_chest(self, chest_id: str, **changes: Any) -> Self:
        return replace(self, objects={**self.objects, chest_id: replace(self.objects[chest_id], **changes)})

    def with_next_side(self) -> Self:
        """The next side has its go."""
        following = side_after(self.order, self.to_play or self.order[-1])
        return replace(self, to_play=following, active=None, followers=())
