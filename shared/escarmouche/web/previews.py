"""What a command would come to, without playing it."""

from contextlib import suppress
from typing import Any

from msgspec import Struct

from escarmouche.play import masks, steps
from escarmouche.play.game import Game
from escarmouche.play.seats import Seat
from escarmouche.rules.core.command import Command, Forecast
from escarmouche.rules.core.dice.rolls import Modifier
from escarmouche.rules.core.errors import GameOver, Invalid, NotYourTurn, Refused, RulesError, StaleAnswer, TooLarge
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.core.view import Viewer
from escarmouche.web.problems import Problem, problem_of


class Preview(Struct, frozen=True, kw_only=True):
    """What a command would come to if nobody reacted. `odds` and `means` are as from `/odds`. A move has `cost`,
    `remaining` (below 0 if it is too long) and `legal_path`, the part of it that can be made."""

    legal: bool
    problem: Problem | None
    modifiers: tuple[Modifier, ...]
    odds: dict[str, dict[str, float]] | None
    means: dict[str, float] | None
    cost: float | None
    remaining: float | None
    legal_path: tuple[Point, ...] | None


def preview_of(game: Game, seat: Seat, command: Command[Any]) -> Preview:
    forecast = Forecast()
    objection: RulesError | None
    try:
        side = steps.authorised_side(game, seat, command)
    except (GameOver, NotYourTurn, StaleAnswer) as error:
        objection = error
    else:
        seen = game.ruleset.seen_by(game.battle, Viewer(side, sees_all=side is None))
        objection = game.ruleset.objection(seen, command)
        if isinstance(objection, Invalid):
            raise objection
        with suppress(Refused, NotYourTurn, TooLarge):  # Out of turn there is still a forecast, for planning.
            forecast = masks.forecast(command, seen, seat.viewer)
    return Preview(
        legal=objection is None,
        problem=problem_of(objection) if objection else None,
        modifiers=forecast.modifiers,
        odds=forecast.odds.odds if forecast.odds else None,
        means=forecast.odds.means if forecast.odds else None,
        cost=forecast.cost,
        remaining=forecast.remaining,
        legal_path=forecast.legal_path,
    )
