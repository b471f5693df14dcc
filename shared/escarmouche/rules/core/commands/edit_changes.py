"""What an edit tells each seat: one item a change, each with its own audience."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Any

from msgspec.structs import replace

from escarmouche.rules.core.battle import Battle, Fields, Unit, Visibility
from escarmouche.rules.core.events import Change, Event
from escarmouche.rules.core.text import JOINED, VERBATIM, Phrase

MOST_DOORS_NAMED = 20
MOST_IN_A_SUMMARY = 8
UNTOLD_FIELDS = ("id", "position", "reactions")  # A move has its own change, and a standing order is a secret.

# To the other sides, adding a unit looks the same as revealing it, and removing one the same as hiding it.
APPEARS = Phrase("edit.unit_appeared", "{name} appears.", "{name} apparaît.")
DISAPPEARS = Phrase("edit.unit_disappeared", "{name} disappears.", "{name} disparaît.")
IS_MOVED = Phrase("edit.unit_moved", "The referee moves {name}.", "L’arbitre déplace {name}.")
IS_CHANGED = Phrase("edit.changed", "The referee changes {name}.", "L’arbitre modifie {name}.")
IS_PUT = Phrase("edit.object_added", "The referee puts down {name}.", "L’arbitre pose {name}.")
IS_TAKEN = Phrase("edit.object_removed", "The referee takes away {name}.", "L’arbitre retire {name}.")
OPENS = Phrase("edit.door_opened", "The door {name} opens.", "La porte {name} s’ouvre.")
SHUTS = Phrase("edit.door_shut", "The door {name} shuts.", "La porte {name} se ferme.")
LOCKS = Phrase("edit.door_locked", "The door {name} is locked.", "La porte {name} est verrouillée.")
UNLOCKS = Phrase("edit.door_unlocked", "The door {name} is unlocked.", "La porte {name} est déverrouillée.")
DOORS = Phrase("edit.doors", "Many doors change.", "De nombreuses portes changent.")
WALLS = Phrase("edit.walls", "The walls change.", "Les murs changent.")
AREAS = Phrase("edit.areas", "The ground changes.", "Le terrain change.")
LAST_TURN = Phrase("edit.last_turn", "The game ends with turn {turn}.", "La partie finit avec le tour {turn}.")
NO_LAST_TURN = Phrase("edit.no_last_turn", "The game has no last turn.", "La partie n’a plus de dernier tour.")
CONDITIONS = Phrase("edit.conditions", "Conditions: {labels}.", "Conditions : {labels}.")
NO_CONDITIONS = Phrase("edit.no_conditions", "The conditions are lifted.", "Les conditions sont levées.")
AND_MORE = Phrase("edit.more", "More changes follow.", "D’autres changements suivent.")


def changes_between(before: Battle[Any], after: Battle[Any], updates: Sequence[Fields]) -> tuple[Change, ...]:
    given: dict[str, set[str]] = {}
    for fields in updates:
        given.setdefault(fields["id"], set()).update(fields)
    changes: list[Change] = []
    for name in {**before.units, **after.units}:
        changes += _of_unit(before.units.get(name), after.units.get(name), given.get(name, set()))
    return (*changes, *_of_doors(before, after), *_of_objects(before, after), *_of_the_rest(before, after))


def restrict_changes(event: Event, side: str | None, sees_all: bool) -> Event:
    """An edit's event with only the changes that a seat may know, and a summary made of them."""
    seen = [each for each in event.changes or () if sees_all or each.audience is None or side in each.audience]
    sentences = [each.summary for each in seen[:MOST_IN_A_SUMMARY]]
    if len(seen) > MOST_IN_A_SUMMARY:
        sentences.append(AND_MORE())
    summary = reduce(lambda first, second: JOINED(first=first, second=second), sentences or [event.summary])
    return replace(event, changes=tuple(seen), summary=summary)


def _of_unit(was: Unit | None, now: Unit | None, given: set[str]) -> Iterator[Change]:
    if was == now:
        return
    was_seen = was is not None and not was.is_hidden
    is_seen = now is not None and not now.is_hidden
    if now and (was is None or (is_seen and not was_seen)):
        audience = None if is_seen else (now.side,)
        yield Change(kind="unit_appeared", id=now.id, summary=APPEARS(name=now.name), audience=audience)
    elif was and (now is None or (was_seen and not is_seen)):
        audience = None if was_seen else (was.side,)
        yield Change(kind="unit_disappeared", id=was.id, summary=DISAPPEARS(name=was.name), audience=audience)
    if was is None or now is None:
        return
    if was.position != now.position:
        audience = None if was_seen and is_seen else (now.side,)
        yield Change(kind="unit_moved", id=now.id, summary=IS_MOVED(name=now.name), audience=audience)
    if fields := tuple(sorted(given.difference(UNTOLD_FIELDS))):
        audience = None if was.visibility is now.visibility is Visibility.OPEN else (now.side,)
        summary = IS_CHANGED(name=now.name)
        yield Change(kind="unit_changed", id=now.id, summary=summary, fields=fields, audience=audience)


def _of_doors(before: Battle[Any], after: Battle[Any]) -> Iterator[Change]:
    changed = [name for name, door in after.doors.items() if door != before.doors[name]]
    if len(changed) > MOST_DOORS_NAMED:
        yield Change(kind="door", summary=DOORS())
        return
    for name in changed:
        was, now = before.door(name), after.door(name)
        if was.open != now.open:
            yield Change(kind="door", id=name, summary=(OPENS if now.open else SHUTS)(name=now.title))
        if was.locked != now.locked:
            yield Change(kind="door", id=name, summary=(LOCKS if now.locked else UNLOCKS)(name=now.title))


def _of_objects(before: Battle[Any], after: Battle[Any]) -> Iterator[Change]:
    was = {thing.id: thing for thing in before.table_objects}
    now = {thing.id: thing for thing in after.table_objects}
    for name, thing in {**was, **now}.items():
        if name not in was:
            yield Change(kind="object", id=name, summary=IS_PUT(name=thing.title))
        elif name not in now:
            yield Change(kind="object", id=name, summary=IS_TAKEN(name=thing.title))
        elif was[name] != thing:
            yield Change(kind="object", id=name, summary=IS_CHANGED(name=thing.title))


def _of_the_rest(before: Battle[Any], after: Battle[Any]) -> Iterator[Change]:
    if before.table.walls != after.table.walls:
        yield Change(kind="walls", summary=WALLS())
    if before.table.areas != after.table.areas:
        yield Change(kind="areas", summary=AREAS())
    for name, side in after.sides.items():
        if side != before.sides[name]:
            yield Change(kind="side", id=name, summary=IS_CHANGED(name=side.name))
    if before.last_turn != after.last_turn:
        yield Change(kind="last_turn", summary=LAST_TURN(turn=after.last_turn) if after.last_turn else NO_LAST_TURN())
    if before.conditions != after.conditions:
        labels = VERBATIM(text=", ".join(each.label for each in after.conditions))
        yield Change(kind="conditions", summary=CONDITIONS(labels=labels) if after.conditions else NO_CONDITIONS())
