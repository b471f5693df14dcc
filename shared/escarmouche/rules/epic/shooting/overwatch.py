"""Overwatch: where on its way each moving model can be shot at, and the answer that picks the shots."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

from escarmouche.rules.core import limits
from escarmouche.rules.core.battle import Measurement
from escarmouche.rules.core.command import Answer, Candidate, Forecast
from escarmouche.rules.core.dice.odds import exact_odds
from escarmouche.rules.core.errors import Invalid, Refused, inside
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.lengths import at_most
from escarmouche.rules.core.measures.interface import ShotCover
from escarmouche.rules.core.shapes import UNIT_LIMIT, Distance, Id
from escarmouche.rules.core.shooting import trial_distance
from escarmouche.rules.core.table import Cover
from escarmouche.rules.core.text import figure
from escarmouche.rules.core.versions import changed
from escarmouche.rules.epic.events import Event
from escarmouche.rules.epic.measures import measures_of
from escarmouche.rules.epic.rulebook import BOOK
from escarmouche.rules.epic.shooting.fire_roll import OVERWATCH, Situation
from escarmouche.rules.epic.shooting.forecast import forecast_shots
from escarmouche.rules.epic.shooting.shot import AimedShot, CentreDistance, aim, check_each_weapon_once, check_may_shoot
from escarmouche.rules.epic.state import Battle, March, PlannedShot, Window
from escarmouche.rules.epic.units.model import Model, WeaponChoice
from escarmouche.rules.epic.units.orders import Order
from escarmouche.rules.epic.units.pinning import is_pinned
from escarmouche.rules.epic.units.unit import Unit

POINT = BOOK.house(
    "overwatch.point",
    "The formation's order need not still be secret. Each shot names a model and a point of its declared path, where "
    "range, sight and cover are judged. A model that is destroyed stops there, later shots at it are not fired, and "
    "the rest move on. A crew that dismounts is no target in that move, and no such shot counts as fire into close "
    "combat.",
    "L’ordre de la formation peut être déjà révélé. Chaque tir désigne une figurine et un point de son trajet annoncé, "
    "où se jugent portée, vue et couvert. Une figurine détruite s’y arrête, les tirs suivants sur elle n’ont pas lieu, "
    "et les autres continuent. Un équipage qui met pied à terre n’est pas une cible pendant ce mouvement, et "
    "aucun de ces tirs ne compte comme un tir dans un corps à corps.",
)
KIND = "overwatch"
MOVERS_WATCHED = 6  # Each weapon is given windows on so many movers at most, the nearest first.

HOLDS_FIRE = BOOK.phrase("holds_overwatch", "{side}: no overwatch.", "{side} : pas de tir d’opportunité.")
HOLD = BOOK.phrase("choice.hold_overwatch", "Hold fire", "Ne pas tirer")
FIRE = BOOK.phrase(
    "choice.overwatch", "{formation}: fire at {target} as it moves", "{formation} : tirer sur {target} en mouvement"
)


class HeldOverwatch(Event, frozen=True, kw_only=True):
    type: Literal["held_overwatch"] = always("held_overwatch")
    side: str


@changed
def is_on_watch(battle: Battle, formation: str) -> bool:
    state = battle.formation(formation)
    return state.order is Order.FIRST_FIRE and not state.overwatched


def may_watch(battle: Battle, unit: Unit) -> bool:
    return unit.is_standing and is_on_watch(battle, unit.formation) and not is_pinned(battle, unit)


def after_march(battle: Battle, march: March) -> Battle:
    """The battle as it would be if nothing stopped the move."""
    return measures_of(battle).move([(battle.units[name], stride.route) for name, stride in march.strides.items()])


def formations_charged(battle: Battle, march: March) -> set[str]:
    """Those that the move will end in contact with, which only a Charge does."""
    after = after_march(battle, march)
    return {enemy.formation for name in march.strides for enemy in measures_of(after).contacts(after.units[name])}


def situation_of(battle: Battle, shooter: Unit, charged: set[str]) -> Situation:
    return Situation(engaged=bool(measures_of(battle).contacts(shooter)), overwatch=shooter.formation not in charged)


def aim_on_march(battle: Battle, shot: PlannedShot, charged: set[str]) -> AimedShot:
    shooter, target = battle.units[shot.unit], battle.units[shot.target]
    seen = Measurement(shot.distance, sight=True, cover=shot.cover)
    return aim(battle, shooter, target, shot.weapon, seen, situation_of(battle, shooter, charged))


def windows_of(battle: Battle, march: March, shooter: Unit, charged: set[str]) -> list[Window]:
    if not may_watch(battle, shooter):
        return []
    measures = measures_of(battle)
    movers = measures.nearest_first(shooter, [battle.units[name] for name in march.strides])
    windows = []
    for weapon, gun in shooter.model.guns.items():
        watched = 0
        for mover in movers:
            exposures = measures.exposures(shooter, mover, march.strides[mover.id].route, gun.range)
            for start, end, cover in exposures:
                chance = _hit_chance(battle, shooter, gun, cover, charged)
                windows.append(
                    Window(
                        unit=shooter.id,
                        target=mover.id,
                        weapon=weapon,
                        start=start,
                        end=end,
                        cover=cover,
                        hit_chance=chance,
                    )
                )
            watched += bool(exposures)
            if watched == MOVERS_WATCHED:
                break
    return windows


def _hit_chance(battle: Battle, shooter: Unit, gun: Model, cover: Cover, charged: set[str]) -> float:
    """Of one attack. It is worked out on a blank target, since the true one may be masked."""
    one_attack = replace(shooter, model=replace(gun, attacks=1))
    blank = replace(shooter, model=Model())
    seen = Measurement(0.0, sight=True, cover=cover)
    shot = aim(battle, one_attack, blank, None, seen, situation_of(battle, shooter, charged))
    return exact_odds(shot.resolution.roll).means["hits"]


def best_windows(windows: Iterable[Window]) -> list[Window]:
    """One for each weapon: the likeliest hit, on a model that the fewest have taken, as early as can be."""
    by_weapon: dict[tuple[str, str | None], list[Window]] = {}
    for window in windows:
        by_weapon.setdefault((window.unit, window.weapon), []).append(window)
    taken: Counter[str] = Counter()
    best = []
    for own in by_weapon.values():
        chosen = min(own, key=lambda window: (-window.hit_chance, taken[window.target], window.start))
        taken[chosen.target] += 1
        best.append(chosen)
    return best


class OverwatchShot(Struct, frozen=True, kw_only=True, omit_defaults=True):
    unit: Annotated[Id, "The shooter."]
    target: Annotated[Id, "One of the models that move."]
    at: Annotated[Distance, "Centimetres along the target's path."]
    weapon: WeaponChoice = None
    distance: CentreDistance = None
    cover: ShotCover = None


class Overwatch(Answer[Battle], frozen=True, kw_only=True):
    operation: ClassVar[str] = "shooting/overwatch"
    since: ClassVar[int] = 2
    kinds: ClassVar[tuple[str, ...]] = (KIND,)
    shots: Annotated[
        tuple[OverwatchShot, ...],
        UNIT_LIMIT,
        "A formation that fires any has spent its fire for the turn. An empty list holds fire.",
    ]

    def units_in(self, battle: Battle) -> Iterable[str]:
        return [shot.unit for shot in self.shots]

    def check(self, battle: Battle) -> list[PlannedShot]:
        side = self.side_in(battle)
        check_each_weapon_once(battle, [(shot.unit, shot.weapon) for shot in self.shots])
        planned = []
        for index, shot in enumerate(self.shots):
            with inside(f"shots.{index}"):
                planned.append(_check_shot(battle, side, shot))
        _aim_all(battle, planned)  # It refuses a target that is out of range.
        return planned

    def execute(self, battle: Battle, shots: list[PlannedShot], narrator: Narrator) -> Battle:
        side, march = battle.sides[self.side_in(battle)], _march_of(battle)
        if not shots:
            narrator.tell(HeldOverwatch(summary=HOLDS_FIRE(side=side.name), side=side.id))
        march = replace(march, answered=(*march.answered, side.id), shots=(*march.shots, *shots), windows=())
        return replace(battle, pending=None, march=march)

    def forecast(self, battle: Battle) -> Forecast:
        if not (battle.march and battle.pending and self.shots):
            return Forecast()
        return forecast_shots(_aim_all(battle, sorted(self.check(battle), key=lambda shot: shot.at)))

    @classmethod
    def candidates(cls, battle: Battle, side: str, unit: str | None) -> Iterator[Candidate]:
        """Each formation's fire, and none."""
        if battle.pending is None:
            return
        for name, windows in windows_by_formation(battle).items():
            if unit in (None, *[member.id for member in battle.members(name)]):
                label = FIRE(formation=name, target=_march_of(battle).formation)
                yield Candidate(cls.from_windows(battle, best_windows(windows)), label, unit or windows[0].unit)
        yield Candidate(cls.from_windows(battle, ()), HOLD())

    @classmethod
    def from_windows(cls, battle: Battle, windows: Sequence[Window]) -> "Overwatch":
        """The answer that fires as each of those windows opens."""
        distance = trial_distance(battle)
        shots = [
            OverwatchShot(unit=each.unit, target=each.target, at=each.start, weapon=each.weapon, distance=distance)
            for each in windows[: limits.UNITS]
        ]
        return cls(pending_id=battle.pending.id if battle.pending else None, shots=tuple(shots))


