"""Traveller's actions calls that need no game."""

from escarmouche.rules.traveller.actions.check import CheckRequest
from escarmouche.rules.traveller.actions.damage import DamageRequest
from escarmouche.rules.traveller.actions.first_aid import FirstAidRequest
from escarmouche.rules.traveller.actions.initiative import InitiativeRequest
from escarmouche.rules.traveller.actions.leadership import LeadershipRequest
from escarmouche.rules.traveller.actions.melee_roll import MeleeRequest
from escarmouche.rules.traveller.actions.recovery import MedicalCareRequest, NaturalHealingRequest, SurgeryRequest
from escarmouche.web.games import ruleset_at_first_use
from escarmouche.web.stateless import stateless_routes

TRAVELLER = ruleset_at_first_use("traveller")
AVA = {"name": "Ava", "characteristics": {"strength": 9, "social": 10}, "skills": {"melee.blade": 1, "leadership": 1}}
ROOK = {"name": "Rook", "protection": 3}
DOCTOR = {"skills": {"medic": 2}}
HURT = {"damage": {"endurance": 7, "strength": 2}}

ROUTES = [
    *stateless_routes(
        TRAVELLER,
        "actions/check",
        CheckRequest,
        "A check",
        {"character": AVA, "skill": "recon", "characteristic": "intellect"},
    ),
    *stateless_routes(
        TRAVELLER,
        "actions/melee",
        MeleeRequest,
        "A melee attack",
        {"attacker": AVA, "weapon": {"skill": "melee.blade", "damage": "2D+1"}, "target": ROOK, "reaction": "parry"},
    ),
    *stateless_routes(
        TRAVELLER, "actions/damage", DamageRequest, "Damage from any source", {"target": ROOK, "damage": "3D"}
    ),
    *stateless_routes(TRAVELLER, "actions/initiative", InitiativeRequest, "Initiative", {"character": AVA}),
    *stateless_routes(TRAVELLER, "actions/leadership", LeadershipRequest, "A Leadership check", {"character": AVA}),
    *stateless_routes(TRAVELLER, "actions/first-aid", FirstAidRequest, "First aid", {"medic": DOCTOR, "patient": HURT}),
    *stateless_routes(TRAVELLER, "actions/natural-healing", NaturalHealingRequest, "Days of rest", {"patient": HURT}),
    *stateless_routes(
        TRAVELLER,
        "actions/medical-care",
        MedicalCareRequest,
        "Days of medical care",
        {"medic": DOCTOR, "patient": HURT},
        rolls_dice=False,
    ),
    *stateless_routes(
        TRAVELLER,
        "actions/surgery",
        SurgeryRequest,
        "Surgery",
        {"medic": DOCTOR, "patient": {"damage": {"endurance": 7, "strength": 7, "dexterity": 2}}},
    ),
]
