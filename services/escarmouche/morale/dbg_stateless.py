"""De Bello Gallico's morale calls that need no game."""

from escarmouche.rules.dbg.morale.test_roll import MoraleRequest
from escarmouche.web.games import ruleset_at_first_use
from escarmouche.web.stateless import stateless_routes

DBG = ruleset_at_first_use("dbg")

ROUTES = [
    *stateless_routes(
        DBG,
        "morale/test",
        MoraleRequest,
        "A morale test",
        {"fighter": {"name": "Warrior", "morale": 6, "wounded": True}, "officer_near": True},
    ),
]
