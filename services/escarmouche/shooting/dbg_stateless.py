"""De Bello Gallico's shooting calls that need no game."""

from escarmouche.rules.dbg.shooting.shot_roll import ShotRequest
from escarmouche.web.games import ruleset_at_first_use
from escarmouche.web.stateless import stateless_routes

DBG = ruleset_at_first_use("dbg")

ROUTES = [
    *stateless_routes(
        DBG,
        "shooting/shot",
        ShotRequest,
        "A shot",
        {
            "shooter": {"name": "Archer", "shooting": 5, "missile_weapon": "bow"},
            "target": {"name": "Warrior", "protection": 1},
            "distance": 20,
            "cover": "light",
        },
    ),
]
