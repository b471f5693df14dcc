"""Defensive fire: where on a path each shooter has a shot, and the answer that picks the points."""

from collections.abc import Iterable
from typing import Annotated, ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

from escarmouche.rules.core import limits
from escarmouche.rules.core.command import Answer, Candidate, Forecast
from escarmouche.rules.core.dice.rolls import Roller
from escarmouche.rules.core.errors import Invalid, Refused, inside
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.lengths import DECIMALS
from escarmouche.rules.core.measures.interface import ShotCover, ShotDistance
from escarmouche.rules.core.shapes import Distance, Id, Length
from escarmouche.rules.core.shooting import trial_distance
from escarmouche.rules.core.text import figure
from escarmouche.rules.dbg.events import Event
from escarmouche.rules.dbg.measures import measures_of
from escarmouche.rules.dbg.measures.interface import Exposure
from escarmouche.rules.dbg.options import Options
from escarmouche.rules.dbg.rulebook import BOOK
from escarmouche.rules.dbg.shooting.shot import SHOOT, declarable_skills, label_with_skill, mark_shot, shot_of
from escarmouche.rules.dbg.shooting.shot_roll import (
    Ball,
    chance_of,
    check_ball,
    check_in_range,
    hit_test,
    short_range,
    weapon_of,
)
from escarmouche.rules.dbg.shooting.targeting import Aim, check_may_shoot, may_shoot, skill_in_use
from escarmouche.rules.dbg.state import Battle, March, PlannedShot, Question, Window
from escarmouche.rules.dbg.units.fighter import Skill
from escarmouche.rules.dbg.units.skills import ShootingSkill
from escarmouche.rules.dbg.units.unit import Unit
from escarmouche.rules.dbg.units.weapons import range_of

BOOK.published(
    "shot.defensive",
    "A fighter who is still within his weapon's allowance may shoot at an enemy whom he sees moving in range. The "
    "shooter's side picks the point on the path, and the shot is resolved at once.",
    "Un combattant qui respecte encore la limite de mouvement de son arme peut tirer sur un ennemi qu’il voit se "
    "déplacer à portée. Son camp désigne le point du trajet, et le tir est résolu aussitôt.",
)
POINT = BOOK.reading(
    "shot.defensive.point",
    "Range, sight and cover are judged at that point, which lies before contact. Any number may fire, in path order. "
    "The mover goes on unless he is out or retreating, and shots that he never reaches are not fired. Firing does not "
    "use up the shooter's activation, but caps his later move.",
    "Portée, vue et couvert se jugent en ce point, situé avant le contact. Plusieurs peuvent tirer, dans l’ordre du "
    "trajet. La cible continue, sauf hors de combat ou en retraite, et les tirs qu’elle n’atteint pas n’ont pas lieu. "
    "Tirer ne consomme pas l’activation du tireur, mais limite son mouvement à venir.",
)
DEFENSIVE_FIRE = "defensive_fire"

HOLDS_FIRE = BOOK.phrase("holds_fire", "{side}: no defensive fire.", "{side} : pas de tir défensif.")
HOLD = BOOK.phrase("choice.hold_fire", "Hold fire", "Ne pas tirer")
FIRE = BOOK.phrase(
    "choice.defensive_fire", "{name}: shoot at {target} after {at} cm", "{name} : tirer sur {target} après {at} cm"
)
ALL_FIRE = BOOK.phrase("choice.all_fire", "Everybody shoots at his best point", "Chacun tire à son meilleur point")


class HeldFire(Event, frozen=True, kw_only=True):
    type: Literal["held_fire"] = always("held_fire")
    side: str


def windows_of(battle: Battle, march: March, shooter: Unit) -> list[Window]:
    if not may_shoot(battle, shooter):
        return []
    weapon, options = weapon_of(shooter.fighter), battle.options
    exposures = measures_of(battle).exposures(march, shooter, short_range(weapon, options), range_of(weapon, options))
    return [_window(shooter, exposure, options) for exposure in exposures]


def _window(shooter: Unit, exposure: Exposure, options: Options) -> Window:
    by = Roller(shooter.side, shooter.id, exposure.target)
    to_hit = hit_test(shooter.fighter, exposure.long_range, exposure.cover, skill_in_use(shooter, None), options, by)
    return Window(
        unit=shooter.id,
        target=exposure.target,
        start=exposure.start,
        end=exposure.end,
        cover=exposure.cover,
        hit_chance=chance_of(to_hit),
    )


def best_windows(question: Question) -> list[Window]:
    """One for each shooter."""
    by_shooter: dict[str, list[Window]] = {}
    for window in question.windows:
        by_shooter.setdefault(window.unit, []).append(window)
    return [best_window(own) for own in by_shooter.values()]


def aim_on_march(battle: Battle, march: March, shot: PlannedShot) -> Aim:
    """The shot is in a window, so it is in range whatever the rounding."""
    reach = range_of(weapon_of(battle.units[shot.unit].fighter), battle.options)
    return Aim(min(reach, measures_of(battle).shot_distance(march, shot)), shot.cover)


def best_window(found: Iterable[Window]) -> Window:
    """The likeliest hit, and of those the earliest, which stops the mover soonest."""
    return min(found, key=lambda window: (-window.hit_chance, window.start))


