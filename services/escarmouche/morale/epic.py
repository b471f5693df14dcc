"""Epic's morale test."""

from escarmouche.morale import epic_stateless
from escarmouche.rules.epic.morale.test import MoraleTest
from escarmouche.rules.epic.ruleset import EPIC
from escarmouche.web.commands import command_routes

ROUTES = [
    *epic_stateless.ROUTES,
    *command_routes(EPIC, MoraleTest, "Test a formation's morale", {"formation": "boyz"}),
]
