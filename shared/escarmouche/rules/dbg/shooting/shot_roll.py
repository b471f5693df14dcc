"""One shot, from its modifiers to its wound."""

from functools import lru_cache
from typing import Annotated, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from escarmouche.rules.core.dice.odds import exact_odds
from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.dice.rolls import NOBODY, Roller, modifier, modifiers_from
from escarmouche.rules.core.dice.sources import Dice
from escarmouche.rules.core.errors import Refused
from escarmouche.rules.core.lengths import at_most
from escarmouche.rules.core.shapes import Distance
from escarmouche.rules.core.table import Cover
from escarmouche.rules.core.text import JOINED, Text, figure
from escarmouche.rules.dbg.checks import Check, make_check
from escarmouche.rules.dbg.movement.allowance import check_troop_may, shot_activity
from escarmouche.rules.dbg.options import Options, Request
from escarmouche.rules.dbg.rulebook import BOOK
from escarmouche.rules.dbg.units.afterwards import FighterAfterwards, after_harm
from escarmouche.rules.dbg.units.fighter import Fighter, Skill
from escarmouche.rules.dbg.units.javelins import check_has_a_javelin
from escarmouche.rules.dbg.units.skills import DOUBLE_SHOT, GAE_BOLGA_IMPACT, ShootingSkill, check_may_use
from escarmouche.rules.dbg.units.weapons import WEAPONS, MissileWeapon, OwnWeapon, impact_of, range_of
from escarmouche.rules.dbg.units.wounds import SUFFERS, Harm, blow, wound_penalty

RANGE = BOOK.published(
    "range",
    "Each weapon has a maximum range. Either side may measure at any time.",
    "Chaque arme a une portée maximum. Chaque camp peut mesurer à tout moment.",
)
BOOK.reading(
    "range.edges",
    "Distances run between the nearest edges of bases, and a target at exactly the range is in range.",
    "Les distances se mesurent entre les bords les plus proches des socles ; une cible à la portée exacte est à "
    "portée.",
)
HIT = BOOK.house(
    "hit",
    "To hit, test `shooting`, less `long_range_penalty` beyond `short_range_share` of the range, and less "
    "`light_cover_penalty` or `heavy_cover_penalty`.",
    "Pour toucher, testez `shooting`, moins `long_range_penalty` au-delà de `short_range_share` de la portée, et moins "
    "`light_cover_penalty` ou `heavy_cover_penalty`.",
)
BALLS = BOOK.published(
    "scorpio.balls",
    "A scorpio shoots long bolts or large sling balls.",
    "Le scorpion tire de longs traits ou de grosses balles de fronde.",
)
BALL_IMPACT = BOOK.house(
    "scorpio.balls.impact",
    "A ball adds `ball_bonus` to the impact, and goes no further than its target.",
    "Une balle ajoute `ball_bonus` à l’impact, et ne va pas plus loin que sa cible.",
)
THROWS_BALLS = "throws_balls"  # the weapon trait
DOUBLE_SHOT_PENALTY = 1

Ball: TypeAlias = Annotated[bool, "For a scorpio: it shoots a ball in place of a bolt."]

THE_SHOOTER = BOOK.phrase("the_shooter", "the shooter", "le tireur")
THE_TARGET = BOOK.phrase("the_target", "the enemy", "l’ennemi")
TO_HIT = BOOK.phrase("roll.hit", "To hit", "Jet de tir")
SHOOTING = BOOK.phrase("label.shooting", "Shooting", "Tir")
LONG_RANGE = BOOK.phrase("label.long_range", "Long range", "Longue portée")
LIGHT_COVER = BOOK.phrase("label.light_cover", "Light cover", "Couvert léger")
HEAVY_COVER = BOOK.phrase("label.heavy_cover", "Heavy cover", "Couvert important")
SKILL_NAMES = {
    Skill.DOUBLE_SHOT: BOOK.phrase("label.double_shot", "Double shot", "Double tir"),
    Skill.GAE_BOLGA: BOOK.phrase("label.gae_bolga", "Gae Bolga", "Gae Bolga"),
}
BALL = BOOK.phrase("label.ball", "Ball", "Balle")
MISSES = BOOK.phrase("misses", "{name} misses {target}.", "{name} manque {target}.")
HITS = BOOK.phrase("hits", "{name} hits {target}.", "{name} touche {target}.")


def weapon_of(shooter: Fighter, unit: str | None = None) -> MissileWeapon | OwnWeapon:
    if shooter.missile_weapon is None:
        raise Refused(WEAPONS, "He has no missile weapon.", "Il n’a pas d’arme de tir.", unit)
    return shooter.own_missile_weapon or shooter.missile_weapon


