"""Declaring a move. `under_way.py` then carries it out, through whatever fire it draws."""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from msgspec.structs import replace

from escarmouche.rules.core.command import Forecast
from escarmouche.rules.core.events import Narrator
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.core.measures import Route
from escarmouche.rules.core.measures.interface import DifficultDistance, InContact, MoveDistance
from escarmouche.rules.core.movement import move_forecast
from escarmouche.rules.core.secrecy import reveal
from escarmouche.rules.core.shapes import PATH_LIMIT
from escarmouche.rules.core.text import Text
from escarmouche.rules.dbg.action import Action
from escarmouche.rules.dbg.activation import activate, check_may_activate
from escarmouche.rules.dbg.bot.moves import suggest_measured_moves, suggest_paths
from escarmouche.rules.dbg.measures import measures_of
from escarmouche.rules.dbg.movement.allowance import ALLOWANCE
from escarmouche.rules.dbg.movement.legality import (
    check_affordable,
    check_free_to_move,
    check_way_is_clear,
    declared_route,
    move_left,
    party_of,
)
from escarmouche.rules.dbg.movement.terrain import ZONE
from escarmouche.rules.dbg.state import Battle, March
from escarmouche.rules.dbg.units.unit import Unit


class Move(Action, frozen=True, kw_only=True):
    operation: ClassVar[str] = "movement/move"
    path: Annotated[tuple[Point, ...], PATH_LIMIT, "The points to pass through, without the start."] = ()
    distance: MoveDistance = None
    difficult_distance: DifficultDistance = None
    in_contact: InContact = ()

    def check(self, battle: Battle) -> Route:
        unit = battle.units[self.unit]
        route = declared_route(battle, unit, self)
        check_free_to_move(battle, unit)
        check_may_activate(battle, unit)
        check_affordable(unit, route.cost, move_left(battle, unit), ALLOWANCE)
        check_way_is_clear(battle, party_of(unit), route, ZONE)
        return route

    def execute(self, battle: Battle, route: Route, narrator: Narrator) -> Battle:
        unit = battle.units[self.unit]
        battle = reveal(activate(battle, unit), unit.id, narrator)
        return replace(battle, march=March.along({unit.id: route}))

    def forecast(self, battle: Battle) -> Forecast:
        unit, measures = battle.unit(self.unit), measures_of(battle)
        is_free = unit.is_steady and not battle.is_fixed(unit)
        left = move_left(battle, unit) if is_free else 0.0
        route = declared_route(battle, unit, self)
        legal = measures.legal_part(party_of(unit), route, left)
        return move_forecast(route.cost, left, legal.line)

    @classmethod
    def suggestions(cls, battle: Battle, unit: Unit, at_length: bool) -> Iterable[tuple[Action, Text]]:
        if battle.tape is not None:
            for in_contact, label in suggest_measured_moves(battle, unit):
                yield cls(unit=unit.id, distance=move_left(battle, unit), in_contact=in_contact), label
            return
        for path, label in suggest_paths(battle, unit, at_length):
            yield cls(unit=unit.id, path=path), label
