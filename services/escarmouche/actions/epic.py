"""Epic's orders and close combat."""

from escarmouche.actions import epic_stateless
from escarmouche.rules.epic.actions.close_combat import CloseCombat
from escarmouche.rules.epic.actions.orders import GiveOrders
from escarmouche.rules.epic.ruleset import EPIC
from escarmouche.web.commands import command_routes, ruling_routes

ROUTES = [
    *ruling_routes(
        EPIC,
        {
            "actions/damage": {"target": "boy", "hits": 2},
            "actions/call-check": {"unit": "boy"},
            "actions/force-attack": {"unit": "sergeant", "target": "boy"},
            "actions/grant": {"unit": "bike", "actions": -1},
        },
    ),
    *epic_stateless.ROUTES,
    *command_routes(
        EPIC,
        GiveOrders,
        "Give formations their orders, in secret",
        {
            "side": "marines",
            "orders": [{"formation": "bikes", "order": "advance"}, {"formation": "vanguard", "order": "charge"}],
        },
    ),
    *command_routes(EPIC, CloseCombat, "Fight an enemy in contact", {"unit": "sergeant", "target": "nob"}),
]
