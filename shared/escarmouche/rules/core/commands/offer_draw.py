"""A draw by agreement."""

from typing import Any, ClassVar, Literal

from msgspec.structs import replace

from escarmouche.rules.core.battle import Battle, BattleT, Side
from escarmouche.rules.core.command import AnyTime, Command, SideCommand
from escarmouche.rules.core.commands.lifecycle import finish_game
from escarmouche.rules.core.errors import NotYourTurn
from escarmouche.rules.core.events import Event, Narrator, always
from escarmouche.rules.core.text import Phrase

OFFERS_DRAW = Phrase("offers_draw", "{side}: a draw is offered.", "{side} : proposition de partie nulle.")
ACCEPTS_DRAW = Phrase("accepts_draw", "{side}: the draw is accepted.", "{side} : la partie nulle est acceptée.")


class DrawOffered(Event, frozen=True, kw_only=True):
    type: Literal["draw_offered"] = always("draw_offered")
    side: str


class DrawAccepted(Event, frozen=True, kw_only=True):
    type: Literal["draw_accepted"] = always("draw_accepted")
    side: str


class OfferDraw(SideCommand, AnyTime, frozen=True, kw_only=True):
    operation: ClassVar[str] = "offer-draw"
    while_measuring: ClassVar[bool] = True

    def is_acceptance(self, battle: Battle[Any]) -> bool:
        others = [side for side in battle.sides.values() if side.id != self.side and not side.conceded]
        return all(side.id in battle.draw_offers for side in others)

    def check(self, battle: Battle[Any]) -> Side:
        side = battle.side(self.side)
        if side.conceded:
            raise NotYourTurn("That side has conceded.", "Ce camp a abandonné.")
        if side.id in battle.draw_offers and not self.is_acceptance(battle):
            raise NotYourTurn("That side’s offer still stands.", "La proposition de ce camp tient toujours.")
        return side

    def execute(self, battle: Battle[Any], side: Side, narrator: Narrator) -> Battle[Any]:
        if self.is_acceptance(battle):
            narrator.tell(DrawAccepted(summary=ACCEPTS_DRAW(side=side.name), side=side.id))
            return finish_game(battle, None, narrator)
        narrator.tell(DrawOffered(summary=OFFERS_DRAW(side=side.name), side=side.id))
        return replace(battle, draw_offers=(*battle.draw_offers, side.id))


def decline_draw(battle: BattleT, command: Command[Any]) -> BattleT:
    """A side declines by playing on, so that it cannot keep an offer in hand until its luck turns."""
    if not battle.draw_offers or isinstance(command, AnyTime):
        return battle
    side = command.side_in(battle)
    if side is None or side in battle.draw_offers:  # The referee declines for nobody.
        return battle
    return replace(battle, draw_offers=())
