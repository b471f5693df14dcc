"""Who may be attacked: an enemy, in sight or in reach, and in close combat only one who is close."""

import itertools

from escarmouche.rules.core.battle import Measurement
from escarmouche.rules.core.errors import Refused
from escarmouche.rules.traveller.combat.strikes import CLOSE
from escarmouche.rules.traveller.measures import measures_of
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.shooting.attack_roll import check_one_handed
from escarmouche.rules.traveller.state import Battle
from escarmouche.rules.traveller.units.traits import TRAITS
from escarmouche.rules.traveller.units.unit import Unit
from escarmouche.rules.traveller.units.weapons import Weapon
from escarmouche.rules.traveller.units.wounds import UnitStatus

SIGHT = BOOK.reading(
    "target.sight",
    "Seen from the shooter's centre, walls and shut doors that hide half of the target's base block the shot; hiding "
    "less, they are cover, as is an area of cover on the line. Cover that the shooter touches is ignored. Figures "
    "block nothing.",
    "Vus du centre du tireur, les murs et portes fermées qui cachent la moitié du socle de la cible empêchent le tir ; "
    "s’ils en cachent moins, ils sont un couvert, comme une zone de couvert sur la ligne. Le couvert que le tireur "
    "touche est ignoré. Les figurines ne masquent rien.",
)
ENEMY = BOOK.reading(
    "attack.enemy",
    "The target is a living member of another side. Only one who is active can react.",
    "La cible est un membre vivant d’un autre camp. Seule une cible active peut réagir.",
)
REACH = BOOK.reading(
    "attack.reach",
    "A melee attack reaches 2 m between base edges, and not through a wall or a shut door.",
    "Une attaque de mêlée porte à 2 m entre les bords des socles, mais pas à travers un mur ou une porte fermée.",
)
AUTOFIRE_SPREAD = 6


def enemies_in_contact(battle: Battle, unit: Unit) -> list[Unit]:
    measures = measures_of(battle)
    if unit.is_standing:
        return measures.contacts(unit)
    # The fallen have no contacts, but one who acts as he falls is still in close combat.
    return [enemy for enemy in battle.enemies_of(unit) if measures.touches(unit, enemy)]


def check_enemy(attacker: Unit, target: Unit) -> None:
    if target.side == attacker.side:
        raise Refused(ENEMY, f"{target.name} is on the same side.", f"{target.name} est du même camp.", attacker.id)
    if target.condition is UnitStatus.DEAD:
        raise Refused(ENEMY, f"{target.name} is dead.", f"{target.name} est sans vie.", attacker.id)


def check_in_reach(battle: Battle, attacker: Unit, target: Unit) -> None:
    if not measures_of(battle).touches(attacker, target):
        raise Refused(REACH, f"{target.name} is out of reach.", f"{target.name} est hors d’atteinte.", attacker.id)


def check_in_sight(battle: Battle, shooter: Unit, target: Unit) -> Measurement:
    measured = measures_of(battle).look(shooter, target)
    if not measured.sight:
        raise out_of_sight(shooter, target)
    return measured


def out_of_sight(looker: Unit, target: Unit) -> Refused:
    return Refused(SIGHT, f"{target.name} is out of sight.", f"{target.name} est hors de vue.", looker.id)


def check_spread(battle: Battle, targets: list[Unit], attacks: int) -> None:
    if len(targets) > attacks:
        raise Refused(
            TRAITS,
            f"This fire makes {attacks} attack(s), and names {len(targets)} targets.",
            f"Ce tir fait {attacks} attaque(s), et désigne {len(targets)} cibles.",
        )
    measures = measures_of(battle)
    if not all(measures.is_near(one, other, AUTOFIRE_SPREAD) for one, other in itertools.combinations(targets, 2)):
        raise Refused(
            TRAITS,
            "The targets must be within 6 m of each other.",
            "Les cibles doivent être à 6 m les unes des autres.",
        )


def check_close_combat(battle: Battle, attacker: Unit, weapon: Weapon, targets: list[Unit]) -> None:
    if not _is_engaged(battle, attacker):
        return
    if not all(measures_of(battle).touches(attacker, target) for target in targets):
        raise _in_close_combat(attacker)
    check_one_handed(weapon)


def check_not_engaged(battle: Battle, attacker: Unit) -> None:
    if _is_engaged(battle, attacker):
        raise _in_close_combat(attacker)


def _is_engaged(battle: Battle, unit: Unit) -> bool:
    return any(enemy.is_active for enemy in enemies_in_contact(battle, unit))


def _in_close_combat(attacker: Unit) -> Refused:
    return Refused(
        CLOSE,
        f"{attacker.name} is in close combat, and may attack only enemies within 2 m.",
        f"{attacker.name} est au corps à corps, et ne peut attaquer que les ennemis à 2 m.",
    )
