"""Aiming a grenade, or any weapon with a blast, at a point."""

from typing import Annotated, ClassVar

from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.errors import Refused
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.core.measures.interface import ShotDistance
from escarmouche.rules.core.shapes import NOT_NULL, OptionalId
from escarmouche.rules.traveller.action import Suggestions
from escarmouche.rules.traveller.bot.targets import JUST_OUT_OF_REACH, enemies_in_sight
from escarmouche.rules.traveller.checks import CheckOutcome
from escarmouche.rules.traveller.combat.action import DeclaredAction
from escarmouche.rules.traveller.combat.blasts import AT_A_POINT
from escarmouche.rules.traveller.combat.odds import resolution_at_point
from escarmouche.rules.traveller.combat.scatter import check_point
from escarmouche.rules.traveller.combat.smoke import ThroughSmoke
from escarmouche.rules.traveller.measures import measures_of
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.state import Battle, Declaration
from escarmouche.rules.traveller.turns import SIGNIFICANT, turn_of
from escarmouche.rules.traveller.units.arms import ready_guns
from escarmouche.rules.traveller.units.unit import Unit
from escarmouche.rules.traveller.units.weapons import Weapon

POINTS_OFFERED = 4

AT_HIS_FEET = BOOK.phrase(
    "choice.blast", "Aim at the ground where {name} stands ({weapon})", "Viser le sol aux pieds de {name} ({weapon})"
)
AT_A_MARKER = BOOK.phrase("choice.blast_marker", "Aim at a point ({weapon})", "Viser un point ({weapon})")


class Blast(DeclaredAction, frozen=True, kw_only=True):
    operation: ClassVar[str] = "shooting/blast"
    since: ClassVar[int] = 2
    point: Annotated[Point | None, NOT_NULL, "With entered measures, give `distance` in its place."] = None
    weapon: Annotated[OptionalId, "The first ready weapon with a blast, unless given."] = None
    distance: Annotated[ShotDistance, "With entered measures: how far the point is."] = None
    through_smoke: ThroughSmoke = False

    def with_measures(self, battle: Battle) -> Battle:
        unit, mark = battle.unit(self.unit), check_point(battle, self.point)
        battle = measures_of(battle).with_throw(unit, mark, self.distance)
        return measures_of(battle).with_smoke(unit, mark, self.through_smoke)

    def declaration(self, battle: Battle) -> Declaration:
        ready = blast_weapons(battle, battle.unit(self.unit))
        if not (self.weapon or ready):
            raise Refused(
                AT_A_POINT, "No weapon with a blast is ready.", "Aucune arme à explosion n’est prête.", self.unit
            )
        point = measures_of(battle).point_of(check_point(battle, self.point))
        return self.declare(targets=(), point=point, weapon=self.weapon or ready[0].id, ranged=True)

    def resolution(self, battle: Battle) -> Resolution[CheckOutcome]:
        return resolution_at_point(battle, self.declaration(battle))

    @classmethod
    def suggestions(cls, battle: Battle, unit: Unit, at_length: bool) -> Suggestions:
        if turn_of(unit).actions_left < SIGNIFICANT:
            return
        for weapon in blast_weapons(battle, unit):
            if battle.tape is not None:
                yield cls(unit=unit.id, weapon=weapon.id, distance=JUST_OUT_OF_REACH), AT_A_MARKER(weapon=weapon.title)
                continue
            for enemy in enemies_in_sight(battle, unit)[:POINTS_OFFERED]:
                label = AT_HIS_FEET(name=enemy.name, weapon=weapon.title)
                yield cls(unit=unit.id, weapon=weapon.id, point=measures_of(battle).point_of(enemy)), label


def blast_weapons(battle: Battle, unit: Unit) -> list[Weapon]:
    return [gun for gun in ready_guns(battle, unit) if gun.traits.blast and gun.rounds != 0]
