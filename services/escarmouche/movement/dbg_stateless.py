"""De Bello Gallico's movement calls that need no game."""

from escarmouche.rules.dbg.movement.allowance import AllowanceRequest
from escarmouche.web.games import ruleset_at_first_use
from escarmouche.web.stateless import stateless_routes

DBG = ruleset_at_first_use("dbg")

ROUTES = [
    *stateless_routes(
        DBG,
        "movement/allowance",
        AllowanceRequest,
        "How far a fighter may move in a turn",
        {"fighter": {"troop": "infantry", "move": 12, "protection": 2}, "actions": ["bow"]},
        rolls_dice=False,
    ),
]
