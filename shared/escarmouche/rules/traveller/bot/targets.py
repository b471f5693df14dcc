"""Whom to attack, and with which two weapons, for suggested attacks."""

import itertools

from escarmouche.rules.core.versions import changed
from escarmouche.rules.traveller.combat.strikes import CLOSE_RANGE
from escarmouche.rules.traveller.measures import measures_of
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.state import Battle
from escarmouche.rules.traveller.units.unit import Unit
from escarmouche.rules.traveller.units.weapons import Weapon

TARGETS_OFFERED = 12  # the nearest in sight, so that a crowd does not swamp the choices
SECOND_WEAPONS_OFFERED = 2
JUST_OUT_OF_REACH = CLOSE_RANGE + 0.1

WITH_BOTH = BOOK.phrase(
    "choice.two_weapons",
    "Attack {target} with two weapons ({weapon}, {second})",
    "Attaquer {target} à deux armes ({weapon}, {second})",
)


@changed
def pairs_of_weapons(unit: Unit, firsts: list[Weapon]) -> list[tuple[Weapon, Weapon]]:
    """The first of those weapons that is one-handed, with each other that he could hold beside it."""
    first = next((weapon for weapon in firsts if weapon.one_handed), None)
    if first is None:
        return []
    in_hand = [weapon for weapon in unit.character.weapons if weapon.one_handed and not weapon.stowed]
    return [(first, second) for second in in_hand if second.id != first.id][:SECOND_WEAPONS_OFFERED]


def enemies_in_sight(battle: Battle, unit: Unit) -> list[Unit]:
    measures = measures_of(battle)
    nearest_first = measures.nearest_first(unit, battle.enemies_of(unit))
    in_sight = (enemy for enemy in nearest_first if measures.sees(unit, enemy))
    return list(itertools.islice(in_sight, TARGETS_OFFERED))


def trial_distance(battle: Battle, shooter: Unit, target: Unit) -> float | None:
    """On a real table a suggested shot needs some distance to be checked with: close combat, or just out of it."""
    if battle.tape is None:
        return None
    return CLOSE_RANGE if measures_of(battle).touches(shooter, target) else JUST_OUT_OF_REACH
