"""Epic's actions calls that need no game."""

from escarmouche.rules.epic.actions.close_combat_roll import CloseCombatRequest
from escarmouche.schemas.epic import BIKE, MARINE
from escarmouche.web.games import ruleset_at_first_use
from escarmouche.web.stateless import stateless_routes

EPIC = ruleset_at_first_use("epic")

ROUTES = [
    *stateless_routes(
        EPIC,
        "actions/close-combat",
        CloseCombatRequest,
        "A close combat between two models",
        {"attacker": MARINE, "defender": BIKE, "earlier_attackers": 1},
    ),
]
