"""What every ruleset's games have: units, sides, creation and edits. A ruleset extends these."""

from typing import Any, ClassVar

from marshmallow import ValidationError, pre_load, validates_schema
from marshmallow.fields import Field
from msgspec import Struct

from escarmouche.rules.core import limits
from escarmouche.rules.core.battle import Ending, Side, TableObject, Unit
from escarmouche.rules.core.dice.conditions import MOST_CONDITIONS, Condition
from escarmouche.rules.core.shapes import MOST_ARMY_POINTS
from escarmouche.rules.core.table import Area, Wall
from escarmouche.rules.core.tape import MeasureMode
from escarmouche.rules.core.view import DiceMode, OnTimeout
from escarmouche.schemas.base import Strict, extended
from escarmouche.schemas.derive import fields_of, schema_of
from escarmouche.schemas.dice import seed
from escarmouche.schemas.fields import Flag, Id, Label, Many, Meta, Named, OneOf, Point, PointOrEmpty, Whole, one
from escarmouche.schemas.table import TableSchema
from escarmouche.schemas.units import without_view_members

MOST_SIDES = 8
MOST_OWN = 200  # profiles, or weapons
MOST_META_BYTES = 8_192  # of a game's own, so that a hundred summaries stay small
LONGEST_DECISION = 365 * 24 * 60 * 60


def units(schema: type[Strict], about: str | None = None) -> Many:
    return Many(one(schema), limits.UNITS, about, counts="units")


def profiles(schema: type[Strict]) -> Named:
    return Named(Id(), one(schema), MOST_OWN, "The game's own, by id. Units name them as they do the catalogue's.")


def weapons(schema: type[Strict]) -> Named:
    return Named(Id(), one(schema), MOST_OWN, "The game's own, by id.")


def sides(schema: type[Strict], least: int = 2) -> Many:
    return Many(one(schema), MOST_SIDES, least=least, in_all=("units", limits.UNITS, "units"))


class AnyUnit(Strict):
    shown = fields_of(Unit, "visibility", "conditions")


class UnitChange(AnyUnit):
    shown = fields_of(Unit, "visibility", "conditions", changes=True)
    which = fields_of(Unit, "id")
    changed = fields_of(Unit, "side", "position", "meta", "army_points", changes=True)
    in_contact = Many(Id(), limits.UNITS, "With entered measures: the enemies that it now touches.", counts="units")


class PlacedUnit(AnyUnit):
    which = fields_of(Unit, "id")
    position = PointOrEmpty("Needed on a map, unless the game is being made and its side has a `zone`. `[]` is none.")
    profile = Id("A profile of the game's or from the catalogue, which the other fields override.")
    own = fields_of(Unit, "meta", "army_points")

    unit_view: ClassVar[type[Struct] | None] = None  # With it, a unit may be posted as a view shows it.

    @pre_load
    def _may_come_from_a_view(self, unit: Any, **_: Any) -> Any:
        return without_view_members(unit, self.unit_view, self.fields) if self.unit_view else unit


class OwnProfile(Strict):
    profile = Id("A profile from the catalogue, which the other fields override.")
    priced = fields_of(Unit, "army_points")


class NewSide(Strict):
    side = fields_of(Side)
    zone = Many(Point(), 100, "A polygon. The side's units that have no position are lined up in it.", least=3)


