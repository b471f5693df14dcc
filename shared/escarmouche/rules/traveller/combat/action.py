"""What the commands that attack share: `shooting/attack`, `shooting/blast` and `actions/melee`."""

from typing import Annotated, Protocol, TypeAlias

from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.events import Narrator
from escarmouche.rules.core.shapes import Id, OptionalId
from escarmouche.rules.traveller.action import CheckedAction
from escarmouche.rules.traveller.combat.odds import resolution_against
from escarmouche.rules.traveller.combat.plan import Plan, check_attack
from escarmouche.rules.traveller.combat.sequence import carry_out_attack
from escarmouche.rules.traveller.combat.strikes import AttackOutcome
from escarmouche.rules.traveller.measures import measures_of
from escarmouche.rules.traveller.state import Battle, Declaration
from escarmouche.rules.traveller.turns import SIGNIFICANT, check_has_actions

SecondWeapon: TypeAlias = Annotated[
    OptionalId, "Another one-handed weapon, gun or blade, with which to attack the same target in the same action."
]


class _HandToHand(Protocol):
    @property
    def unit(self) -> str: ...

    @property
    def target(self) -> str: ...


def with_target_in_reach(command: _HandToHand, battle: Battle) -> Battle:
    """The `with_measures` of a blow or a grapple. On a real table, the player's word is taken that it reaches."""
    return measures_of(battle).with_blow(battle.unit(command.unit), battle.unit(command.target, "target"))


class DeclaredAction(CheckedAction, frozen=True, kw_only=True):
    """An attack on a unit or on a point. A subclass says what is declared, and `sequence.py` does the rest."""

    def declaration(self, battle: Battle) -> Declaration:
        raise NotImplementedError

    def check(self, battle: Battle) -> tuple[Declaration, Plan]:
        declared = self.declaration(battle)
        check_has_actions(battle.units[self.unit], SIGNIFICANT)
        return declared, check_attack(battle, declared)

    def execute(self, battle: Battle, checked: tuple[Declaration, Plan], narrator: Narrator) -> Battle:
        declared, plan = checked
        return carry_out_attack(battle, declared, plan, narrator)


class Attack(DeclaredAction, frozen=True, kw_only=True):
    """Its action is spent when the dice are rolled, once every target has had his chance to react."""

    target: Id
    weapon: OptionalId = None

    def resolution(self, battle: Battle) -> Resolution[AttackOutcome]:
        return resolution_against(battle, self.declaration(battle), self.target)
