"""Traveller's movement operations."""

from escarmouche.movement import traveller_stateless
from escarmouche.rules.traveller.movement.move import Move
from escarmouche.rules.traveller.ruleset import TRAVELLER
from escarmouche.web.commands import command_routes

ROUTES = [
    *traveller_stateless.ROUTES,
    *command_routes(TRAVELLER, Move, "Move, for as many minor actions as it takes", {"unit": "ava", "path": [[5, 8]]}),
]
