"""A fighter in a battle."""

from collections.abc import Mapping
from enum import StrEnum, nonmember
from typing import ClassVar, Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from escarmouche.rules.core import battle as core
from escarmouche.rules.core.battle import Fields
from escarmouche.rules.core.dice.rolls import Roller
from escarmouche.rules.dbg.content import PROFILES
from escarmouche.rules.dbg.movement.allowance import Activity
from escarmouche.rules.dbg.units.fighter import Fighter, Skill


class UnitStatus(StrEnum):
    api_name = nonmember("Condition")

    ACTIVE = "active"
    RETREATING = "retreating"
    OUT = "out"
    FLED = "fled"


class Markers(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What a fighter has done this turn."""

    activated: bool = False  # his activation is over
    moved: float = 0.0  # what his moves have cost
    actions: tuple[Activity, ...] = ()
    shots: int = 0
    shot_skill: Skill | None = None
    charged: bool = False
    paired: bool = False
    held_by: tuple[str, ...] = ()  # enemies whose zone of control he has entered
    fought: tuple[str, ...] = ()
    recoiled: bool = False
    tried_to_rally: bool = False


class Unit(core.Unit, frozen=True, kw_only=True):
    fighter: Fighter
    status: UnitStatus = UnitStatus.ACTIVE
    markers: Markers = Markers()
    last_shot_in: int | None = None  # the turn of his last shot

    profiles: ClassVar[Mapping[str, Fields]] = PROFILES

    @classmethod
    def from_fields(cls, fields: Fields, turn: int) -> Self:
        placed = {key: fields[key] for key in ("id", "side", "position")}
        blank = msgspec.convert({**placed, "fighter": {}}, cls)
        return blank.with_fields(fields, turn)

    def with_fields(self, fields: Fields, turn: int) -> Self:
        own = {key: fields[key] for key in ("side", "position", "meta", "status", "reactions") if key in fields}
        fighter = {**msgspec.to_builtins(self.fighter), **fields}
        revised: Self = msgspec.convert(msgspec.to_builtins(self) | own | {"fighter": fighter}, type(self))
        if (revised.fighter.troop, revised.fighter.missile_weapon) == (self.fighter.troop, self.fighter.missile_weapon):
            return revised
        # What he did with his old weapon, or on his old mount, may have no cost in the table now.
        return replace(revised, markers=replace(revised.markers, actions=()))

    @property
    def name(self) -> str:
        return self.fighter.name or self.id

    @property
    def is_standing(self) -> bool:
        return self.status is UnitStatus.ACTIVE or self.status is UnitStatus.RETREATING

    @property
    def is_steady(self) -> bool:
        return self.status is UnitStatus.ACTIVE

    @property
    def is_retreating(self) -> bool:
        return self.status is UnitStatus.RETREATING

    def roller(self, against: "Unit | None" = None) -> Roller:
        return Roller(self.side, self.id, against.id if against else None)

    @property
    def named_fighter(self) -> Fighter:
        return replace(self.fighter, name=self.name)
