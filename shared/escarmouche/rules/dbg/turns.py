"""The turn, and the steps that need no decision."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from escarmouche.rules.core.dice.rolls import Roller, Throw
from escarmouche.rules.core.dice.sources import Dice
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.turns import phase_after, sides_from
from escarmouche.rules.core.victory import declare_winners
from escarmouche.rules.dbg.action import Action
from escarmouche.rules.dbg.actions.end_activation import EndActivation
from escarmouche.rules.dbg.actions.melee import Fight
from escarmouche.rules.dbg.activation import end_activation, may_activate
from escarmouche.rules.dbg.events import Event
from escarmouche.rules.dbg.morale.rally import Rally
from escarmouche.rules.dbg.movement.under_way import continue_march
from escarmouche.rules.dbg.rulebook import BOOK
from escarmouche.rules.dbg.secrecy import reveal_touched
from escarmouche.rules.dbg.state import Battle, Phase, Side
from escarmouche.rules.dbg.units.casualties import count_losses
from escarmouche.rules.dbg.units.chests import update_chests
from escarmouche.rules.dbg.units.unit import Markers
from escarmouche.rules.dbg.victory import winners_of

BOOK.house(
    "turn",
    "A turn is initiative, then movement and shooting, melee, and morale. Each side rolls 2D6 for initiative, again on "
    "a tie; the higher starts every phase, and the sides alternate. Markers are cleared when the turn ends.",
    "Un tour comprend l’initiative, puis mouvement et tir, mêlée, et moral. Chaque camp lance 2D6 d’initiative, et "
    "relance en cas d’égalité ; le plus haut commence chaque phase, puis les camps alternent. Les marqueurs sont "
    "retirés en fin de tour.",
)

INITIATIVE = BOOK.phrase("roll.initiative", "Initiative: {side}", "Initiative : {side}")
TURN_STARTS = BOOK.phrase("turn", "Turn {turn}. Initiative: {side}.", "Tour {turn}. Initiative : {side}.")
PHASE_STARTS = {
    Phase.MELEE: BOOK.phrase("phase.melee", "Melee phase.", "Phase de mêlée."),
    Phase.MORALE: BOOK.phrase("phase.morale", "Morale phase.", "Phase de moral."),
}
# The command that each phase waits for. The phase lasts while anybody may still give it.
COMMAND_OF: dict[Phase, type[Action]] = {Phase.MOVEMENT: EndActivation, Phase.MELEE: Fight, Phase.MORALE: Rally}


class TurnStarted(Event, frozen=True, kw_only=True):
    type: Literal["turn_started"] = always("turn_started")
    turn: int
    side: str
    order: tuple[str, ...]


class PhaseStarted(Event, frozen=True, kw_only=True):
    type: Literal["phase_started"] = always("phase_started")
    phase: str


def advance(battle: Battle, narrator: Narrator) -> Battle:
    battle = reveal_touched(battle, narrator)
    if battle.march:
        battle = continue_march(battle, narrator)
        battle = reveal_touched(battle, narrator)
    if battle.turn == 0:
        battle = _start_turn(battle, narrator)
    if not battle.march:
        battle = count_losses(battle, narrator)
        battle = _end_spent_activation(battle)
    battle = update_chests(battle, narrator)
    winners = winners_of(battle, turn_is_over=False)
    if winners is not None:
        return _finish(battle, winners, narrator)
    if battle.march or battle.active:
        return battle
    if not any(unit.is_standing for unit in battle.units.values()):  # The referee has yet to end it, or to add men.
        return replace(battle, to_play=None)
    return _give_next_go(battle, narrator)


def _end_spent_activation(battle: Battle) -> Battle:
    """An activation ends by itself when the fighter is fixed, retreating, out or gone."""
    if battle.active is None:
        return battle
    unit = battle.units.get(battle.active)
    if unit is None:
        return end_activation(battle)
    if unit.side == battle.to_play and may_activate(battle, unit):
        return battle
    return end_activation(battle, unit.id)


def _give_next_go(battle: Battle, narrator: Narrator) -> Battle:
    # The loop ends: whoever stands is free, fixed or retreating, and so has something to do in any new turn.
    side = _side_to_play(battle)
    while side is None:
        phase = phase_after(Phase, battle.phase)
        if phase:
            battle = replace(battle, phase=phase.value, to_play=battle.order[0])
        else:
            winners = winners_of(battle, turn_is_over=True)
            if winners is not None:
                return _finish(battle, winners, narrator)
            battle = _start_turn(battle, narrator)
        side = _side_to_play(battle)
        if side and phase:  # A phase in which nobody plays is not announced.
            narrator.tell(PhaseStarted(summary=PHASE_STARTS[phase](), phase=phase.value))
    return replace(battle, to_play=side)


def _side_to_play(battle: Battle) -> str | None:
    command = COMMAND_OF[Phase(battle.phase)]
    for side in sides_from(battle.order, battle.to_play):
        if any(command.may_play(battle, unit) for unit in battle.units_of(side)):
            return side
    return None


def _start_turn(battle: Battle, narrator: Narrator) -> Battle:
    ranked = _by_initiative([side for side in battle.sides.values() if not side.conceded], narrator.dice)
    turn = battle.turn + 1
    order = tuple([side.id for side in ranked])
    summary = TURN_STARTS(turn=turn, side=ranked[0].name)
    narrator.tell(TurnStarted(summary=summary, turn=turn, side=order[0], order=order))
    battle = battle.with_units(*[replace(unit, markers=Markers()) for unit in battle.units.values()])
    return replace(battle, turn=turn, phase=Phase.MOVEMENT.value, order=order, to_play=order[0])


def _by_initiative(sides: Sequence[Side], dice: Dice) -> list[Side]:
    ranked: list[Side] = []
    unsettled = [list(sides)]  # groups of sides that are still tied, the best last
    while unsettled:
        group = unsettled.pop()
        if len(group) == 1:
            ranked += group
            continue
        rolls = [dice.roll(Throw("initiative", INITIATIVE(side=side.name), 2, by=Roller(side.id))) for side in group]
        for total in sorted(set(rolls)):
            unsettled.append([side for side, roll in zip(group, rolls, strict=True) if roll == total])
    return ranked


def _finish(battle: Battle, winners: Sequence[str], narrator: Narrator) -> Battle:
    battle = replace(battle, to_play=None, active=None, march=None, followers=())
    return declare_winners(battle, winners, narrator)
