"""How an Epic skirmish is described when it is made or edited."""

from escarmouche.games.offer import Offer
from escarmouche.rules.epic.ruleset import EPIC
from escarmouche.rules.epic.state import Condition
from escarmouche.schemas import game
from escarmouche.schemas.base import Strict
from escarmouche.schemas.epic import CrewedModelSchema, EnlistedSchema, OptionsSchema
from escarmouche.schemas.fields import FARTHEST, Id, Label, Many, OneOf, Point, Real, Whole, one


class ProfileSchema(CrewedModelSchema):
    id = Id(required=True)


class NewUnitSchema(EnlistedSchema, game.PlacedUnit):
    pass


class NewcomerSchema(NewUnitSchema):
    """A new formation that arrives after the orders acts from the next turn."""

    side = Id(required=True)


class UnitChangeSchema(EnlistedSchema, game.UnitChange):
    status = OneOf([Condition.ACTIVE, Condition.DESTROYED], "No crew rolls for a vehicle that is destroyed by hand.")


class NewSideSchema(game.NewSide):
    strategy = Whole(0, 100, "The higher value has more initiative chits. 0 unless given.")
    units = game.units(NewUnitSchema)


class ObjectiveSchema(Strict):
    id = Id(required=True)
    kind = OneOf(["objective"])
    name = Label(allow_none=True)
    position = Point(required=True)
    radius = Real(0, FARTHEST, "The option `objective_radius` unless given.", allow_none=True)
    points = Whole(0, 1_000, "1 unless given.")


class NewGameSchema(game.NewGame):
    """Either `scenario`, or `table` and `sides`."""

    sides = game.sides(NewSideSchema)
    objects = Many(one(ObjectiveSchema), 100)
    options = one(OptionsSchema)


class EditSchema(game.Changes):
    add = game.units(NewcomerSchema)
    update = game.units(UnitChangeSchema)


OFFER = Offer(
    ruleset=EPIC,
    new_game=NewGameSchema,
    edit=EditSchema,
    profile=ProfileSchema,
    example_game={
        "last_turn": 6,
        "table": {
            "width": 40,
            "height": 30,
            "areas": [{"polygon": [[17.5, 2], [25, 2], [25, 9], [17.5, 9]], "ground": "building", "cover": "heavy"}],
        },
        "objects": [{"id": "relay", "position": [21, 5], "radius": 2}],
        "sides": [
            {
                "id": "marines",
                "strategy": 5,
                "units": [
                    {"id": "bike", "position": [5, 5], "profile": "marine_bike", "formation": "bikes"},
                    {"id": "sergeant", "position": [10, 20], "profile": "tactical_marine", "formation": "vanguard"},
                ],
            },
            {
                "id": "orks",
                "strategy": 3,
                "units": [
                    {"id": "nob", "position": [11, 20], "profile": "ork_boy", "formation": "boyz"},
                    {"id": "boy", "position": [13, 20], "profile": "ork_boy", "formation": "boyz"},
                ],
            },
        ],
    },
    example_edit={
        "add": [{"id": "buggy", "side": "orks", "position": [36, 26], "profile": "ork_buggy", "formation": "buggies"}],
        "update": [{"id": "nob", "assault": 2}],
    },
)
