"""Epic's shooting operations."""

from escarmouche.rules.core import limits
from escarmouche.rules.core.table import Cover
from escarmouche.rules.epic.crews import CrewSurvivalRequest
from escarmouche.rules.epic.model import Order
from escarmouche.rules.epic.ruleset import EPIC
from escarmouche.rules.epic.shooting import FireRequest
from escarmouche.rules.epic.volleys import Fire
from escarmouche.schemas.base import Strict
from escarmouche.schemas.epic import BIKE, MARINE, Activation, CrewRequest, GivenModel, Request
from escarmouche.schemas.fields import FARTHEST, Id, Many, OneOf, Real, one
from escarmouche.web.commands import commanding
from escarmouche.web.stateless import resolving


class ShootingSchema(Request):
    """The shooter needs `to_hit` and `range`."""

    shooter = GivenModel("to_hit", "range")
    target = GivenModel()
    distance = Real(0, FARTHEST, "In centimetres, from centre to centre.", required=True)
    cover = OneOf(Cover, "The target's.")
    order = OneOf(Order, "The shooter's; `advance` unless given.")


class ShotSchema(Strict):
    unit = Id(required=True)
    target = Id(required=True)


class FireSchema(Activation):
    shots = Many(
        one(ShotSchema), limits.UNITS, "Rolled in this order. An empty list holds fire.", counts="units", required=True
    )


ROUTES = [
    *resolving(
        EPIC,
        "shooting/fire",
        FireRequest,
        ShootingSchema,
        "One model's shot",
        {"shooter": MARINE, "target": BIKE, "distance": 10, "cover": "light", "order": "advance"},
    ),
    *resolving(
        EPIC,
        "shooting/crew-survival",
        CrewSurvivalRequest,
        CrewRequest,
        "Who survives a vehicle's wreck",
        {"vehicle": BIKE, "infantry": MARINE},
    ),
    *commanding(
        EPIC,
        Fire,
        FireSchema,
        "Fire with a formation",
        {"formation": "boyz", "shots": [{"unit": "boy", "target": "sergeant"}]},
    ),
]
