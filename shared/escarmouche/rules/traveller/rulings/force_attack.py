"""An attack that the referee orders, on anybody."""

from typing import Annotated

from escarmouche.rules.core.command import Forecast
from escarmouche.rules.core.commands import rulings
from escarmouche.rules.core.errors import Invalid
from escarmouche.rules.core.events import Narrator
from escarmouche.rules.core.shapes import Among, OptionalId
from escarmouche.rules.traveller.actions.melee_roll import melee_strike
from escarmouche.rules.traveller.checks import Bane, Boon, GivenDM, GivenModifiers
from escarmouche.rules.traveller.combat.blasts import resolve_blast_attack
from escarmouche.rules.traveller.combat.casualties import resolve_strike
from escarmouche.rules.traveller.combat.plan import Plan
from escarmouche.rules.traveller.combat.reactions import Reaction
from escarmouche.rules.traveller.combat.sequence import pay_for_reaction
from escarmouche.rules.traveller.combat.smoke import smoke_modifiers
from escarmouche.rules.traveller.combat.strikes import resolve_strikes
from escarmouche.rules.traveller.measures import measures_of
from escarmouche.rules.traveller.shooting.attack_roll import Mark, Mode, attacks_of, ranged_strike, rounds_fired
from escarmouche.rules.traveller.state import Battle
from escarmouche.rules.traveller.turns import circumstances_of, use_leadership
from escarmouche.rules.traveller.units.arms import best_melee_weapon, ready_guns, ready_weapon, spend_rounds
from escarmouche.rules.traveller.units.unit import Unit
from escarmouche.rules.traveller.units.vehicles import shelter_of
from escarmouche.rules.traveller.units.weapons import Weapon


class ForceAttack(rulings.ForceAttack[Battle], frozen=True, kw_only=True):
    """It uses ammunition. The target is not asked for a reaction: the referee gives it."""

    weapon: Annotated[OptionalId, "The first gun that is ready, or the best melee weapon, unless given."] = None
    mode: Mode = Mode.SINGLE
    reaction: Annotated[Reaction, Among((Reaction.NONE, Reaction.DODGE, Reaction.PARRY))] = Reaction.NONE
    dm: GivenDM = 0
    modifiers: GivenModifiers = ()
    boon: Boon = False
    bane: Bane = False

    def check(self, battle: Battle) -> Plan:
        attacker, target = battle.units[self.unit], battle.units[self.target]
        if self.reaction is not Reaction.NONE and not target.is_active:
            raise Invalid("reaction", f"{target.id} is in no state to react.")
        plan_strikes = self._plan_melee if self.melee else self._plan_shots
        return plan_strikes(battle, attacker, self._weapon(battle, attacker), target)

    def execute(self, battle: Battle, plan: Plan, narrator: Narrator) -> Battle:
        battle = self.reveal_both(battle, narrator)
        battle = use_leadership(battle, self.unit, len(plan.strikes))
        battle = spend_rounds(battle, self.unit, plan.weapon, plan.rounds)
        battle = pay_for_reaction(battle, self.target, self.reaction)
        for strike in plan.strikes:
            if plan.launches_a_blast:
                battle = resolve_blast_attack(battle, strike, battle.units[self.target], (), narrator, free=True)
            else:
                battle = resolve_strike(battle, strike, narrator, free=True)
        return battle

    def forecast(self, battle: Battle) -> Forecast:
        plan = self.check(battle)
        return Forecast.of(resolve_strikes(battle.units[self.unit].character, plan.strikes, plan.rounds))

    def _plan_melee(self, battle: Battle, attacker: Unit, weapon: Weapon, target: Unit) -> Plan:
        strike = melee_strike(
            attacker.as_he_acts,
            weapon,
            target.character,
            circumstances_of(attacker, self, target.id),
            reaction=self.reaction,
            shelter=shelter_of(battle, target),
        )
        return Plan(weapon, [strike])

    def _plan_shots(self, battle: Battle, attacker: Unit, weapon: Weapon, target: Unit) -> Plan:
        seen = measures_of(battle).look(attacker, target)
        mark = Mark(
            target.character,
            seen.distance,
            cover=seen.cover,
            prone=target.prone,
            moved=target.moved,
            reaction=self.reaction,
            shelter=shelter_of(battle, target),
        )
        rounds = rounds_fired(weapon, self.mode)
        smoke = smoke_modifiers(battle, attacker, target)
        strikes = []
        for earlier_checks in range(attacks_of(weapon, self.mode)):
            circumstances = circumstances_of(attacker, self, target.id, earlier_checks).with_modifiers(smoke)
            strikes.append(ranged_strike(attacker.as_he_acts, weapon, self.mode, mark, circumstances))
        return Plan(weapon, strikes, rounds, ranged=True)

    def _weapon(self, battle: Battle, attacker: Unit) -> Weapon:
        if self.weapon:
            return ready_weapon(battle, attacker, self.weapon)
        if self.melee:
            return best_melee_weapon(battle, attacker)
        if guns := ready_guns(battle, attacker):
            return guns[0]
        raise Invalid("weapon", f"{attacker.id} has no ranged weapon ready.")
