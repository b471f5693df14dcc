"""Hidden units: revealing one, and keeping the rest out of the log."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec.structs import replace

from escarmouche.rules.core.battle import Battle, BattleT
from escarmouche.rules.core.events import Event, Narrator, always
from escarmouche.rules.core.text import Phrase

REVEALED = Phrase("revealed", "{name} is revealed.", "{name} se découvre.")


class Revealed(Event, frozen=True, kw_only=True):
    type: Literal["revealed"] = always("revealed")
    unit: str


def reveal(battle: BattleT, unit_id: str, narrator: Narrator) -> BattleT:
    """Does nothing to a unit that is not hidden."""
    unit = battle.units[unit_id]
    if not unit.is_hidden:
        return battle
    narrator.tell(Revealed(summary=REVEALED(name=unit.name), unit=unit_id))
    return battle.with_unit(unit_id, visibility=battle.visibility_once_revealed)


def restrict_audiences(events: Sequence[Event], before: Battle[Any], after: Battle[Any]) -> list[Event]:
    """An event that names a unit who stays hidden, or a group that stays wholly hidden, is for that side alone."""
    if not before.hidden_units and not after.hidden_units:
        return list(events)
    hidden = {unit.id: unit.side for unit in {**before.units, **after.units}.values() if unit.is_hidden}
    return [_restrict_audience(event, before, after, hidden) for event in events]


def _restrict_audience(event: Event, before: Battle[Any], after: Battle[Any], side_of_hidden: dict[str, str]) -> Event:
    named = [event.unit, event.target_unit]
    named += [name for roll in event.rolls or () for name in (roll.unit, roll.target_unit)]
    group = before.group_named_in(event) + after.group_named_in(event)
    if all(name in side_of_hidden for name in group):
        named += group
    sides = {side_of_hidden[name] for name in named if name in side_of_hidden}
    if not sides:
        return event
    if len(sides) > 1:  # No side may know of both.
        return replace(event, audience=())
    allowed = sides if event.audience is None else sides & set(event.audience)
    return replace(event, audience=tuple(allowed))
