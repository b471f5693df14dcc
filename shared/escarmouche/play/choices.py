"""The commands that a seat may post as they are."""

from escarmouche.play.game import Game
from escarmouche.play.seats import Seat
from escarmouche.rules.core.battle import Status
from escarmouche.rules.core.proceedings import Start
from escarmouche.rules.core.ruleset import START, Choice


def choices_for(game: Game, seat: Seat, unit: str | None = None) -> list[Choice]:
    if game.battle.status is Status.SETUP and not game.setup.refereed:
        return [] if game.awaits_opponent or unit else [Choice(seat.side, None, Start.operation, Start(), START())]
    choices = game.ruleset.choices(game.battle, seat.eyes, unit)
    if seat.units is None:
        return choices
    return [choice for choice in choices if all(map(seat.has_unit, choice.body.units_in(game.battle)))]
