"""Epic's shooting operations."""

from escarmouche.rules.epic.ruleset import EPIC
from escarmouche.rules.epic.shooting.fire import Fire
from escarmouche.rules.epic.shooting.overwatch import Overwatch
from escarmouche.shooting import epic_stateless
from escarmouche.web.commands import command_routes

ROUTES = [
    *epic_stateless.ROUTES,
    *command_routes(
        EPIC,
        Fire,
        "Fire with a formation",
        {"formation": "boyz", "shots": [{"unit": "boy", "target": "sergeant"}]},
    ),
    *command_routes(
        EPIC,
        Overwatch,
        "Fire at a moving formation, or hold fire (from version 2 of the rules)",
        {"shots": [{"unit": "boy", "target": "bike", "at": 4}]},
    ),
]
