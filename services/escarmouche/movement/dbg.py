"""De Bello Gallico's movement operations."""

from escarmouche.movement import dbg_stateless
from escarmouche.rules.dbg.movement.move import Move
from escarmouche.rules.dbg.movement.paired_move import PairedMove
from escarmouche.rules.dbg.ruleset import DBG
from escarmouche.web.commands import command_routes

ROUTES = [
    *dbg_stateless.ROUTES,
    *command_routes(DBG, Move, "Move, which may draw defensive fire", {"unit": "slinger", "path": [[20, 12]]}),
    *command_routes(
        DBG,
        PairedMove,
        "Move a rider and a man on foot together",
        {"unit": "rider", "companion": "runner", "path": [[22, 22]]},
    ),
]
