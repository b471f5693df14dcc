"""The commands that a seat may post as they are."""

from escarmouche.play.game import Game
from escarmouche.play.records import to_json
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
    own = [each.id for each in game.battle.units_of(seat.side or "") if seat.has(each.id, game.battle)]
    # A choice for the whole side is of no use to this seat, and those for one unit may be offered only on request.
    for name in own if unit is None else ():
        choices += game.ruleset.choices(game.battle, seat.eyes, name)
    distinct = {to_json([choice.operation, choice.body]): choice for choice in choices}
    return [
        each
        for each in distinct.values()
        if all(seat.has(name, game.battle) for name in each.body.units_in(game.battle))
    ]
