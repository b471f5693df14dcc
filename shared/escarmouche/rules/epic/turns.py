"""The steps between commands: phases, initiative and new turns."""

from typing import Literal

from msgspec.structs import replace

from escarmouche.rules.core.dice.rolls import Throw
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.turns import phase_after, sides_from
from escarmouche.rules.core.victory import declare_winners
from escarmouche.rules.epic.action import PHASE_NAMES, Action
from escarmouche.rules.epic.actions.close_combat import CloseCombat
from escarmouche.rules.epic.actions.orders import GiveOrders
from escarmouche.rules.epic.events import Event
from escarmouche.rules.epic.morale.test import MoraleTest
from escarmouche.rules.epic.movement.move import Move
from escarmouche.rules.epic.movement.under_way import continue_march
from escarmouche.rules.epic.rulebook import BOOK
from escarmouche.rules.epic.secrecy import reveal_found
from escarmouche.rules.epic.shooting.fire import Fire
from escarmouche.rules.epic.state import Battle, Phase
from escarmouche.rules.epic.units.orders import Order
from escarmouche.rules.epic.victory import winners_of

BOOK.published(
    "initiative",
    "Each turn the army with the higher strategy value puts 3 chits in a cup and the other 2, or 3 each if they are "
    "equal. One is drawn for the movement phase and one for the shooting phase, and none goes back within the turn.",
    "À chaque tour, l’armée à la plus haute valeur stratégique met 3 pions dans une tasse et l’autre 2, ou 3 chacune à "
    "égalité. On en tire un pour le mouvement et un pour le tir, sans remise pendant le tour.",
)
BOOK.house(
    "initiative.first",
    "The movement chit is drawn as the turn opens, and the other as combat does. The side drawn has the first go: in "
    "movement, or in each step of combat and the end phase.",
    "Le pion du mouvement est tiré au début du tour, l’autre au début du combat. Le camp tiré joue en premier : au "
    "mouvement, ou à chaque étape du combat et en phase finale.",
)
MOST_CHITS, FEWER_CHITS = 3, 2
# The command that each phase waits for.
COMMANDS: tuple[type[Action], ...] = (GiveOrders, Move, Fire, CloseCombat, MoraleTest)
COMMAND_OF = {phase: command for command in COMMANDS for phase in command.phases}

NEW_TURN = BOOK.phrase("new_turn", "Turn {turn} begins.", "Le tour {turn} commence.")
NEW_PHASE = BOOK.phrase("new_phase", "{phase}.", "{phase}.")
CHIT = BOOK.phrase("label.chit", "Initiative chit", "Pion d’initiative")
MOVES_FIRST = BOOK.phrase("moves_first", "Initiative for movement: {side}.", "Initiative du mouvement : {side}.")
SHOOTS_FIRST = BOOK.phrase("shoots_first", "Initiative for combat: {side}.", "Initiative du combat : {side}.")


class TurnStarted(Event, frozen=True, kw_only=True):
    type: Literal["turn_started"] = always("turn_started")
    turn: int


class PhaseStarted(Event, frozen=True, kw_only=True):
    type: Literal["phase"] = always("phase")
    turn: int
    phase: str


class InitiativeDrawn(Event, frozen=True, kw_only=True):
    type: Literal["initiative"] = always("initiative")
    side: str
    phase: str


def advance(battle: Battle, narrator: Narrator) -> Battle:
    """Passes over each phase in which nobody has anything to do."""
    was = (battle.turn, battle.phase)
    battle = _drop_departed(battle)
    battle = continue_march(battle, narrator)
    battle = reveal_found(battle, narrator)
    if battle.pending:
        return replace(battle, to_play=())
    while True:
        due = COMMAND_OF[Phase(battle.phase)].sides_due(battle) if battle.turn else set()
        won = winners_of(battle, turn_is_over=battle.phase == Phase.END and not due)
        if won is not None:
            return declare_winners(replace(battle, to_play=()), won, narrator)
        if due or (battle.turn and not battle.in_play):  # An empty table waits for the referee.
            break
        phase = phase_after(Phase, battle.phase)
        battle = _start_phase(battle, phase, narrator) if phase else _start_turn(battle, narrator)
    if was != (battle.turn, battle.phase):
        summary = NEW_PHASE(phase=PHASE_NAMES[Phase(battle.phase)]())
        narrator.tell(PhaseStarted(summary=summary, turn=battle.turn, phase=battle.phase))
    return replace(battle, to_play=_to_play(battle, due))


def _to_play(battle: Battle, due: set[str]) -> tuple[str, ...]:
    """The sides give their orders at the same time, and alternate in every other phase."""
    if battle.phase == Phase.ORDERS:
        return tuple([side for side in battle.sides if side in due])
    in_turn = [side for side in sides_from(battle.sides, battle.next_side) if side in due]
    return tuple(in_turn[:1])


def _drop_departed(battle: Battle) -> Battle:
    """Drops the chits of a side that has conceded, and the formations whose units have all been removed."""
    cup = tuple([side for side in battle.cup if not battle.sides[side].conceded])
    if cup != battle.cup:
        battle = replace(battle, cup=cup)
    if not battle.formations.keys() <= battle.rosters.keys():
        formations = {name: formation for name, formation in battle.formations.items() if name in battle.rosters}
        battle = replace(battle, formations=formations)
    return battle


def _start_turn(battle: Battle, narrator: Narrator) -> Battle:
    turn = battle.turn + 1
    narrator.tell(TurnStarted(summary=NEW_TURN(turn=turn), turn=turn))
    formations = {
        name: replace(
            formation,
            order=Order.FALL_BACK if formation.falling_back else None,
            revealed=formation.falling_back,
            done=False,
            overwatched=False,
        )
        for name, formation in battle.formations.items()
    }
    battle = battle.with_units(*[replace(unit, fights=0) for unit in battle.units.values() if unit.fights])
    battle = replace(battle, turn=turn, phase=Phase.ORDERS.value, formations=formations, cup=_fill_cup(battle))
    return _draw_chit(battle, Phase.MOVEMENT, narrator)


def _start_phase(battle: Battle, phase: Phase, narrator: Narrator) -> Battle:
    formations = {name: replace(formation, done=False) for name, formation in battle.formations.items()}
    battle = replace(battle, phase=phase.value, formations=formations, next_side=battle.initiative)
    return _draw_chit(battle, phase, narrator) if phase is Phase.FIRST_FIRE else battle


def _fill_cup(battle: Battle) -> tuple[str, ...]:
    sides = [side for side in battle.sides.values() if not side.conceded]
    best = max(side.strategy for side in sides)
    cup = []
    for side in sides:
        chits = MOST_CHITS if side.strategy == best else FEWER_CHITS
        cup += [side.id] * chits
    return tuple(cup)


def _draw_chit(battle: Battle, phase: Phase, narrator: Narrator) -> Battle:
    chit = narrator.dice.roll(Throw("initiative", CHIT(), 1, sides=len(battle.cup))) - 1
    side = battle.sides[battle.cup[chit]]
    phrase = MOVES_FIRST if phase is Phase.MOVEMENT else SHOOTS_FIRST
    narrator.tell(InitiativeDrawn(summary=phrase(side=side.name), side=side.id, phase=phase.value))
    cup = battle.cup[:chit] + battle.cup[chit + 1 :]
    return replace(battle, cup=cup, initiative=side.id, next_side=side.id)
