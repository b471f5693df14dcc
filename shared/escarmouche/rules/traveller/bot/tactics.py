"""How the greedy bot plays Traveller: its answers to questions are here, and a character's turn is in `turn.py`."""

from collections.abc import Iterable

from escarmouche.rules.core.battle import Waiting
from escarmouche.rules.core.bot import tactics as core
from escarmouche.rules.core.command import Command
from escarmouche.rules.core.errors import RulesError
from escarmouche.rules.traveller.actions.assign import Assign
from escarmouche.rules.traveller.actions.end_turn import EndTurn
from escarmouche.rules.traveller.actions.grapple import Grapple
from escarmouche.rules.traveller.actions.grapple_outcome import PickOutcome
from escarmouche.rules.traveller.actions.react import React
from escarmouche.rules.traveller.bot.turn import NextAction
from escarmouche.rules.traveller.combat.sequence import usual_reaction
from escarmouche.rules.traveller.state import Battle, GrappleOutcome, Question
from escarmouche.rules.traveller.units.character import Character, Damage
from escarmouche.rules.traveller.units.unit import Unit
from escarmouche.rules.traveller.units.wounds import UnitStatus

# An ordinary character in each status, to stand in for a masked one.
_ORDINARY = {
    UnitStatus.ACTIVE: Character(),
    UnitStatus.STUNNED: Character(stunned_rounds=1),
    UnitStatus.UNCONSCIOUS: Character(damage=Damage(strength=7, endurance=7)),
    UnitStatus.DEAD: Character(hits=0),
}


class Tactics(core.Tactics[Battle]):
    def preferences(self, battle: Battle, waiting: Waiting) -> Iterable[Command[Battle]]:
        question = battle.pending
        if question is None:
            unit = battle.units[waiting.unit or ""]
            if opponent := battle.grappling_with(unit.id):
                return [Grapple(unit=unit.id, target=opponent), EndTurn(unit=unit.id)]
            return NextAction(battle, unit).preferences()
        if question.kind in PickOutcome.kinds:
            return [_best_grapple_outcome(battle, question)]
        if question.reactions:
            reaction = usual_reaction(question.reactions, battle.units[question.unit or ""])
            return [React(reaction=reaction, pending_id=question.id)]
        return (each.command for each in Assign.candidates(battle, waiting.side, waiting.unit))

    def stand_in(self, battle: Battle, unit: Unit) -> Unit:
        return Unit(id=unit.id, side=unit.side, position=unit.position, character=_ORDINARY[unit.condition])


def _best_grapple_outcome(battle: Battle, question: Question) -> PickOutcome:
    """Whichever does more damage."""
    outcomes = (GrappleOutcome.DAMAGE, GrappleOutcome.WEAPON)
    picks = [PickOutcome(outcome=outcome, pending_id=question.id) for outcome in outcomes]

    def mean_damage(pick: PickOutcome) -> float:
        try:
            odds = pick.forecast(battle).odds
        except RulesError:
            return 0.0
        return odds.means["damage"] if odds else 0.0

    return max(picks, key=mean_damage)
