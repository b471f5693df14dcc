"""A character in a fight: his sheet, his turn and what he is in the middle of."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from escarmouche.rules.core import battle as core
from escarmouche.rules.core.battle import Fields
from escarmouche.rules.core.caching import cached_property
from escarmouche.rules.core.errors import Invalid
from escarmouche.rules.core.setup.units import overlay
from escarmouche.rules.core.shapes import Between
from escarmouche.rules.traveller.content import PROFILES
from escarmouche.rules.traveller.units.character import Character, Damage
from escarmouche.rules.traveller.units.sheet import reconcile
from escarmouche.rules.traveller.units.status import with_status_set
from escarmouche.rules.traveller.units.weapons import Weapon
from escarmouche.rules.traveller.units.wounds import Health, UnitStatus, with_damage_spread

CONSCIOUS = frozenset([status for status in UnitStatus if status.is_conscious])
MINOR_ACTIONS = 3  # a turn, counted in minor actions


class Turn(Struct, frozen=True, kw_only=True):
    actions_left: int = MINOR_ACTIONS
    stride: float = 0  # movement paid for and not yet used
    reaction_dm: int = 0
    struck_by: tuple[str, ...] = ()  # enemies who have had their free attack
    damage_before_falling: Damage | None = None  # set when somebody acting at the same instant fells him
    is_extra: bool = False  # The referee gave it, and it does not stand for his turn of the round.


class Aim(Struct, frozen=True):
    target: str
    bonus: int


class LeadershipDM(Struct, frozen=True):
    """A bonus or a penalty for one check, which lapses when the round `until` ends."""

    value: int
    until: int


class Post(Struct, frozen=True):
    vehicle: str
    position: str


class Unit(core.Unit, frozen=True, kw_only=True):
    character: Character
    initiative: Annotated[int | None, Between(-1_000, 1_000), "Rolled unless given."] = None
    prone: bool = False
    has_acted: bool = False
    turn: Turn | None = None
    reactions_made: int = 0
    loses_actions: bool = False
    aim: Aim | None = None
    moved: float = 0  # in his latest turn
    leadership: tuple[LeadershipDM, ...] = ()
    wounded_in: int | None = None  # the round of a wound that first aid has not been tried on
    crewing: Post | None = None

    profiles: ClassVar[Mapping[str, Fields]] = PROFILES

    @classmethod
    def from_fields(cls, fields: Fields, turn: int) -> Self:
        placed = {key: fields[key] for key in ("id", "side", "position")}
        blank = msgspec.convert({**placed, "character": {}}, cls)
        return blank.with_fields(fields, turn)

    @classmethod
    def over_profile(cls, profile: Fields, fields: Fields) -> Fields:
        return reconcile(profile, fields)

    def with_fields(self, fields: Fields, turn: int) -> Self:
        known = msgspec.to_builtins(self.character)
        written = overlay(known, reconcile(known, fields))
        sheet = with_damage_spread(msgspec.convert(written, Character))
        if "status" in fields:
            sheet = with_status_set(sheet, UnitStatus(fields["status"]))
        own = {key: fields[key] for key in ("side", "position", "meta", "initiative", "prone") if key in fields}
        unit = msgspec.convert(msgspec.to_builtins(self) | own, type(self))
        if "position" in fields and tuple(fields["position"]) != self.position:
            unit = replace(unit, crewing=None)
        if unit.turn and sheet.damage != self.character.damage:
            unit = replace(unit, turn=replace(unit.turn, damage_before_falling=None))
        if not sheet.damage.wounds:
            unit = replace(unit, wounded_in=None)
        elif sheet.damage.wounds > self.character.damage.wounds:
            unit = replace(unit, wounded_in=turn)
        return replace(unit, character=replace(sheet, weapons=_with_ids(sheet.weapons)))

    @property
    def name(self) -> str:
        return self.character.name or self.id

    @property
    def condition(self) -> UnitStatus:
        return self._lasting_condition or Health.of(self.character).condition

    @cached_property
    def _lasting_condition(self) -> UnitStatus | None:
        """None for a creature, whose condition depends on the version in force."""
        return None if self.character.hits else Health.of(self.character).condition

    @property
    def is_standing(self) -> bool:
        return (self._lasting_condition or self.condition) in CONSCIOUS

    @property
    def is_active(self) -> bool:
        return self.condition is UnitStatus.ACTIVE

    @property
    def acts_as_he_falls(self) -> bool:
        """Somebody acting at the same instant has felled him, and he still has his turn."""
        return self.turn is not None and self.turn.damage_before_falling is not None

    @property
    def as_he_acts(self) -> Character:
        """One who falls at the instant of his own turn acts with the characteristics that he had."""
        if self.turn and self.turn.damage_before_falling:
            return replace(self.character, damage=self.turn.damage_before_falling)
        return self.character

    def aim_at(self, target: str) -> int:
        """The bonus that he has built up against that target."""
        return self.aim.bonus if self.aim and self.aim.target == target else 0


def _with_ids(weapons: tuple[Weapon, ...]) -> tuple[Weapon, ...]:
    named = [replace(weapon, id=weapon.id or f"weapon-{index}") for index, weapon in enumerate(weapons, 1)]
    for index, weapon in enumerate(named):
        if any(weapon.id == earlier.id for earlier in named[:index]):
            raise Invalid(f"weapons.{index}.id", f"The id {weapon.id} is used twice.")
    return tuple(named)
