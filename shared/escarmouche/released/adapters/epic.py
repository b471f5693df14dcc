"""For `rules.epic`, its schemas and its service modules."""

from collections.abc import Iterable, Sequence
from functools import partial
from operator import attrgetter
from typing import Any, NamedTuple

from msgspec.structs import replace

from escarmouche.released.adapters.core import offer_ideas
from escarmouche.rules.core.battle import Measurement
from escarmouche.rules.core.command import Command
from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.events import Narrator
from escarmouche.rules.core.geometry.indexes import terrain_of
from escarmouche.rules.core.geometry.plane import Line
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.core.measures import Route, as_place
from escarmouche.rules.core.text import Text
from escarmouche.rules.epic.action import Activation
from escarmouche.rules.epic.actions.orders import GiveOrders
from escarmouche.rules.epic.content import PROFILES, SCENARIOS
from escarmouche.rules.epic.measures import ground, measures_of
from escarmouche.rules.epic.movement.legality import ModelMove, check_moves
from escarmouche.rules.epic.shooting.fire_roll import FireOutcome
from escarmouche.rules.epic.shooting.shot import check_shot
from escarmouche.rules.epic.state import Battle
from escarmouche.rules.epic.units.model import Model
from escarmouche.rules.epic.units.orders import Order
from escarmouche.rules.epic.units.unit import Unit, UnitStatus
from escarmouche.schemas import fields
from escarmouche.schemas.base import Strict, extended
from escarmouche.schemas.derive import fields_of, schema_of

COLUMNS = ("move", "save", "assault", "attacks", "to_hit", "range", "save_modifier")
MARINE, BOY, GUARDIAN, GUARDSMAN = "tactical_marine", "ork_boy", "guardian", "guardsman"
INFANTRY = {name: PROFILES[name] for name in (MARINE, BOY, GUARDIAN, GUARDSMAN)}
BIKE_RAID = SCENARIOS["bike-raid"].game
OUTRIDERS = SCENARIOS["outriders"].game


def is_indoors(self: Battle, point: Point) -> bool:
    return ground.is_indoors(self, point)


def measure(self: Battle, start: Unit | Point, end: Unit | Point) -> Measurement:
    return measures_of(self).look(as_place(start), as_place(end))


def touch(self: Battle, one: Unit, other: Unit) -> bool:
    return measures_of(self).touches(one, other)


def touching(self: Battle, unit: Unit) -> list[Unit]:
    return measures_of(self).contacts(unit)


def act(self: Activation, battle: Battle, narrator: Narrator) -> Battle:
    """The command, without ending the formation's go."""
    after = Command.play(self, battle, narrator).with_formation(self.formation, done=False)
    return replace(after, next_side=battle.next_side)


def _ideas(cls: type[Activation], battle: Battle, formation: str) -> Iterable[tuple[Command[Battle], Text]]:
    return cls.suggestions(battle, battle.rosters[formation][0], at_length=False)


ideas: Any = classmethod(_ideas)


def _play_by_act(subclass: Any) -> None:
    def play(self: Any, battle: Battle, narrator: Narrator) -> Any:
        self.check_due(battle)
        return self.end_activation(self.act(battle, narrator))

    if "play" not in vars(subclass):
        subclass.play = play


OVERRIDES = {"act": _play_by_act, "ideas": partial(offer_ideas, actor=attrgetter("formation"))}


class Stride(NamedTuple):
    unit: Unit
    line: Line
    crew_lines: Sequence[Line] = ()


def planned(battle: Battle, formation: str, order: Order, moves: Sequence[ModelMove]) -> list[Stride]:
    def line_of(route: Route) -> Line:
        return list(route.line) if route.length else [route.start]

    plan = check_moves(battle, formation, order, moves)
    return [Stride(unit, line_of(route), [line_of(each) for each in crew]) for unit, route, crew in plan]


class Aimed(NamedTuple):
    shooter: Unit
    target: Unit
    resolution: Resolution[FireOutcome]


def aimed(battle: Battle, shooter: Unit, target: Unit) -> Aimed:
    return Aimed(shooter, target, check_shot(battle, shooter, target).resolution)


def at_end(unit: Unit, move: ModelMove) -> Unit:
    position = move.path[-1] if move.path else unit.position
    return replace(unit, position=position, status=UnitStatus.ABANDONED if move.dismount else unit.status)


def morale(**options: Any) -> fields.Whole:
    return fields.Whole(1, 20, "The roll that passes a morale test.", **options)


class GivenModel(fields.One):
    def __init__(self, *needed: str) -> None:
        super().__init__(schema_of(Model), needs=needed, required=True)


OrdersSchema = extended(
    Strict, "OrdersSchema", whose=fields.Id(data_key="side", attribute="side"), own=fields_of(GiveOrders, "orders")
)


def cost_of(battle: Battle, line: Line) -> float:
    return terrain_of(battle.table).cost(line, battle.difficult_cost)


def audience_of(battle: Battle, formation: str) -> tuple[str, ...] | None:
    return None if battle.is_in_sight(formation) else (battle.side_of(formation),)
