"""The ready check: the game starts once every side has seen the armies and said so."""

from typing import Any, ClassVar, Literal

from msgspec.structs import replace

from escarmouche.rules.core.battle import Battle, Side
from escarmouche.rules.core.command import SideCommand
from escarmouche.rules.core.commands.lifecycle import Start
from escarmouche.rules.core.errors import NotYourTurn
from escarmouche.rules.core.events import Event, Narrator, always
from escarmouche.rules.core.text import Phrase

IS_READY = Phrase("is_ready", "{side}: ready to start.", "{side} : la partie peut commencer.")


class DeclaredReady(Event, frozen=True, kw_only=True):
    type: Literal["ready"] = always("ready")
    side: str


class Ready(SideCommand, frozen=True, kw_only=True):
    operation: ClassVar[str] = "ready"

    def check_timing(self, battle: Battle[Any]) -> None:
        Start().check_timing(battle)

    def check(self, battle: Battle[Any]) -> Side:
        side = battle.side(self.side)
        if not battle.ready_check:
            raise NotYourTurn(
                "This game has no ready check. Start it.", "Cette partie se lance sans attendre d’accord."
            )
        if side.id not in battle.sides_not_ready:
            raise NotYourTurn("That side is ready already.", "Ce camp est déjà prêt.")
        return side

    def execute(self, battle: Battle[Any], side: Side, narrator: Narrator) -> Battle[Any]:
        narrator.tell(DeclaredReady(summary=IS_READY(side=side.name), side=side.id))
        battle = replace(battle, sides_ready=(*battle.sides_ready, side.id))
        return battle if battle.sides_not_ready else Start().play(battle, narrator)
