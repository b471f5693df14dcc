"""Who may shoot, and at whom."""

from typing import NamedTuple

from escarmouche.rules.core.errors import Refused
from escarmouche.rules.core.rulebook import Rule
from escarmouche.rules.core.table import Cover
from escarmouche.rules.core.text import Words
from escarmouche.rules.dbg.activation import check_may_afford
from escarmouche.rules.dbg.measures import measures_of
from escarmouche.rules.dbg.measures.interface import Screen
from escarmouche.rules.dbg.morale.rally import RETREAT
from escarmouche.rules.dbg.movement.allowance import check_troop_may, shot_activity
from escarmouche.rules.dbg.rulebook import BOOK
from escarmouche.rules.dbg.shooting.scorpio import RELOAD, is_reloading
from escarmouche.rules.dbg.shooting.shot_roll import check_in_range, weapon_of
from escarmouche.rules.dbg.state import Battle
from escarmouche.rules.dbg.units.fighter import Skill
from escarmouche.rules.dbg.units.javelins import check_has_a_javelin
from escarmouche.rules.dbg.units.skills import DOUBLE_SHOT, GAE_BOLGA, PAIRED_MOVE, check_may_use, throws_as_he_charges
from escarmouche.rules.dbg.units.unit import Unit
from escarmouche.rules.dbg.units.weapons import range_of

ONCE = BOOK.published(
    "shot.once",
    "A fighter has one shot a turn, offensive or defensive. It leaves a marker.",
    "Un combattant n’a qu’un tir par tour, offensif ou défensif. Il en garde un marqueur.",
)
OFFENSIVE = BOOK.published(
    "shot.offensive",
    "In his activation, a fighter may shoot at an enemy who is in sight and in range.",
    "Pendant son activation, un combattant peut tirer sur un ennemi en vue et à portée.",
)
SHOT_FIXED = BOOK.published("shot.fixed", "A fixed fighter cannot shoot.", "Un combattant fixé ne peut pas tirer.")
SHOULDER = BOOK.published(
    "shot.shoulder",
    "A fighter may shoot over the shoulder of a friend whom he touches, unless he uses a sling or the friend is fixed.",
    "On peut tirer par-dessus l’épaule d’un ami que l’on touche, sauf à la fronde ou si cet ami est fixé.",
)
ENGAGED = BOOK.published(
    "shot.engaged",
    "Nobody shoots at an enemy who touches one of his friends.",
    "Nul ne tire sur un ennemi au contact d’un de ses amis.",
)
CHARGE = BOOK.published(
    "shot.charge",
    "Nobody both shoots and makes contact himself in one turn. He may shoot at a charger and then defend himself.",
    "En un tour, il faut choisir entre tirer et charger. On peut tirer sur qui charge, puis se défendre.",
)
SIGHT = BOOK.published(
    "sight",
    "Sight is a line from the shooter to his target. Any fighter on it, friend or enemy, blocks it. Light cover on it "
    "makes the shot harder.",
    "La ligne de vue va du tireur à sa cible. Tout combattant, ami ou ennemi, la bloque. Un couvert léger qui la coupe "
    "rend le tir plus difficile.",
)
SOLID = BOOK.reading(
    "sight.solid",
    "The line joins the centres of the bases. A solid obstacle that hides less than half of the target's base is heavy "
    "cover; half or more blocks sight. Only the worst cover counts, and none that the shooter touches.",
    "La ligne joint les centres des socles. Un obstacle plein qui cache moins de la moitié du socle visé est un "
    "couvert "
    "important ; à partir de la moitié, il bloque la vue. Seul compte le pire couvert, et aucun que le tireur touche.",
)
HINDRANCES = {
    ENGAGED.id: Words("The target touches one of his friends.", "La cible est au contact d’un de ses amis."),
    SHOULDER.id: Words("He cannot shoot over that friend's shoulder.", "Il ne peut pas tirer par-dessus cette épaule."),
    SIGHT.id: Words("A fighter blocks the line of sight.", "Un combattant bloque la ligne de vue."),
    SOLID.id: Words("Half of the target or more is hidden.", "La moitié de la cible au moins est cachée."),
}
SCREEN_RULES = {Screen.SHOULDER: SHOULDER, Screen.FIGHTER: SIGHT, Screen.OBSTACLE: SOLID}
ENEMIES_TRIED = 8  # for each target that is wanted


def skill_in_use(unit: Unit, declared: Skill | None) -> Skill | None:
    """The second of a double shot needs no declaring."""
    return declared or unit.markers.shot_skill