def check_in_range(
    weapon: MissileWeapon | OwnWeapon, distance: float, options: Options, unit: str | None = None
) -> None:
    reach = range_of(weapon, options)
    if not at_most(distance, reach):
        raise Refused(
            RANGE,
            f"The target is {figure(distance)} cm away, and the weapon carries {figure(reach)} cm.",
            f"La cible est à {figure(distance, 'fr')} cm, et l’arme porte à {figure(reach, 'fr')} cm.",
            unit,
        )


def check_ball(shooter: Fighter, ball: bool, unit: str | None) -> None:
    if ball and not shooter.shoots_with(THROWS_BALLS):
        raise Refused(BALLS, "That weapon shoots no balls.", "Cette arme ne tire pas de balles.", unit)


def short_range(weapon: MissileWeapon | OwnWeapon, options: Options) -> float:
    return range_of(weapon, options) * options.short_range_share


def hit_test(
    shooter: Fighter, long_range: bool, cover: Cover, skill: Skill | None, options: Options, by: Roller = NOBODY
) -> Check:
    modifiers = [
        modifier(HIT, -options.long_range_penalty * long_range, LONG_RANGE()),
        modifier(HIT, -options.light_cover_penalty * (cover is Cover.LIGHT), LIGHT_COVER()),
        modifier(HIT, -options.heavy_cover_penalty * (cover is Cover.HEAVY), HEAVY_COVER()),
        modifier(DOUBLE_SHOT, -DOUBLE_SHOT_PENALTY * (skill is Skill.DOUBLE_SHOT), SKILL_NAMES[Skill.DOUBLE_SHOT]()),
        wound_penalty(shooter, options),
        *modifiers_from(shooter.missile_weapon_conditions, "hit"),
    ]
    return make_check("hit", TO_HIT(), modifier(HIT, shooter.shooting, SHOOTING()), modifiers, options, by)


class ShotOutcome(Struct, frozen=True):
    hit: bool
    result: Harm
    target: FighterAfterwards | None = None


class _HitOutcome(Struct, frozen=True):
    hit: bool


@lru_cache(maxsize=256)
def chance_of(test: Check) -> float:
    return exact_odds(lambda dice: _HitOutcome(dice.passes(test))).odds["hit"].get("true", 0.0)


class ShotRequest(Request, frozen=True, kw_only=True):
    shooter: Fighter
    target: Fighter
    distance: Annotated[Distance, "In centimetres, between base edges."]
    cover: Annotated[Cover, "The worst on the line of sight."] = Cover.NONE
    skill: ShootingSkill = None
    ball: Ball = False

    def with_units_afterwards(self, outcome: ShotOutcome) -> ShotOutcome:
        return replace(outcome, target=after_harm(self.target, outcome.result))

    def resolution(self, by: Roller = NOBODY) -> Resolution[ShotOutcome]:
        shooter, options = self.shooter, self.options
        weapon = weapon_of(shooter, by.unit)
        check_troop_may(shooter, shot_activity(weapon), by.unit)
        if self.skill:
            check_may_use(shooter, self.skill, by.unit)
        check_has_a_javelin(shooter, options, by.unit)
        check_ball(shooter, self.ball, by.unit)
        check_in_range(weapon, self.distance, options, by.unit)
        long_range = not at_most(self.distance, short_range(weapon, options))
        to_hit = hit_test(shooter, long_range, self.cover, self.skill, options, by)
        gae_bolga_bonus = options.gae_bolga_bonus * (self.skill is Skill.GAE_BOLGA)
        wound_modifiers = [
            modifier(GAE_BOLGA_IMPACT, gae_bolga_bonus, SKILL_NAMES[Skill.GAE_BOLGA]()),
            modifier(BALL_IMPACT, options.ball_bonus * self.ball, BALL()),
            *modifiers_from(shooter.missile_weapon_conditions, "wound"),
        ]
        to_wound = blow(impact_of(weapon, options), wound_modifiers, self.target, options, by)

        def roll(dice: Dice) -> ShotOutcome:
            if not dice.passes(to_hit):
                return ShotOutcome(hit=False, result=Harm.MISS)
            return ShotOutcome(hit=True, result=to_wound.roll(dice))

        return Resolution(roll, self._summary, to_hit.modifiers)

    def _summary(self, outcome: ShotOutcome) -> Text:
        name, target = self.shooter.called(THE_SHOOTER()), self.target.called(THE_TARGET())
        if not outcome.hit:
            return MISSES(name=name, target=target)
        return JOINED(first=HITS(name=name, target=target), second=SUFFERS[outcome.result](name=target))
