"""The referee changes units, doors, the ground, objects, sides and conditions, all or nothing."""

from typing import Any, ClassVar, Literal

from msgspec import UNSET, UnsetType, field
from msgspec.structs import replace

from escarmouche.rules.core import work
from escarmouche.rules.core.battle import Battle, Fields
from escarmouche.rules.core.command import AnyTime
from escarmouche.rules.core.commands.edit_changes import changes_between
from escarmouche.rules.core.dice.conditions import Conditions
from escarmouche.rules.core.errors import Invalid, inside
from escarmouche.rules.core.events import Change, Event, Narrator, always
from escarmouche.rules.core.measures import measures_of
from escarmouche.rules.core.measures.entered import check_are_enemies
from escarmouche.rules.core.measures.facts import with_move, with_tape
from escarmouche.rules.core.setup.scenery import check_nobody_is_walled_in, edit_ground, edit_objects, edit_side
from escarmouche.rules.core.setup.units import (
    add_unit,
    check_headcount,
    check_takes_units,
    with_army_points,
    with_shared_fields,
)
from escarmouche.rules.core.text import Phrase

EDITED = Phrase("edited", "The referee changes the table.", "L’arbitre modifie la table.")


class Edited(Event, frozen=True, kw_only=True):
    type: Literal["edited"] = always("edited")
    changes: tuple[Change, ...] | None = None


class Edit(AnyTime, frozen=True, kw_only=True):
    operation: ClassVar[str] = "edit"
    add: tuple[dict[str, Any], ...] = ()
    update: tuple[dict[str, Any], ...] = ()
    remove: tuple[str, ...] = ()
    doors: tuple[dict[str, Any], ...] = ()
    conditions: Conditions | None = None
    walls: dict[str, Any] = field(default_factory=dict)
    areas: dict[str, Any] = field(default_factory=dict)
    objects: dict[str, Any] = field(default_factory=dict)
    sides: tuple[dict[str, Any], ...] = ()
    last_turn: int | UnsetType | None = UNSET

    def check(self, battle: Battle[Any]) -> Battle[Any]:
        """Returns the edited battle, since an edit is judged on its result: two units may swap places."""
        gone = {battle.unit(unit, f"remove.{index}").id for index, unit in enumerate(self.remove)}
        if self.add:  # Crews on foot can take a game past the limit, and it must still take other edits.
            check_headcount(len(battle.units) - len(gone) + len(self.add))
        edited = replace(battle, units={name: unit for name, unit in battle.units.items() if name not in gone})
        edited = self._edit_setting(edited)
        for index, fields in enumerate(self.update):
            with inside(f"update.{index}"):
                edited = _update_unit(edited, fields)
        for index, fields in enumerate(self.add):
            with inside(f"add.{index}"):
                edited = add_unit(edited, fields)
        for index, fields in enumerate(self.doors):
            door = edited.door(fields["id"], f"doors.{index}.id")
            work.spend(len(edited.doors) / 80)  # Each change copies them all.
            edited = edited.with_door(door.id, **{key: fields[key] for key in ("open", "locked") if key in fields})
        self._check_places(battle, edited)
        self._check_doorways(edited)
        if self.walls.get("add"):
            check_nobody_is_walled_in(edited, "walls.add")
        elif self.areas.get("add"):
            check_nobody_is_walled_in(edited, "areas.add")
        if edited.tape is None or edited.pending:  # A shot that waits for an answer keeps its distance and cover.
            return edited
        return with_tape(edited, facts={})  # The referee may have moved anything on the real table.

    def execute(self, battle: Battle[Any], edited: Battle[Any], narrator: Narrator) -> Battle[Any]:
        narrator.tell(Edited(summary=EDITED(), changes=changes_between(battle, edited, self.update)))
        if edited.sides_not_ready:  # Those who were ready had accepted other armies.
            return replace(edited, sides_ready=())
        return edited

    def _edit_setting(self, battle: Battle[Any]) -> Battle[Any]:
        """All but units and doors."""
        if self.walls or self.areas:
            battle = edit_ground(battle, self.walls, self.areas)
        if self.objects:
            with inside("objects"):
                battle = edit_objects(battle, self.objects.get("add", ()), self.objects.get("remove", ()))
        for index, fields in enumerate(self.sides):
            with inside(f"sides.{index}"):
                battle = edit_side(battle, fields)
        if self.last_turn is not UNSET:
            if self.last_turn is not None and self.last_turn < battle.turn:
                raise Invalid("last_turn", f"Must not be before the present turn, {battle.turn}.")
            battle = replace(battle, last_turn=self.last_turn)
        if self.conditions is not None:
            battle = replace(battle, conditions=self.conditions)
        return battle

    def _check_places(self, before: Battle[Any], after: Battle[Any]) -> None:
        """Checks the units that were put somewhere, or whose base has grown."""
        for name, changes in (("update", self.update), ("add", self.add)):
            for index, fields in enumerate(changes):
                unit = after.units[fields["id"]]
                is_new = name == "add"
                if is_new or "position" in fields or after.radius_of(unit) > before.radius_of(before.units[unit.id]):
                    with inside(f"{name}.{index}"):
                        measures_of(after).check_place(unit)

    def _check_doorways(self, battle: Battle[Any]) -> None:
        if battle.tape is not None:
            return
        for index, fields in enumerate(self.doors):
            if fields.get("open") is not False:
                continue
            if unit := measures_of(battle).in_doorway(battle.door(fields["id"])):
                raise Invalid(f"doors.{index}.open", f"The door would shut on {unit.id}.")


def _update_unit(battle: Battle[Any], fields: Fields) -> Battle[Any]:
    unit = battle.unit(fields["id"], "id")
    check_takes_units(battle, fields.get("side", unit.side))
    unit = unit.with_fields(battle.with_own_content(fields), battle.turn)
    unit = with_army_points(with_shared_fields(unit, fields), fields)
    battle.check_unit(unit)
    battle = battle.with_units(unit)
    if battle.tape is not None and "position" in fields:
        raise Invalid("position", "This game has no map. To say whom the unit now touches, give `in_contact`.")
    if "in_contact" not in fields:
        return battle
    if battle.tape is None:
        raise Invalid("in_contact", "This game is measured on its map: give a `position`.")
    check_are_enemies(battle, unit, fields["in_contact"])
    return with_move(battle, unit.id, fields["in_contact"])
