"""A morale test that the referee calls for."""

from typing import ClassVar

from escarmouche.rules.core.command import Command, Forecast
from escarmouche.rules.core.commands import rulings
from escarmouche.rules.core.commands.rulings import standing_unit
from escarmouche.rules.core.events import Narrator
from escarmouche.rules.core.shapes import Id
from escarmouche.rules.dbg.morale.rally import take_rally_test
from escarmouche.rules.dbg.morale.test import morale_test, take_morale_test
from escarmouche.rules.dbg.state import Battle
from escarmouche.rules.dbg.units.unit import Unit


class CallCheck(Command[Battle], frozen=True, kw_only=True):
    """A morale test. A fighter who fails it retreats, and one who is retreating rallies if he passes."""

    operation: ClassVar[str] = rulings.CALL_CHECK
    unit: Id

    def check(self, battle: Battle) -> Unit:
        return standing_unit(battle, self.unit)

    def execute(self, battle: Battle, unit: Unit, narrator: Narrator) -> Battle:
        if unit.is_steady:
            return take_morale_test(battle, unit.id, narrator)
        return take_rally_test(battle, unit, narrator)

    def forecast(self, battle: Battle) -> Forecast:
        return Forecast.of(morale_test(battle, self.check(battle)))
