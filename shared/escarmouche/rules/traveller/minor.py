"""Minor actions other than moving and aiming."""

from collections.abc import Iterable
from enum import StrEnum
from typing import ClassVar

from escarmouche.rules.core.errors import Invalid, Refused
from escarmouche.rules.core.events import Narrator
from escarmouche.rules.core.text import Text
from escarmouche.rules.traveller.arms import MINOR_ACTION, arms_of, ready_guns, ready_weapon, weapon_named, with_weapon
from escarmouche.rules.traveller.book import BOOK
from escarmouche.rules.traveller.doors import doors_in_reach, swung
from escarmouche.rules.traveller.fight import Combatant, Fight, FightEvent
from escarmouche.rules.traveller.turns import MINOR, Action, spend
from escarmouche.rules.traveller.weapons import Weapon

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


DONE = {
    MinorAction.STAND: BOOK.phrase("stands", "{name} stands up.", "{name} se relève."),
    MinorAction.GO_PRONE: BOOK.phrase("goes_prone", "{name} goes prone.", "{name} se couche."),
    MinorAction.DRAW: BOOK.phrase("draws", "{name} draws a weapon ({thing}).", "{name} dégaine ({thing})."),
    MinorAction.OPEN_DOOR: BOOK.phrase("opens", "{name} opens the door {thing}.", "{name} ouvre la porte {thing}."),
    MinorAction.SHUT_DOOR: BOOK.phrase("shuts", "{name} shuts the door {thing}.", "{name} ferme la porte {thing}."),
}
OFFERED = {
    MinorAction.STAND: BOOK.phrase("choice.stand", "Stand up", "Se relever"),
    MinorAction.GO_PRONE: BOOK.phrase("choice.go_prone", "Go prone", "Se coucher"),
    MinorAction.DRAW: BOOK.phrase("choice.draw", "Draw ({thing})", "Dégainer ({thing})"),
    MinorAction.OPEN_DOOR: BOOK.phrase("choice.open", "Open the door {thing}", "Ouvrir la porte {thing}"),
    MinorAction.SHUT_DOOR: BOOK.phrase("choice.shut", "Shut the door {thing}", "Fermer la porte {thing}"),
}
RELOADS = BOOK.phrase("reloads", "{name} reloads ({weapon}).", "{name} recharge ({weapon}).")
RELOAD = BOOK.phrase("choice.reload", "Reload ({weapon})", "Recharger ({weapon})")


class Minor(Action, frozen=True, kw_only=True):
    operation: ClassVar[str] = "actions/minor"
    action: MinorAction
    weapon: str | None = None
    door: str | None = None

    def play(self, battle: Fight, narrator: Narrator) -> Fight:
        self._check_fields()
        unit, fight, thing = battle.units[self.unit], spend(battle, self.unit, MINOR), ""
        if self.door:
            door, to_open = fight.door(self.door), self.action is MinorAction.OPEN_DOOR
            fight, thing = swung(fight, unit, door, to_open, narrator), door.id
            if fight.door(door.id) == door:
                return fight
        elif self.weapon:
            weapon = weapon_named(fight, unit, self.weapon)
            if not weapon.stowed:
                raise Refused(MINOR_ACTION, "That weapon is already drawn.", "Cette arme est déjà dégainée.", unit.id)
            fight, thing = with_weapon(fight, unit.id, weapon, stowed=False), weapon.title
        elif unit.prone == (self.action is MinorAction.GO_PRONE):
            raise Refused(MINOR_ACTION, "That is his stance already.", "C’est déjà sa posture.", unit.id)
        else:
            fight = fight.with_unit(unit.id, prone=not unit.prone)
        summary = DONE[self.action](name=unit.name, thing=thing)
        narrator.tell(
            FightEvent(type=self.action.value, summary=summary, unit=unit.id, weapon=self.weapon, door=self.door)
        )
        return fight

    def _check_fields(self) -> None:
        on_a_door = self.action in (MinorAction.OPEN_DOOR, MinorAction.SHUT_DOOR)
        for field, needed in (("weapon", self.action is MinorAction.DRAW), ("door", on_a_door)):
            if needed != bool(getattr(self, field)):
                raise Invalid(field, f"The action {self.action} {'needs a' if needed else 'takes no'} {field}.")

    @classmethod
    def ideas(cls, fight: Fight, unit: Combatant) -> Iterable[tuple[Action, Text]]:
        action = MinorAction.STAND if unit.prone else MinorAction.GO_PRONE
        yield cls(unit=unit.id, action=action), OFFERED[action]()
        for weapon in arms_of(fight, unit):
            if weapon.stowed:
                yield (
                    cls(unit=unit.id, action=MinorAction.DRAW, weapon=weapon.id),
                    OFFERED[MinorAction.DRAW](thing=weapon.title),
                )
        for door in doors_in_reach(fight, unit):
            action = MinorAction.SHUT_DOOR if door.open else MinorAction.OPEN_DOOR
            yield cls(unit=unit.id, action=action, door=door.id), OFFERED[action](thing=door.id)


def _has_room(weapon: Weapon) -> bool:
    return weapon.magazine is not None and weapon.ammo is not None and weapon.ammo < weapon.magazine


class Reload(Action, frozen=True, kw_only=True):
    operation: ClassVar[str] = "shooting/reload"
    weapon: str | None = None

    def play(self, battle: Fight, narrator: Narrator) -> Fight:
        unit, fight = battle.units[self.unit], spend(battle, self.unit, MINOR)
        weapons = [ready_weapon(fight, unit, self.weapon)] if self.weapon else ready_guns(fight, unit)
        if (weapon := next(filter(_has_room, weapons), None)) is None:
            raise Refused(MINOR_ACTION, "There is no magazine to fill.", "Il n’y a aucun chargeur à remplir.", unit.id)
        summary = RELOADS(name=unit.name, weapon=weapon.title)
        narrator.tell(FightEvent(type="reloaded", summary=summary, unit=unit.id, weapon=weapon.id))
        return with_weapon(fight, unit.id, weapon, ammo=weapon.magazine)

    @classmethod
    def ideas(cls, fight: Fight, unit: Combatant) -> Iterable[tuple[Action, Text]]:
        for weapon in filter(_has_room, ready_guns(fight, unit)):
            yield cls(unit=unit.id, weapon=weapon.id), RELOAD(weapon=weapon.title)
