"""How far a character may move."""

from typing import Annotated

from msgspec import Struct

from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.shapes import Between
from escarmouche.rules.traveller.checks import THE_CHARACTER, Request
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.units.character import Character
from escarmouche.rules.traveller.units.unit import MINOR_ACTIONS, Turn, Unit

MOVE = BOOK.reported(
    "move",
    "A minor action moves a character his `move`: half as far in difficult ground, a quarter when prone. Moving "
    "within 2 m of an enemy gives that enemy a free melee attack at +2.",
    "Une action mineure déplace un personnage de son `move` : moitié moins en terrain difficile, le quart en rampant. "
    "Se déplacer à 2 m ou moins d’un ennemi lui offre une attaque de mêlée gratuite à +2.",
)
DIFFICULT_COST = 2
PRONE_COST = 4
FREE_ATTACK_DM = 2

MAY_MOVE = BOOK.phrase("may_move", "{name} may move {distance} m.", "{name} peut parcourir {distance} m.")


class AllowanceOutcome(Struct, frozen=True):
    allowance: float


class AllowanceRequest(Request, frozen=True, kw_only=True):
    character: Character
    minor_actions: Annotated[int, Between(0, MINOR_ACTIONS)] = 1
    difficult: bool = False
    prone: bool = False

    def resolution(self) -> Resolution[AllowanceOutcome]:
        ground = DIFFICULT_COST if self.difficult else 1
        stance = PRONE_COST if self.prone else 1
        outcome = AllowanceOutcome(self.character.move * self.minor_actions / (ground * stance))
        summary = MAY_MOVE(name=self.character.called(THE_CHARACTER), distance=outcome.allowance)
        return Resolution(lambda _: outcome, lambda _: summary)


def stance_cost(unit: Unit) -> int:
    return PRONE_COST if unit.prone else 1


def move_left(unit: Unit, turn: Turn) -> float:
    """In metres of open ground, in his present stance."""
    return (turn.stride + turn.actions_left * unit.character.move) / stance_cost(unit)
