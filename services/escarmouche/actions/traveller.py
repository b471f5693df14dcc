"""Traveller's checks, melee and other actions."""

from functools import partial

from escarmouche.rules.traveller import leadership
from escarmouche.rules.traveller.character import Characteristic
from escarmouche.rules.traveller.checks import CheckRequest
from escarmouche.rules.traveller.crew import Crew
from escarmouche.rules.traveller.damage import DamageRequest
from escarmouche.rules.traveller.declaring import Melee
from escarmouche.rules.traveller.doors import Bypass
from escarmouche.rules.traveller.exchange import React
from escarmouche.rules.traveller.first_aid import FirstAid, FirstAidRequest
from escarmouche.rules.traveller.initiative import InitiativeRequest
from escarmouche.rules.traveller.leadership import Assign, Lead, LeadershipRequest
from escarmouche.rules.traveller.melee import MeleeRequest
from escarmouche.rules.traveller.minor import Minor, MinorAction
from escarmouche.rules.traveller.ortillery import Ortillery
from escarmouche.rules.traveller.psionics import Psionics
from escarmouche.rules.traveller.reactions import Reaction
from escarmouche.rules.traveller.ruleset import TRAVELLER
from escarmouche.rules.traveller.tasks import Task
from escarmouche.rules.traveller.turns import EndTurn
from escarmouche.schemas.base import Strict
from escarmouche.schemas.fields import Flag, Id, Many, OneOf, Point, Whole, one
from escarmouche.schemas.game import Answering
from escarmouche.schemas.traveller import (
    MOST,
    Action,
    CharacterSchema,
    CheckedAction,
    CheckedRequest,
    DamageNotation,
    Request,
    Skill,
    WeaponSchema,
    damage_type,
    difficulty,
)
from escarmouche.web.commands import commanding
from escarmouche.web.stateless import resolving


class AnyCheck(Strict):
    skill = Skill("Without one, the check is on the characteristic alone.")
    characteristic = OneOf(Characteristic)
    difficulty = difficulty()


class Swinging(Strict):
    characteristic = OneOf([Characteristic.STRENGTH, Characteristic.DEXTERITY], "The better unless given.")


class Leading(Strict):
    characteristic = OneOf(leadership.CHARACTERISTICS, "The best unless given.")


class OneCharacter(CheckedRequest):
    character = one(CharacterSchema, required=True)


class CheckSchema(OneCharacter, AnyCheck):
    pass


class LeadershipSchema(OneCharacter, Leading):
    pass


class MeleeSchema(CheckedRequest, Swinging):
    attacker = one(CharacterSchema, required=True)
    weapon = one(WeaponSchema)
    target = one(CharacterSchema, required=True)
    reaction = OneOf(Reaction)


class HarmSchema(Request):
    target = one(CharacterSchema, required=True)
    damage = DamageNotation()
    damage_type = damage_type()
    ap = Whole(0, MOST)
    stun = Flag()


class FirstAidSchema(CheckedRequest):
    medic = one(CharacterSchema, required=True)
    patient = one(CharacterSchema, required=True)


class TaskSchema(CheckedAction, AnyCheck):
    pass


class LeadSchema(CheckedAction, Leading):
    pass


class StrikeSchema(CheckedAction, Swinging):
    target = Id(required=True)
    weapon = Id("The best melee weapon that is ready, or none, unless given.")


class ReactSchema(Answering):
    unit = Id("The unit that was asked.")
    reaction = OneOf(Reaction, required=True)


class AssignSchema(Answering):
    units = Many(Id(), 3_000, "One id for each bonus or penalty placed. An id may repeat.", required=True)


class MinorSchema(Action):
    action = OneOf(MinorAction, required=True)
    weapon = Id("For `draw`.")
    door = Id("For `open_door` and `shut_door`.")


class TreatSchema(CheckedAction):
    target = Id(required=True)


class BypassSchema(CheckedAction):
    door = Id(required=True)


class PsionicsSchema(CheckedAction):
    talent = Skill(required=True)
    cost = Whole(0, 100, "The power's cost in PSI.", required=True)
    difficulty = difficulty()


class CrewSchema(Action):
    vehicle = Id(required=True)
    position = Id("The id of one of the vehicle's `positions`.", required=True)


class OrtillerySchema(CheckedAction):
    point = Point(required=True)


resolve, command = partial(resolving, TRAVELLER), partial(commanding, TRAVELLER)
AVA = {"name": "Ava", "characteristics": {"strength": 9, "social": 10}, "skills": {"melee.blade": 1, "leadership": 1}}
ROOK = {"name": "Rook", "protection": 3}

ROUTES = [
    *resolve(
        "actions/check",
        CheckRequest,
        CheckSchema,
        "A check",
        {"character": AVA, "skill": "recon", "characteristic": "intellect"},
    ),
    *resolve(
        "actions/melee",
        MeleeRequest,
        MeleeSchema,
        "A melee attack",
        {"attacker": AVA, "weapon": {"skill": "melee.blade", "damage": "2D+1"}, "target": ROOK, "reaction": "parry"},
    ),
    *resolve("actions/damage", DamageRequest, HarmSchema, "Damage from any source", {"target": ROOK, "damage": "3D"}),
    *resolve("actions/initiative", InitiativeRequest, OneCharacter, "Initiative", {"character": AVA}),
    *resolve("actions/leadership", LeadershipRequest, LeadershipSchema, "A Leadership check", {"character": AVA}),
    *resolve(
        "actions/first-aid",
        FirstAidRequest,
        FirstAidSchema,
        "First aid",
        {"medic": {"skills": {"medic": 2}}, "patient": {"damage": {"endurance": 7, "strength": 2}}},
    ),
    *command(Melee, StrikeSchema, "Attack in melee", {"unit": "ava", "target": "rook"}),
    *command(React, ReactSchema, "React to an attack, or decline to", {"reaction": "dodge"}),
    *command(Lead, LeadSchema, "Make a Leadership check", {"unit": "ava"}),
    *command(Assign, AssignSchema, "Place leadership bonuses or penalties", {"units": ["bo"]}),
    *command(Minor, MinorSchema, "Change stance, draw a weapon or work a door", {"unit": "ava", "action": "go_prone"}),
    *command(FirstAid, TreatSchema, "Give first aid", {"unit": "ava", "target": "bo"}),
    *command(Bypass, BypassSchema, "Bypass a door's lock", {"unit": "ava", "door": "hatch"}),
    *command(Psionics, PsionicsSchema, "Use a psionic talent", {"unit": "ava", "talent": "telepathy", "cost": 2}),
    *command(Crew, CrewSchema, "Take a crew position", {"unit": "ava", "vehicle": "buggy", "position": "driver"}),
    *command(Ortillery, OrtillerySchema, "Call an orbital strike", {"unit": "ava", "point": [15, 5]}),
    *command(
        Task, TaskSchema, "Make any other check", {"unit": "ava", "skill": "recon", "characteristic": "intellect"}
    ),
    *command(EndTurn, Action, "End the turn", {"unit": "ava"}),
]
