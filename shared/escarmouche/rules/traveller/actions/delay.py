"""Putting off a turn until later in the round."""

from typing import Annotated, ClassVar, Literal

from msgspec.structs import replace

from escarmouche.rules.core.errors import Refused
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.shapes import Id
from escarmouche.rules.traveller.action import Action, Suggestions
from escarmouche.rules.traveller.events import Event
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.state import Battle
from escarmouche.rules.traveller.turns import turn_of
from escarmouche.rules.traveller.units.unit import MINOR_ACTIONS, Unit

DELAY = BOOK.house(
    "delay",
    "Before he has done anything, a character may put off his turn until after that of somebody who has yet to act, "
    "and who is neither hidden nor waiting himself. He keeps his initiative for later rounds.",
    "Tant qu’il n’a rien fait, un personnage peut reporter son tour après celui de quelqu’un qui n’a pas encore agi, "
    "n’est pas caché et n’attend pas lui-même. Il garde son initiative pour les rounds suivants.",
)
DELAYS_OFFERED = 12

WAITS = BOOK.phrase("delays", "{name} waits until {other} has acted.", "{name} attend que {other} ait agi.")
WAIT = BOOK.phrase("choice.delay", "Wait until {other} has acted", "Attendre que {other} ait agi")


class Delayed(Event, frozen=True, kw_only=True):
    type: Literal["delayed"] = always("delayed")
    unit: str
    target_unit: str


class Delay(Action, frozen=True, kw_only=True):
    operation: ClassVar[str] = "actions/delay"
    since: ClassVar[int] = 2
    after: Annotated[Id, "The unit whose turn is to come first."]

    def check(self, battle: Battle) -> Unit:
        unit, other = battle.units[self.unit], battle.unit(self.after, "after")
        turn = turn_of(unit)
        if turn.actions_left < MINOR_ACTIONS or turn.is_extra or unit.acts_as_he_falls:
            raise Refused(DELAY, "It is too late to wait.", "Il est trop tard pour attendre.", unit.id)
        if not _can_be_waited_for(battle, unit, other):
            raise Refused(
                DELAY, f"{other.name} cannot be waited for.", f"On ne peut pas attendre {other.name}.", unit.id
            )
        return other

    def execute(self, battle: Battle, other: Unit, narrator: Narrator) -> Battle:
        unit = battle.units[self.unit]
        narrator.tell(Delayed(summary=WAITS(name=unit.name, other=other.name), unit=unit.id, target_unit=other.id))
        # The DM for his reactions goes with the turn that he puts off.
        still_to_pay = unit.reactions_made - turn_of(unit).reaction_dm
        battle = battle.with_unit(unit.id, turn=None, reactions_made=still_to_pay)
        return replace(battle, delays={**battle.delays, unit.id: other.id})

    @classmethod
    def suggestions(cls, battle: Battle, unit: Unit, at_length: bool) -> Suggestions:
        if turn_of(unit).actions_left == MINOR_ACTIONS:
            others = [other for other in battle.units.values() if _can_be_waited_for(battle, unit, other)]
            for other in others[:DELAYS_OFFERED]:
                yield cls(unit=unit.id, after=other.id), WAIT(other=other.name)


def _has_yet_to_act(unit: Unit) -> bool:
    return unit.is_active and not unit.has_acted


def _can_be_waited_for(battle: Battle, unit: Unit, other: Unit) -> bool:
    return other.id != unit.id and _has_yet_to_act(other) and not other.is_hidden and other.id not in battle.delays


def end_delays(battle: Battle) -> Battle:
    """A wait ends when either has acted, fallen or left, or when the one who is waited for hides."""
    if not battle.delays:
        return battle
    present = {name: unit for name, unit in battle.units.items() if _has_yet_to_act(unit)}
    waits = [(name, other) for name, other in battle.delays.items() if name in present and other in present]
    return replace(battle, delays={name: other for name, other in waits if not present[other].is_hidden})
