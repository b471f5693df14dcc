"""Epic's orders and close combat."""

from escarmouche.rules.core import limits
from escarmouche.rules.epic.close_combat import MOST_EARLIER_ATTACKERS, CloseCombat, CloseCombatRequest
from escarmouche.rules.epic.model import Order
from escarmouche.rules.epic.orders import GiveOrders
from escarmouche.rules.epic.ruleset import EPIC
from escarmouche.schemas.base import Strict
from escarmouche.schemas.epic import BIKE, MARINE, GivenModel, Request
from escarmouche.schemas.fields import Flag, Id, Limited, Many, OneOf, one
from escarmouche.web.commands import commanding
from escarmouche.web.stateless import resolving


class DuelSchema(Request):
    attacker = GivenModel()
    defender = GivenModel()
    earlier_attackers = Limited(
        MOST_EARLIER_ATTACKERS,
        "earlier attackers",
        "Those whom the defender has fought this turn: a die more for each.",
    )
    attacker_falling_back = Flag()
    defender_falling_back = Flag()


class FormationOrderSchema(Strict):
    formation = Id(required=True)
    order = OneOf(Order, required=True)


class OrdersSchema(Strict):
    # Under another name, so that the referee is not made to give it: the formations say whose they are.
    whose = Id("That of the formations, which must all be one side's, unless given.", data_key="side", attribute="side")
    orders = Many(
        one(FormationOrderSchema),
        limits.UNITS,
        "For some or all of the side's formations. The side is waited for until each has one.",
        least=1,
        counts="units",
        required=True,
    )


class CloseCombatSchema(Strict):
    unit = Id(required=True)
    target = Id(required=True)


ROUTES = [
    *resolving(
        EPIC,
        "actions/close-combat",
        CloseCombatRequest,
        DuelSchema,
        "A close combat between two models",
        {"attacker": MARINE, "defender": BIKE, "earlier_attackers": 1},
    ),
    *commanding(
        EPIC,
        GiveOrders,
        OrdersSchema,
        "Give formations their orders, in secret",
        {
            "side": "marines",
            "orders": [{"formation": "bikes", "order": "advance"}, {"formation": "vanguard", "order": "charge"}],
        },
    ),
    *commanding(
        EPIC, CloseCombat, CloseCombatSchema, "Fight an enemy in contact", {"unit": "sergeant", "target": "nob"}
    ),
]
