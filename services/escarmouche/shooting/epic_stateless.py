"""Epic's shooting calls that need no game."""

from escarmouche.rules.epic.shooting.crew_survival import CrewSurvivalRequest
from escarmouche.rules.epic.shooting.fire_roll import FireRequest
from escarmouche.schemas.epic import BIKE, MARINE
from escarmouche.web.games import ruleset_at_first_use
from escarmouche.web.stateless import stateless_routes

EPIC = ruleset_at_first_use("epic")

ROUTES = [
    *stateless_routes(
        EPIC,
        "shooting/fire",
        FireRequest,
        "One model's shot",
        {"shooter": MARINE, "target": BIKE, "distance": 10, "cover": "light", "order": "advance"},
    ),
    *stateless_routes(
        EPIC,
        "shooting/crew-survival",
        CrewSurvivalRequest,
        "Who survives a vehicle's wreck",
        {"vehicle": BIKE, "infantry": MARINE},
    ),
]
