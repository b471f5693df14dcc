"""Hits from something other than a model: a minefield, a collapse."""

from typing import Annotated, ClassVar, Literal

from escarmouche.rules.core import limits
from escarmouche.rules.core.command import Command, Forecast
from escarmouche.rules.core.commands import rulings
from escarmouche.rules.core.commands.rulings import standing_unit
from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.dice.rolls import Roller, Throw, modifier, without_zeros
from escarmouche.rules.core.dice.sources import Dice
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.shapes import Between, Id
from escarmouche.rules.core.text import Text
from escarmouche.rules.epic.events import Event
from escarmouche.rules.epic.rulebook import BOOK
from escarmouche.rules.epic.shooting.crew_survival import roll_survivors, with_crews_fate
from escarmouche.rules.epic.shooting.fire_roll import SAVE, SAVE_MODIFIER, SAVE_ROLL, FireOutcome
from escarmouche.rules.epic.state import Battle
from escarmouche.rules.epic.units.casualties import destroy

WITHSTANDS = BOOK.phrase("withstands", "{name} is hit, to no effect.", "{name} : touche sans effet.")
SUCCUMBS = BOOK.phrase("succumbs", "{name} is hit and destroyed.", "{name} : touche destructrice.")


class Damaged(Event, frozen=True, kw_only=True):
    type: Literal["damage"] = always("damage")
    target_unit: str
    hits: int
    destroyed: bool


class ApplyDamage(Command[Battle], frozen=True, kw_only=True):
    """The model rolls its save against each hit, and the crew of a wreck rolls to survive."""

    operation: ClassVar[str] = rulings.DAMAGE
    target: Id
    hits: Annotated[int, Between(1, limits.ATTACKS_A_MODEL)] = 1
    save_modifier: Annotated[int, Between(-20, 0)] = 0

    def check(self, battle: Battle) -> Resolution[FireOutcome]:
        victim = standing_unit(battle, self.target, "target")
        model, by = victim.model, Roller(victim.side, victim.id)
        piercing = without_zeros([modifier(SAVE, self.save_modifier, SAVE_MODIFIER())])
        to_save = Throw("save", SAVE_ROLL(), 1, modifiers=piercing, target=model.save, by=by)

        def roll(dice: Dice) -> FireOutcome:
            destroyed = model.save is None or dice.successes(to_save, self.hits) < self.hits
            survivors = roll_survivors(dice, model, battle.options, by) if destroyed else 0
            return FireOutcome(self.hits, destroyed, survivors)

        def summary(outcome: FireOutcome) -> Text:
            if outcome.destroyed:
                return with_crews_fate(SUCCUMBS(name=victim.name), model, outcome.survivors, battle.options)
            return WITHSTANDS(name=victim.name)

        return Resolution(roll, summary, to_save.modifiers)

    def execute(self, battle: Battle, hits: Resolution[FireOutcome], narrator: Narrator) -> Battle:
        outcome = hits.roll(narrator.dice)
        summary = hits.summary(outcome)
        narrator.tell(Damaged(summary=summary, target_unit=self.target, hits=self.hits, destroyed=outcome.destroyed))
        return destroy(battle, battle.units[self.target], outcome.survivors, narrator) if outcome.destroyed else battle

    def forecast(self, battle: Battle) -> Forecast:
        return Forecast.of(self.check(battle))
