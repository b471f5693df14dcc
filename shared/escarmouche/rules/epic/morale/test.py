"""A formation's morale test, in the end phase."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from msgspec.structs import replace

from escarmouche.rules.core.battle import Visibility
from escarmouche.rules.core.command import Forecast
from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.dice.rolls import Roller
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.lengths import at_most
from escarmouche.rules.core.text import Text, Words
from escarmouche.rules.epic.action import Activation
from escarmouche.rules.epic.events import Event
from escarmouche.rules.epic.morale.test_roll import MoraleOutcome, Nerve, morale_of, resolve_test
from escarmouche.rules.epic.rulebook import BOOK
from escarmouche.rules.epic.state import Battle, Phase
from escarmouche.rules.epic.units.unit import Unit, UnitStatus

BOOK.borrowed(
    "morale",
    "A formation that has lost half its models is broken, and tests in the end phase. A failure means Fall Back.",
    "Une formation qui a perdu la moitié de ses figurines est brisée, et teste en phase finale. Un échec impose le "
    "Repli.",
)
BOOK.house(
    "morale.roll",
    "A test is `morale_dice` D6, which must reach the best `morale` left in the formation. A broken formation tests in "
    "every end phase.",
    "Un test se fait avec `morale_dice` D6, qui doivent atteindre le meilleur `morale` restant dans la formation. Une "
    "formation brisée teste à chaque phase finale.",
)
BOOK.borrowed(
    "rally",
    "A formation on Fall Back tests in each end phase: a pass rallies it, and a failure routs it off the table.",
    "Une formation en Repli teste à chaque phase finale : un succès la rallie, un échec la met en déroute.",
)
BOOK.published(
    "survival.demoralised",
    "Survivors are demoralised, and test their morale regularly.",
    "Les survivants sont démoralisés, et testent régulièrement leur moral.",
)
BOOK.reading(
    "survival.demoralised.for_good",
    "They test in every end phase for the rest of the game, rallied or not, at their squadron's morale.",
    "Ils testent à chaque phase finale jusqu’à la fin de la partie, ralliés ou non, avec le moral de leur escadron.",
)


TEST = BOOK.phrase("choice.test", "{formation}: test morale", "{formation} : tester le moral")


class MoraleTested(Event, frozen=True, kw_only=True):
    type: Literal["morale"] = always("morale")
    side: str
    formation: str
    result: Nerve


def is_broken(battle: Battle, formation: str) -> bool:
    lost = sum(unit.share for unit in battle.rosters[formation] if unit.status is UnitStatus.DESTROYED)
    left = sum(unit.share for unit in battle.members(formation))
    return lost > 0 and at_most(left, lost)


class MoraleTest(Activation, frozen=True, kw_only=True):
    operation: ClassVar[str] = "morale/test"
    phases: ClassVar[tuple[Phase, ...]] = (Phase.END,)
    nothing_to_do: ClassVar[Words] = Words("has no morale test to take.", "n’a pas de test de moral à passer.")

    @classmethod
    def is_due(cls, battle: Battle, formation: str) -> bool:
        state = battle.formation(formation)
        return not state.done and (state.falling_back or state.demoralised or is_broken(battle, formation))

    def check(self, battle: Battle) -> None:
        self.check_due(battle)

    def execute(self, battle: Battle, plan: None, narrator: Narrator) -> Battle:
        name = self.formation
        test = self._test(battle)
        outcome = test.roll(narrator.dice)
        summary = test.summary(outcome)
        narrator.tell(MoraleTested(summary=summary, side=battle.side_of(name), formation=name, result=outcome.result))
        if outcome.result is Nerve.ROUTS:
            battle = battle.with_units(*[replace(unit, status=UnitStatus.ROUTED) for unit in battle.members(name)])
        else:
            battle = battle.with_formation(name, falling_back=outcome.result is Nerve.FALLS_BACK)
        return self.end_activation(battle)

    def _test(self, battle: Battle) -> Resolution[MoraleOutcome]:
        members = battle.members(self.formation)
        # The roll names a model that is not hidden, and a masked one if there is any, so that its target is masked.
        roller = min(members, key=lambda unit: (unit.is_hidden, unit.visibility is not Visibility.MASKED))
        falling_back = battle.formation(self.formation).falling_back
        return resolve_test(
            morale_of(members), falling_back, self.formation, battle.options, Roller(roller.side, roller.id)
        )

    def forecast(self, battle: Battle) -> Forecast:
        return Forecast.of(self._test(battle)) if battle.members(self.formation) else Forecast()

    @classmethod
    def suggestions(cls, battle: Battle, unit: Unit, at_length: bool) -> Iterator[tuple["MoraleTest", Text]]:
        yield cls(formation=unit.formation), TEST(formation=unit.formation)
