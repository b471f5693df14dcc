"""The steps between commands: whose turn comes next, and the end of a round."""

from typing import Literal

from msgspec.structs import replace

from escarmouche.rules.core.battle import Ending
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.victory import declare_winners
from escarmouche.rules.traveller.actions.assign import review_placing
from escarmouche.rules.traveller.actions.delay import end_delays
from escarmouche.rules.traveller.actions.grapple import release_grapples
from escarmouche.rules.traveller.actions.grapple_outcome import review_grapple
from escarmouche.rules.traveller.actions.initiative import precedence, roll_initiative, roll_tactics
from escarmouche.rules.traveller.actions.ortillery import land_strikes
from escarmouche.rules.traveller.combat.sequence import review_attack
from escarmouche.rules.traveller.combat.smoke import clear_smoke
from escarmouche.rules.traveller.events import Event
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.state import Battle
from escarmouche.rules.traveller.units.unit import Turn, Unit
from escarmouche.rules.traveller.victory import reveal_rivals, winners_of

ROUND_BEGINS = BOOK.phrase("round_begins", "Round {turn} begins.", "Le round {turn} commence.")
TURN_BEGINS = BOOK.phrase("turn_begins", "{name} acts.", "{name} agit.")
TURN_LOST = BOOK.phrase(
    "turn_lost", "{name} loses this turn, after diving.", "{name} perd ce tour, après son plongeon."
)


class RoundStarted(Event, frozen=True, kw_only=True):
    type: Literal["round_started"] = always("round_started")
    turn: int


class TurnStarted(Event, frozen=True, kw_only=True):
    type: Literal["turn_started"] = always("turn_started")
    unit: str


class TurnLost(Event, frozen=True, kw_only=True):
    type: Literal["turn_lost"] = always("turn_lost")
    unit: str


def advance(battle: Battle, narrator: Narrator) -> Battle:
    if battle.turn == 0:
        battle = roll_tactics(battle, narrator)
        battle = roll_initiative(battle, narrator)
        battle = _start_round(battle, narrator)
    battle = roll_initiative(battle, narrator)  # for newcomers
    battle = _forget_absent_units(battle)
    battle = _stand_down_the_fallen(battle)
    battle = review_attack(battle, narrator)
    battle = review_placing(battle, narrator)
    battle = release_grapples(battle, narrator)
    battle = review_grapple(battle, narrator)
    # An attack or a grapple that has just been settled may have felled somebody.
    battle = _stand_down_the_fallen(battle)
    battle = release_grapples(battle, narrator)
    battle = end_delays(battle)
    # Those who act at the same instant have their turn before anybody has won.
    if battle.pending or any(unit.acts_as_he_falls for unit in battle.units.values()):
        return battle
    return _play_on(battle, narrator)


def _forget_absent_units(battle: Battle) -> Battle:
    """Nobody aims at one who has left the table or gone into hiding, and no strike names one who has left."""
    for unit in battle.units.values():
        if unit.aim is None:
            continue
        target = battle.units.get(unit.aim.target)
        if target is None or target.is_hidden:
            battle = battle.with_unit(unit.id, aim=None)
    if not battle.strikes:
        return battle
    strikes = [strike if strike.unit in battle.units else replace(strike, unit=None) for strike in battle.strikes]
    return replace(battle, strikes=tuple(strikes))


