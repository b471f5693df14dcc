"""Traveller's checks, melee and other actions."""

from escarmouche.actions import traveller_stateless
from escarmouche.rules.traveller.actions.assign import Assign
from escarmouche.rules.traveller.actions.bypass import Bypass
from escarmouche.rules.traveller.actions.check import Task
from escarmouche.rules.traveller.actions.crew import Crew
from escarmouche.rules.traveller.actions.delay import Delay
from escarmouche.rules.traveller.actions.end_turn import EndTurn
from escarmouche.rules.traveller.actions.first_aid import FirstAid
from escarmouche.rules.traveller.actions.grapple import Grapple
from escarmouche.rules.traveller.actions.grapple_outcome import PickOutcome
from escarmouche.rules.traveller.actions.leadership import Lead
from escarmouche.rules.traveller.actions.melee import Melee
from escarmouche.rules.traveller.actions.minor import Minor
from escarmouche.rules.traveller.actions.ortillery import Ortillery
from escarmouche.rules.traveller.actions.psionics import Psionics
from escarmouche.rules.traveller.actions.react import React
from escarmouche.rules.traveller.ruleset import TRAVELLER
from escarmouche.web.commands import command_routes, ruling_routes

ROUTES = [
    *ruling_routes(
        TRAVELLER,
        {
            "actions/damage": {"target": "rook", "damage": "1D"},
            "actions/call-check": {"unit": "bo", "skill": "athletics", "characteristic": "dexterity"},
            "actions/force-attack": {"unit": "ava", "target": "bo"},
            "actions/grant": {"unit": "ava", "actions": 1},
            "actions/smoke": {"point": [10, 5], "radius": 3},
        },
    ),
    *traveller_stateless.ROUTES,
    *command_routes(TRAVELLER, Melee, "Attack in melee", {"unit": "ava", "target": "rook"}),
    *command_routes(TRAVELLER, React, "React to an attack, or decline to", {"reaction": "dodge"}),
    *command_routes(TRAVELLER, Lead, "Make a Leadership check", {"unit": "ava"}),
    *command_routes(TRAVELLER, Assign, "Place leadership bonuses or penalties", {"units": ["bo"]}),
    *command_routes(
        TRAVELLER, Minor, "Change stance, handle a weapon or work a door", {"unit": "ava", "action": "go_prone"}
    ),
    *command_routes(TRAVELLER, FirstAid, "Give first aid", {"unit": "ava", "target": "bo"}),
    *command_routes(TRAVELLER, Bypass, "Bypass a door's lock", {"unit": "ava", "door": "hatch"}),
    *command_routes(TRAVELLER, Psionics, "Use a psionic talent", {"unit": "ava", "talent": "telepathy", "cost": 2}),
    *command_routes(TRAVELLER, Crew, "Take a crew position", {"unit": "ava", "vehicle": "buggy", "position": "driver"}),
    *command_routes(TRAVELLER, Ortillery, "Call an orbital strike", {"unit": "ava", "point": [15, 5]}),
    *command_routes(
        TRAVELLER, Task, "Make any other check", {"unit": "ava", "skill": "recon", "characteristic": "intellect"}
    ),
    *command_routes(TRAVELLER, Grapple, "Grapple", {"unit": "ava", "target": "rook"}),
    *command_routes(TRAVELLER, PickOutcome, "Pick the outcome of a grapple", {"outcome": "prone"}),
    *command_routes(TRAVELLER, Delay, "Put off the turn until later in the round", {"unit": "ava", "after": "rook"}),
    *command_routes(TRAVELLER, EndTurn, "End the turn", {"unit": "ava"}),
]
