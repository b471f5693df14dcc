"""Epic's morale calls that need no game."""

from escarmouche.rules.epic.morale.test_roll import MoraleRequest
from escarmouche.web.games import ruleset_at_first_use
from escarmouche.web.stateless import stateless_routes

EPIC = ruleset_at_first_use("epic")

ROUTES = [
    *stateless_routes(EPIC, "morale/test", MoraleRequest, "A formation's morale test", {"morale": 4}),
]
