"""A fighter's morale test in a battle. `units/casualties.py` says when he takes one."""

from typing import Literal

from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.dbg.events import Event
from escarmouche.rules.dbg.measures import measures_of
from escarmouche.rules.dbg.morale.test_roll import MoraleOutcome, MoraleRequest
from escarmouche.rules.dbg.state import Battle
from escarmouche.rules.dbg.units.unit import Unit, UnitStatus


class MoraleTested(Event, frozen=True, kw_only=True):
    type: Literal["morale"] = always("morale")
    unit: str
    success: bool


def morale_test(battle: Battle, unit: Unit) -> Resolution[MoraleOutcome]:
    officer_near = _is_near_an_officer(battle, unit)
    request = MoraleRequest(fighter=unit.named_fighter, officer_near=officer_near, options=battle.options)
    return request.resolution(unit.roller())


def _is_near_an_officer(battle: Battle, unit: Unit) -> bool:
    if unit.is_hidden:
        return False
    officers = [friend for friend in battle.steady_friends_of(unit) if friend.fighter.is_officer]
    return measures_of(battle).any_near(unit, battle.options.officer_range, officers)


def take_morale_test(battle: Battle, unit_id: str, narrator: Narrator) -> Battle:
    """One who is already retreating is spared it."""
    unit = battle.units[unit_id]
    if not unit.is_steady:
        return battle
    test = morale_test(battle, unit)
    outcome = test.roll(narrator.dice)
    narrator.tell(MoraleTested(summary=test.summary(outcome), unit=unit.id, success=outcome.passed))
    return battle if outcome.passed else battle.with_unit(unit.id, status=UnitStatus.RETREATING)
