"""Moves worth suggesting. On a map, `move_planner.py` works them out."""

import itertools
from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from escarmouche.rules.core import work
from escarmouche.rules.core.errors import Refused
from escarmouche.rules.core.text import Text
from escarmouche.rules.epic.bot.move_planner import CHARGE, DISMOUNT, MovePlanner, Moves
from escarmouche.rules.epic.bot.targets import TARGETS_OFFERED_BY_TAPE
from escarmouche.rules.epic.movement.dismount import why_not_dismount
from escarmouche.rules.epic.movement.legality import ModelMove, check_moves, move_left
from escarmouche.rules.epic.rulebook import BOOK
from escarmouche.rules.epic.state import Battle
from escarmouche.rules.epic.units.orders import Order

RETREATS_OFFERED = 2

MOVE = BOOK.phrase("choice.move", "{formation}: move", "{formation} : se déplacer")
RETREAT = BOOK.phrase("choice.retreat", "{formation}: fall back", "{formation} : se replier")
RIDE_AND_DISMOUNT = BOOK.phrase(
    "choice.ride_and_dismount",
    "{formation}: move, then dismount",
    "{formation} : se déplacer, puis mettre pied à terre",
)


def suggest_moves(battle: Battle, formation: str, order: Order) -> list[tuple[Moves, Text]]:
    """Different moves, each with its label. Standing still is not among them."""
    found: dict[Moves, Text] = {}
    with work.may_give_up():  # Standing still must be offered all the same.
        for moves, label in _suggestions(battle, formation, order):
            if moves:
                found.setdefault(moves, label)
    return list(found.items())


def _suggestions(battle: Battle, formation: str, order: Order) -> Iterator[tuple[Moves, Text]]:
    if battle.tape is not None:
        yield from _suggestions_by_tape(battle, formation, order)
    elif order is Order.FALL_BACK:
        for moves in itertools.islice(find_retreats(battle, formation), RETREATS_OFFERED):
            yield moves, RETREAT(formation=formation)
    else:
        yield from MovePlanner(battle, formation, order).suggestions()


def _suggestions_by_tape(battle: Battle, formation: str, order: Order) -> Iterator[tuple[Moves, Text]]:
    """Each model's whole allowance stands in for the distance that the players will measure."""
    allowances = {unit.id: move_left(battle, unit, order) for unit in battle.members(formation)}
    moves = tuple([ModelMove(name, distance=most) for name, most in allowances.items() if most])
    phrase = RETREAT if order is Order.FALL_BACK else MOVE
    yield moves, phrase(formation=formation)
    if order is Order.CHARGE:
        for name in battle.enemy_formations(battle.side_of(formation))[:TARGETS_OFFERED_BY_TAPE]:
            pairs = zip(moves, itertools.cycle(battle.members(name)))
            charges = tuple([replace(move, in_contact=(enemy.id,)) for move, enemy in pairs])
            yield charges, CHARGE(formation=formation, name=name)
    riders = [move.unit for move in moves if not why_not_dismount(battle.units[move.unit].model, order, battle.options)]
    if riders:
        rides = tuple([replace(move, dismount=move.unit in riders) for move in moves])
        yield rides, RIDE_AND_DISMOUNT(formation=formation)
        yield tuple([ModelMove(name, dismount=True) for name in riders]), DISMOUNT(formation=formation)


def find_retreats(battle: Battle, formation: str) -> Iterator[Moves]:
    """The legal ways to fall back in a straight line. By tape, only the players can find one."""
    if battle.tape is not None:
        return
    for moves in MovePlanner(battle, formation, Order.FALL_BACK).retreats():
        with suppress(Refused):
            check_moves(battle, formation, Order.FALL_BACK, moves)
            yield moves
