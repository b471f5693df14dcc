"""What a declared attack may do, for a preview."""

from msgspec.structs import replace

from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.dice.sources import Dice
from escarmouche.rules.traveller.checks import CheckOutcome
from escarmouche.rules.traveller.combat.blasts import resolve_aim
from escarmouche.rules.traveller.combat.plan import Plan, check_attack
from escarmouche.rules.traveller.combat.strikes import AttackOutcome, resolve_strikes
from escarmouche.rules.traveller.state import Battle, Declaration
from escarmouche.rules.traveller.units.character import Character


def resolution_against(battle: Battle, declared: Declaration, target: str) -> Resolution[AttackOutcome]:
    """What a declared attack may do to one of its targets."""
    plan = check_attack(battle, declared)
    attacker = battle.units[declared.unit].character
    strikes = [strike for strike in plan.strikes if strike.check.by.target_unit == target]
    first = resolve_strikes(attacker, strikes, plan.rounds)
    return _add_second_weapon(first, attacker, plan.second) if plan.second else first


def _add_second_weapon(first: Resolution[AttackOutcome], attacker: Character, plan: Plan) -> Resolution[AttackOutcome]:
    """The second weapon's attack meets the target as the first has left him."""
    (strike,) = plan.strikes

    def roll(dice: Dice) -> AttackOutcome:
        before = first.roll(dice)
        on_the_wounded = strike._replace(harm=strike.harm._replace(target=before.target))
        after = resolve_strikes(attacker, [on_the_wounded], plan.rounds).roll(dice)
        hits, damage = before.hits + after.hits, before.damage + after.damage
        return replace(before, hits=hits, damage=damage, status=after.status, target=after.target)

    return Resolution(roll, first.summary, first.modifiers, attacks=2)


def resolution_at_point(battle: Battle, declared: Declaration) -> Resolution[CheckOutcome]:
    """Whether a blast lands on its point."""
    (strike,) = check_attack(battle, declared).strikes
    return resolve_aim(battle.units[declared.unit].name, strike)
