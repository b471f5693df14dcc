"""A choice: a legal command, ready to post."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from escarmouche.rules.core.command import Command
from escarmouche.rules.core.commands.lifecycle import Finish, Start
from escarmouche.rules.core.commands.ready import Ready
from escarmouche.rules.core.text import Phrase, Text

READY = Phrase("choice.ready", "Accept the armies and be ready", "Accepter les armées et se déclarer prêt")
START = Phrase("choice.start", "Start the game", "Commencer la partie")
FINISH = Phrase("choice.finish", "Finish the game", "Terminer la partie")


class Choice(Struct, frozen=True):
    """Posting `body` to `operation`, under the game's address, is legal. `side` is null for the referee's own.
    With entered measures, `needs` has the dotted paths of the numbers that you must first add to `body`."""

    side: str | None
    unit: str | None
    operation: str
    body: Command[Any]
    label: Text
    needs: tuple[str, ...] = ()


def ready_choice(side: str) -> Choice:
    return Choice(side, None, Ready.operation, Ready(side=side), READY())


def start_choice(side: str | None = None) -> Choice:
    return Choice(side, None, Start.operation, Start(), START())


def finish_choice() -> Choice:
    return Choice(None, None, Finish.operation, Finish(), FINISH())


def measures_in(body: object, path: tuple[str, ...] = ()) -> Iterator[str]:
    """The dotted paths of the distances in a suggested command. They are stand-ins: the caller must measure his own."""
    if isinstance(body, dict):
        for name, value in body.items():
            if name in ("distance", "at"):
                yield ".".join([*path, name])
            else:
                yield from measures_in(value, (*path, name))
    elif isinstance(body, list | tuple):
        for index, value in enumerate(body):
            yield from measures_in(value, (*path, str(index)))
