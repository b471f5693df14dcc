"""The dice of a close combat."""

from enum import StrEnum
from typing import Annotated, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from escarmouche.rules.core import limits
from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.dice.rolls import NOBODY, OPPONENT, Roller, Throw, modifier, without_zeros
from escarmouche.rules.core.dice.sources import Dice
from escarmouche.rules.core.shapes import Limit
from escarmouche.rules.core.text import Text
from escarmouche.rules.epic.options import Options, Request
from escarmouche.rules.epic.rulebook import BOOK
from escarmouche.rules.epic.shooting.crew_survival import roll_survivors, with_crews_fate
from escarmouche.rules.epic.shooting.fire_roll import ON_FALL_BACK
from escarmouche.rules.epic.units.afterwards import ModelAfterwards, after_attack
from escarmouche.rules.epic.units.model import Model
from escarmouche.rules.epic.units.orders import ORDERS

CLOSE_COMBAT = BOOK.borrowed(
    "close_combat",
    "Each model rolls 2D6 and adds its `assault`. The lower is destroyed, with no save; a tie harms nobody. Each "
    "further attacker on the same model rolls one more D6 than the last.",
    "Chaque figurine lance 2D6 et ajoute son `assault`. Celle qui fait le moins est détruite, sans sauvegarde ; une "
    "égalité ne blesse personne. Chaque nouvel attaquant d’une même figurine lance un D6 de plus que le précédent.",
)
USUAL_DICE = 2
MOST_EARLIER_ATTACKERS = limits.DICE_A_ROLL - USUAL_DICE
FALL_BACK_ASSAULT = -2
THE_ATTACKER = BOOK.phrase("the_attacker", "the attacker", "l’attaquant")
THE_DEFENDER = BOOK.phrase("the_defender", "the defender", "le défenseur")
ATTACK_ROLL = BOOK.phrase("label.attack", "Close combat, attacking", "Corps à corps, en attaque")
DEFENCE_ROLL = BOOK.phrase("label.defence", "Close combat, defending", "Corps à corps, en défense")
ASSAULT = BOOK.phrase("label.assault", "Assault", "Valeur d’assaut")
BEATS = BOOK.phrase("beats", "{name} destroys {target} in close combat.", "{name} détruit {target} au corps à corps.")
TIES = BOOK.phrase("ties", "{name} and {target} fight to a standstill.", "{name} et {target} se neutralisent.")


class Winner(StrEnum):
    ATTACKER = "attacker"
    DEFENDER = "defender"
    TIE = "tie"


class CloseCombatOutcome(Struct, frozen=True):
    """`survivors` are of the loser's crew."""

    winner: Winner
    survivors: int
    attacker: ModelAfterwards | None = None
    defender: ModelAfterwards | None = None


class Duellist(NamedTuple):
    model: Model
    falling_back: bool
    by: Roller = NOBODY

    def throw(self, purpose: str, label: Text, dice: int) -> Throw:
        modifiers = [
            modifier(CLOSE_COMBAT, self.model.assault, ASSAULT()),
            modifier(ORDERS, FALL_BACK_ASSAULT if self.falling_back else 0, ON_FALL_BACK()),
        ]
        return Throw(purpose, label, dice, modifiers=without_zeros(modifiers), by=self.by)


def resolve_close_combat(
    attacker: Duellist, defender: Duellist, earlier: int, options: Options
) -> Resolution[CloseCombatOutcome]:
    attack = attacker.throw("attack", ATTACK_ROLL(), USUAL_DICE + min(earlier, MOST_EARLIER_ATTACKERS))
    defence = defender.throw("defence", DEFENCE_ROLL(), USUAL_DICE)

    def roll(dice: Dice) -> CloseCombatOutcome:
        lead = dice.roll(attack) - dice.roll(defence)
        if lead == 0:
            return CloseCombatOutcome(Winner.TIE, 0)
        winner, loser = (Winner.ATTACKER, defender) if lead > 0 else (Winner.DEFENDER, attacker)
        return CloseCombatOutcome(winner, roll_survivors(dice, loser.model, options, loser.by))

    def summary(outcome: CloseCombatOutcome) -> Text:
        first = attacker.model.called(THE_ATTACKER, attacker.by.unit)
        second = defender.model.called(THE_DEFENDER, defender.by.unit)
        if outcome.winner is Winner.TIE:
            return TIES(name=first, target=second)
        if outcome.winner is Winner.ATTACKER:
            return with_crews_fate(BEATS(name=first, target=second), defender.model, outcome.survivors, options)
        return with_crews_fate(BEATS(name=second, target=first), attacker.model, outcome.survivors, options)

    return Resolution(roll, summary, attack.modifiers)


class CloseCombatRequest(Request, frozen=True, kw_only=True):
    attacker: Model
    defender: Model
    earlier_attackers: Annotated[
        int,
        Limit(MOST_EARLIER_ATTACKERS, "earlier attackers"),
        "Those whom the defender has fought this turn: a die more for each.",
    ] = 0
    attacker_falling_back: bool = False
    defender_falling_back: bool = False

    def with_units_afterwards(self, outcome: CloseCombatOutcome) -> CloseCombatOutcome:
        attacker = after_attack(self.attacker, outcome.winner is Winner.DEFENDER)
        defender = after_attack(self.defender, outcome.winner is Winner.ATTACKER)
        return replace(outcome, attacker=attacker, defender=defender)

    def resolution(self) -> Resolution[CloseCombatOutcome]:
        attacker = Duellist(self.attacker, self.attacker_falling_back)
        defender = Duellist(self.defender, self.defender_falling_back, OPPONENT)
        return resolve_close_combat(attacker, defender, self.earlier_attackers, self.options)
