"""Traveller's shooting operations."""

from escarmouche.rules.core import limits
from escarmouche.rules.core.table import Cover
from escarmouche.rules.traveller.declaring import Shoot, TakeAim
from escarmouche.rules.traveller.fight import MINOR_ACTIONS
from escarmouche.rules.traveller.minor import Reload
from escarmouche.rules.traveller.reactions import Reaction
from escarmouche.rules.traveller.ruleset import TRAVELLER
from escarmouche.rules.traveller.shooting import AttackRequest, Mode
from escarmouche.schemas.fields import FARTHEST, Flag, Id, Many, OneOf, Real, Whole, one
from escarmouche.schemas.traveller import Action, CharacterSchema, CheckedAction, CheckedRequest, WeaponSchema
from escarmouche.web.commands import commanding
from escarmouche.web.stateless import resolving


class AttackSchema(CheckedRequest):
    attacker = one(CharacterSchema, required=True)
    weapon = one(WeaponSchema, required=True)
    target = one(CharacterSchema, required=True)
    distance = Real(0, 4 * FARTHEST, "In metres, between base edges.", required=True)
    aim = Whole(0, 100, "Minor actions spent aiming. Six at most count.")
    mode = OneOf(Mode)
    cover = OneOf(Cover, "The target's. For a dive, it is the cover within 1.5 m.")
    target_prone = Flag()
    target_moved = Real(0, FARTHEST, "Metres, in the target's latest turn.")
    reaction = OneOf(Reaction)


class ShootSchema(CheckedAction):
    target = Id(required=True)
    weapon = Id("The first ranged weapon that is ready, unless given.")
    mode = OneOf(Mode)
    targets = Many(
        Id(),
        limits.ATTACKS_A_MODEL,
        "For `full_auto`: the attacks go to these in turn, starting with `target` if it is not among them.",
        counts="attacks a model",
    )


class AimSchema(Action):
    target = Id(required=True)
    minor_actions = Whole(1, MINOR_ACTIONS, "1 unless given.")


class ReloadSchema(Action):
    weapon = Id("The first ready weapon that is not full, unless given.")


ROUTES = [
    *resolving(
        TRAVELLER,
        "shooting/attack",
        AttackRequest,
        AttackSchema,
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
    *commanding(TRAVELLER, Shoot, ShootSchema, "Shoot", {"unit": "ava", "target": "rook", "weapon": "pistol"}),
    *commanding(TRAVELLER, TakeAim, AimSchema, "Aim", {"unit": "ava", "target": "rook"}),
    *commanding(TRAVELLER, Reload, ReloadSchema, "Reload", {"unit": "ava", "weapon": "pistol"}),
]
