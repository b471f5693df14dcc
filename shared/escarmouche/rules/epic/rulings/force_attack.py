"""An attack that the referee orders, on anybody."""

from typing import Any

from escarmouche.rules.core.command import Forecast
from escarmouche.rules.core.commands import rulings
from escarmouche.rules.core.commands.rulings import standing_unit
from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.dice.rolls import Roller
from escarmouche.rules.core.errors import Invalid
from escarmouche.rules.core.events import Narrator
from escarmouche.rules.epic.actions.close_combat import Fought, close_combat_of
from escarmouche.rules.epic.actions.close_combat_roll import Winner
from escarmouche.rules.epic.measures import measures_of
from escarmouche.rules.epic.shooting.fire_roll import resolve_shot
from escarmouche.rules.epic.shooting.shot import ShotFired
from escarmouche.rules.epic.state import Battle
from escarmouche.rules.epic.units.casualties import destroy
from escarmouche.rules.epic.units.model import WeaponChoice


class ForceAttack(rulings.ForceAttack[Battle], frozen=True, kw_only=True):
    """One model attacks, whatever its order, and its formation keeps its go."""

    weapon: WeaponChoice = None

    def check(self, battle: Battle) -> Resolution[Any]:
        attacker, target = battle.units[self.unit], standing_unit(battle, self.target, "target")
        if self.melee and self.weapon:
            raise Invalid("weapon", "Only for a shot.")
        if self.melee:
            return close_combat_of(battle, attacker, target, earlier_attackers=0)
        seen = measures_of(battle).look(attacker, target)
        gun = attacker.model.armed_with(self.weapon)
        by, against = Roller(attacker.side, attacker.id, target.id), Roller(target.side, target.id, attacker.id)
        return resolve_shot(gun, target.model, seen.distance, seen.cover, None, battle.options, by, against)

    def execute(self, battle: Battle, attack: Resolution[Any], narrator: Narrator) -> Battle:
        battle = self.reveal_both(battle, narrator)
        outcome = attack.roll(narrator.dice)
        told: dict[str, Any] = {"summary": attack.summary(outcome), "unit": self.unit, "target_unit": self.target}
        if self.melee:
            narrator.tell(Fought(**told, result=outcome.winner))
            loser = {Winner.ATTACKER: self.target, Winner.DEFENDER: self.unit}.get(outcome.winner)
        else:
            formation = battle.units[self.unit].formation
            narrator.tell(
                ShotFired(
                    **told, weapon=self.weapon, formation=formation, hits=outcome.hits, destroyed=outcome.destroyed
                )
            )
            loser = self.target if outcome.destroyed else None
        return destroy(battle, battle.units[loser], outcome.survivors, narrator) if loser else battle

    def forecast(self, battle: Battle) -> Forecast:
        return Forecast.of(self.check(battle))
