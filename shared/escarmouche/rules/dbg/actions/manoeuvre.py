"""An officer's manoeuvre in a battle. The only one is halting fire."""

from collections.abc import Iterable, Sequence
from typing import Annotated, ClassVar, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from escarmouche.rules.core import limits
from escarmouche.rules.core.bot.tactics import nearest
from escarmouche.rules.core.command import Forecast
from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.errors import Invalid, Refused, inside
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.core.measures import as_place
from escarmouche.rules.core.measures.interface import ShotCover, ShotDistance
from escarmouche.rules.core.secrecy import reveal
from escarmouche.rules.core.shapes import NOT_NULL, Id, Length
from escarmouche.rules.core.shooting import trial_distance, with_shots_measured
from escarmouche.rules.core.tape import NEEDED_ON_A_MAP, NOWHERE
from escarmouche.rules.core.text import Text
from escarmouche.rules.core.versions import changed
from escarmouche.rules.dbg.action import Action
from escarmouche.rules.dbg.actions.manoeuvre_roll import Manoeuvre, ManoeuvreOutcome, ManoeuvreRequest
from escarmouche.rules.dbg.activation import check_may_activate, end_activation
from escarmouche.rules.dbg.events import Event
from escarmouche.rules.dbg.measures import measures_of
from escarmouche.rules.dbg.rulebook import BOOK
from escarmouche.rules.dbg.shooting.shot import mark_shot, resolve_shot
from escarmouche.rules.dbg.shooting.shot_roll import Ball, check_ball
from escarmouche.rules.dbg.shooting.targeting import (
    Aim,
    aim_at,
    check_may_shoot,
    has_clear_shot,
    is_in_range,
    may_shoot,
)
from escarmouche.rules.dbg.state import Battle
from escarmouche.rules.dbg.units.skills import ShootingSkill
from escarmouche.rules.dbg.units.unit import Unit

SEQUENCE = BOOK.reading(
    "manoeuvre.sequence",
    "A manoeuvre opens the officer's activation. After a success he, and then each follower who had not been "
    "activated, finishes his own with what is left of his allowance, before the other side plays. In version 1 the "
    "manoeuvre is their whole activation.",
    "Une manœuvre ouvre l’activation de l’officier. Après une réussite, lui puis chacun de ceux qui l’ont suivi sans "
    "avoir été activés terminent la leur avec ce qui leur reste de mouvement, avant que l’autre camp ne joue. En "
    "version 1, la manœuvre est toute leur activation.",
)
HALTING_FIRE = BOOK.published(
    "manoeuvre.halting_fire",
    "Halting fire (threshold 12, no formation): fighters within 10 cm of the officer may shoot at once, at targets "
    "within 10 cm of one chosen point. He needs no missile weapon himself.",
    "Tir d’arrêt (seuil 12, sans formation) : les combattants à 10 cm ou moins de l’officier peuvent tirer aussitôt, "
    "sur des cibles à 10 cm ou moins d’un point choisi. Lui-même n’a pas besoin d’arme de tir.",
)
FOLLOWERS = BOOK.reading(
    "manoeuvre.halting_fire.followers",
    "Any friend who can still shoot may follow, activated or not; in version 1, only one who has not been activated. "
    "The other rules of shooting hold. Targets are named before any roll, so a shot at one who has meanwhile fallen is "
    "lost.",
    "Tout ami qui peut encore tirer peut suivre, activé ou non ; en version 1, seulement s’il n’a pas été activé. Les "
    "autres règles de tir s’appliquent. Les cibles sont désignées avant tout jet : un tir sur un homme tombé "
    "entre-temps est perdu.",
)
RADIUS = 10  # round the officer, and round the point
POINTS_OFFERED_AT_LENGTH = 3

LOST = BOOK.phrase("shot_lost", "{name} shoots, but {target} is down.", "{name} tire, mais {target} est déjà à terre.")
ORDER = BOOK.phrase(
    "choice.halting_fire", "{name}: halting fire round {target}", "{name} : tir d’arrêt autour de {target}"
)


class ManoeuvreTested(Event, frozen=True, kw_only=True):
    type: Literal["manoeuvre"] = always("manoeuvre")
    unit: str
    point: Point | None = None
    success: bool


class ShotLost(Event, frozen=True, kw_only=True):
    type: Literal["shot_lost"] = always("shot_lost")
    unit: str
    target_unit: str


class OrderedShot(Struct, frozen=True, kw_only=True, omit_defaults=True):
    unit: Id
    target: Id
    skill: ShootingSkill = None
    distance: ShotDistance = None
    cover: ShotCover = None
    ball: Ball = False


class Volley(NamedTuple):
    test: Resolution[ManoeuvreOutcome]
    aims: list[Aim]  # one for each shot


