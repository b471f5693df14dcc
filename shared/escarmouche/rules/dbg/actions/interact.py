"""Handling doors and chests."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated, ClassVar, Literal

from escarmouche.rules.core import doors
from escarmouche.rules.core.errors import Invalid, Refused
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.secrecy import reveal
from escarmouche.rules.core.shapes import OptionalId
from escarmouche.rules.core.table import Door
from escarmouche.rules.core.text import Text
from escarmouche.rules.dbg.action import Action
from escarmouche.rules.dbg.activation import activate, check_may_activate, check_may_afford, pay_for
from escarmouche.rules.dbg.events import Event
from escarmouche.rules.dbg.measures import measures_of
from escarmouche.rules.dbg.movement.allowance import Activity
from escarmouche.rules.dbg.movement.terrain import MOUNTS, keeps_outdoors
from escarmouche.rules.dbg.rulebook import BOOK
from escarmouche.rules.dbg.state import Battle, Chest
from escarmouche.rules.dbg.units.chests import drop_chest
from escarmouche.rules.dbg.units.unit import Unit

OBJECTS = BOOK.house(
    "objects",
    "A fighter handles a door, a chest or a mount within `object_reach`. Shutting a door costs as much as opening it, "
    "and a locked one stays shut. He carries one chest, which costs him in any turn in which he picks it up or moves "
    "with it, and puts it down for nothing. He loads it, from his arms or from the ground, on a friend's horse or "
    "chariot. The fallen drop their chests.",
    "Un combattant manipule une porte, un coffre ou une monture à `object_reach` ou moins. Fermer une porte coûte "
    "autant que l’ouvrir, et une porte verrouillée reste close. Il porte un seul coffre, qui lui coûte à chaque "
    "tour où "
    "il le ramasse ou se déplace avec, et le pose gratuitement. Il le charge, depuis ses bras ou le sol, sur le cheval "
    "ou le char d’un ami. Qui tombe lâche son coffre.",
)


class Handling(StrEnum):
    OPEN_DOOR = "open_door"
    SHUT_DOOR = "shut_door"
    CARRY_CHEST = "carry_chest"
    DROP_CHEST = "drop_chest"
    LOAD_OBJECT = "load_object"


NEEDS = {
    Handling.OPEN_DOOR: ("door",),
    Handling.SHUT_DOOR: ("door",),
    Handling.CARRY_CHEST: ("object",),
    Handling.DROP_CHEST: ("object",),
    Handling.LOAD_OBJECT: ("object", "mount"),
}
OPENS = BOOK.phrase("opens", "{name} opens {thing}.", "{name} ouvre {thing}.")
SHUTS = BOOK.phrase("shuts", "{name} shuts {thing}.", "{name} ferme {thing}.")
PICKS_UP = BOOK.phrase("picks_up", "{name} picks up {thing}.", "{name} ramasse {thing}.")
LOADS = BOOK.phrase("loads", "{name} loads {thing} on {mount}.", "{name} charge {thing} sur {mount}.")
LABELS = {
    Handling.OPEN_DOOR: BOOK.phrase("choice.open_door", "{name}: open {thing}", "{name} : ouvrir {thing}"),
    Handling.SHUT_DOOR: BOOK.phrase("choice.shut_door", "{name}: shut {thing}", "{name} : fermer {thing}"),
    Handling.CARRY_CHEST: BOOK.phrase("choice.carry_chest", "{name}: pick up {thing}", "{name} : ramasser {thing}"),
    Handling.DROP_CHEST: BOOK.phrase("choice.drop_chest", "{name}: put down {thing}", "{name} : poser {thing}"),
    Handling.LOAD_OBJECT: BOOK.phrase(
        "choice.load_object", "{name}: load {thing} on {mount}", "{name} : charger {thing} sur {mount}"
    ),
}


class DoorOpened(Event, frozen=True, kw_only=True):
    type: Literal["door_opened"] = always("door_opened")
    unit: str
    door: str


class DoorShut(Event, frozen=True, kw_only=True):
    type: Literal["door_shut"] = always("door_shut")
    unit: str
    door: str


class PickedUp(Event, frozen=True, kw_only=True):
    type: Literal["picked_up"] = always("picked_up")
    unit: str
    object: str


class Loaded(Event, frozen=True, kw_only=True):
    type: Literal["loaded"] = always("loaded")
    unit: str
    target_unit: str
    object: str


class Interact(Action, frozen=True, kw_only=True):
    operation: ClassVar[str] = "actions/interact"
    action: Handling
    door: Annotated[OptionalId, "For `open_door` and `shut_door`."] = None
    object: Annotated[OptionalId, "For `carry_chest`, `drop_chest` and `load_object`."] = None
    mount: Annotated[OptionalId, "For `load_object`: a rider or a chariot."] = None

    def check(self, battle: Battle) -> Door | Chest:
        """The thing that he handles."""
        self._check_fields()
        unit = battle.units[self.unit]
        check_may_activate(battle, unit)
        if self.door:
            door = battle.door(self.door)
            _check_door(battle, unit, door, opening=self.action is Handling.OPEN_DOOR)
            return door
        chest = battle.objects.get(self.object or "")
        if chest is None:
            raise Invalid("object", f"This game has no object {self.object}.")
        if self.mount:
            _check_may_load(battle, unit, chest, battle.unit(self.mount, "mount"))
        elif self.action is Handling.CARRY_CHEST:
            _check_may_pick_up(battle, unit, chest)
        elif chest.carried_by != unit.id:
            raise Refused(OBJECTS, "He does not carry it.", "Il ne le porte pas.", unit.id)
        return chest

    def _check_fields(self) -> None:
        for name in ("door", "object", "mount"):
            is_needed = name in NEEDS[self.action]
            is_given = getattr(self, name) is not None
            if is_needed != is_given:
                raise Invalid(name, f"{'Needed' if is_needed else 'Not used'} for `{self.action}`.")

    def execute(self, battle: Battle, thing: Door | Chest, narrator: Narrator) -> Battle:
        unit = battle.units[self.unit]
        battle = reveal(activate(battle, unit), unit.id, narrator)
        if isinstance(thing, Door):
            battle = pay_for(battle, unit, Activity.OPEN_DOOR)
            if self.action is Handling.OPEN_DOOR:
                return _open_door(battle, unit, thing, narrator)
            return _shut_door(battle, unit, thing, narrator)
        if self.mount:
            return _load(battle, unit, thing, battle.units[self.mount], narrator)
        if self.action is Handling.CARRY_CHEST:
            return _pick_up(battle, unit, thing, narrator)
        return drop_chest(battle, thing, narrator)

    @classmethod
    def suggestions(cls, battle: Battle, unit: Unit, at_length: bool) -> Iterable[tuple["Interact", Text]]:
        measures = measures_of(battle)
        for door in map(battle.door, battle.doors):
            if measures.reaches_door(unit, door, battle.options.object_reach):
                action = Handling.SHUT_DOOR if door.open else Handling.OPEN_DOOR
                yield cls(unit=unit.id, action=action, door=door.id), LABELS[action](name=unit.name, thing=door.title)
        for chest in battle.objects.values():
            if _is_at_hand(battle, unit, chest):
                yield from cls._chest_suggestions(battle, unit, chest)

    @classmethod
    def _chest_suggestions(cls, battle: Battle, unit: Unit, chest: Chest) -> Iterable[tuple["Interact", Text]]:
        # A chest just picked up is not offered for putting down, or a bot could juggle it for ever.
        just_picked_up = chest.holder and Activity.CARRY_CHEST in unit.markers.actions
        if not just_picked_up:
            action = Handling.DROP_CHEST if chest.holder else Handling.CARRY_CHEST
            yield cls(unit=unit.id, action=action, object=chest.id), LABELS[action](name=unit.name, thing=chest.title)
        for mount in battle.units_of(unit.side):
            if _can_load_on(battle, unit, mount):
                label = LABELS[Handling.LOAD_OBJECT](name=unit.name, thing=chest.title, mount=mount.name)
                yield cls(unit=unit.id, action=Handling.LOAD_OBJECT, object=chest.id, mount=mount.id), label


def _check_door(battle: Battle, unit: Unit, door: Door, opening: bool) -> None:
    if keeps_outdoors(unit.fighter):
        raise Refused(MOUNTS, "He cannot work a door mounted.", "Sa monture l’empêche de manier une porte.", unit.id)
    doors.check_reaches_door(OBJECTS, battle, unit, door, battle.options.object_reach)
    if door.open == opening:
        raise Refused(OBJECTS, "The door is that way already.", "La porte est déjà ainsi.", unit.id)
    if opening:
        doors.check_may_open(OBJECTS, unit, door)
    elif measures_of(battle.known_to(unit.side)).in_doorway(door):
        raise Refused(OBJECTS, "Somebody is in the doorway.", "Quelqu’un est dans l’embrasure.", unit.id)
    check_may_afford(unit, Activity.OPEN_DOOR)


def _open_door(battle: Battle, unit: Unit, door: Door, narrator: Narrator) -> Battle:
    narrator.tell(DoorOpened(summary=OPENS(name=unit.name, thing=door.title), unit=unit.id, door=door.id))
    return battle.with_door(door.id, open=True)


def _shut_door(battle: Battle, unit: Unit, door: Door, narrator: Narrator) -> Battle:
    """A hidden enemy in the doorway keeps it open, and is revealed."""
    if hidden := measures_of(battle).in_doorway(door):
        return reveal(battle, hidden.id, narrator)
    narrator.tell(DoorShut(summary=SHUTS(name=unit.name, thing=door.title), unit=unit.id, door=door.id))
    return battle.with_door(door.id, open=False)


def _can_lift(battle: Battle, unit: Unit, chest: Chest) -> bool:
    return chest.holder is None and measures_of(battle).reaches(unit, chest, battle.options.object_reach)


def _is_at_hand(battle: Battle, unit: Unit, chest: Chest) -> bool:
    return chest.carried_by == unit.id or _can_lift(battle, unit, chest)


def _can_load_on(battle: Battle, unit: Unit, mount: Unit) -> bool:
    is_friendly_mount = mount.side == unit.side and mount.fighter.is_mounted and mount.is_steady
    return is_friendly_mount and measures_of(battle).reaches(unit, mount, battle.options.object_reach)


def _out_of_reach(unit: Unit) -> Refused:
    return Refused(OBJECTS, "It is held, or out of reach.", "Il est pris, ou hors d’atteinte.", unit.id)


def _check_may_pick_up(battle: Battle, unit: Unit, chest: Chest) -> None:
    if not _can_lift(battle, unit, chest):
        raise _out_of_reach(unit)
    if battle.chest_of(unit):
        raise Refused(OBJECTS, "He carries a chest already.", "Il porte déjà un coffre.", unit.id)
    if Activity.CARRY_CHEST not in unit.markers.actions:
        check_may_afford(unit, Activity.CARRY_CHEST)


def _pick_up(battle: Battle, unit: Unit, chest: Chest, narrator: Narrator) -> Battle:
    if Activity.CARRY_CHEST not in unit.markers.actions:
        battle = pay_for(battle, unit, Activity.CARRY_CHEST)
    narrator.tell(PickedUp(summary=PICKS_UP(name=unit.name, thing=chest.title), unit=unit.id, object=chest.id))
    return battle.with_chest(chest.id, carried_by=unit.id, position=measures_of(battle).point_of(unit))


def _check_may_load(battle: Battle, unit: Unit, chest: Chest, mount: Unit) -> None:
    if not _is_at_hand(battle, unit, chest):
        raise _out_of_reach(unit)
    if not _can_load_on(battle, unit, mount):
        raise Refused(
            OBJECTS,
            f"{mount.name} is not a friend's horse or chariot within reach.",
            f"{mount.name} n’est pas un cheval ou un char ami à portée de main.",
            unit.id,
        )
    check_may_afford(unit, Activity.LOAD_OBJECT)


def _load(battle: Battle, unit: Unit, chest: Chest, mount: Unit, narrator: Narrator) -> Battle:
    battle = pay_for(battle, unit, Activity.LOAD_OBJECT)
    battle = reveal(battle, mount.id, narrator)
    summary = LOADS(name=unit.name, thing=chest.title, mount=mount.name)
    narrator.tell(Loaded(summary=summary, unit=unit.id, target_unit=mount.id, object=chest.id))
    return battle.with_chest(
        chest.id, carried_by=None, loaded_on=mount.id, position=measures_of(battle).point_of(mount)
    )
