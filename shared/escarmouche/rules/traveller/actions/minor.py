"""Minor actions: changing stance, handling a weapon and working a door."""

from enum import StrEnum
from typing import Annotated, ClassVar, Literal

from escarmouche.rules.core.errors import Invalid, Refused
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.shapes import OptionalId
from escarmouche.rules.core.table import Door
from escarmouche.rules.core.text import Text
from escarmouche.rules.core.versions import changed
from escarmouche.rules.traveller.action import Action, Suggestions
from escarmouche.rules.traveller.doors import check_may_swing, doors_in_reach, shut_door
from escarmouche.rules.traveller.events import Event
from escarmouche.rules.traveller.measures import measures_of
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.state import Battle
from escarmouche.rules.traveller.turns import MINOR, check_has_actions, spend_actions
from escarmouche.rules.traveller.units.arms import MINOR_ACTION, arms_of, weapon_named, with_weapon
from escarmouche.rules.traveller.units.handling import (
    check_in_hand,
    check_may_pick_up,
    drop,
    in_hand,
    pick_up,
    within_reach,
)
from escarmouche.rules.traveller.units.unit import Unit
from escarmouche.rules.traveller.units.weapons import Weapon

BOOK.reading(
    "minor.weapons",
    "A weapon is ready unless it is `stowed`. Reloading fills the magazine, and spare magazines are not counted.",
    "Une arme est prête sauf si elle est `stowed`. Recharger remplit le chargeur ; les réserves ne sont pas comptées.",
)


class MinorAction(StrEnum):
    STAND = "stand"
    GO_PRONE = "go_prone"
    DRAW = "draw"
    OPEN_DOOR = "open_door"
    SHUT_DOOR = "shut_door"
    STOW = "stow"
    DROP = "drop"
    PICK_UP = "pick_up"


HANDLING_EVENTS: dict[MinorAction, Literal["stow", "drop", "pick_up"]] = {
    MinorAction.STOW: "stow",
    MinorAction.DROP: "drop",
    MinorAction.PICK_UP: "pick_up",
}


DONE = {
    MinorAction.STAND: BOOK.phrase("stands", "{name} stands up.", "{name} se relève."),
    MinorAction.GO_PRONE: BOOK.phrase("goes_prone", "{name} goes prone.", "{name} se couche."),
    MinorAction.DRAW: BOOK.phrase("draws", "{name} draws a weapon ({thing}).", "{name} dégaine ({thing})."),
    MinorAction.OPEN_DOOR: BOOK.phrase("opens", "{name} opens the door {thing}.", "{name} ouvre la porte {thing}."),
    MinorAction.SHUT_DOOR: BOOK.phrase("shuts", "{name} shuts the door {thing}.", "{name} ferme la porte {thing}."),
    MinorAction.STOW: BOOK.phrase("stows", "{name} stows a weapon ({thing}).", "{name} range une arme ({thing})."),
    MinorAction.DROP: BOOK.phrase("drops", "{name} drops a weapon ({thing}).", "{name} lâche une arme ({thing})."),
    MinorAction.PICK_UP: BOOK.phrase(
        "picks_up", "{name} picks up a weapon ({thing}).", "{name} ramasse une arme ({thing})."
    ),
}
OFFERED = {
    MinorAction.STAND: BOOK.phrase("choice.stand", "Stand up", "Se relever"),
    MinorAction.GO_PRONE: BOOK.phrase("choice.go_prone", "Go prone", "Se coucher"),
    MinorAction.DRAW: BOOK.phrase("choice.draw", "Draw ({thing})", "Dégainer ({thing})"),
    MinorAction.OPEN_DOOR: BOOK.phrase("choice.open", "Open the door {thing}", "Ouvrir la porte {thing}"),
    MinorAction.SHUT_DOOR: BOOK.phrase("choice.shut", "Shut the door {thing}", "Fermer la porte {thing}"),
    MinorAction.STOW: BOOK.phrase("choice.stow", "Stow ({thing})", "Ranger ({thing})"),
    MinorAction.DROP: BOOK.phrase("choice.drop", "Drop ({thing})", "Lâcher ({thing})"),
    MinorAction.PICK_UP: BOOK.phrase("choice.pick_up", "Pick up ({thing})", "Ramasser ({thing})"),
}


class WeaponHandled(Event, frozen=True, kw_only=True):
    type: Literal["stow", "drop", "pick_up"]
    unit: str
    weapon: str


class StanceChanged(Event, frozen=True, kw_only=True):
    type: Literal["stand", "go_prone"]
    unit: str


class WeaponDrawn(Event, frozen=True, kw_only=True):
    type: Literal["draw"] = always("draw")
    unit: str
    weapon: str


class DoorSwung(Event, frozen=True, kw_only=True):
    type: Literal["open_door", "shut_door"]
    unit: str
    door: str


