"""De Bello Gallico's shooting operations."""

from escarmouche.rules.dbg.ruleset import DBG
from escarmouche.rules.dbg.shooting.defensive_fire import DefensiveFire
from escarmouche.rules.dbg.shooting.shot import Shoot
from escarmouche.shooting import dbg_stateless
from escarmouche.web.commands import command_routes

ROUTES = [
    *dbg_stateless.ROUTES,
    *command_routes(DBG, Shoot, "Shoot", {"unit": "slinger", "target": "archer"}),
    *command_routes(
        DBG,
        DefensiveFire,
        "Fire on a moving enemy, or hold fire",
        {"shots": [{"unit": "archer", "at": 1}]},
    ),
]
