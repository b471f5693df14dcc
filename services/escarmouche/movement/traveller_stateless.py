"""Traveller's movement calls that need no game."""

from escarmouche.rules.traveller.movement.allowance import AllowanceRequest
from escarmouche.web.games import ruleset_at_first_use
from escarmouche.web.stateless import stateless_routes

TRAVELLER = ruleset_at_first_use("traveller")

ROUTES = [
    *stateless_routes(
        TRAVELLER,
        "movement/allowance",
        AllowanceRequest,
        "How far a character may move",
        {"character": {"move": 6}, "minor_actions": 3, "difficult": True},
        rolls_dice=False,
    ),
]
