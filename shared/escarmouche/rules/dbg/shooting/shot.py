"""The offensive shot, and what any shot does in a battle, be it offensive, defensive or ordered."""

from collections.abc import Iterable
from typing import ClassVar, Literal

from msgspec.structs import replace

from escarmouche.rules.core.command import Forecast
from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.core.measures.interface import ShotCover, ShotDistance
from escarmouche.rules.core.secrecy import reveal
from escarmouche.rules.core.shapes import Id
from escarmouche.rules.core.shooting import trial_distance
from escarmouche.rules.core.text import Text
from escarmouche.rules.dbg.action import Action
from escarmouche.rules.dbg.activation import activate, check_may_activate, pay_for
from escarmouche.rules.dbg.events import Event
from escarmouche.rules.dbg.measures import measures_of
from escarmouche.rules.dbg.movement.allowance import shot_activity
from escarmouche.rules.dbg.rulebook import BOOK
from escarmouche.rules.dbg.shooting.scorpio import PIERCING, is_offered_balls, resolve_bolt
from escarmouche.rules.dbg.shooting.shot_roll import (
    BALL,
    SKILL_NAMES,
    Ball,
    ShotOutcome,
    ShotRequest,
    check_ball,
    weapon_of,
)
from escarmouche.rules.dbg.shooting.targeting import Aim, aim_at, check_may_shoot, may_shoot, skill_in_use, targets_of
from escarmouche.rules.dbg.state import Battle
from escarmouche.rules.dbg.units.casualties import apply_damage
from escarmouche.rules.dbg.units.fighter import Skill
from escarmouche.rules.dbg.units.javelins import after_a_throw
from escarmouche.rules.dbg.units.skills import ShootingSkill
from escarmouche.rules.dbg.units.unit import Unit
from escarmouche.rules.dbg.units.wounds import Harm

SHOOT = BOOK.phrase("choice.shoot", "{name}: shoot at {target}", "{name} : tirer sur {target}")
WITH_SKILL = BOOK.phrase("choice.with_skill", "{shot} ({skill})", "{shot} ({skill})")
TARGETS_OFFERED = 2
TARGETS_OFFERED_AT_LENGTH = 12


class ShotFired(Event, frozen=True, kw_only=True):
    type: Literal["shot"] = always("shot")
    unit: str
    target_unit: str
    point: Point | None = None
    at: float | None = None
    success: bool
    result: Harm


def shot_of(
    battle: Battle, shooter: Unit, target: Unit, aim: Aim, skill: Skill | None, ball: bool = False
) -> Resolution[ShotOutcome]:
    request = ShotRequest(
        shooter=shooter.named_fighter,
        target=target.named_fighter,
        distance=aim.distance,
        cover=aim.cover,
        ball=ball,
        skill=skill_in_use(shooter, skill),
        options=battle.options,
    )
    return request.resolution(shooter.roller(target))


def mark_shot(battle: Battle, shooter: Unit, skill: Skill | None) -> Battle:
    markers = shooter.markers
    if not markers.shots:  # The second of a double shot costs no movement.
        battle = pay_for(battle, shooter, shot_activity(weapon_of(shooter.fighter)))
    fighter = after_a_throw(shooter.fighter, battle.options)
    battle = battle.with_unit(shooter.id, last_shot_in=battle.turn, fighter=fighter)
    return battle.with_markers(shooter.id, shots=markers.shots + 1, shot_skill=skill_in_use(shooter, skill))


def resolve_shot(
    battle: Battle,
    shooter: Unit,
    target: Unit,
    aim: Aim,
    skill: Skill | None,
    narrator: Narrator,
    at: float | None = None,
    ball: bool = False,
) -> Battle:
    """The shot is known to be legal. `at` is how far along his path a moving target has come."""
    shot = shot_of(battle, shooter, target, aim, skill, ball)
    battle = mark_shot(battle, shooter, skill)
    battle = reveal(battle, shooter.id, narrator)
    outcome = shot.roll(narrator.dice)
    narrator.tell(
        ShotFired(
            summary=shot.summary(outcome),
            unit=shooter.id,
            target_unit=target.id,
            point=measures_of(battle).position_of(target),
            at=at,
            success=outcome.hit,
            result=outcome.result,
        )
    )
    battle = apply_damage(battle, target.id, outcome.result, narrator)
    if outcome.result is Harm.OUT and shooter.fighter.shoots_with(PIERCING) and not ball:
        return resolve_bolt(battle, shooter, target, narrator)
    return battle


def declarable_skills(battle: Battle, shooter: Unit) -> list[Skill | None]:
    """The ways in which he might take his next shot."""
    skills = [skill for skill in SKILL_NAMES if skill in shooter.fighter.skills and not shooter.markers.shots]
    return [skill for skill in (None, *skills) if may_shoot(battle, shooter, skill)]


def label_with_skill(shot: Text, skill: Skill | None) -> Text:
    return WITH_SKILL(shot=shot, skill=SKILL_NAMES[skill]()) if skill else shot


class Shoot(Action, frozen=True, kw_only=True):
    operation: ClassVar[str] = "shooting/shot"
    target: Id
    skill: ShootingSkill = None
    distance: ShotDistance = None
    cover: ShotCover = None
    ball: Ball = False

    def with_measures(self, battle: Battle) -> Battle:
        return measures_of(battle).with_shot(battle, battle.unit(self.unit), battle.unit(self.target, "target"), self)

    def check(self, battle: Battle) -> Aim:
        shooter, target = battle.units[self.unit], battle.unit(self.target, "target")
        check_may_shoot(battle, shooter, self.skill)
        check_may_activate(battle, shooter)
        check_ball(shooter.fighter, self.ball, shooter.id)
        return aim_at(battle, shooter, target)

    def execute(self, battle: Battle, aim: Aim, narrator: Narrator) -> Battle:
        shooter, target = battle.units[self.unit], battle.units[self.target]
        return resolve_shot(activate(battle, shooter), shooter, target, aim, self.skill, narrator, ball=self.ball)

    def forecast(self, battle: Battle) -> Forecast:
        shooter, target = battle.unit(self.unit), battle.unit(self.target, "target")
        aim = aim_at(battle, shooter, target)
        return Forecast.of(shot_of(battle, shooter, target, aim, self.skill, self.ball))

    @classmethod
    def suggestions(cls, battle: Battle, unit: Unit, at_length: bool) -> Iterable[tuple[Action, Text]]:
        skills = declarable_skills(battle, unit)
        if not skills:
            return
        offers_many = at_length or battle.tape is not None  # Without a map, nobody knows who is nearest.
        for target in targets_of(battle, unit, TARGETS_OFFERED_AT_LENGTH if offers_many else TARGETS_OFFERED):
            for skill in skills:
                label = label_with_skill(SHOOT(name=unit.name, target=target.name), skill)
                shot = cls(unit=unit.id, target=target.id, skill=skill, distance=trial_distance(battle))
                yield shot, label
                if is_offered_balls(unit.fighter):
                    yield replace(shot, ball=True), WITH_SKILL(shot=label, skill=BALL())
