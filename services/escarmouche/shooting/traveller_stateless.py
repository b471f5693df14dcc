"""Traveller's shooting calls that need no game."""

from escarmouche.rules.traveller.shooting.attack_roll import AttackRequest
from escarmouche.web.games import ruleset_at_first_use
from escarmouche.web.stateless import stateless_routes

TRAVELLER = ruleset_at_first_use("traveller")

ROUTES = [
    *stateless_routes(
        TRAVELLER,
        "shooting/attack",
        AttackRequest,
        "A ranged attack",
        {
            "attacker": {"name": "Ava", "characteristics": {"dexterity": 9}, "skills": {"gun_combat.slug": 1}},
            "weapon": {"skill": "gun_combat.slug", "damage": "3D", "range": 40, "ammo": 30, "traits": {"auto": 3}},
            "target": {"name": "Rook", "protection": 5},
            "distance": 20,
            "mode": "burst",
            "cover": "light",
        },
    ),
]
