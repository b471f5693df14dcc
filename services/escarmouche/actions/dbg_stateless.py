"""De Bello Gallico's actions calls that need no game."""

from escarmouche.rules.dbg.actions.manoeuvre_roll import ManoeuvreRequest
from escarmouche.rules.dbg.actions.melee_roll import MeleeRequest
from escarmouche.web.games import ruleset_at_first_use
from escarmouche.web.stateless import stateless_routes

DBG = ruleset_at_first_use("dbg")

ROUTES = [
    *stateless_routes(
        DBG,
        "actions/melee",
        MeleeRequest,
        "A round of melee",
        {
            "attacker": {"name": "Warrior", "melee": 5, "protection": 1, "melee_weapon": "sword", "charged": True},
            "defender": {"name": "Legionary", "melee": 5, "protection": 2, "melee_weapon": "sword", "has_shot": True},
        },
    ),
    *stateless_routes(
        DBG,
        "actions/manoeuvre",
        ManoeuvreRequest,
        "An officer's test for a manoeuvre",
        {"officer": {"name": "Centurion", "command": 5}, "manoeuvre": "halting_fire"},
    ),
]
