"""Giving formations their orders, in secret."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

from escarmouche.rules.core.command import Candidate
from escarmouche.rules.core.errors import Invalid, Refused
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.shapes import UNIT_LIMIT, Id, Length, OptionalId
from escarmouche.rules.core.text import Text
from escarmouche.rules.epic.action import FORMATIONS_OFFERED, Action
from escarmouche.rules.epic.bot.orders import suited_order
from escarmouche.rules.epic.events import Event
from escarmouche.rules.epic.rulebook import BOOK
from escarmouche.rules.epic.state import Battle, Phase
from escarmouche.rules.epic.units.orders import ORDER_NAMES, ORDERS, Order

NO_FIRST_FIRE = BOOK.published(
    "survival.first_fire",
    "Survivors can never be given First Fire.",
    "Les survivants ne peuvent jamais recevoir l’ordre de Tir Appuyé.",
)
CHOSEN = (Order.ADVANCE, Order.CHARGE, Order.FIRST_FIRE)  # Fall Back is never chosen.

GIVES_ORDERS = BOOK.phrase("gives_orders", "{side}: orders are given.", "{side} : des ordres sont donnés.")
ORDERED = BOOK.phrase("ordered", "{formation}: {order}.", "{formation} : {order}.")
AS_SUITS = BOOK.phrase("choice.orders", "Give each formation the order that suits it", "À chacun l’ordre qui convient")
ALL = BOOK.phrase("choice.all_orders", "All formations: {order}", "Toutes les formations : {order}")
ONE = BOOK.phrase("choice.one_order", "{formation}: {order}", "{formation} : {order}")
ONE_AND_REST = BOOK.phrase(
    "choice.one_order_and_rest",
    "{formation}: {order}; the others as suits them",
    "{formation} : {order} ; aux autres l’ordre qui convient",
)


class OrdersGiven(Event, frozen=True, kw_only=True):
    type: Literal["orders_given"] = always("orders_given")
    side: str


class Ordered(Event, frozen=True, kw_only=True):
    type: Literal["ordered"] = always("ordered")
    side: str
    formation: str
    order: Order


def orders_open_to(battle: Battle, formation: str) -> tuple[Order, ...]:
    if battle.formation(formation).demoralised:
        return tuple([order for order in CHOSEN if order is not Order.FIRST_FIRE])
    return CHOSEN


class FormationOrder(Struct, frozen=True):
    formation: Id
    order: Order


class GiveOrders(Action, frozen=True, kw_only=True):
    operation: ClassVar[str] = "actions/orders"
    phases: ClassVar[tuple[Phase, ...]] = (Phase.ORDERS,)
    orders: Annotated[
        tuple[FormationOrder, ...],
        UNIT_LIMIT,
        Length(least=1),
        "For some or all of the side's formations. The side is waited for until each has one.",
    ]
    side: Annotated[OptionalId, "That of the formations, which must all be one side's, unless given."] = None

    def side_in(self, battle: Battle) -> str:
        if self.side:
            return battle.side(self.side).id
        return battle.side_of(self.orders[0].formation, "orders.0.formation")

    def units_in(self, battle: Battle) -> Iterable[str]:
        return [unit.id for given in self.orders for unit in battle.members(given.formation)]

    @classmethod
    def is_due(cls, battle: Battle, formation: str) -> bool:
        return battle.formation(formation).order is None

    def check(self, battle: Battle) -> None:
        side = self.side_in(battle)
        own = set(battle.formations_of(side))
        ordered = set()
        for index, given in enumerate(self.orders):
            name = given.formation
            if name not in own:
                raise Invalid(f"orders.{index}.formation", f"The side {side} has no formation {name} in play.")
            if name in ordered or battle.formation(name).order is not None:
                raise Refused(ORDERS, f"{name} already has its order.", f"{name} a déjà son ordre.")
            if given.order is Order.FALL_BACK:
                raise Refused(ORDERS, "Only morale imposes Fall Back.", "Seul le moral impose le Repli.")
            if given.order not in orders_open_to(battle, name):
                raise Refused(NO_FIRST_FIRE, NO_FIRST_FIRE.text.en, NO_FIRST_FIRE.text.fr)
            ordered.add(name)

    def execute(self, battle: Battle, plan: None, narrator: Narrator) -> Battle:
        side = battle.sides[self.side_in(battle)]
        narrator.tell(OrdersGiven(summary=GIVES_ORDERS(side=side.name), side=side.id))
        formations = dict(battle.formations)
        for given in self.orders:
            name, order = given.formation, given.order
            formations[name] = replace(battle.formation(name), order=order)
            summary = ORDERED(formation=name, order=ORDER_NAMES[order]())
            narrator.tell(Ordered(summary=summary, side=side.id, formation=name, order=order, audience=(side.id,)))
        return replace(battle, formations=formations)

    @classmethod
    def candidates(cls, battle: Battle, side: str, unit: str | None) -> Iterable[Candidate]:
        """The whole side's orders at once, or those of one unit's formation."""
        due = cls.formations_due(battle, side, unit)
        suggest = _one_by_one if unit or len(due) < 2 else _together
        offered = set()
        for orders, label in suggest(battle, due):
            command = cls(side=side, orders=tuple([FormationOrder(*each) for each in orders.items()]))
            if command not in offered:
                offered.add(command)
                yield Candidate(command, label, unit)


def _one_by_one(battle: Battle, due: list[str]) -> Iterator[tuple[Mapping[str, Order], Text]]:
    for name in due:
        for order in orders_open_to(battle, name):
            yield {name: order}, ONE(formation=name, order=ORDER_NAMES[order]())


def _together(battle: Battle, due: list[str]) -> Iterator[tuple[Mapping[str, Order], Text]]:
    for order in CHOSEN:
        orders = {name: order if order in orders_open_to(battle, name) else Order.ADVANCE for name in due}
        yield orders, ALL(order=ORDER_NAMES[order]())
    if battle.tape is not None:  # What suits a formation depends on the map.
        yield from _one_by_one(battle, due[:FORMATIONS_OFFERED])
        return
    suited = {name: suited_order(battle, name, orders_open_to(battle, name)) for name in due}
    yield suited, AS_SUITS()
    for name in due[:FORMATIONS_OFFERED]:
        for order in orders_open_to(battle, name):
            yield suited | {name: order}, ONE_AND_REST(formation=name, order=ORDER_NAMES[order]())
