"""Aiming."""

from typing import Annotated, ClassVar, Literal

from escarmouche.rules.core.errors import Refused
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.shapes import Between, Id
from escarmouche.rules.traveller.action import Action, Suggestions
from escarmouche.rules.traveller.bot.targets import enemies_in_sight
from escarmouche.rules.traveller.combat.targeting import check_enemy, out_of_sight
from escarmouche.rules.traveller.events import Event
from escarmouche.rules.traveller.measures import measures_of
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.shooting.attack_roll import AIM, BEST_AIM
from escarmouche.rules.traveller.state import Battle
from escarmouche.rules.traveller.turns import check_has_actions, spend_actions, turn_of
from escarmouche.rules.traveller.units.arms import ready_guns
from escarmouche.rules.traveller.units.unit import MINOR_ACTIONS, Aim, Unit

AIMS = BOOK.phrase("aims", "{name} aims at {target} (+{bonus}).", "{name} vise {target} (+{bonus}).")
AIM_AT = BOOK.phrase("choice.aim", "Aim at {target}", "Viser {target}")


class Aimed(Event, frozen=True, kw_only=True):
    type: Literal["aimed"] = always("aimed")
    unit: str
    target_unit: str


class TakeAim(Action, frozen=True, kw_only=True):
    operation: ClassVar[str] = "shooting/aim"
    target: Id
    minor_actions: Annotated[int, Between(1, MINOR_ACTIONS)] = 1

    def check(self, battle: Battle) -> Unit:
        unit = battle.units[self.unit]
        target = battle.unit(self.target, "target")
        check_has_actions(unit, self.minor_actions)
        if not ready_guns(battle, unit):
            raise Refused(AIM, "No ranged weapon is ready.", "Aucune arme de tir n’est prête.", unit.id)
        check_enemy(unit, target)
        if not measures_of(battle).sees(unit, target):
            raise out_of_sight(unit, target)
        return target

    def execute(self, battle: Battle, target: Unit, narrator: Narrator) -> Battle:
        unit = battle.units[self.unit]
        bonus = min(BEST_AIM, unit.aim_at(target.id) + self.minor_actions)
        summary = AIMS(name=unit.name, target=target.name, bonus=bonus)
        narrator.tell(Aimed(summary=summary, unit=unit.id, target_unit=target.id))
        battle = spend_actions(battle, unit.id, self.minor_actions)
        return battle.with_unit(unit.id, aim=Aim(target.id, bonus))

    @classmethod
    def suggestions(cls, battle: Battle, unit: Unit, at_length: bool) -> Suggestions:
        if turn_of(unit).actions_left and ready_guns(battle, unit):
            for enemy in enemies_in_sight(battle, unit):
                yield cls(unit=unit.id, target=enemy.id), AIM_AT(target=enemy.name)
