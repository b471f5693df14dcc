"""How a Traveller fight is described when it is made or edited."""

from typing import Any

from marshmallow import ValidationError, validates_schema

from escarmouche.games.offer import Offer
from escarmouche.rules.traveller.fight import GoalKind
from escarmouche.rules.traveller.ruleset import TRAVELLER
from escarmouche.schemas import game
from escarmouche.schemas.base import Strict
from escarmouche.schemas.fields import FARTHEST, Flag, Id, Label, Many, OneOf, Point, Real, Whole, one
from escarmouche.schemas.traveller import (
    MOST,
    CharacterSchema,
    DamageNotation,
    OptionsSchema,
    WeaponSchema,
    damage_type,
)


class InFight(CharacterSchema):
    initiative = Whole(-1_000, 1_000, "Rolled unless given.", allow_none=True)
    prone = Flag()


class ProfileSchema(CharacterSchema):
    id = Id(required=True)


class NewUnitSchema(InFight, game.PlacedUnit):
    pass


class NewcomerSchema(NewUnitSchema):
    side = Id(required=True)


class UnitChangeSchema(InFight, game.UnitChange):
    """Objects merge with what the unit has; a list, such as `weapons`, replaces it."""


class BatterySchema(Strict):
    """The guns in orbit that a side may call on."""

    damage = DamageNotation()
    blast = Real(0, FARTHEST, "Radius in metres.", required=True)
    ap = Whole(0, MOST)
    damage_type = damage_type()


class GoalSchema(Strict):
    kind = OneOf(GoalKind, required=True)
    point = Point("For `hold`.", allow_none=True)
    radius = Real(0, FARTHEST, "For `hold`.", allow_none=True)

    @validates_schema
    def _has_a_place_to_hold(self, goal: dict[str, Any], **_: Any) -> None:
        holds = goal["kind"] == GoalKind.HOLD
        for name in ("point", "radius"):
            if holds == (goal.get(name) is None):
                raise ValidationError("Needed for `hold`." if holds else "Only for `hold`.", name)


class NewSideSchema(game.NewSide):
    units = game.units(NewUnitSchema)
    ambush = Flag("This side ambushes the others.")
    battery = one(BatterySchema, allow_none=True)
    goal = one(GoalSchema, allow_none=True)


class CrewPositionSchema(Strict):
    id = Id(required=True)
    weapon = one(WeaponSchema, allow_none=True)


class VehicleSchema(Strict):
    id = Id(required=True)
    kind = OneOf(["vehicle"])
    name = Label(allow_none=True)
    position = Point(required=True)
    protection = Whole(0, MOST, "Added to its crew's.")
    positions = Many(one(CrewPositionSchema), 20, least=1, required=True)


class NewGameSchema(game.NewGame):
    """Either `scenario`, or `table` and `sides`."""

    sides = game.sides(NewSideSchema)
    objects = Many(one(VehicleSchema), 100)
    options = one(OptionsSchema)


class EditSchema(game.Changes):
    add = game.units(NewcomerSchema)
    update = game.units(UnitChangeSchema)


PISTOL = {
    "id": "pistol",
    "skill": "gun_combat.slug",
    "damage": "3D-3",
    "range": 10,
    "magazine": 8,
    "ammo": 6,
    "one_handed": True,
}

OFFER = Offer(
    ruleset=TRAVELLER,
    new_game=NewGameSchema,
    edit=EditSchema,
    profile=ProfileSchema,
    example_game={
        "table": {
            "width": 20,
            "height": 12,
            "doors": [{"id": "hatch", "from": [4, 3.5], "to": [6, 3.5], "locked": True}],
        },
        "objects": [{"id": "buggy", "position": [3, 5], "protection": 4, "positions": [{"id": "driver"}]}],
        "sides": [
            {
                "id": "travellers",
                "battery": {"damage": "5D", "blast": 3},
                "units": [
                    {
                        "id": "ava",
                        "position": [5, 5],
                        "initiative": 9,
                        "characteristics": {"dexterity": 9, "psi": 6},
                        "skills": {"gun_combat.slug": 1, "leadership": 2},
                        "weapons": [PISTOL],
                    },
                    {
                        "id": "bo",
                        "position": [3.5, 6.5],
                        "initiative": 1,
                        "profile": "medic",
                        "damage": {"endurance": 4},
                    },
                ],
            },
            {"id": "pirates", "units": [{"id": "rook", "position": [7, 5], "initiative": 2, "profile": "breacher"}]},
        ],
    },
    example_edit={
        "add": [{"id": "wren", "side": "pirates", "position": [18, 10], "profile": "trooper"}],
        "update": [{"id": "bo", "damage": {"endurance": 0}}],
        "doors": [{"id": "hatch", "locked": False}],
    },
)
