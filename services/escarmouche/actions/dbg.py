"""De Bello Gallico's other operations: melee, manoeuvres, doors, chests and spotting."""

from escarmouche.actions import dbg_stateless
from escarmouche.rules.dbg.actions.end_activation import EndActivation
from escarmouche.rules.dbg.actions.interact import Interact
from escarmouche.rules.dbg.actions.manoeuvre import OrderManoeuvre
from escarmouche.rules.dbg.actions.melee import Fight
from escarmouche.rules.dbg.actions.spot import Spot
from escarmouche.rules.dbg.ruleset import DBG
from escarmouche.web.commands import command_routes, ruling_routes

ROUTES = [
    *ruling_routes(
        DBG,
        {
            "actions/damage": {"target": "noble", "impact": 3},
            "actions/call-check": {"unit": "noble"},
            "actions/force-attack": {"unit": "slinger", "target": "noble"},
            "actions/grant": {"unit": "noble", "actions": -1},
        },
    ),
    *dbg_stateless.ROUTES,
    *command_routes(DBG, Fight, "Fight a round of melee", {"unit": "warrior", "target": "legionary"}),
    *command_routes(
        DBG,
        OrderManoeuvre,
        "Order a manoeuvre",
        {
            "unit": "noble",
            "manoeuvre": "halting_fire",
            "point": [42, 14],
            "shots": [{"unit": "slinger", "target": "archer"}],
        },
    ),
    *command_routes(
        DBG,
        Interact,
        "Open or shut a door; pick up, put down or load a chest",
        {"unit": "slinger", "action": "open_door", "door": "gate"},
    ),
    *command_routes(DBG, Spot, "Look for camouflaged enemies", {"unit": "slinger"}),
    *command_routes(DBG, EndActivation, "End a fighter's activation, or pass with him", {"unit": "slinger"}),
]
