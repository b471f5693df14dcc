"""Ending a character's turn."""

from typing import ClassVar, Literal

from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.traveller.action import Action, Suggestions
from escarmouche.rules.traveller.events import Event
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.state import Battle
from escarmouche.rules.traveller.turns import turn_of
from escarmouche.rules.traveller.units.unit import Unit

ENDS_TURN = BOOK.phrase("ends_turn", "{name} ends the turn.", "{name} termine son tour.")
END_TURN = BOOK.phrase("choice.end_turn", "End the turn", "Terminer le tour")


class TurnEnded(Event, frozen=True, kw_only=True):
    type: Literal["turn_ended"] = always("turn_ended")
    unit: str


class EndTurn(Action, frozen=True, kw_only=True):
    operation: ClassVar[str] = "actions/end-turn"
    while_grappled: ClassVar[bool] = True

    def execute(self, battle: Battle, plan: None, narrator: Narrator) -> Battle:
        unit = battle.units[self.unit]
        narrator.tell(TurnEnded(summary=ENDS_TURN(name=unit.name), unit=unit.id))
        return battle.with_unit(unit.id, turn=None, has_acted=unit.has_acted or not turn_of(unit).is_extra)

    @classmethod
    def suggestions(cls, battle: Battle, unit: Unit, at_length: bool) -> Suggestions:
        yield cls(unit=unit.id), END_TURN()
