"""The dice of a morale test."""

from typing import Annotated

from msgspec import Struct

from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.dice.rolls import NOBODY, Roller, modifier
from escarmouche.rules.core.text import Text
from escarmouche.rules.dbg.checks import make_check
from escarmouche.rules.dbg.options import Request
from escarmouche.rules.dbg.rulebook import BOOK
from escarmouche.rules.dbg.units.fighter import THE_FIGHTER, Fighter
from escarmouche.rules.dbg.units.wounds import wound_penalty

MORALE = BOOK.house(
    "morale",
    "A fighter tests `morale` when he is wounded, when an officer of his side falls within `fallen_officer_range`, and "
    "once when his side has lost `heavy_losses_share` of its fighters. He has `officer_bonus` within `officer_range` "
    "of another officer of his side who is not retreating. If he fails, he retreats.",
    "Un combattant teste `morale` quand il est blessé, quand un officier de son camp tombe à `fallen_officer_range` ou "
    "moins, et une fois quand son camp a perdu `heavy_losses_share` de ses hommes. Il gagne `officer_bonus` à "
    "`officer_range` ou moins d’un autre officier ami qui n’est pas en retraite. S’il échoue, il bat en retraite.",
)

NERVE = BOOK.phrase("label.morale", "Morale", "Moral")
OFFICER_NEAR = BOOK.phrase("label.officer_near", "Officer near", "Officier proche")
HOLDS = BOOK.phrase("holds", "{name} stands firm.", "{name} tient bon.")
BREAKS = BOOK.phrase("breaks", "{name} retreats.", "{name} bat en retraite.")


class MoraleOutcome(Struct, frozen=True):
    passed: bool


class MoraleRequest(Request, frozen=True, kw_only=True):
    fighter: Fighter
    officer_near: Annotated[bool, "Another officer of his side is within `officer_range`."] = False

    def resolution(self, by: Roller = NOBODY) -> Resolution[MoraleOutcome]:
        modifiers = [
            modifier(MORALE, self.options.officer_bonus * self.officer_near, OFFICER_NEAR()),
            wound_penalty(self.fighter, self.options),
        ]
        test = make_check(
            "morale", NERVE(), modifier(MORALE, self.fighter.morale, NERVE()), modifiers, self.options, by
        )
        return Resolution(lambda dice: MoraleOutcome(dice.passes(test)), self._summary, test.modifiers)

    def _summary(self, outcome: MoraleOutcome) -> Text:
        phrase = HOLDS if outcome.passed else BREAKS
        return phrase(name=self.fighter.called(THE_FIGHTER()))