class NewGame(Strict):
    scenario = Id("A scenario from the catalogue, in place of `table` and `objects`. `sides` change its own.")
    table = one(TableSchema)
    rules_version = Whole(
        1, 1_000, "The game keeps these rules to its end. 1 unless given; the catalogue has the newest."
    )
    last_turn = Whole(1, 10_000, "The game ends with this turn. Null sets no end.", allow_none=True)
    seed = seed()
    dice_mode = OneOf(DiceMode, "`server` unless given. With `entered`, commands carry the faces of real dice.")
    measure_mode = OneOf(
        MeasureMode, "`server` unless given. With `entered` there is no map, and commands carry what you measure."
    )
    ending = OneOf(Ending, "`rules` unless given. With `referee`, the game goes on until it is finished by hand.")
    refereed = Flag("True unless given. Without a referee, the maker has the first side and invites the second.")
    name = Label("For a player's list of games.")
    meta = Meta()
    decision_seconds = Whole(1, LONGEST_DECISION, "A side's time for each decision. After it, another may `claim`.")
    on_timeout = OneOf(OnTimeout, "What a claim does to the side that is late. `pass` unless given.")
    conditions = Many(one(schema_of(Condition)), MOST_CONDITIONS, "They apply to the rolls of every unit.")
    ready_check = Flag("The game starts when every side has posted `ready`, and not before.")
    army_points_limit = Whole(
        0, MOST_ARMY_POINTS, "For each side. A player who joins then keeps to the game's `profiles`.", allow_none=True
    )

    @validates_schema
    def _has_a_scenario_or_a_table(self, body: dict[str, Any], **_: Any) -> None:
        errors: dict[str, list[str]]
        if "scenario" in body:
            errors = {name: ["A scenario brings its own."] for name in ("table", "objects") if name in body}
        else:
            needed = ("sides",) if body.get("measure_mode") == MeasureMode.ENTERED else ("table", "sides")
            errors = {name: ["Needed, unless there is a scenario."] for name in needed if name not in body}
            if len(body.get("sides", ())) == 1:
                errors["sides"] = [f"Length must be between 2 and {MOST_SIDES}."]
        if "seed" in body and body.get("dice_mode") == DiceMode.ENTERED:
            errors["seed"] = ["Entered dice take no seed."]
        if body.get("refereed") is False and body.get("ending") == Ending.REFEREE:
            errors["ending"] = ["This game has no referee to end it."]
        if "on_timeout" in body and "decision_seconds" not in body:
            errors["decision_seconds"] = ["Needed with `on_timeout`."]
        if len((body.get("meta") or "").encode()) > MOST_META_BYTES:
            errors["meta"] = [f"Must be at most {MOST_META_BYTES} bytes as JSON."]
        if errors:
            raise ValidationError(errors)


class DoorChangeSchema(Strict):
    id = Id(required=True)
    open = Flag()
    locked = Flag()


def _positions_in(name: str) -> Many:
    about = f"Positions in the view's `table.{name}`, from 0. Send `If-Match`, since a removal shifts those after it."
    return Many(Whole(0, limits.WALL_SEGMENTS), limits.WALL_SEGMENTS, about)


class WallChangesSchema(Strict):
    add = Many(one(schema_of(Wall)), limits.WALL_SEGMENTS, counts="wall segments")
    remove = _positions_in("walls")


class AreaChangesSchema(Strict):
    add = Many(
        one(schema_of(Area)),
        limits.WALL_SEGMENTS // 3,
        counts="areas",
        in_all=("polygon", limits.WALL_SEGMENTS, "wall segments"),
    )
    remove = _positions_in("areas")


def object_changes(kind: type[TableObject], module: str) -> Field[Any]:
    """An edit's `objects`. `module` is the caller's, whose name gives the schemas their game's prefix."""
    added = extended(schema_of(kind), "AddedObject")
    members = {
        "add": Many(one(added), limits.OBJECTS, "To move or change an object, remove it and add it in one edit."),
        "remove": Many(Id(), limits.OBJECTS),
        "__module__": module,
    }
    return one(type("ObjectChanges", (Strict,), members))


class SideChange(Strict):
    which = fields_of(Side, "id")
    changed = fields_of(Side, "name", changes=True)


class Changes(Strict):
    walls = one(WallChangesSchema)
    areas = one(AreaChangesSchema)
    last_turn = Whole(1, 10_000, "The game ends with this turn. Null sets no end.", allow_none=True)
    remove = Many(Id(), limits.UNITS, counts="units")
    doors = Many(one(DoorChangeSchema), limits.WALL_SEGMENTS, counts="wall segments")
    conditions = Many(one(schema_of(Condition)), MOST_CONDITIONS, "The game's own, in place of those that it has.")
