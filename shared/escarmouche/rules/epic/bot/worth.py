"""What the greedy bot expects of a shot or a close combat."""

from escarmouche.rules.core.bot.tactics import chance, odds_of
from escarmouche.rules.core.table import Cover
from escarmouche.rules.epic.actions.close_combat_roll import Duellist, Winner, resolve_close_combat
from escarmouche.rules.epic.shooting.fire_roll import PLAIN, Situation, resolve_shot
from escarmouche.rules.epic.state import Battle
from escarmouche.rules.epic.units.model import Model
from escarmouche.rules.epic.units.orders import Order
from escarmouche.rules.epic.units.unit import Unit

TARGETS_WEIGHED = 6


def shot_worth(battle: Battle, shooter: Unit, target: Unit, cover: Cover, situation: Situation = PLAIN) -> float:
    """The chance of destroying a target that is in range."""
    order = Order.FALL_BACK if battle.formation(shooter.formation).falling_back else Order.ADVANCE
    gun, victim = shooter.model, Model(save=target.model.save)  # What becomes of a crew is not weighed.
    resolution = resolve_shot(gun, victim, 0, cover, order, battle.options, situation=situation)
    hindrance = sum([each.value for each in resolution.modifiers])
    key = ("epic.shot", gun.attacks, gun.to_hit, gun.save_modifier, gun.weapon_conditions, hindrance, victim.save)
    return chance(odds_of(resolution.roll, key), "destroyed")


def combat_worth(battle: Battle, unit: Unit, target: Unit) -> float:
    """The chance of winning, less that of losing."""

    def duellist(each: Unit) -> Duellist:
        return Duellist(Model(assault=each.model.assault), battle.formation(each.formation).falling_back)

    one, other = duellist(unit), duellist(target)
    key = ("epic.combat", one, other, target.fights)
    odds = odds_of(resolve_close_combat(one, other, target.fights, battle.options).roll, key)
    return chance(odds, "winner", Winner.ATTACKER) - chance(odds, "winner", Winner.DEFENDER)
