"""What a request does to a game, decided but not yet stored."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from escarmouche.play.archive import Archive
from escarmouche.play.errors import Forbidden
from escarmouche.play.game import Game
from escarmouche.play.records import packed
from escarmouche.play.seats import Seat
from escarmouche.rules.core import limits
from escarmouche.rules.core.battle import Battle
from escarmouche.rules.core.command import Command
from escarmouche.rules.core.dice import EnteredDice, KeyedDice, RolledDice
from escarmouche.rules.core.edit import Edit
from escarmouche.rules.core.errors import GameOver, Invalid, TooLarge
from escarmouche.rules.core.events import Event
from escarmouche.rules.core.proceedings import Concede, Finish
from escarmouche.rules.core.text import Phrase
from escarmouche.rules.core.view import DiceMode

UNDO = "undo"
UNDONE = Phrase(
    "undone",
    "The referee takes the game back to version {version}.",
    "L’arbitre ramène la partie à la version {version}.",
)


class Step(NamedTuple):
    operation: str
    body: object
    battle: Battle[Any]
    events: Sequence[Event] = ()
    side: str | None = None
    unused_dice: tuple[int, ...] = ()
    deletes: bool = False


def authorised_side(game: Game, seat: Seat, command: Command[Any]) -> str | None:
    """The side that a seat plays with this command. It is judged on what the seat sees, so that it betrays nothing."""
    if game.is_finished:
        raise GameOver
    side = command.side_in(game.seen_from(seat))
    seat.check_commands(side)
    if not seat.is_referee and (reserved := command.referee_fields()):
        raise Forbidden(f"Only the referee gives `{reserved[0]}`.")
    return side


def playing(game: Game, seat: Seat, command: Command[Any], faces: Sequence[int] | None) -> Step:
    side = authorised_side(game, seat, command)
    if not isinstance(command, Finish | Concede):
        _check_room(game)
    dice = _dice(game, faces)
    battle, events = game.ruleset.apply(game.battle, command, dice, game.version + 1)
    if isinstance(command, Edit):
        packed(battle)  # Only an edit makes a game much bigger.
    return Step(command.operation, command, battle, events, side, dice.unused)


def undoing(archive: Archive, game: Game, to_version: int) -> Step:
    if game.is_finished:
        raise GameOver  # The secret is out, and with it every die to come.
    if to_version >= game.version:
        raise Invalid("to_version", f"Must be before the present version, {game.version}.")
    _check_room(game)
    return Step(UNDO, {"to_version": to_version}, archive.battle_at(game, to_version), [undone(to_version)])


def undone(to_version: int) -> Event:
    return Event(type="undone", summary=UNDONE(version=to_version), rolls=())


def deleting(game: Game) -> Step:
    return Step("delete", {}, game.battle, deletes=True)


def _check_room(game: Game) -> None:
    if game.version >= limits.COMMANDS_A_GAME:
        raise TooLarge(f"A game has at most {limits.COMMANDS_A_GAME} commands. It can still be finished or conceded.")


def _dice(game: Game, faces: Sequence[int] | None) -> RolledDice:
    if game.setup.dice_mode is DiceMode.ENTERED:
        return EnteredDice(faces or ())
    if faces is not None:
        raise Invalid(
            "dice", "The server rolls this game's dice. To enter your own, make a game with dice_mode entered."
        )
    return KeyedDice(game.setup.secret, game.version + 1)
