"""Looking for camouflaged enemies."""

from collections.abc import Iterable
from typing import ClassVar, Literal

from msgspec import Struct

from escarmouche.rules.core.command import Forecast
from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.dice.rolls import modifier
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.secrecy import reveal
from escarmouche.rules.core.text import Text
from escarmouche.rules.dbg.action import Action
from escarmouche.rules.dbg.activation import activate, check_may_activate, check_may_afford, pay_for
from escarmouche.rules.dbg.checks import make_check
from escarmouche.rules.dbg.events import Event
from escarmouche.rules.dbg.measures import measures_of
from escarmouche.rules.dbg.movement.allowance import Activity
from escarmouche.rules.dbg.rulebook import BOOK
from escarmouche.rules.dbg.state import Battle
from escarmouche.rules.dbg.units.unit import Unit

SPOT = BOOK.house(
    "camouflage.spot",
    "Spotting is one test at `spot_value`. A pass reveals every camouflaged enemy in sight within `spot_range`.",
    "La détection est un seul test à `spot_value`. Une réussite révèle tous les ennemis camouflés en vue à "
    "`spot_range` ou moins.",
)

SPOTTING = BOOK.phrase("label.spot", "Spotting", "Détection")
SEARCHES = BOOK.phrase("searches", "{name} searches the ground.", "{name} scrute le terrain.")
OVERLOOKS = BOOK.phrase("overlooks", "{name} makes out nothing.", "{name} ne distingue rien.")
SEARCH = BOOK.phrase("choice.spot", "{name}: look for hidden enemies", "{name} : chercher des ennemis camouflés")


class SpotOutcome(Struct, frozen=True):
    success: bool


class Searched(Event, frozen=True, kw_only=True):
    type: Literal["spot"] = always("spot")
    unit: str
    success: bool


def spot_test(battle: Battle, unit: Unit) -> Resolution[SpotOutcome]:
    value = modifier(SPOT, battle.options.spot_value, SPOTTING())
    test = make_check("spot", SPOTTING(), value, (), battle.options, unit.roller())

    def summary(outcome: SpotOutcome) -> Text:
        phrase = SEARCHES if outcome.success else OVERLOOKS
        return phrase(name=unit.name)

    return Resolution(lambda dice: SpotOutcome(dice.passes(test)), summary, test.modifiers)


class Spot(Action, frozen=True, kw_only=True):
    operation: ClassVar[str] = "actions/spot"

    def check(self, battle: Battle) -> None:
        unit = battle.units[self.unit]
        check_may_activate(battle, unit)
        check_may_afford(unit, Activity.SPOT)

    def execute(self, battle: Battle, plan: None, narrator: Narrator) -> Battle:
        unit = battle.units[self.unit]
        battle = pay_for(activate(battle, unit), unit, Activity.SPOT)
        test = spot_test(battle, unit)
        outcome = test.roll(narrator.dice)
        narrator.tell(Searched(summary=test.summary(outcome), unit=unit.id, success=outcome.success))
        if not outcome.success:
            return battle
        hidden = [other for other in battle.units.values() if other.is_hidden and other.side != unit.side]
        for enemy in measures_of(battle).in_sight(unit, battle.options.spot_range, hidden):
            battle = reveal(battle, enemy.id, narrator)
        return battle

    def forecast(self, battle: Battle) -> Forecast:
        return Forecast.of(spot_test(battle, battle.unit(self.unit)))

    @classmethod
    def suggestions(cls, battle: Battle, unit: Unit, at_length: bool) -> Iterable[tuple[Action, Text]]:
        """Offered whether or not anybody hides, which the side cannot know."""
        if Activity.SPOT not in unit.markers.actions:
            yield cls(unit=unit.id), SEARCH(name=unit.name)
