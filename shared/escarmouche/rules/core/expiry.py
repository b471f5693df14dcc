"""Conditions run out as turns pass."""

from typing import Literal

from msgspec.structs import replace

from escarmouche.rules.core.battle import BattleT, Status, Unit, Visibility
from escarmouche.rules.core.dice.conditions import Conditions
from escarmouche.rules.core.events import Event, Narrator, always
from escarmouche.rules.core.text import Phrase

ENDS = Phrase("condition_ends", "{label}: it is over.", "{label} : c’est fini.")
ENDS_FOR = Phrase("condition_ends_for", "{label}: it is over for {name}.", "{label} : c’est fini pour {name}.")


class ConditionEnded(Event, frozen=True, kw_only=True):
    type: Literal["condition_ended"] = always("condition_ended")
    unit: str | None = None
    text: str


def age_conditions(battle: BattleT, earlier_turn: int, narrator: Narrator) -> BattleT:
    """Counts down each condition by the turns that have ended since `earlier_turn`. The set-up does not count."""
    ended = battle.turn - max(1, earlier_turn)
    if ended <= 0 or battle.status is not Status.ACTIVE:
        return battle

    def age(conditions: Conditions, owner: Unit | None) -> Conditions:
        left = []
        for condition in conditions:
            if condition.turns is None:
                left.append(condition)
            elif condition.turns > ended:
                left.append(replace(condition, turns=condition.turns - ended))
            else:
                narrator.tell(_end_of(condition.label, owner))
        return tuple(left)

    return battle.with_conditions_changed(age)


def _end_of(label: str, owner: Unit | None) -> Event:
    if owner is None:
        return ConditionEnded(summary=ENDS(label=label), text=label)
    audience = None if owner.visibility is Visibility.OPEN else (owner.side,)
    return ConditionEnded(summary=ENDS_FOR(label=label, name=owner.name), unit=owner.id, text=label, audience=audience)
