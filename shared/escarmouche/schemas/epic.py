"""Epic's models and options, and what its requests share."""

from typing import Any

from marshmallow import ValidationError, fields

from escarmouche.rules.core import limits
from escarmouche.rules.epic.book import CrewSave
from escarmouche.rules.epic.model import Kind
from escarmouche.rules.epic.profiles import PROFILES
from escarmouche.schemas.base import Strict
from escarmouche.schemas.fields import FARTHEST, Flag, Id, Label, Limited, OneOf, Real, Whole, one

LARGEST_CREW = 10
# The printed example, for the operations' own.
MARINE = PROFILES["tactical_marine"]
BIKE = {name: value for name, value in PROFILES["marine_bike"].items() if name != "infantry"}


def morale(**options: Any) -> Whole:
    return Whole(1, 20, "The roll that passes a morale test. A model's is 4 unless given.", **options)


class ModelSchema(Strict):
    """A line of statistics. Distances are centimetres, and a roll of 5+ is written 5."""

    name = Label(allow_none=True)
    kind = OneOf(Kind, "`infantry` unless given.")
    open = Flag("For a light vehicle: a crewman is exposed, so the crew may survive its wreck.")
    crew = Whole(0, LARGEST_CREW, "For a light vehicle: the figures that it puts on foot. 0 unless given.")
    move = Real(0, 1_000, "In a game, 5 unless given.")
    save = Whole(1, 20, "Null, or left out, is no save.", allow_none=True)
    assault = Whole(-20, 20, "0 unless given.")
    attacks = Limited(limits.ATTACKS_A_MODEL, "attacks a model", "1 unless given.")
    to_hit = Whole(1, 20, "In a game, 5 unless given.")
    range = Real(0, FARTHEST, "In a game, 25 unless given.")
    save_modifier = Whole(-20, 0, "Added to the saves of what it hits. 0 unless given.")
    morale = morale()


class GivenModel(fields.Nested):
    """A model in a request without a game. `needed` are the fields that are read and have no neutral value."""

    def __init__(self, *needed: str) -> None:
        super().__init__(ModelSchema, required=True)
        self._needed = needed

    def _deserialize(self, value: Any, attr: str | None, data: Any, partial: Any = None, **kwargs: Any) -> Any:
        given = super()._deserialize(value, attr, data, partial, **kwargs)
        if missing := [name for name in self._needed if name not in given]:
            raise ValidationError({name: [self.error_messages["required"]] for name in missing})
        return given


class InfantrySchema(ModelSchema):
    """The basic infantryman of a vehicle's race, from whom its crew's profile is worked out."""

    profile = Id("A profile from the catalogue, which the other fields override.")


class CrewedModelSchema(ModelSchema):
    infantry = one(InfantrySchema, "For a light vehicle with a crew; the catalogue's `guardsman` unless given.")


class EnlistedSchema(CrewedModelSchema):
    """A model as an army lists it: all that a game needs but its id and its place."""

    formation = Id("Units that name the same one act together. No two sides share one. The unit's id unless given.")


class OptionsSchema(Strict):
    """The optional rules and the house numbers. The catalogue gives their defaults, and its rules explain them."""

    dismount = Flag("Whether a light vehicle's crew may leave it.")
    crew_survival = Flag("Whether an open light vehicle's crew may survive its wreck.")
    crew_save = OneOf(CrewSave, "A crewman's save: the infantryman's, or the worse of that and the vehicle's.")
    coherency = Real(0.5, 1_000, "The widest gap between bases in a formation's chain.")
    contact_gap = Real(0.01, 5, "Bases this near are touching.")
    difficult_cost = Real(1, 10, "What a centimetre of difficult ground costs.")
    infantry_base = Real(0.1, 20, "A diameter.")
    light_vehicle_base = Real(0.1, 20, "A diameter.")
    heavy_vehicle_base = Real(0.1, 20, "A diameter.")
    light_cover = Whole(-6, 0, "Added to rolls to hit.")
    heavy_cover = Whole(-6, 0, "Added to rolls to hit.")
    fall_back_to_hit = Whole(-6, 0, "Added to the rolls to hit of a formation on Fall Back.")
    morale_dice = Whole(1, 3, "The dice of a morale test.")
    objective_radius = Real(0, 1_000, "For an objective that has no radius of its own.")


class Request(Strict):
    options = one(OptionsSchema)


class CrewRequest(Request):
    """Both models need `move`, `to_hit` and `range`, since a crewman has the worse of each."""

    vehicle = GivenModel("move", "to_hit", "range")
    infantry = GivenModel("move", "to_hit", "range")


class Activation(Strict):
    formation = Id(required=True)
