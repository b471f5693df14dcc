"""Standing orders: whether a side, or one of its units, is asked when it may react."""

from typing import Annotated, Any, ClassVar, Literal

from msgspec.structs import replace

from escarmouche.rules.core.battle import Battle, StandingOrder
from escarmouche.rules.core.command import AnyTime, SideCommand
from escarmouche.rules.core.errors import Invalid
from escarmouche.rules.core.events import Event, Narrator, always
from escarmouche.rules.core.shapes import OptionalId
from escarmouche.rules.core.text import Phrase

ORDERED = Phrase("ordered", "New standing orders for {name}.", "Nouvelles consignes pour {name}.")


class StandingOrdersGiven(Event, frozen=True, kw_only=True):
    type: Literal["standing_orders"] = always("standing_orders")
    side: str
    unit: str | None = None


class StandingOrders(SideCommand, AnyTime, frozen=True, kw_only=True):
    operation: ClassVar[str] = "standing-orders"
    unit: Annotated[OptionalId, "Without one, the order is for every unit of the side."] = None
    reactions: StandingOrder

    def units_in(self, battle: Battle[Any]) -> list[str]:
        return [self.unit] if self.unit else super().units_in(battle)

    def check(self, battle: Battle[Any]) -> None:
        side = battle.side(self.side)
        if self.unit and not any(unit.id == self.unit for unit in battle.units_of(side.id)):
            raise Invalid("unit", f"The side {side.id} has no unit {self.unit}.")

    def execute(self, battle: Battle[Any], plan: None, narrator: Narrator) -> Battle[Any]:
        name = battle.units[self.unit].name if self.unit else battle.sides[self.side].name
        summary = ORDERED(name=name)
        narrator.tell(StandingOrdersGiven(summary=summary, side=self.side, unit=self.unit, audience=(self.side,)))
        if self.unit:
            return battle.with_unit(self.unit, reactions=self.reactions)
        following_their_side = [replace(unit, reactions=None) for unit in battle.units_of(self.side)]
        return battle.with_side(self.side, reactions=self.reactions).with_units(*following_their_side)