def _play_on(battle: Battle, narrator: Narrator) -> Battle:
    """Until it is somebody's turn, or the fight ends."""
    round_is_over = False
    while (winners := winners_of(battle, round_is_over)) is None:
        if round_is_over:
            battle = _start_round(_skip_idle_rounds(battle), narrator)
            round_is_over = False
        if any(unit.turn for unit in battle.units.values()):
            return battle
        battle = end_delays(battle)
        to_act = [unit for unit in battle.units.values() if not unit.has_acted and unit.is_active]
        if ready := [unit for unit in to_act if unit.id not in battle.delays]:
            battle = _start_next_turns(battle, ready, narrator)
        elif any(unit.is_standing for unit in battle.units.values()):
            battle = _end_round(battle)
            battle = land_strikes(battle, narrator)
            battle = _stand_down_the_fallen(battle)
            battle = release_grapples(battle, narrator)
            battle = reveal_rivals(battle, narrator)
            round_is_over = True
        else:
            return battle  # Only the referee can add to this fight, or finish it.
    battle = battle.with_units(*[replace(unit, turn=None) for unit in battle.units.values() if unit.turn])
    return declare_winners(battle, winners, narrator)


def _stand_down_the_fallen(battle: Battle) -> Battle:
    """Whoever is no longer active loses his aim and his turn, and if he is unconscious his crew position."""
    changed = []
    for unit in battle.units.values():
        has_something_to_lose = unit.turn or unit.aim or unit.crewing
        if has_something_to_lose and not unit.acts_as_he_falls and not unit.is_active:
            has_acted = unit.has_acted or unit.turn is not None
            crewing = unit.crewing if unit.is_standing else None
            changed.append(replace(unit, turn=None, has_acted=has_acted, aim=None, crewing=crewing))
    return battle.with_units(*changed) if changed else battle


def _start_next_turns(battle: Battle, ready: list[Unit], narrator: Narrator) -> Battle:
    first = max(precedence(battle, unit) for unit in ready)
    for unit in [unit for unit in ready if precedence(battle, unit) == first]:
        battle = battle.with_unit(unit.id, moved=0, reactions_made=0, loses_actions=False)
        if unit.loses_actions:
            narrator.tell(TurnLost(summary=TURN_LOST(name=unit.name), unit=unit.id))
            battle = battle.with_unit(unit.id, has_acted=True)
        else:
            narrator.tell(TurnStarted(summary=TURN_BEGINS(name=unit.name), unit=unit.id))
            battle = battle.with_unit(unit.id, turn=Turn(reaction_dm=-unit.reactions_made))
    return battle


def _skip_idle_rounds(battle: Battle) -> Battle:
    """Between rounds: skips those in which all lie stunned, no strike lands and the game cannot end."""
    idle = [unit.character.stunned_rounds for unit in battle.units.values() if unit.is_standing] or [0]
    idle += [strike.lands_in - battle.turn - 1 for strike in battle.strikes]
    if battle.last_turn is not None and battle.ending is Ending.RULES:
        idle.append(battle.last_turn - battle.turn - 1)
    rounds = min(idle)
    if rounds <= 0:
        return battle
    battle = _ready_everybody(replace(battle, turn=battle.turn + rounds))
    return _end_round(battle, rounds)


def _end_round(battle: Battle, rounds: int = 1) -> Battle:
    """Stun counts down for those who missed their turn, and leadership DMs lapse."""
    units = []
    for unit in battle.units.values():
        if not unit.has_acted:
            stunned_rounds = max(0, unit.character.stunned_rounds - rounds)
            unit = replace(unit, moved=0, character=replace(unit.character, stunned_rounds=stunned_rounds))
        lasting = tuple([dm for dm in unit.leadership if dm.until > battle.turn])
        units.append(replace(unit, leadership=lasting))
    return battle.with_units(*units)


def _start_round(battle: Battle, narrator: Narrator) -> Battle:
    battle = replace(battle, turn=battle.turn + 1, phase="actions")
    if any(unit.is_active for unit in battle.units.values()):  # Rounds in which all lie stunned pass in silence.
        narrator.tell(RoundStarted(summary=ROUND_BEGINS(turn=battle.turn), turn=battle.turn))
    return _ready_everybody(clear_smoke(battle, narrator))


def _ready_everybody(battle: Battle) -> Battle:
    return battle.with_units(*[replace(unit, has_acted=False) for unit in battle.units.values() if unit.has_acted])
