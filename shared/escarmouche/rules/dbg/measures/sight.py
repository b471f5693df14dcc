"""What a shooter sees on the map, of a fighter who stands and of one who moves."""

import itertools
import math
from collections.abc import Collection, Iterable, Iterator

from escarmouche.rules.core.geometry import plane, windows
from escarmouche.rules.core.geometry.bases import base_of
from escarmouche.rules.core.geometry.indexes import terrain_of
from escarmouche.rules.core.geometry.plane import Base, Line
from escarmouche.rules.core.lengths import TOLERANCE, at_most
from escarmouche.rules.core.table import Cover
from escarmouche.rules.dbg.measures.ground import bases_in_the_open, bases_touch, lines_of
from escarmouche.rules.dbg.measures.interface import Exposure, Screen
from escarmouche.rules.dbg.state import Battle, March
from escarmouche.rules.dbg.units.unit import Unit


class FieldOfFire:
    """What may hide a target from one shooter. `ignoring` names the targets, so that none screens himself."""

    def __init__(self, battle: Battle, shooter: Unit, ignoring: Collection[str]) -> None:
        self._battle = battle
        self._shooter = shooter
        self.eye = base_of(battle, shooter)
        others = [(unit, base) for unit, base in bases_in_the_open(battle) if unit.id not in ignoring]
        self.friends = [base for unit, base in others if unit.side == shooter.side]
        self.screens = [(unit, base) for unit, base in others if unit.id != shooter.id]

    def follow(self, line: Line, radius: float) -> list[float]:
        """Keeps only the fighters who may hide or touch a base that moves along `line`.

        Returns the lengths along the line at which one of them starts or stops doing so.
        """
        eye, start = self.eye.centre, line[0]
        sweep = max(math.dist(start, point) for point in line)
        screens, friends, marks = [], [], []
        for unit, base in self.screens:
            if not plane.crosses(eye, start, Base(base.centre, base.radius + sweep)):
                continue
            edges = list(windows.shadow_marks(line, eye, base))
            if edges or plane.crosses(eye, start, base):
                screens.append((unit, base))
                marks += edges
        for base in self.friends:
            touching = base.radius + radius + self._battle.contact_gap + TOLERANCE
            if math.dist(start, base.centre) > sweep + touching:
                continue
            if edges := windows.circle_marks(line, base.centre, touching):
                friends.append(base)
                marks += edges
        self.screens, self.friends = screens, friends
        return marks

    def touches_a_friend(self, target: Base) -> bool:
        return bool(self.friends) and any(bases_touch(self._battle, target, friend) for friend in self.friends)

    def cover_of(self, target: Base, beside_him: Iterable[Base] = ()) -> Cover | Screen:
        battle, eye = self._battle, self.eye.centre
        span = math.dist(eye, target.centre)
        for unit, base in self.screens:
            # The sum of two sides of a triangle rules out nearly everybody, and is quicker than the true test.
            detour = math.dist(eye, base.centre) + math.dist(base.centre, target.centre) - span
            in_the_way = detour < 2 * base.radius and plane.crosses(eye, target.centre, base)
            if in_the_way and not battle.sees_over(self._shooter, unit):
                is_beside = unit.side == self._shooter.side and bases_touch(battle, self.eye, base)
                return Screen.SHOULDER if is_beside else Screen.FIGHTER
        for base in beside_him:
            if plane.crosses(eye, target.centre, base):
                return Screen.FIGHTER
        sight = terrain_of(battle.table).sightlines.look(self.eye, target, battle.open_doors)
        return sight.cover if sight.clear else Screen.OBSTACLE


def exposures_of(
    battle: Battle, march: March, mover: Unit, shooter: Unit, short_range: float, reach: float
) -> Iterator[Exposure]:
    line = plane.shifted(march.line, mover.position)
    radius = battle.radius_of(mover)
    eye = base_of(battle, shooter)
    if not plane.stretches_within(line, eye.centre, eye.radius + radius + reach + TOLERANCE):
        return
    field_of_fire = FieldOfFire(battle, shooter, march.movers)
    others = [battle.units[name] for name in march.movers if name != mover.id]
    companions = [(own, battle.radius_of(other)) for other, own in lines_of(others, march.line)]

    def judge(along: float) -> tuple[bool, Cover] | None:
        """Whether it is long range there, and the cover. None where there is no shot."""
        target = Base(plane.point_at(line, along), radius)
        distance = eye.gap(target)
        if not at_most(distance, reach) or field_of_fire.touches_a_friend(target):
            return None
        beside_him = [Base(plane.point_at(own, along), size) for own, size in companions]
        cover = field_of_fire.cover_of(target, beside_him)
        if isinstance(cover, Screen):
            return None
        return not at_most(distance, short_range), cover

    marks = field_of_fire.follow(line, radius)
    for band in (short_range, reach):
        marks += windows.circle_marks(line, eye.centre, eye.radius + radius + band)
    for own, size in companions:
        # A companion keeps his place, so he is a fixed screen to an eye that moves the other way.
        backwards = [(eye.centre[0] - x + line[0][0], eye.centre[1] - y + line[0][1]) for x, y in line]
        marks += windows.shadow_marks(backwards, line[0], Base(own[0], size))
    corners = terrain_of(battle.table).sightlines.marks(eye.centre, line, radius, battle.open_doors)
    for start, end, verdict in windows.stretches(plane.length(line), itertools.chain(marks, corners), judge):
        if verdict:
            yield Exposure(mover.id, start, end, *verdict)


def place_at(battle: Battle, march: March, mover: str, along: float) -> Base:
    unit = battle.units[mover]
    line = plane.shifted(march.line, unit.position)
    return Base(plane.point_at(line, along), battle.radius_of(unit))
