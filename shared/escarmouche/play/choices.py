"""The commands that a seat may post as they are."""

import itertools

import msgspec
from msgspec.structs import replace

from escarmouche.play import budget, limits
from escarmouche.play.game import Game
from escarmouche.play.records import to_json
from escarmouche.play.seats import Seat
from escarmouche.play.steps import action_of
from escarmouche.rules.core.battle import Status
from escarmouche.rules.core.choices import Choice, finish_choice, start_choice
from escarmouche.rules.core.errors import TooLarge

UNITS_OFFERED = 4  # when units are asked one by one; a caller gets any other's choices by naming it


def choices_for(game: Game, seat: Seat, unit: str | None = None) -> list[Choice]:
    if game.version >= limits.COMMANDS_A_GAME:
        may_finish = seat.is_referee and not game.is_finished and not unit
        return [finish_choice()] if may_finish else []
    if game.awaits_opponent:
        return []
    if game.battle.status is Status.SETUP and not game.setup.refereed and not game.battle.ready_check:
        return [] if unit else [start_choice(seat.side)]
    battle, ruleset = game.battle, game.ruleset

    def choices_of(name: str | None) -> list[Choice]:
        found = _within_budget(game, seat, ruleset.choices(battle, seat.viewer, name))
        if seat.units is None:
            return found
        return [each for each in found if all(seat.has(used, battle) for used in each.body.units_in(battle))]

    waited_for = [each.unit for each in ruleset.waiting_for(battle) if seat.viewer.may_see(each.side)]
    crowded = len(waited_for) > UNITS_OFFERED and all(waited_for)
    if unit or (seat.units is None and not crowded):
        return choices_of(unit)
    # A choice for the whole side is of no use to a seat with part of it, so its own units are asked as well.
    own = [name for name, each in battle.units.items() if seat.viewer.may_see(each.side) and seat.has(name, battle)]
    choices = [] if crowded else choices_of(None)
    with_choices = filter(None, map(choices_of, own))
    for found in itertools.islice(with_choices, UNITS_OFFERED):
        choices += found
    distinct = {to_json([choice.operation, choice.body]): choice for choice in choices}
    return list(distinct.values())


def as_offered(choice: Choice) -> Choice:
    """Without the numbers that it `needs`: they stood in for the caller's, and must not be posted by mistake."""
    if not choice.needs:
        return choice
    body = msgspec.to_builtins(choice.body)
    for path in choice.needs:
        *parents, name = path.split(".")
        holder = body
        for parent in parents:
            holder = holder[parent] if isinstance(holder, dict) else holder[int(parent)]
        del holder[name]
    return replace(choice, body=body)


def _within_budget(game: Game, seat: Seat, choices: list[Choice]) -> list[Choice]:
    """A seat that has used up its idle commands is offered no repetition."""
    try:
        budget.check_budget(game.spending, seat, game.version)
    except TooLarge:
        return [
            each for each in choices if not budget.is_repetition(game.spending, action_of(game, each.body, each.side))
        ]
    return choices