class Minor(Action, frozen=True, kw_only=True):
    operation: ClassVar[str] = "actions/minor"
    action: MinorAction
    weapon: Annotated[
        OptionalId, "For `draw`, `stow` and `drop`, one of his own. For `pick_up`, one of those `dropped`."
    ] = None
    door: Annotated[OptionalId, "For `open_door` and `shut_door`."] = None

    def check(self, battle: Battle) -> Door | Weapon | None:
        """Returns the door or the weapon, if the action has one."""
        unit = battle.units[self.unit]
        self._check_field("weapon", is_needed=self.action in (MinorAction.DRAW, *HANDLING_EVENTS))
        self._check_field("door", is_needed=self.action in (MinorAction.OPEN_DOOR, MinorAction.SHUT_DOOR))
        check_has_actions(unit, MINOR)
        if self.door:
            door = battle.door(self.door)
            check_may_swing(battle, unit, door, to_open=self.action is MinorAction.OPEN_DOOR)
            return door
        if self.weapon:
            return self._check_weapon(battle, unit, self.weapon)
        if unit.prone == (self.action is MinorAction.GO_PRONE):
            raise Refused(MINOR_ACTION, "That is his stance already.", "C’est déjà sa posture.", unit.id)
        return None

    def execute(self, battle: Battle, thing: Door | Weapon | None, narrator: Narrator) -> Battle:
        unit = battle.units[self.unit]
        battle = spend_actions(battle, unit.id, MINOR)
        summary = DONE[self.action](name=unit.name, thing=thing.title if thing else "")
        if isinstance(thing, Door):
            return self._swing_door(battle, thing, summary, narrator)
        if isinstance(thing, Weapon):
            return self._handle_weapon(battle, thing, summary, narrator)
        narrator.tell(StanceChanged(type="stand" if unit.prone else "go_prone", summary=summary, unit=unit.id))
        return battle.with_unit(unit.id, prone=not unit.prone)

    def _swing_door(self, battle: Battle, door: Door, summary: Text, narrator: Narrator) -> Battle:
        if self.action is MinorAction.OPEN_DOOR:
            narrator.tell(DoorSwung(type="open_door", summary=summary, unit=self.unit, door=door.id))
            return measures_of(battle).swing(door, to_open=True)
        battle = shut_door(battle, door, narrator)
        if not battle.doors[door.id].open:
            narrator.tell(DoorSwung(type="shut_door", summary=summary, unit=self.unit, door=door.id))
        return battle

    def _handle_weapon(self, battle: Battle, weapon: Weapon, summary: Text, narrator: Narrator) -> Battle:
        unit, weapon_id = battle.units[self.unit], weapon.id or ""
        if self.action is MinorAction.DRAW:
            narrator.tell(WeaponDrawn(summary=summary, unit=unit.id, weapon=weapon_id))
            return with_weapon(battle, unit.id, weapon, stowed=False)
        narrator.tell(WeaponHandled(type=HANDLING_EVENTS[self.action], summary=summary, unit=unit.id, weapon=weapon_id))
        if self.action is MinorAction.STOW:
            return with_weapon(battle, unit.id, weapon, stowed=True)
        return drop(battle, unit, weapon) if self.action is MinorAction.DROP else pick_up(battle, unit, weapon)

    def _check_weapon(self, battle: Battle, unit: Unit, weapon_id: str) -> Weapon:
        if self.action is MinorAction.PICK_UP:
            return check_may_pick_up(battle, unit, weapon_id)
        weapon = weapon_named(battle, unit, weapon_id)
        if self.action is not MinorAction.DRAW:
            check_in_hand(unit, weapon)
        elif not weapon.stowed:
            raise Refused(MINOR_ACTION, "That weapon is already drawn.", "Cette arme est déjà dégainée.", unit.id)
        return weapon

    def _check_field(self, field: str, is_needed: bool) -> None:
        is_given = bool(getattr(self, field))
        if is_needed and not is_given:
            raise Invalid(field, f"The action {self.action} needs a {field}.")
        if is_given and not is_needed:
            raise Invalid(field, f"The action {self.action} takes no {field}.")

    @classmethod
    def suggestions(cls, battle: Battle, unit: Unit, at_length: bool) -> Suggestions:
        def handle(action: MinorAction, weapon: Weapon) -> tuple["Minor", Text]:
            return cls(unit=unit.id, action=action, weapon=weapon.id), OFFERED[action](thing=weapon.title)

        action = MinorAction.STAND if unit.prone else MinorAction.GO_PRONE
        yield cls(unit=unit.id, action=action), OFFERED[action]()
        for weapon in arms_of(battle, unit):
            if weapon.stowed:
                yield handle(MinorAction.DRAW, weapon)
        for door in doors_in_reach(battle, unit):
            action = MinorAction.SHUT_DOOR if door.open else MinorAction.OPEN_DOOR
            yield cls(unit=unit.id, action=action, door=door.id), OFFERED[action](thing=door.title)
        for dropped in battle.dropped:
            if within_reach(battle, unit, dropped):
                yield handle(MinorAction.PICK_UP, dropped.weapon)
        for weapon in weapons_to_put_away(unit):
            yield handle(MinorAction.STOW, weapon)
            yield handle(MinorAction.DROP, weapon)


@changed
def weapons_to_put_away(unit: Unit) -> list[Weapon]:
    """Those that `choices` offers to stow or drop."""
    return in_hand(unit)
