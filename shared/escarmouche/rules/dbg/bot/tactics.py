"""How the greedy bot plays De Bello Gallico."""

import itertools
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from escarmouche.rules.core.battle import Waiting
from escarmouche.rules.core.bot import tactics as core
from escarmouche.rules.core.command import Command
from escarmouche.rules.dbg.actions.melee import Fight, opponents_of
from escarmouche.rules.dbg.activation import may_activate
from escarmouche.rules.dbg.bot.fighter import FighterTactics, can_spare_a_shot
from escarmouche.rules.dbg.bot.worth import melee_worth
from escarmouche.rules.dbg.morale.rally import Rally
from escarmouche.rules.dbg.shooting.defensive_fire import DefensiveFire, DefensiveShot, best_windows
from escarmouche.rules.dbg.state import Battle, Phase, Question
from escarmouche.rules.dbg.units.fighter import Fighter, Troop
from escarmouche.rules.dbg.units.unit import Unit
from escarmouche.rules.dbg.units.weapons import MeleeWeapon

MELEES_WEIGHED = 12


def _defensive_fire(battle: Battle, question: Question) -> Iterator[DefensiveFire]:
    shots = []
    for window in best_windows(question):
        unit = battle.units[window.unit]
        if window.hit_chance and can_spare_a_shot(battle, unit):
            shots.append(DefensiveShot(unit=unit.id, at=window.start, target=window.target))
    yield DefensiveFire(pending_id=question.id, shots=tuple(shots))
    yield DefensiveFire(pending_id=question.id, shots=())


def _melees(battle: Battle, own: Iterable[Unit]) -> list[Fight]:
    """The most promising first."""
    every_pair = ((unit, enemy) for unit in own for enemy in opponents_of(battle, unit))
    pairs = list(itertools.islice(every_pair, MELEES_WEIGHED))
    if len(pairs) > 1:
        pairs.sort(key=lambda pair: -melee_worth(battle, *pair))
    return [Fight(unit=unit.id, target=enemy.id) for unit, enemy in pairs]


class Tactics(core.Tactics[Battle]):
    def preferences(self, battle: Battle, waiting: Waiting) -> Iterable[Command[Battle]]:
        if battle.pending:
            return _defensive_fire(battle, battle.pending)
        own = [unit for unit in battle.units_of(waiting.side) if waiting.unit in (None, unit.id)]
        if battle.phase == Phase.MORALE:
            return (Rally(unit=unit.id) for unit in own if Rally.may_play(battle, unit))
        if battle.phase == Phase.MELEE:
            return _melees(battle, own)
        unit = next((unit for unit in own if may_activate(battle, unit)), None)
        return FighterTactics(battle, unit).preferences() if unit else ()

    def stand_in(self, battle: Battle, unit: Unit) -> Unit:
        """A plain swordsman, of the first troop that has a base of that size."""
        plain = Unit(id=unit.id, side=unit.side, position=unit.position, status=unit.status, fighter=Fighter())
        swordsmen = [Fighter(troop=troop, melee=4, melee_weapon=MeleeWeapon("sword")) for troop in Troop]
        stand_ins = [replace(plain, fighter=swordsman) for swordsman in swordsmen]
        return next(each for each in stand_ins if battle.radius_of(each) == battle.radius_of(unit))
