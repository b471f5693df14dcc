"""The state of a fight."""

from collections.abc import Collection, Iterator, Mapping
from enum import StrEnum
from typing import Annotated, ClassVar, Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from escarmouche.rules.core import battle as core
from escarmouche.rules.core import victory
from escarmouche.rules.core.battle import Fields, Pending, TableObject
from escarmouche.rules.core.caching import cached_property
from escarmouche.rules.core.errors import Invalid
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.core.setup.battle import by_id
from escarmouche.rules.core.setup.units import with_named_weapons
from escarmouche.rules.core.shapes import OPTIONAL, Among, Distance, Id, Length
from escarmouche.rules.traveller.checks import GivenModifier
from escarmouche.rules.traveller.combat.reactions import Reaction
from escarmouche.rules.traveller.combat.strikes import CLOSE_RANGE
from escarmouche.rules.traveller.movement.allowance import DIFFICULT_COST
from escarmouche.rules.traveller.options import Options
from escarmouche.rules.traveller.shapes import Count, DamageType
from escarmouche.rules.traveller.shooting.attack_roll import Mode
from escarmouche.rules.traveller.units.character import Characteristic
from escarmouche.rules.traveller.units.unit import Unit
from escarmouche.rules.traveller.units.weapons import Weapon, WrittenDamage


class Battery(Struct, frozen=True, kw_only=True):
    """The guns in orbit that a side may call on."""

    damage: WrittenDamage
    blast: Annotated[Distance, "Radius in metres."]
    ap: Count = 0
    damage_type: DamageType = None


class GoalKind(StrEnum):
    HOLD = "hold"
    SURVIVE = "survive"


class Goal(victory.Goal, frozen=True, kw_only=True):
    kind: GoalKind
    point: Annotated[Point | None, "For `hold`, on a map."] = None
    radius: Annotated[Distance | None, "For `hold`."] = None

    @staticmethod
    def check_given(given: Fields) -> None:
        holds = given["kind"] == GoalKind.HOLD
        if holds and given.get("radius") is None:
            raise Invalid("point" if given.get("point") is None else "radius", "`hold` needs a `point` and a `radius`.")
        for name in ("point", "radius"):
            if not holds and given.get(name) is not None:
                raise Invalid(name, "Only for `hold`.")


class Side(core.Side, frozen=True, kw_only=True):
    ambush: Annotated[bool, "This side ambushes the others."] = False
    battery: Battery | None = None
    goal: Goal | None = None
    tactics: int = 0


class CrewPosition(Struct, frozen=True, kw_only=True):
    id: Id
    weapon: Weapon | None = None


class Vehicle(TableObject, frozen=True, kw_only=True):
    kind: Annotated[str, Among(("vehicle",))] = "vehicle"
    position: Annotated[Point, OPTIONAL]
    protection: Annotated[Count, "Added to its crew's."] = 0
    positions: Annotated[tuple[CrewPosition, ...], Length(20, least=1)]


def with_weapon_ids(positions: list[Fields], field: str) -> list[Fields]:
    """A weapon with no id of its own goes by its position's."""
    named = []
    for post_id, post in by_id(positions, field).items():
        if weapon := post.get("weapon"):
            post = {**post, "weapon": {**weapon, "id": weapon.get("id") or post_id}}
        named.append(post)
    return named


class CalledStrike(Struct, frozen=True, kw_only=True):
    """Ortillery on its way. It lands when the round `lands_in` ends; `margin` is by how much the check failed.
    `unit`, who called it, is null once he has left the table."""

    side: str
    unit: str | None
    point: Point
    lands_in: int
    margin: int


class Cloud(Struct, frozen=True, kw_only=True):
    """Smoke, which clears when the round `until` ends. With entered measures `point` is null."""

    point: Point | None
    radius: float
    until: int


class DroppedWeapon(Struct, frozen=True, kw_only=True):
    """A weapon on the ground. No two there have the same id. With entered measures `point` is null."""

    weapon: Weapon
    point: Point | None


class GrappleOutcome(StrEnum):
    PRONE = "prone"
    DISARM = "disarm"
    THROW = "throw"
    DAMAGE = "damage"
    WEAPON = "weapon"
    ESCAPE = "escape"
    DRAG = "drag"
    HOLD = "hold"


class Declaration(Struct, frozen=True, kw_only=True):
    """An attack whose targets are named and whose dice wait for their reactions."""

    unit: str
    targets: tuple[str, ...]
    weapon: str | None
    ranged: bool
    mode: Mode = Mode.SINGLE
    characteristic: Characteristic | None = None
    dm: int = 0
    modifiers: tuple[GivenModifier, ...] = ()
    boon: bool = False
    bane: bool = False
    reactions: dict[str, Reaction] = {}
    second_weapon: str | None = None
    point: Point | None = None  # that a blast is aimed at, in place of `targets`

    def with_reaction(self, target: str, reaction: Reaction) -> Self:
        return replace(self, reactions={**self.reactions, target: reaction})


