"""An opponent takes his side, and may bring his own army."""

from typing import Any, ClassVar

from msgspec.structs import replace

from escarmouche.rules.core.battle import Battle
from escarmouche.rules.core.errors import inside
from escarmouche.rules.core.events import Event, Narrator
from escarmouche.rules.core.muster import check_headcount, check_place, with_newcomer
from escarmouche.rules.core.proceedings import AnyTime
from escarmouche.rules.core.secrecy import revealed
from escarmouche.rules.core.text import Phrase

JOINS = Phrase("joins", "{side}: a player joins the game.", "{side} : un joueur rejoint la partie.")


class Join(AnyTime, frozen=True, kw_only=True):
    operation: ClassVar[str] = "join"
    side: str
    units: tuple[dict[str, Any], ...] | None = None  # None keeps those that the game's maker gave the side

    def side_in(self, battle: Battle[Any]) -> str:
        return battle.side(self.side).id

    def play(self, battle: Battle[Any], narrator: Narrator) -> Battle[Any]:
        narrator.tell(Event(type="joined", summary=JOINS(side=battle.side(self.side).name), side=self.side))
        if self.units is None:
            return battle
        others = {unit.id: unit for unit in battle.units.values() if unit.side != self.side}
        check_headcount(len(others) + len(self.units))
        battle = replace(battle, units=others)
        for index, fields in enumerate(self.units):
            with inside(f"units.{index}"):
                battle = with_newcomer(battle, {**fields, "side": self.side})
                check_place(battle.known_to(self.side), battle.units[fields["id"]])
        # A refusal would let him feel for hidden units at no cost.
        bases = [battle.base_of(unit) for unit in battle.units_of(self.side)]
        for other in others.values():
            if other.is_hidden and any(base.overlaps(battle.base_of(other)) for base in bases):
                battle = revealed(battle, other.id, narrator)
        return battle
