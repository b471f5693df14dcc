"""Minor actions: changing stance, handling a weapon and working a door."""

from enum import StrEnum
from typing import Annotated, ClassVar, Literal

from escarmouche.rules.core.errors import Invalid, Refused
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.shapes import OptionalId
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


HANDLED: dict[MinorAction, Literal["stow", "drop", "pick_up"]] = {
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

    def check(self, battle: Battle) -> None:
        unit = battle.units[self.unit]
        self._check_field("weapon", is_needed=self.action in (MinorAction.DRAW, *HANDLED))
        self._check_field("door", is_needed=self.action in (MinorAction.OPEN_DOOR, MinorAction.SHUT_DOOR))
        check_has_actions(unit, MINOR)
        if self.door:
            check_may_swing(battle, unit, battle.door(self.door), to_open=self.action is MinorAction.OPEN_DOOR)
        elif self.action in HANDLED:
            self._handled(battle, unit)
        elif self.weapon:
            if not weapon_named(battle, unit, self.weapon).stowed:
                raise Refused(MINOR_ACTION, "That weapon is already drawn.", "Cette arme est déjà dégainée.", unit.id)
        elif unit.prone == (self.action is MinorAction.GO_PRONE):
            raise Refused(MINOR_ACTION, "That is his stance already.", "C’est déjà sa posture.", unit.id)

    def execute(self, battle: Battle, plan: None, narrator: Narrator) -> Battle:
        unit = battle.units[self.unit]
        battle = spend_actions(battle, unit.id, MINOR)
        done = DONE[self.action]
        if self.action in HANDLED:
            return self._handle(battle, unit, narrator)
        if self.weapon:
            weapon = weapon_named(battle, unit, self.weapon)
            summary = done(name=unit.name, thing=weapon.title)
            narrator.tell(WeaponDrawn(summary=summary, unit=unit.id, weapon=self.weapon))
            return with_weapon(battle, unit.id, weapon, stowed=False)
        summary = done(name=unit.name, thing=battle.door(self.door).title if self.door else "")
        if not self.door:
            narrator.tell(StanceChanged(type="stand" if unit.prone else "go_prone", summary=summary, unit=unit.id))
            return battle.with_unit(unit.id, prone=not unit.prone)
        if self.action is MinorAction.OPEN_DOOR:
            narrator.tell(DoorSwung(type="open_door", summary=summary, unit=unit.id, door=self.door))
            return measures_of(battle).swing(battle.door(self.door), to_open=True)
        battle = shut_door(battle, battle.door(self.door), narrator)
        if not battle.doors[self.door].open:
            narrator.tell(DoorSwung(type="shut_door", summary=summary, unit=unit.id, door=self.door))
        return battle

    def _handled(self, battle: Battle, unit: Unit) -> Weapon:
        """The weapon to stow, drop or pick up, if he may."""
        if self.action is MinorAction.PICK_UP:
            return check_may_pick_up(battle, unit, self.weapon or "")
        weapon = weapon_named(battle, unit, self.weapon or "")
        check_in_hand(unit, weapon)
        return weapon

    def _handle(self, battle: Battle, unit: Unit, narrator: Narrator) -> Battle:
        weapon = self._handled(battle, unit)
        summary = DONE[self.action](name=unit.name, thing=weapon.title)
        narrator.tell(WeaponHandled(type=HANDLED[self.action], summary=summary, unit=unit.id, weapon=self.weapon or ""))
        if self.action is MinorAction.STOW:
            return with_weapon(battle, unit.id, weapon, stowed=True)
        return drop(battle, unit, weapon) if self.action is MinorAction.DROP else pick_up(battle, unit, weapon)

    def _check_field(self, field: str, is_needed: bool) -> None:
        is_given = bool(getattr(self, field))
        if is_needed and not is_given:
            raise Invalid(field, f"The action {self.action} needs a {field}.")
        if is_given and not is_needed:
            raise Invalid(field, f"The action {self.action} takes no {field}.")

    @classmethod
    def suggestions(cls, battle: Battle, unit: Unit, at_length: bool) -> Suggestions:
        action = MinorAction.STAND if unit.prone else MinorAction.GO_PRONE
        yield cls(unit=unit.id, action=action), OFFERED[action]()
        for weapon in arms_of(battle, unit):
            if weapon.stowed:
                yield (
                    cls(unit=unit.id, action=MinorAction.DRAW, weapon=weapon.id),
                    OFFERED[MinorAction.DRAW](thing=weapon.title),
                )
        for door in doors_in_reach(battle, unit):
            action = MinorAction.SHUT_DOOR if door.open else MinorAction.OPEN_DOOR
            yield cls(unit=unit.id, action=action, door=door.id), OFFERED[action](thing=door.title)
        handled = [(MinorAction.PICK_UP, each.weapon) for each in battle.dropped if within_reach(battle, unit, each)]
        if battle.rules_version >= 2:
            handled += [(action, weapon) for weapon in in_hand(unit) for action in (MinorAction.STOW, MinorAction.DROP)]
        for action, weapon in handled:
            yield cls(unit=unit.id, action=action, weapon=weapon.id), OFFERED[action](thing=weapon.title)
