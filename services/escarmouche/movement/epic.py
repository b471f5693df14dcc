"""Epic's movement operations."""

from escarmouche.rules.core import limits
from escarmouche.rules.epic.crews import DismountRequest
from escarmouche.rules.epic.model import Order
from escarmouche.rules.epic.movement import Move
from escarmouche.rules.epic.ruleset import EPIC
from escarmouche.schemas.base import Strict
from escarmouche.schemas.epic import BIKE, LARGEST_CREW, MARINE, Activation, CrewRequest
from escarmouche.schemas.fields import FARTHEST, Flag, Id, Many, OneOf, Point, Real, one
from escarmouche.web.commands import commanding
from escarmouche.web.stateless import resolving


def _path(about: str | None = None) -> Many:
    return Many(Point(), limits.PATH_POINTS, about, counts="points a path")


class DismountSchema(CrewRequest):
    order = OneOf(Order, "`advance` unless given.")
    moved = Real(0, FARTHEST, "Centimetres that the vehicle has used, with what the ground cost. 0 unless given.")


class ModelMoveSchema(Strict):
    unit = Id(required=True)
    path = _path("The points to pass through, without the start.")
    dismount = Flag("The crew leaves the vehicle at the end of its path.")
    crew_paths = Many(_path(), LARGEST_CREW, "One for each crewman, from the vehicle's centre. The rest step off.")


class MoveSchema(Activation):
    moves = Many(
        one(ModelMoveSchema),
        limits.UNITS,
        "Models that are left out stay where they are. An empty list stands still.",
        counts="units",
        required=True,
    )


ROUTES = [
    *resolving(
        EPIC,
        "movement/dismount",
        DismountRequest,
        DismountSchema,
        "A light vehicle's crew on foot, and how far it may still move",
        {"vehicle": BIKE, "infantry": MARINE, "order": "advance", "moved": 12},
        rolls_dice=False,
    ),
    *commanding(
        EPIC,
        Move,
        MoveSchema,
        "Move a formation, and dismount any of its crews",
        {
            "formation": "bikes",
            "moves": [{"unit": "bike", "path": [[17, 5]], "dismount": True, "crew_paths": [[[18, 5]]]}],
        },
    ),
]
