"""Masked units: the other sides know where they are and how they fare, and none of their numbers."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from escarmouche.rules.core.battle import Battle, Visibility
from escarmouche.rules.core.command import Command, Forecast
from escarmouche.rules.core.dice.rolls import Modifier, Roll
from escarmouche.rules.core.dice.sources import DiceNeeded, EnteredDice
from escarmouche.rules.core.errors import RulesError
from escarmouche.rules.core.events import Event, Narrator
from escarmouche.rules.core.measures.facts import without_questions
from escarmouche.rules.core.text import Phrase
from escarmouche.rules.core.view import SHOWN_WHEN_MASKED, Viewer

MASKED = "masked"  # stands in a modifier's `rule` for all the rules that it sums
ALL_MODIFIERS = Phrase("label.masked", "All modifiers", "Tous les modificateurs")
SHOWN = SHOWN_WHEN_MASKED


def masked_from(battle: Battle[Any], viewer: Viewer) -> set[str]:
    return {
        unit.id
        for unit in battle.units.values()
        if unit.visibility is not Visibility.OPEN and not viewer.may_see(unit.side)
    }


def masked_in(events: Iterable[Event], before: Battle[Any], after: Battle[Any]) -> dict[str, str]:
    """The side of each masked unit that rolled or was rolled against. A log keeps it, since masks come off."""
    named = {name for event in events for roll in event.rolls or () for name in (roll.unit, roll.target_unit) if name}
    units = [after.units.get(name) or before.units.get(name) for name in sorted(named)]
    return {unit.id: unit.side for unit in units if unit and unit.visibility is Visibility.MASKED}


def unit_view(whole: Struct) -> dict[str, Any]:
    return {name: getattr(whole, name) for name in SHOWN if hasattr(whole, name)}


def rolls(whole: Iterable[Roll], masked: Collection[str]) -> tuple[Roll, ...]:
    """Sums a masked unit's modifiers, and drops the number that he rolls against: it may be one of his statistics."""
    return tuple(
        replace(roll, modifiers=_as_one(roll.modifiers), target=None if roll.unit in masked else roll.target)
        if roll.unit in masked or roll.target_unit in masked
        else roll
        for roll in whole
    )


def dice_needed(whole: DiceNeeded, battle: Battle[Any], viewer: Viewer) -> DiceNeeded:
    """The request for dice, without what the viewer may not know."""
    masked = masked_from(battle, viewer)
    hidden = masked - battle.known_to(viewer.side).units.keys()
    throw = whole.throw
    if throw.by.unit in masked:
        throw = replace(throw, target=None)
    if throw.by.unit in hidden:
        throw = replace(throw, by=replace(throw.by, unit=None))
    seen = [roll for roll in whole.rolls if hidden.isdisjoint((roll.unit, roll.target_unit))]
    return DiceNeeded(throw, rolls(seen, masked))


def forecast(command: Command[Any], seen: Battle[Any], viewer: Viewer) -> Forecast:
    seen = without_questions(seen)
    whole = command.forecast(command.with_measures(seen))
    masked = masked_from(seen, viewer)
    if (whole.odds is None and not whole.modifiers) or not masked or masked.isdisjoint(_concerned(command, seen)):
        return whole
    return whole._replace(modifiers=_as_one(whole.modifiers), odds=None)


def _as_one(modifiers: Sequence[Modifier]) -> tuple[Modifier, ...]:
    return (Modifier(MASKED, sum(each.value for each in modifiers), ALL_MODIFIERS()),)


def _concerned(command: Command[Any], seen: Battle[Any]) -> Iterator[str | None]:
    """Every id that a command may bear on: those in it, in the open question, and in its first roll."""
    yield from _strings(msgspec.to_builtins([command, seen.pending]))
    try:
        command.play(seen, Narrator(EnteredDice(()), 0))
    except DiceNeeded as needed:
        yield from (needed.throw.by.unit, needed.throw.by.target_unit)
    except RulesError:
        yield from seen.units  # There is no telling whom it would have concerned.


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _strings(list(value.values()))
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from _strings(inner)
