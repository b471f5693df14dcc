"""Where the greedy bot walks a character: to a goal or at the enemy, through the doors on his way."""

from collections.abc import Collection, Iterator
from functools import cached_property

from msgspec.structs import replace

from escarmouche.rules.core.bot.tactics import chance, door_on, free_place, nearest, place_to_search, turns_left
from escarmouche.rules.core.command import Command
from escarmouche.rules.core.geometry import plane
from escarmouche.rules.core.geometry.bases import base_of
from escarmouche.rules.core.geometry.indexes import terrain_of
from escarmouche.rules.core.geometry.paths import legal_part
from escarmouche.rules.core.geometry.plane import Base, Line, in_circle
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.core.versions import changed
from escarmouche.rules.traveller.actions.bypass import Bypass
from escarmouche.rules.traveller.actions.minor import Minor, MinorAction
from escarmouche.rules.traveller.combat.strikes import CLOSE_RANGE
from escarmouche.rules.traveller.measures import measures_of
from escarmouche.rules.traveller.movement.allowance import move_left
from escarmouche.rules.traveller.movement.move import Move
from escarmouche.rules.traveller.state import Battle, Goal
from escarmouche.rules.traveller.turns import turn_of
from escarmouche.rules.traveller.units.arms import best_melee_weapon, ready_guns
from escarmouche.rules.traveller.units.unit import MINOR_ACTIONS, Unit
from escarmouche.rules.traveller.units.weapons import damage_dice

SHORTEST_MOVE = 0.3  # metres


class Walk:
    def __init__(self, battle: Battle, unit: Unit, enemies: list[Unit]) -> None:
        self.battle = battle
        self.unit = unit
        self.enemies = enemies  # the nearest first
        self.measures = measures_of(battle)
        self._to_take = _circle(battle.sides[unit.side].goal)

    @cached_property
    def has_ground_to_take(self) -> bool:
        return self._to_take is not None and not self._is_in(self.unit, self._to_take)

    def must_run(self) -> bool:
        """To take a goal that nobody guards or that time is running out for, or to guard one that is in danger."""
        unit, battle = self.unit, self.battle
        dash = move_left(unit, turn_of(unit))
        if self._to_take and self.has_ground_to_take:
            gap = base_of(battle, unit).gap(self._to_take)
            is_guarded = any(self._is_in(enemy, self._to_take) for enemy in battle.enemies_of(unit))
            if not is_guarded and gap < dash:
                return True
            return gap > unit.character.move * (turns_left(battle) - 1)
        circle = self._to_guard
        if circle and not self._is_in(unit, circle):
            threats = nearest(circle.centre, battle.enemies_of(unit))
            return any(base_of(battle, each).gap(circle) < MINOR_ACTIONS * each.character.move for each in threats)
        return False

    def advance(self) -> Iterator[Command[Battle]]:
        """One action's worth, so that he looks about him between strides."""
        unit, line = self.unit, self._route
        if line is None:
            return
        if unit.prone:
            yield Minor(unit=unit.id, action=MinorAction.STAND)
        if door := self._door_at_hand:
            yield Minor(unit=unit.id, action=MinorAction.OPEN_DOOR, door=door)
            if self._picks_locks and self.chance_at_the_lock():
                yield Bypass(unit=unit.id, door=door)
            return
        yield from self.approach(line)

    def approach(self, line: Line) -> Iterator[Command[Battle]]:
        """A stride along a line, which a gunman ends short of melee."""
        return self.stride(self.short_of_melee(line))

    def stride(self, line: Line) -> Iterator[Command[Battle]]:
        """As far along a line as one minor action takes him, if that is worth a move."""
        one_action = replace(turn_of(self.unit), actions_left=1)
        part = legal_part(self.battle, self.unit, line, move_left(self.unit, one_action))
        if plane.length(part) >= SHORTEST_MOVE:
            yield Move(unit=self.unit.id, path=tuple(part[1:]))

    @changed
    def short_of_melee(self, line: Line) -> Line:
        """A gunman stops short of melee, unless he is running for a goal."""
        if not self.is_a_gunman or self.must_run():
            return line
        too_close = CLOSE_RANGE + 2 * self.battle.radius_of(self.unit) + SHORTEST_MOVE
        seen = [enemy for enemy in self.enemies if enemy.is_active and self.measures.sees(self.unit, enemy)]
        entries = [start for enemy in seen for start, _ in plane.stretches_within(line, enemy.position, too_close)]
        return plane.cut(line, min(entries)) if entries else line

    @cached_property
    def is_a_gunman(self) -> bool:
        """He has a gun that can fire or be reloaded, and no better blade."""
        guns = [gun for gun in ready_guns(self.battle, self.unit) if gun.rounds != 0 or gun.can_be_reloaded]
        blade = best_melee_weapon(self.battle, self.unit)
        return any(damage_dice(gun.damage).mean > damage_dice(blade.damage).mean for gun in guns)

    def chance_at_the_lock(self) -> float:
        door = self._door_at_hand
        if door is None or not self.battle.doors[door].locked:
            return 0.0
        return chance(Bypass(unit=self.unit.id, door=door).forecast(self.battle).odds, "success")

    def line_to(self, place: Point, through_doors: Collection[str]) -> Line:
        router = terrain_of(self.battle.table).router(self.battle.radius_of(self.unit))
        return router.routes(self.unit.position, [place], through_doors)[0]

    @cached_property
    def _route(self) -> Line | None:
        battle, unit = self.battle, self.unit
        circle = self._to_take
        if circle is None and battle.last_turn:  # With no last turn, waiting at a goal wins nothing.
            circle = self._to_guard
        if circle:
            if self._is_in(unit, circle):
                return None
            place = free_place(battle, unit, circle)
        else:
            place = self.enemies[0].position if self.enemies else place_to_search(battle)
        doors = [name for name, door in battle.doors.items() if door.open or not door.locked or self._picks_locks]
        return self.line_to(place, doors)

    @cached_property
    def _door_at_hand(self) -> str | None:
        """The shut door that is next on his way, if he can reach it."""
        battle, unit = self.battle, self.unit
        door = door_on(battle, self._route, battle.radius_of(unit)) if self._route else None
        if door is None:
            return None
        return door if self.measures.reaches_door(unit, battle.door(door), battle.options.door_reach) else None

    @property
    def _picks_locks(self) -> bool:
        """Not if time is on his side."""
        goal = self.battle.sides[self.unit.side].goal
        return goal is None or goal.point is not None or self.battle.last_turn is None

    @cached_property
    def _to_guard(self) -> Base | None:
        """An enemy's goal, if he is the nearest of his side to it."""
        friends = [each for each in self.battle.units_of(self.unit.side) if each.is_active]
        for side in self.battle.sides.values():
            circle = _circle(side.goal) if side.id != self.unit.side else None
            if circle and self.unit in nearest(circle.centre, friends):
                return circle
        return None

    def _is_in(self, unit: Unit, circle: Base) -> bool:
        return in_circle(base_of(self.battle, unit), *circle)


def _circle(goal: Goal | None) -> Base | None:
    return Base(goal.point, goal.radius or 0) if goal and goal.point else None
