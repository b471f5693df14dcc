"""De Bello Gallico's morale operations."""

from escarmouche.rules.dbg.morale.rally import Rally
from escarmouche.rules.dbg.morale.test_roll import MoraleRequest
from escarmouche.rules.dbg.ruleset import DBG
from escarmouche.web.commands import command_routes
from escarmouche.web.stateless import stateless_routes

ROUTES = [
    *stateless_routes(
        DBG,
        "morale/test",
        MoraleRequest,
        "A morale test",
        {"fighter": {"name": "Warrior", "morale": 6, "wounded": True}, "officer_near": True},
    ),
    *command_routes(DBG, Rally, "Fall back towards the home edge, and try to rally", {"unit": "straggler"}),
]
