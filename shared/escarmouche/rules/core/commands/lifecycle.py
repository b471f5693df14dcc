"""The commands that open and close any game."""

from typing import Annotated, Any, ClassVar, Literal

from msgspec.structs import replace

from escarmouche.rules.core.battle import Battle, BattleT, Side, Status
from escarmouche.rules.core.command import AnyTime, Command, SideCommand
from escarmouche.rules.core.errors import NotYourTurn, question_is_open
from escarmouche.rules.core.events import Event, Narrator, always
from escarmouche.rules.core.shapes import Id
from escarmouche.rules.core.text import Phrase

STARTED = Phrase("started", "The game starts.", "La partie commence.")
WON = Phrase("won", "Victory for {side}.", "Victoire pour {side}.")
DRAWN = Phrase("drawn", "The game ends in a draw.", "La partie se termine sans vainqueur.")
CONCEDED = Phrase("conceded", "{side}: the fight is given up.", "{side} : le combat est abandonné.")


class Started(Event, frozen=True, kw_only=True):
    type: Literal["started"] = always("started")


class Finished(Event, frozen=True, kw_only=True):
    type: Literal["finished"] = always("finished")
    winner: str | None = None


class Conceded(Event, frozen=True, kw_only=True):
    type: Literal["conceded"] = always("conceded")
    side: str


def finish_game(battle: BattleT, winner: str | None, narrator: Narrator) -> BattleT:
    summary = WON(side=battle.sides[winner].name) if winner else DRAWN()
    narrator.tell(Finished(summary=summary, winner=winner))
    return replace(battle, status=Status.FINISHED, phase="finished", winner=winner, pending=None, draw_offers=())


class Start(Command[Battle[Any]], frozen=True):
    operation: ClassVar[str] = "start"

    def check_timing(self, battle: Battle[Any]) -> None:
        if battle.status is not Status.SETUP:
            raise NotYourTurn("The game has already started.", "La partie a déjà commencé.")

    def check(self, battle: Battle[Any]) -> None:
        if battle.sides_not_ready:
            raise NotYourTurn(
                "The game starts once every side has posted `ready`.", "La partie commence quand chaque camp est prêt."
            )

    def execute(self, battle: Battle[Any], plan: None, narrator: Narrator) -> Battle[Any]:
        narrator.tell(Started(summary=STARTED()))
        return replace(battle, status=Status.ACTIVE)


class Finish(AnyTime, frozen=True, kw_only=True):
    operation: ClassVar[str] = "finish"
    while_measuring: ClassVar[bool] = True
    winner: Annotated[Id | None, "A side. Without one, the game is a draw."] = None

    def check(self, battle: Battle[Any]) -> None:
        if self.winner:
            battle.side(self.winner, "winner")

    def execute(self, battle: Battle[Any], plan: None, narrator: Narrator) -> Battle[Any]:
        return finish_game(battle, self.winner, narrator)


class Concede(SideCommand, AnyTime, frozen=True, kw_only=True):
    operation: ClassVar[str] = "concede"
    while_measuring: ClassVar[bool] = True

    def check(self, battle: Battle[Any]) -> Side:
        side = battle.side(self.side)
        if side.conceded:
            raise NotYourTurn("That side has already conceded.", "Ce camp a déjà abandonné.")
        others_fight_on = sum(not each.conceded for each in battle.sides.values()) > 2
        if battle.table_question and others_fight_on:  # The command that waits needs the battle as it is.
            raise question_is_open()
        return side

    def execute(self, battle: Battle[Any], side: Side, narrator: Narrator) -> Battle[Any]:
        narrator.tell(Conceded(summary=CONCEDED(side=side.name), side=side.id))
        battle = battle.with_side(side.id, conceded=True)
        left = [each.id for each in battle.sides.values() if not each.conceded]
        if len(left) == 1:
            return finish_game(battle, left[0], narrator)
        return replace(battle, units={unit.id: unit for unit in battle.units.values() if unit.side != side.id})
