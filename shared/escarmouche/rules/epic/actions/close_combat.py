"""Close combat, one pair of models at a time."""

from collections.abc import Iterable, Iterator
from typing import ClassVar, Literal

from escarmouche.rules.core.command import Forecast
from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.dice.rolls import Roller
from escarmouche.rules.core.errors import Refused
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.shapes import Id
from escarmouche.rules.core.text import Text
from escarmouche.rules.epic.action import Action, check_in_play, with_next_side
from escarmouche.rules.epic.actions.close_combat_roll import (
    CLOSE_COMBAT,
    CloseCombatOutcome,
    Duellist,
    Winner,
    resolve_close_combat,
)
from escarmouche.rules.epic.events import Event
from escarmouche.rules.epic.measures import measures_of
from escarmouche.rules.epic.rulebook import BOOK
from escarmouche.rules.epic.state import Battle, Phase
from escarmouche.rules.epic.units.casualties import destroy
from escarmouche.rules.epic.units.unit import Unit

PAIRING = BOOK.house(
    "close_combat.pairing",
    "Sides alternate, one fight at a time. A model that touches an enemy and has not yet fought this turn, as attacker "
    "or defender, must attack one.",
    "Les camps alternent, un combat à la fois. Une figurine au contact qui n’a pas encore combattu ce tour-ci, en "
    "attaque ou en défense, doit attaquer.",
)

ATTACK = BOOK.phrase("choice.attack", "{name}: fight {target}", "{name} : combattre {target}")


class Fought(Event, frozen=True, kw_only=True):
    type: Literal["fought"] = always("fought")
    unit: str
    target_unit: str
    result: Winner


def enemies_to_fight(battle: Battle, unit: Unit) -> list[Unit]:
    """The enemies in contact, of whom it must attack one. There are none once it has fought this turn."""
    return [] if unit.fights else measures_of(battle).contacts(unit)


def close_combat_of(
    battle: Battle, attacker: Unit, defender: Unit, earlier_attackers: int
) -> Resolution[CloseCombatOutcome]:
    def duellist(unit: Unit, opponent: Unit) -> Duellist:
        falling_back = battle.formation(unit.formation).falling_back
        return Duellist(unit.model, falling_back, Roller(unit.side, unit.id, opponent.id))

    one, other = duellist(attacker, defender), duellist(defender, attacker)
    return resolve_close_combat(one, other, earlier_attackers, battle.options)


class CloseCombat(Action, frozen=True, kw_only=True):
    operation: ClassVar[str] = "actions/close-combat"
    phases: ClassVar[tuple[Phase, ...]] = (Phase.CLOSE_COMBAT,)
    unit: Id
    target: Id

    def side_in(self, battle: Battle) -> str:
        return battle.unit(self.unit).side

    @classmethod
    def is_due(cls, battle: Battle, formation: str) -> bool:
        return any(enemies_to_fight(battle, unit) for unit in battle.members(formation))

    def check(self, battle: Battle) -> None:
        unit, target = battle.units[self.unit], battle.unit(self.target, "target")
        check_in_play(unit)
        if unit.fights:
            raise Refused(PAIRING, f"{unit.name} has fought this turn.", f"{unit.name} a déjà combattu.", unit.id)
        if target not in measures_of(battle).contacts(unit):
            raise Refused(
                CLOSE_COMBAT,
                f"{target.name} is not an enemy that {unit.name} touches.",
                f"{target.name} n’est pas un ennemi au contact de {unit.name}.",
                unit.id,
            )

    def execute(self, battle: Battle, plan: None, narrator: Narrator) -> Battle:
        unit, target = battle.units[self.unit], battle.units[self.target]
        duel = self._duel(battle)
        outcome = duel.roll(narrator.dice)
        narrator.tell(Fought(summary=duel.summary(outcome), unit=unit.id, target_unit=target.id, result=outcome.winner))
        battle = battle.with_unit(unit.id, fights=1).with_unit(target.id, fights=target.fights + 1)
        if outcome.winner is not Winner.TIE:
            loser = target if outcome.winner is Winner.ATTACKER else unit
            battle = destroy(battle, loser, outcome.survivors, narrator)
        return with_next_side(battle, unit.side)

    def _duel(self, battle: Battle) -> Resolution[CloseCombatOutcome]:
        unit, target = battle.unit(self.unit), battle.unit(self.target, "target")
        return close_combat_of(battle, unit, target, target.fights)

    def forecast(self, battle: Battle) -> Forecast:
        return Forecast.of(self._duel(battle))

    @classmethod
    def actors(cls, battle: Battle, side: str, unit: str | None) -> Iterable[Unit]:
        if battle.phase not in cls.phases:
            return []
        return [each for each in battle.units_of(side) if unit in (None, each.id)]

    @classmethod
    def suggestions(cls, battle: Battle, unit: Unit, at_length: bool) -> Iterator[tuple["CloseCombat", Text]]:
        for enemy in enemies_to_fight(battle, unit):
            yield cls(unit=unit.id, target=enemy.id), ATTACK(name=unit.name, target=enemy.name)
