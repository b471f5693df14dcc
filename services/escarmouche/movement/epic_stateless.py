"""Epic's movement calls that need no game."""

from escarmouche.rules.epic.movement.dismount import DismountRequest
from escarmouche.schemas.epic import BIKE, MARINE
from escarmouche.web.games import ruleset_at_first_use
from escarmouche.web.stateless import stateless_routes

EPIC = ruleset_at_first_use("epic")

ROUTES = [
    *stateless_routes(
        EPIC,
        "movement/dismount",
        DismountRequest,
        "A light vehicle's crew on foot, and how far it may still move",
        {"vehicle": BIKE, "infantry": MARINE, "order": "advance", "moved": 12},
        rolls_dice=False,
    ),
]
