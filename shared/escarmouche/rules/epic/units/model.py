"""A model's line of statistics."""

from enum import StrEnum
from typing import Annotated, ClassVar, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from escarmouche.rules.core import limits
from escarmouche.rules.core.dice.conditions import Conditions
from escarmouche.rules.core.errors import Invalid
from escarmouche.rules.core.shapes import Between, Distance, Id, Label, Length, Limit, OptionalId, Sheet
from escarmouche.rules.core.text import Phrase, Text
from escarmouche.rules.epic.rulebook import BOOK

BOOK.house(
    "fire.weapons",
    "A model may have `weapons` beside the one in its own line. Each fires once a turn, at a target of its own. A crew "
    "on foot has none of them.",
    "Une figurine peut avoir des armes (`weapons`) en plus de celle de son profil. Chacune tire une fois par tour, sur "
    "la cible de son choix. Un équipage à pied n’en garde aucune.",
)

LARGEST_CREW = 10
MOST_WEAPONS = 8
Attacks: TypeAlias = Annotated[int, Limit(limits.ATTACKS_A_MODEL, "attacks a model")]
SaveModifier: TypeAlias = Annotated[int, Between(-20, 0), "Added to the saves of what it hits."]
WeaponChoice: TypeAlias = Annotated[OptionalId, "One of the shooter's `weapons`. That of its own line unless given."]
Morale: TypeAlias = Annotated[int, Between(1, 20), "The roll that passes a morale test."]


class Kind(StrEnum):
    INFANTRY = "infantry"
    LIGHT_VEHICLE = "light_vehicle"
    HEAVY_VEHICLE = "heavy_vehicle"


class Weapon(Struct, frozen=True, kw_only=True):
    """A weapon that a model has beside the one in its own line."""

    api_name: ClassVar[str] = "ModelWeapon"

    id: Id
    attacks: Attacks = 1
    to_hit: Annotated[int, Between(1, 20)]
    range: Distance
    save_modifier: SaveModifier = 0
    conditions: Annotated[Conditions, "They apply to its `hit` rolls, and to the `save` rolls against it."] = ()


class Model(Sheet, frozen=True, kw_only=True):
    """A line of statistics. Distances are centimetres, and a roll of 5+ is written 5."""

    name: Label | None = None
    kind: Kind = Kind.INFANTRY
    open: Annotated[bool, "For a light vehicle: a crewman is exposed, so the crew may survive its wreck."] = False
    crew: Annotated[int, Between(0, LARGEST_CREW), "For a light vehicle: the figures that it puts on foot."] = 0
    move: Annotated[float, Between(0, 1_000), "In a game, {default} unless given."] = 5
    save: Annotated[int | None, Between(1, 20), "Null, or left out, is no save."] = None
    assault: Annotated[int, Between(-20, 20)] = 0
    attacks: Attacks = 1
    to_hit: Annotated[int, Between(1, 20), "In a game, {default} unless given."] = 5
    range: Annotated[Distance, "In a game, {default} unless given."] = 25
    save_modifier: SaveModifier = 0
    morale: Morale = 4
    skimmer: Annotated[bool, "From version 2 of the rules, it pays nothing more for difficult ground."] = False
    weapons: Annotated[tuple[Weapon, ...], Length(MOST_WEAPONS), "Beside the one that this line describes."] = ()
    weapon_conditions: Annotated[Conditions, "The `conditions` of the weapon that this line describes."] = ()

    @property
    def is_vehicle(self) -> bool:
        return self.kind is not Kind.INFANTRY

    @property
    def guns(self) -> "dict[str | None, Model]":
        """The model as it shoots with each weapon that has an attack. Its own line's is under None."""
        guns: dict[str | None, Model] = {None: self} if self.attacks else {}
        for weapon in self.weapons:
            gun = self.armed_with(weapon.id)
            if gun.attacks:
                guns[weapon.id] = gun
        return guns

    def armed_with(self, name: str | None) -> "Model":
        """The model with one of its `weapons` in its own line."""
        if name is None:
            return self
        for weapon in self.weapons:
            if weapon.id == name:
                return replace(
                    self,
                    attacks=weapon.attacks,
                    to_hit=weapon.to_hit,
                    range=weapon.range,
                    save_modifier=weapon.save_modifier,
                    weapon_conditions=weapon.conditions,
                )
        raise Invalid("weapon", f"That model has no weapon {name}.")

    def check_weapons(self) -> None:
        if len(self.weapons) > MOST_WEAPONS:
            raise Invalid("weapon_ids", f"With its `weapons`, a model has {MOST_WEAPONS} at most.")
        names = [weapon.id for weapon in self.weapons]
        for index, name in enumerate(names):
            if name in names[:index]:
                raise Invalid(f"weapons.{index}.id", f"The id {name} is used twice.")

    def called(self, otherwise: Phrase, unit: str | None = None) -> str | Text:
        return self.name or unit or otherwise()