def windows_by_formation(battle: Battle) -> dict[str, list[Window]]:
    found: dict[str, list[Window]] = {}
    for window in _march_of(battle).windows:
        found.setdefault(battle.units[window.unit].formation, []).append(window)
    return found


def _march_of(battle: Battle) -> March:
    assert battle.march is not None
    return battle.march


def _aim_all(battle: Battle, shots: Sequence[PlannedShot]) -> list[AimedShot]:
    charged = formations_charged(battle, _march_of(battle)) if shots else set()
    return [aim_on_march(battle, shot, charged) for shot in shots]


def _check_shot(battle: Battle, side: str, shot: OverwatchShot) -> PlannedShot:
    shooter, march = battle.units[shot.unit], _march_of(battle)
    if shooter.side != side:
        raise Invalid("unit", f"{shooter.id} is not of the side that is asked.")
    check_may_shoot(battle, shooter)
    if not is_on_watch(battle, shooter.formation):
        raise Refused(
            OVERWATCH,
            f"{shooter.name} is not on First Fire, or has spent its fire.",
            f"{shooter.name} n’est pas en Tir Appuyé, ou a déjà tiré.",
            shooter.id,
        )
    if shot.target not in march.strides or not march.strides[shot.target].route.length:
        raise Invalid("target", f"{shot.target} is not one of the models that move.")
    return plan_shot(battle, march, shot)


def plan_shot(battle: Battle, march: March, shot: OverwatchShot) -> PlannedShot:
    shooter, target = battle.units[shot.unit], battle.units[shot.target]
    route = march.strides[shot.target].route
    if not at_most(shot.at, route.length):
        raise Invalid("at", f"{target.id} moves only {figure(route.length)} cm.")
    measured = measures_of(battle).with_shot(battle, shooter, target, shot)
    seen = measures_of(measured).look_along(shooter, target, route, shot.at)
    if not seen.sight:
        raise Refused(
            POINT,
            f"{shooter.name} cannot see {target.name} there.",
            f"{shooter.name} ne voit pas {target.name} en ce point.",
            shooter.id,
        )
    return PlannedShot(
        at=shot.at, unit=shooter.id, target=target.id, weapon=shot.weapon, distance=seen.distance, cover=seen.cover
    )
