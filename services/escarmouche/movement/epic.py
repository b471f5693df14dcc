"""Epic's movement operations."""

from escarmouche.movement import epic_stateless
from escarmouche.rules.epic.movement.move import Move
from escarmouche.rules.epic.ruleset import EPIC
from escarmouche.web.commands import command_routes

ROUTES = [
    *epic_stateless.ROUTES,
    *command_routes(
        EPIC,
        Move,
        "Move a formation, and dismount any of its crews",
        {
            "formation": "bikes",
            "moves": [{"unit": "bike", "path": [[17, 5]], "dismount": True, "crew_paths": [[[18, 5]]]}],
        },
    ),
]
