"""Weapons that change hands: put away, dropped, picked up or taken."""

import itertools
from collections.abc import Collection

from msgspec.structs import replace

from escarmouche.rules.core.errors import Invalid, Refused
from escarmouche.rules.core.measures import Spot
from escarmouche.rules.core.tape import NOWHERE
from escarmouche.rules.core.text import VERBATIM
from escarmouche.rules.traveller.combat.strikes import CLOSE_RANGE
from escarmouche.rules.traveller.measures import measures_of
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.state import Battle, DroppedWeapon
from escarmouche.rules.traveller.units.unit import Unit
from escarmouche.rules.traveller.units.weapons import Weapon

HANDLING = BOOK.house(
    "minor.handling",
    "Stowing a ready weapon, dropping one, and picking one up from within 2 m are minor actions. A natural or mounted "
    "weapon stays where it is.",
    "Ranger une arme prête, en lâcher une, ou en ramasser une à 2 m ou moins sont des actions mineures. Une arme "
    "naturelle ou montée reste où elle est.",
)
LONGEST_STEM = 58  # of an id, which leaves room for a number


def in_hand(unit: Unit) -> list[Weapon]:
    """The weapons that he could let go of."""
    return [weapon for weapon in unit.character.weapons if not weapon.stowed and weapon.skill != "melee.natural"]


def check_in_hand(unit: Unit, weapon: Weapon) -> None:
    if weapon not in in_hand(unit):
        raise Refused(HANDLING, "That weapon is not held in the hand.", "Cette arme n’est pas tenue en main.", unit.id)


def within_reach(battle: Battle, unit: Unit, dropped: DroppedWeapon) -> bool:
    spot = Spot(dropped.point or NOWHERE, VERBATIM(text=dropped.weapon.title))
    return measures_of(battle).reaches(unit, spot, CLOSE_RANGE)


def check_may_pick_up(battle: Battle, unit: Unit, weapon_id: str) -> Weapon:
    dropped = next((each for each in battle.dropped if each.weapon.id == weapon_id), None)
    if dropped is None:
        raise Invalid("weapon", f"No weapon {weapon_id} is among those `dropped`.")
    if not within_reach(battle, unit, dropped):
        raise Refused(HANDLING, "That weapon is out of reach.", "Cette arme est hors d’atteinte.", unit.id)
    return dropped.weapon


def drop(battle: Battle, unit: Unit, weapon: Weapon) -> Battle:
    lying = _with_unique_id(weapon, [each.weapon.id for each in battle.dropped])
    dropped = DroppedWeapon(weapon=lying, point=measures_of(battle).position_of(unit))
    return replace(_take_from(battle, unit.id, weapon), dropped=(*battle.dropped, dropped))


def pick_up(battle: Battle, unit: Unit, weapon: Weapon) -> Battle:
    left = tuple([each for each in battle.dropped if each.weapon.id != weapon.id])
    return replace(_give_to(battle, unit.id, weapon), dropped=left)


def seize(battle: Battle, taker: Unit, owner: Unit, weapon: Weapon) -> Battle:
    return _give_to(_take_from(battle, owner.id, weapon), taker.id, weapon)


def _take_from(battle: Battle, unit_id: str, weapon: Weapon) -> Battle:
    character = battle.units[unit_id].character
    kept = tuple([own for own in character.weapons if own.id != weapon.id])
    return battle.with_unit(unit_id, character=replace(character, weapons=kept), aim=None)


def _give_to(battle: Battle, unit_id: str, weapon: Weapon) -> Battle:
    character = battle.units[unit_id].character
    his = _with_unique_id(weapon, [own.id for own in character.weapons])
    return battle.with_unit(unit_id, character=replace(character, weapons=(*character.weapons, his)))


def _with_unique_id(weapon: Weapon, taken: Collection[str | None]) -> Weapon:
    """A second `pistol` becomes `pistol-2`."""
    if weapon.id not in taken:
        return weapon
    numbered = (f"{(weapon.id or '')[:LONGEST_STEM]}-{number}" for number in itertools.count(2))
    return replace(weapon, id=next(name for name in numbered if name not in taken))
