"""De Bello Gallico's morale operations."""

from escarmouche.morale import dbg_stateless
from escarmouche.rules.dbg.morale.rally import Rally
from escarmouche.rules.dbg.ruleset import DBG
from escarmouche.web.commands import command_routes

ROUTES = [
    *dbg_stateless.ROUTES,
    *command_routes(DBG, Rally, "Fall back towards the home edge, and try to rally", {"unit": "straggler"}),
]
