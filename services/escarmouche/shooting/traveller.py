"""Traveller's shooting operations."""

from escarmouche.rules.traveller.ruleset import TRAVELLER
from escarmouche.rules.traveller.shooting.aim import TakeAim
from escarmouche.rules.traveller.shooting.attack import Shoot
from escarmouche.rules.traveller.shooting.blast import Blast
from escarmouche.rules.traveller.shooting.reload import Reload
from escarmouche.shooting import traveller_stateless
from escarmouche.web.commands import command_routes

ROUTES = [
    *traveller_stateless.ROUTES,
    *command_routes(TRAVELLER, Shoot, "Shoot", {"unit": "ava", "target": "rook", "weapon": "pistol"}),
    *command_routes(TRAVELLER, Blast, "Aim a grenade or another blast at a point", {"unit": "ava", "point": [12, 5]}),
    *command_routes(TRAVELLER, TakeAim, "Aim", {"unit": "ava", "target": "rook"}),
    *command_routes(TRAVELLER, Reload, "Reload", {"unit": "ava", "weapon": "pistol"}),
]
