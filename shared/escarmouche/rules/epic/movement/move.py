"""Declaring a formation's move. `under_way.py` then carries it out, through whatever fire it draws."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from escarmouche.rules.core.command import Forecast
from escarmouche.rules.core.errors import Refused, inside
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.movement import move_forecast
from escarmouche.rules.core.secrecy import reveal
from escarmouche.rules.core.shapes import UNIT_LIMIT
from escarmouche.rules.core.text import Text, Words
from escarmouche.rules.epic.action import Activation
from escarmouche.rules.epic.bot.moves import find_retreats, suggest_moves
from escarmouche.rules.epic.events import Event
from escarmouche.rules.epic.measures import measures_of
from escarmouche.rules.epic.movement.dismount import allowance_on_foot, why_not_dismount
from escarmouche.rules.epic.movement.fall_back import GIVE_GROUND
from escarmouche.rules.epic.movement.legality import (
    ModelMove,
    PlannedMove,
    after_moves,
    check_moves,
    declared_crew_routes,
    declared_route,
    move_left,
)
from escarmouche.rules.epic.movement.under_way import start_march
from escarmouche.rules.epic.rulebook import BOOK
from escarmouche.rules.epic.secrecy import reveal_order
from escarmouche.rules.epic.state import Battle, March, Phase, Stride
from escarmouche.rules.epic.units.on_foot import make_crewman
from escarmouche.rules.epic.units.orders import Order
from escarmouche.rules.epic.units.unit import Unit

STANDS = BOOK.phrase("stands", "{formation}: no move.", "{formation} : pas de mouvement.")
STAND = BOOK.phrase("choice.stand", "{formation}: stand still", "{formation} : rester sur place")


class Stood(Event, frozen=True, kw_only=True):
    type: Literal["stood"] = always("stood")
    side: str
    formation: str


class Move(Activation, frozen=True, kw_only=True):
    operation: ClassVar[str] = "movement/move"
    phases: ClassVar[tuple[Phase, ...]] = (Phase.MOVEMENT,)
    nothing_to_do: ClassVar[Words] = Words("has no move left in this turn.", "n’a plus de mouvement ce tour-ci.")
    moves: Annotated[
        tuple[ModelMove, ...], UNIT_LIMIT, "Models that are left out stay where they are. An empty list stands still."
    ]

    @classmethod
    def is_due(cls, battle: Battle, formation: str) -> bool:
        state = battle.formation(formation)
        return state.order is not None and not state.done

    def check(self, battle: Battle) -> list[PlannedMove]:
        self.check_due(battle)
        name = self.formation
        order = _order_of(battle, name)
        known = battle.known_to(self.side_in(battle))
        self.members_named(known, [move.unit for move in self.moves], "moves")
        plan = check_moves(known, name, order, self.moves)
        if not plan and order is Order.FALL_BACK and any(find_retreats(known, name)):
            raise Refused(GIVE_GROUND, f"{name} must fall back.", f"{name} doit se replier.")
        return plan

    def execute(self, battle: Battle, plan: list[PlannedMove], narrator: Narrator) -> Battle:
        name = self.formation
        for move in plan:
            battle = reveal(battle, move.unit.id, narrator)
        battle = reveal_order(battle, name, narrator)
        if plan:
            strides = {move.unit.id: Stride(move.route, tuple(move.crew_routes)) for move in plan}
            battle = start_march(battle, March(side=self.side_in(battle), formation=name, strides=strides), narrator)
        else:
            narrator.tell(Stood(summary=STANDS(formation=name), side=battle.side_of(name), formation=name))
        return self.end_activation(battle)

    def forecast(self, battle: Battle) -> Forecast:
        """Of the last path in the command, a model's or a crewman's: the one that a screen is drawing."""
        self.members_named(battle, [move.unit for move in self.moves], "moves")
        if not self.moves:
            return Forecast(cost=0, legal_path=())
        order = _order_of(battle, self.formation)
        routes = {}
        for index, move in enumerate(self.moves):
            with inside(f"moves.{index}"):
                routes[move] = declared_route(battle, move)
        after = after_moves(battle, routes)
        last = self.moves[-1]
        unit, route = battle.units[last.unit], routes[last]
        most = move_left(battle, unit, order) if unit.is_standing else 0
        crew_routes = declared_crew_routes(after, last)
        if most and crew_routes and not why_not_dismount(unit.model, order, battle.options):
            vehicle = after.units[unit.id]
            for number, crew_route in enumerate(crew_routes, 1):
                crewman = make_crewman(after, vehicle, number)
                after = measures_of(after).move([(crewman, crew_route)])
            most = allowance_on_foot(vehicle.model, crewman.model, route.cost)
            unit, route = crewman, crew_routes[-1]
        legal = measures_of(after).legal_part(unit, route, most, may_touch=order is Order.CHARGE)
        return move_forecast(route.cost, most, legal)

    @classmethod
    def suggestions(cls, battle: Battle, unit: Unit, at_length: bool) -> Iterator[tuple["Move", Text]]:
        name = unit.formation
        for moves, label in suggest_moves(battle, name, _order_of(battle, name)):
            yield cls(formation=name, moves=moves), label
        yield cls(formation=name, moves=()), STAND(formation=name)


def _order_of(battle: Battle, formation: str) -> Order:
    """A preview before the orders supposes Advance."""
    return battle.formation(formation).order or Order.ADVANCE
