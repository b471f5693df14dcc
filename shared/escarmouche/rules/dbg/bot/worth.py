"""What the greedy bot expects of a melee or a shot."""

from msgspec import Struct
from msgspec.structs import replace

from escarmouche.rules.core.bot.tactics import chance, odds_of
from escarmouche.rules.core.dice.sources import Dice
from escarmouche.rules.dbg.actions.melee import duellist_of
from escarmouche.rules.dbg.actions.melee_roll import MeleeRequest, Winner
from escarmouche.rules.dbg.shooting.shot import shot_of
from escarmouche.rules.dbg.shooting.targeting import aim_at
from escarmouche.rules.dbg.state import Battle
from escarmouche.rules.dbg.units.fighter import Skill
from escarmouche.rules.dbg.units.unit import Unit
from escarmouche.rules.dbg.units.wounds import Harm

WORTH = {Harm.WOUNDED: 0.5, Harm.OUT: 1.0}  # in enemies put out of the fight


class _Gain(Struct, frozen=True):
    worth: float


def melee_worth(battle: Battle, unit: Unit, enemy: Unit, charging: bool = False) -> float:
    """The harm that he may expect to do, less that which he may expect to suffer."""
    attacker = duellist_of(battle, unit, enemy)
    if charging:
        attacker = replace(attacker, charged=True)
    request = MeleeRequest(attacker=attacker, defender=duellist_of(battle, enemy, unit), options=battle.options)
    resolution = request.resolution()

    def gain(dice: Dice) -> _Gain:
        outcome = resolution.roll(dice)
        worth = WORTH.get(outcome.result, 0.0)
        return _Gain(worth if outcome.winner is Winner.ATTACKER else -worth)

    return odds_of(gain, request.stakes()).means["worth"]


def shot_worth(battle: Battle, unit: Unit, target: Unit, skill: Skill | None = None, ball: bool = False) -> float:
    shot = shot_of(battle, unit, target, aim_at(battle, unit, target), skill, ball)
    to_hit = sum([each.value for each in shot.modifiers])
    victim = target.fighter.protection, target.fighter.wounded
    weapon = unit.fighter.own_missile_weapon or unit.fighter.missile_weapon
    conditions = unit.fighter.missile_weapon_conditions
    key = (to_hit, weapon, conditions, ball, skill or unit.markers.shot_skill, victim, battle.options)
    odds = odds_of(shot.roll, key)
    worth = sum([chance(odds, "result", harm) * value for harm, value in WORTH.items()])
    return worth * (2 if skill is Skill.DOUBLE_SHOT else 1)