class OrderManoeuvre(Action, frozen=True, kw_only=True):
    operation: ClassVar[str] = "actions/manoeuvre"
    manoeuvre: Manoeuvre
    point: Annotated[Point | None, NOT_NULL, "Needed on a map. Every target is within 10 cm of it."] = None
    shots: Annotated[tuple[OrderedShot, ...], Length(limits.UNITS, least=1), "Who follows, in the order of their dice."]

    def units_in(self, battle: Battle) -> Iterable[str]:
        return [self.unit, *[shot.unit for shot in self.shots]]

    def with_measures(self, battle: Battle) -> Battle:
        return with_shots_measured(battle, self.shots)

    def check(self, battle: Battle) -> Volley:
        if self.point is None and battle.tape is None:
            raise Invalid("point", NEEDED_ON_A_MAP)
        officer = battle.units[self.unit]
        test = self._test(battle)
        check_may_activate(battle, officer)
        if battle.active:
            raise Refused(SEQUENCE, f"{officer.name} has already acted.", f"{officer.name} a déjà agi.", officer.id)
        measures_of(battle).check_on_table(self._centre, "point")
        return Volley(test, self._check_shots(battle, officer))

    def execute(self, battle: Battle, volley: Volley, narrator: Narrator) -> Battle:
        outcome = volley.test.roll(narrator.dice)
        summary = volley.test.summary(outcome)
        point = measures_of(battle).position_of(as_place(self._centre))
        narrator.tell(ManoeuvreTested(summary=summary, unit=self.unit, point=point, success=outcome.success))
        if not outcome.success:
            return end_activation(battle, self.unit)
        for shot, aim in zip(self.shots, volley.aims, strict=True):
            battle = _resolve_ordered_shot(battle, shot, aim, narrator)
        return after_volley(battle, self.unit, [shot.unit for shot in self.shots])

    def forecast(self, battle: Battle) -> Forecast:
        return Forecast.of(self._test(battle))

    @property
    def _centre(self) -> Point:
        return self.point or NOWHERE

    def _test(self, battle: Battle) -> Resolution[ManoeuvreOutcome]:
        officer = battle.unit(self.unit)
        request = ManoeuvreRequest(officer=officer.named_fighter, manoeuvre=self.manoeuvre, options=battle.options)
        return request.resolution(officer.roller())

    def _check_shots(self, battle: Battle, officer: Unit) -> list[Aim]:
        aims = []
        marked = battle  # with the shots so far, so that nobody is given more than he has
        for index, shot in enumerate(self.shots):
            with inside(f"shots.{index}"):
                shooter, target = marked.unit(shot.unit), battle.unit(shot.target, "target")
                if shooter.side != officer.side:
                    raise Invalid("unit", f"{shooter.id} is not of the officer's side.")
            self._check_follows(battle, officer, shooter, target)
            check_may_shoot(battle, shooter, shot.skill)
            check_ball(shooter.fighter, shot.ball, shooter.id)
            aims.append(aim_at(battle, shooter, target))
            marked = mark_shot(marked, shooter, shot.skill)
        return aims

    def _check_follows(self, battle: Battle, officer: Unit, shooter: Unit, target: Unit) -> None:
        name, measures = shooter.name, measures_of(battle)
        if not measures.is_near(shooter, officer, RADIUS):
            raise Refused(
                HALTING_FIRE, f"{name} is too far from the officer.", f"{name} est trop loin de l’officier.", shooter.id
            )
        if not measures.is_near(target, as_place(self._centre), RADIUS):
            raise Refused(
                HALTING_FIRE,
                f"{target.name} is too far from the chosen point.",
                f"{target.name} est trop loin du point choisi.",
                shooter.id,
            )
        if not may_join_volley(shooter):
            raise Refused(FOLLOWERS, f"{name} has had his activation.", f"{name} a déjà été activé.", shooter.id)

    @classmethod
    def suggestions(cls, battle: Battle, unit: Unit, at_length: bool) -> Iterable[tuple["OrderManoeuvre", Text]]:
        """Each is centred on one of the nearest enemies."""
        if not unit.fighter.is_officer or battle.active:
            return
        followers = [friend for friend in battle.units_of(unit.side) if _may_follow(battle, unit, friend)]
        if not followers:
            return
        measures = measures_of(battle)
        enemies = measures.nearest_first(unit, battle.enemies_of(unit))
        most = POINTS_OFFERED_AT_LENGTH if at_length else 1
        for centre in enemies[:most]:
            point = measures.position_of(centre)
            targets = [centre]
            if point:
                around = measures.near(as_place(point), RADIUS, enemies)
                targets = nearest(point, around, len(around))
            if shots := _first_shots(battle, followers, targets):
                order = cls(unit=unit.id, manoeuvre=Manoeuvre.HALTING_FIRE, point=point, shots=shots)
                yield order, ORDER(name=unit.name, target=centre.name)


@changed
def may_join_volley(friend: Unit) -> bool:
    return True


@changed
def after_volley(battle: Battle, officer: str, shooters: Sequence[str]) -> Battle:
    """`end_activation` passes over the followers who have had their activation."""
    followers = [name for name in dict.fromkeys(shooters) if name != officer]
    return replace(battle, active=officer, followers=tuple(followers))


def _resolve_ordered_shot(battle: Battle, shot: OrderedShot, aim: Aim, narrator: Narrator) -> Battle:
    shooter, target = battle.units[shot.unit], battle.units[shot.target]
    if not shooter.is_steady:  # A bolt from his own side has got to him first.
        return battle
    if target.is_standing:
        return resolve_shot(battle, shooter, target, aim, shot.skill, narrator, ball=shot.ball)
    battle = mark_shot(battle, shooter, shot.skill)
    battle = reveal(battle, shooter.id, narrator)
    narrator.tell(ShotLost(summary=LOST(name=shooter.name, target=target.name), unit=shooter.id, target_unit=target.id))
    return battle


def _may_follow(battle: Battle, officer: Unit, friend: Unit) -> bool:
    if not may_join_volley(friend):
        return False
    return measures_of(battle).is_near(friend, officer, RADIUS) and may_shoot(battle, friend)


def _first_shots(battle: Battle, shooters: Iterable[Unit], targets: Sequence[Unit]) -> tuple[OrderedShot, ...]:
    """Each shooter takes the first target at whom he has a shot."""
    shots = []
    for shooter in shooters:
        for target in targets:
            if is_in_range(battle, shooter, target) and has_clear_shot(battle, shooter, target):
                shots.append(OrderedShot(unit=shooter.id, target=target.id, distance=trial_distance(battle)))
                break
    return tuple(shots)