def check_may_shoot(battle: Battle, unit: Unit, declared: Skill | None = None) -> None:
    """Everything that does not depend on the target."""
    weapon, markers, name = weapon_of(unit.fighter, unit.id), unit.markers, unit.name
    if not unit.is_steady:
        raise Refused(RETREAT, f"{name} is in no state to shoot.", f"{name} n’est pas en état de tirer.", unit.id)
    if markers.charged and not throws_as_he_charges(unit.fighter):
        raise Refused(CHARGE, f"{name} has made contact this turn.", f"{name} a engagé le contact ce tour.", unit.id)
    if battle.is_fixed(unit):
        raise Refused(SHOT_FIXED, f"{name} touches an enemy.", f"{name} est au contact d’un ennemi.", unit.id)
    if markers.paired:
        raise Refused(PAIRED_MOVE, f"{name} has made a paired move.", f"{name} a fait un mouvement couplé.", unit.id)
    shots_allowed = 2 if markers.shot_skill is Skill.DOUBLE_SHOT else 1
    if markers.shots >= shots_allowed:
        raise Refused(ONCE, f"{name} has shot this turn.", f"{name} a déjà tiré ce tour.", unit.id)
    if is_reloading(battle, unit):
        raise Refused(RELOAD, "The scorpio is being loaded.", "Le scorpion est en cours de chargement.", unit.id)
    check_has_a_javelin(unit.fighter, battle.options, unit.id)
    if skill := skill_in_use(unit, declared):
        _check_skill(unit, skill)
    if markers.shots:  # The cost is paid, but an edit may since have given him a mount that forbids the weapon.
        check_troop_may(unit.fighter, shot_activity(weapon), unit.id)
    else:
        check_may_afford(unit, shot_activity(weapon))


def _check_skill(unit: Unit, skill: Skill) -> None:
    check_may_use(unit.fighter, skill, unit.id)
    if skill is Skill.GAE_BOLGA and unit.markers.moved:
        raise Refused(GAE_BOLGA, f"{unit.name} has moved this turn.", f"{unit.name} s’est déplacé ce tour.", unit.id)
    if unit.markers.shots and skill is not Skill.DOUBLE_SHOT:
        raise Refused(DOUBLE_SHOT, "Both shots use that skill.", "Les deux tirs emploient cette compétence.", unit.id)


def may_shoot(battle: Battle, unit: Unit, declared: Skill | None = None) -> bool:
    if unit.fighter.missile_weapon is None:
        return False
    try:
        check_may_shoot(battle, unit, declared)
    except Refused:
        return False
    return True


class Aim(NamedTuple):
    distance: float
    cover: Cover


def aim_at(battle: Battle, shooter: Unit, target: Unit) -> Aim:
    """Raises if he may not shoot at that target."""
    if target.side == shooter.side or not target.is_standing:
        raise Refused(
            OFFENSIVE,
            f"{target.name} is not an enemy who is still fighting.",
            f"{target.name} n’est pas un ennemi encore au combat.",
            shooter.id,
        )
    distance = measures_of(battle).distance(shooter, target)
    check_in_range(weapon_of(shooter.fighter, shooter.id), distance, battle.options, shooter.id)
    cover = _cover_or_hindrance(battle, shooter, target)
    if isinstance(cover, Rule):
        reason = HINDRANCES[cover.id]
        raise Refused(cover, reason.en, reason.fr, shooter.id)
    return Aim(distance, cover)


def _cover_or_hindrance(battle: Battle, shooter: Unit, target: Unit) -> Cover | Rule:
    if any(other.side == shooter.side for other in battle.in_contact_with(target)):
        return ENGAGED
    seen = measures_of(battle).line_of_fire(shooter, target)
    return SCREEN_RULES[seen] if isinstance(seen, Screen) else seen


def is_in_range(battle: Battle, shooter: Unit, target: Unit) -> bool:
    reach = range_of(weapon_of(shooter.fighter), battle.options)
    return measures_of(battle).is_near(target, shooter, reach)


def has_clear_shot(battle: Battle, shooter: Unit, target: Unit) -> bool:
    return isinstance(_cover_or_hindrance(battle, shooter, target), Cover)


def targets_of(battle: Battle, shooter: Unit, most: int) -> list[Unit]:
    """The nearest enemies at whom he has a shot. The search is bounded, so a crowd may hide a far one from it."""
    found: list[Unit] = []
    enemies = measures_of(battle).nearest_first(shooter, battle.enemies_of(shooter))
    for enemy in enemies[: ENEMIES_TRIED * most]:
        if len(found) == most or not is_in_range(battle, shooter, enemy):
            break
        if has_clear_shot(battle, shooter, enemy):
            found.append(enemy)
    return found