class Subject(Struct, frozen=True, kw_only=True):
    """What a question about the real table is about, for a program that can look: its `topic`, and the unit, the door
    and the length in metres that its prompt names. `unit` is null when the question is about a point."""

    topic: str
    unit: str | None = None
    door: str | None = None
    distance: float | None = None


class Question(Pending, frozen=True, kw_only=True):
    """`kind` is `reaction` (`unit` picks one of `reactions` against `attacker`), or `bonuses` or `penalties` (the
    side places up to `count` of them on `units`, after the Leadership check of `leader`, null if he is hidden), or
    `grapple` (`unit` has beaten `opponent` by `effect` in the check that `attacker` made, and picks the outcome)."""

    attacker: str | None = None
    weapon: str | None = None
    reactions: tuple[Reaction, ...] = ()
    leader: str | None = None
    count: int | None = None
    units: tuple[str, ...] = ()
    opponent: str | None = None
    effect: int | None = None
    subject: Subject | None = None  # Only with `kind: "table"`, and never stored.


class Battle(core.Battle[Unit], frozen=True, kw_only=True):
    options: Options
    sides: Mapping[str, Side]
    pending: Question | None = None
    vehicles: Mapping[str, Vehicle]
    strikes: tuple[CalledStrike, ...] = ()
    declared: Declaration | None = None
    grapples: tuple[tuple[str, str], ...] = ()
    delays: Mapping[str, str] = {}  # for each who has put off his turn, whom he waits for
    dropped: tuple[DroppedWeapon, ...] = ()
    smoke: tuple[Cloud, ...] = ()

    unit_type: ClassVar[type[core.Unit]] = Unit

    def with_own_content(self, fields: Fields) -> Fields:
        return with_named_weapons(fields, self.weapons)

    @property
    def table_objects(self) -> Collection[Vehicle]:
        return self.vehicles.values()

    def with_object(self, fields: Fields) -> Self:
        named = {**fields, "positions": with_weapon_ids(fields["positions"], "positions")}
        return replace(self, vehicles={**self.vehicles, fields["id"]: msgspec.convert(named, Vehicle)})

    def without_objects(self, ids: Collection[str]) -> Self:
        """A crew is left standing where it is."""
        crew = [unit for unit in self.units.values() if unit.crewing and unit.crewing.vehicle in ids]
        battle = self.with_units(*[replace(unit, crewing=None) for unit in crew])
        return replace(battle, vehicles={name: it for name, it in self.vehicles.items() if name not in ids})

    def radius_of(self, unit: Unit) -> float:
        return self.options.base_diameter / 2

    @property
    def visibility_once_revealed(self) -> core.Visibility:
        return core.Visibility.MASKED if self.options.mask_revealed else core.Visibility.OPEN

    @cached_property
    def widest_radius(self) -> float:
        return self.options.base_diameter / 2

    @property
    def contact_gap(self) -> float:
        return CLOSE_RANGE

    @property
    def difficult_cost(self) -> float:
        return DIFFICULT_COST

    def with_conditions_changed(self, change: core.ConditionsChange) -> Self:
        def change_weapon(weapon: Weapon, owner: Unit | None) -> Weapon:
            return replace(weapon, conditions=change(weapon.conditions, owner))

        battle = super().with_conditions_changed(change)
        for unit in battle.units.values():
            if any(weapon.conditions for weapon in unit.character.weapons):
                weapons = tuple([change_weapon(weapon, unit) for weapon in unit.character.weapons])
                battle = battle.with_unit(unit.id, character=replace(unit.character, weapons=weapons))
        vehicles = {}
        for name, vehicle in battle.vehicles.items():
            posts = [
                replace(post, weapon=change_weapon(post.weapon, None)) if post.weapon else post
                for post in vehicle.positions
            ]
            vehicles[name] = replace(vehicle, positions=tuple(posts))
        dropped = tuple([replace(each, weapon=change_weapon(each.weapon, None)) for each in battle.dropped])
        return replace(battle, vehicles=vehicles, dropped=dropped)

    def enemies_of(self, unit: Unit) -> Iterator[Unit]:
        """Those who are still conscious."""
        return iter([other for other in self.units.values() if other.side != unit.side and other.is_standing])

    def grappling_with(self, unit: str) -> str | None:
        for one, other in self.grapples:
            if unit in (one, other):
                return other if unit == one else one
        return None
