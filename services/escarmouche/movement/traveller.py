"""Traveller's movement operations."""

from escarmouche.rules.traveller.fight import MINOR_ACTIONS
from escarmouche.rules.traveller.movement import AllowanceRequest, Move
from escarmouche.rules.traveller.ruleset import TRAVELLER
from escarmouche.schemas.fields import Flag, Whole, one
from escarmouche.schemas.table import path
from escarmouche.schemas.traveller import Action, CharacterSchema, Request
from escarmouche.web.commands import commanding
from escarmouche.web.stateless import resolving


class AllowanceSchema(Request):
    character = one(CharacterSchema, required=True)
    minor_actions = Whole(0, MINOR_ACTIONS, "1 unless given.")
    difficult = Flag()
    prone = Flag()


class MoveSchema(Action):
    path = path()


ROUTES = [
    *resolving(
        TRAVELLER,
        "movement/allowance",
        AllowanceRequest,
        AllowanceSchema,
        "How far a character may move",
        {"character": {"move": 6}, "minor_actions": 3, "difficult": True},
        rolls_dice=False,
    ),
    *commanding(
        TRAVELLER, Move, MoveSchema, "Move, for as many minor actions as it takes", {"unit": "ava", "path": [[5, 8]]}
    ),
]
