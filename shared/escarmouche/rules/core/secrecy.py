"""Hidden units: meeting one, revealing one, and keeping the rest out of the log."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from escarmouche.rules.core import plane
from escarmouche.rules.core.battle import Battle, BattleT, Unit, Visibility
from escarmouche.rules.core.events import Event, Narrator
from escarmouche.rules.core.paths import first_obstacle, short_of
from escarmouche.rules.core.plane import TOLERANCE, Line, Point
from escarmouche.rules.core.text import Phrase

REVEALED = Phrase("revealed", "{name} is revealed.", "{name} se découvre.")


def revealed(battle: BattleT, unit_id: str, narrator: Narrator) -> BattleT:
    """Does nothing to a unit that is not hidden."""
    unit = battle.units[unit_id]
    if not unit.is_hidden:
        return battle
    narrator.tell(Event(type="revealed", summary=REVEALED(name=unit.name), unit=unit_id))
    return battle.with_unit(unit_id, visibility=Visibility.OPEN)


def stopped_by_hidden(battle: BattleT, mover: Unit, line: Line, narrator: Narrator) -> tuple[BattleT, list[Point]]:
    """A line that was legal on what the mover's side knew, cut short at the first hidden enemy, who is revealed."""
    met = [
        (stretches[0][0], other.id)
        for other in battle.units.values()
        if other.is_hidden and other.side != mover.side and other.is_standing
        if (stretches := plane.stretches_within(line, other.position, _touching(battle, mover, other)))
    ]
    if not met:
        return battle, list(line)
    along, found = min(met)
    battle = revealed(battle, found, narrator)
    known = battle.known_to(mover.side)
    return battle, short_of(plane.cut(line, along), lambda part: first_obstacle(known, mover, part, ()))


def _touching(battle: Battle[Any], one: Unit, other: Unit) -> float:
    return battle.radius_of(one) + battle.radius_of(other) + TOLERANCE


def kept_quiet(events: Sequence[Event], before: Battle[Any], after: Battle[Any]) -> list[Event]:
    """An event that names a unit who stays hidden is for his own side alone."""
    hidden = {unit.id: unit.side for unit in {**before.units, **after.units}.values() if unit.is_hidden}
    if not hidden:
        return list(events)
    told = []
    for event in events:
        named = [event.unit, event.target_unit]
        named += [name for roll in event.rolls or () for name in (roll.unit, roll.target_unit)]
        if sides := {hidden[name] for name in named if name in hidden}:
            allowed = sides if event.audience is None else sides & set(event.audience)
            event = replace(event, audience=tuple(allowed) if len(sides) == 1 else ())
        told.append(event)
    return told
