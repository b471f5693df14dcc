"""What every command of a character shares."""

from collections.abc import Iterable
from typing import Any, ClassVar, TypeAlias

from escarmouche.rules.core.command import Command, Forecast
from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.errors import Refused
from escarmouche.rules.core.shapes import Id
from escarmouche.rules.core.text import Text
from escarmouche.rules.traveller.checks import Bane, Boon, GivenDM, GivenModifiers
from escarmouche.rules.traveller.state import Battle, Declaration
from escarmouche.rules.traveller.turns import (
    GRAPPLE,
    SIGNIFICANT,
    check_has_actions,
    spend_actions,
    turn_of,
    use_leadership,
)
from escarmouche.rules.traveller.units.unit import Unit

Suggestions: TypeAlias = Iterable[tuple[Command[Battle], Text]]


class Action(Command[Battle], frozen=True, kw_only=True):
    """Something that a character does in his turn."""

    unit: Id

    while_grappled: ClassVar[bool] = False

    def side_in(self, battle: Battle) -> str:
        return battle.unit(self.unit).side

    def check_timing(self, battle: Battle) -> None:
        super().check_timing(battle)
        unit = battle.unit(self.unit)
        turn_of(unit)  # It raises if the turn is not his.
        if battle.grappling_with(unit.id) and not self.while_grappled:
            raise Refused(
                GRAPPLE,
                f"{unit.name} is in a grapple, and can do nothing else.",
                f"{unit.name} est en pleine lutte, et ne peut rien faire d’autre.",
                unit.id,
            )

    @classmethod
    def actors(cls, battle: Battle, side: str, unit: str | None) -> Iterable[Unit]:
        if unit is None or battle.pending:
            return ()
        if battle.grappling_with(unit):
            return [battle.units[unit]] if cls.while_grappled else ()
        if cls.since > battle.rules_version:  # An older game takes a newer command, but does not offer it.
            return ()
        return [battle.units[unit]]


class CheckedAction(Action, frozen=True, kw_only=True):
    """A significant action with a check, on which the referee may have a word."""

    dm: GivenDM = 0
    modifiers: GivenModifiers = ()
    boon: Boon = False
    bane: Bane = False

    def referee_fields(self) -> list[str]:
        return [name for name in ("dm", "modifiers", "boon", "bane") if getattr(self, name)]

    def resolution(self, battle: Battle) -> Resolution[Any]:
        """The check, if the rules allow it. Whose turn it is does not matter here."""
        raise NotImplementedError

    def forecast(self, battle: Battle) -> Forecast:
        return Forecast.of(self.resolution(battle))

    def check(self, battle: Battle) -> Any:
        resolution = self.resolution(battle)
        check_has_actions(battle.units[self.unit], SIGNIFICANT)
        return resolution

    def declare(self, **more: Any) -> Declaration:
        """For an attack, whose dice wait for reactions."""
        return Declaration(unit=self.unit, dm=self.dm, modifiers=self.modifiers, boon=self.boon, bane=self.bane, **more)

    def pay(self, battle: Battle) -> Battle:
        """It costs the significant action, and uses up a leadership DM."""
        battle = spend_actions(battle, self.unit, SIGNIFICANT)
        return use_leadership(battle, self.unit)