def plan_shot(window: Window, at: float, skill: Skill | None = None) -> PlannedShot:
    return PlannedShot(at=at, unit=window.unit, target=window.target, cover=window.cover, skill=skill)


class DefensiveShot(Struct, frozen=True, kw_only=True, omit_defaults=True):
    unit: Annotated[Id, "The shooter."]
    at: Annotated[Distance, "Centimetres along the path, within one of his `windows`."]
    target: Annotated[Id | None, "Which of a pair. Unless given, the first at whom he has a window there."] = None
    skill: ShootingSkill = None
    distance: ShotDistance = None
    cover: ShotCover = None
    ball: Ball = False


class DefensiveFire(Answer[Battle], frozen=True, kw_only=True):
    operation: ClassVar[str] = "shooting/defensive-fire"
    kinds: ClassVar[tuple[str, ...]] = (DEFENSIVE_FIRE,)
    shots: Annotated[tuple[DefensiveShot, ...], Length(limits.UNITS), "An empty list holds fire."]

    def units_in(self, battle: Battle) -> Iterable[str]:
        return [shot.unit for shot in self.shots]

    def check(self, battle: Battle) -> list[PlannedShot]:
        """The shots, in path order."""
        shots = []
        marked = battle  # with the shots so far, so that nobody is given more than he has
        for index, shot in sorted(enumerate(self.shots), key=lambda numbered: numbered[1].at):
            with inside(f"shots.{index}"):
                shooter = marked.unit(shot.unit)
                if shooter.side != self.side_in(battle):
                    raise Invalid("unit", f"{shooter.id} is not of the side that is asked.")
            check_may_shoot(battle, shooter, shot.skill)
            check_ball(shooter.fighter, shot.ball, shooter.id)
            planned = replace(_check_in_window(battle, shooter, shot), ball=shot.ball)
            with inside(f"shots.{index}"):
                shots.append(_with_measures(battle, planned, shot))
            marked = mark_shot(marked, shooter, shot.skill)
        return shots

    def execute(self, battle: Battle, shots: list[PlannedShot], narrator: Narrator) -> Battle:
        side, march = battle.sides[self.side_in(battle)], battle.march
        assert march is not None
        if not shots:
            narrator.tell(HeldFire(summary=HOLDS_FIRE(side=side.name), side=side.id))
        march = replace(march, answered=(*march.answered, side.id), shots=(*march.shots, *shots))
        return replace(battle, pending=None, march=march)

    def forecast(self, battle: Battle) -> Forecast:
        """Of the first shot on the path."""
        if not (battle.march and battle.pending and self.shots):
            return Forecast()
        shot = self.check(battle)[0]
        aim = aim_on_march(battle, battle.march, shot)
        shooter, target = battle.units[shot.unit], battle.units[shot.target]
        return Forecast.of(shot_of(battle, shooter, target, aim, shot.skill, shot.ball))

    @classmethod
    def candidates(cls, battle: Battle, side: str, unit: str | None) -> Iterable[Candidate]:
        question = battle.pending
        if question is None:
            return
        volley = []
        for window in best_windows(question):
            if unit not in (None, window.unit):
                continue
            shooter, target = battle.units[window.unit], battle.units[window.target]
            shot = DefensiveShot(unit=shooter.id, at=window.start, target=target.id, distance=trial_distance(battle))
            volley.append(shot)
            label = FIRE(name=shooter.name, target=target.name, at=round(window.start, 1))
            if battle.tape is not None:
                label = SHOOT(name=shooter.name, target=target.name)
            for skill in declarable_skills(battle, shooter):
                answer = cls(pending_id=question.id, shots=(replace(shot, skill=skill),))
                yield Candidate(answer, label_with_skill(label, skill), shooter.id)
        if len(volley) > 1 and battle.tape is None:
            yield Candidate(cls(pending_id=question.id, shots=tuple(volley)), ALL_FIRE())
        yield Candidate(cls(pending_id=question.id, shots=()), HOLD())


def _with_measures(battle: Battle, planned: PlannedShot, shot: DefensiveShot) -> PlannedShot:
    """On a real table, a window says nothing of range or cover: the answer does."""
    shooter, target = battle.units[planned.unit], battle.units[planned.target]
    measures_of(battle).with_shot(battle, shooter, target, shot)  # refuses the fields of the other way of measuring
    if shot.distance is None:
        return planned
    check_in_range(weapon_of(shooter.fighter), shot.distance, battle.options, shooter.id)
    return replace(planned, distance=shot.distance, cover=shot.cover or planned.cover)


def _check_in_window(battle: Battle, shooter: Unit, shot: DefensiveShot) -> PlannedShot:
    assert battle.pending is not None
    at = round(shot.at, DECIMALS)
    for window in battle.pending.windows:
        if window.unit == shooter.id and shot.target in (None, window.target) and window.start <= at <= window.end:
            return plan_shot(window, at, shot.skill)
    raise Refused(
        POINT,
        f"{shooter.name} has no window at {figure(at)} cm along the path.",
        f"{shooter.name} n’a pas de tir à {figure(at, 'fr')} cm du départ.",
        shooter.id,
    )
