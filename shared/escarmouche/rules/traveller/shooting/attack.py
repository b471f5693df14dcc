"""Shooting in a game."""

from typing import Annotated, ClassVar, Self

from msgspec import Struct
from msgspec.structs import replace

from escarmouche.rules.core.errors import Invalid, Refused, inside
from escarmouche.rules.core.measures.interface import ShotCover, ShotDistance
from escarmouche.rules.core.shapes import Id, OptionalId
from escarmouche.rules.traveller.action import Suggestions
from escarmouche.rules.traveller.bot.targets import WITH_BOTH, enemies_in_sight, pairs_of_weapons, trial_distance
from escarmouche.rules.traveller.combat.action import Attack, SecondWeapon
from escarmouche.rules.traveller.combat.smoke import ThroughSmoke
from escarmouche.rules.traveller.combat.targeting import AUTOFIRE_SPREAD
from escarmouche.rules.traveller.measures import measures_of
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.shooting.attack_roll import RANGED, Mode, modes_of
from escarmouche.rules.traveller.state import Battle, Declaration
from escarmouche.rules.traveller.turns import SIGNIFICANT, turn_of
from escarmouche.rules.traveller.units.arms import ready_guns
from escarmouche.rules.traveller.units.traits import ATTACK_LIMIT
from escarmouche.rules.traveller.units.unit import Unit

SWEEP = BOOK.phrase(
    "choice.sweep", "Full auto at {target} and {other} ({weapon})", "Tir automatique sur {target} et {other} ({weapon})"
)
FIRE = {
    Mode.SINGLE: BOOK.phrase("choice.single", "Shoot {target} ({weapon})", "Tirer sur {target} ({weapon})"),
    Mode.BURST: BOOK.phrase("choice.burst", "Burst at {target} ({weapon})", "Rafale sur {target} ({weapon})"),
    Mode.FULL_AUTO: BOOK.phrase(
        "choice.full_auto", "Full auto at {target} ({weapon})", "Tir automatique sur {target} ({weapon})"
    ),
}


class FurtherTarget(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One more target of full auto."""

    target: Id
    distance: ShotDistance = None
    cover: ShotCover = None
    through_smoke: ThroughSmoke = False


class Shoot(Attack, frozen=True, kw_only=True):
    operation: ClassVar[str] = "shooting/attack"
    weapon: Annotated[OptionalId, "The first ranged weapon that is ready, unless given."] = None
    mode: Mode = Mode.SINGLE
    targets: Annotated[
        tuple[Id, ...],
        ATTACK_LIMIT,
        "For `full_auto`: the attacks go to these in turn, starting with `target` if it is not among them.",
    ] = ()
    distance: ShotDistance = None
    cover: ShotCover = None
    further_targets: Annotated[
        tuple[FurtherTarget, ...],
        ATTACK_LIMIT,
        "In place of `targets`, with room for entered measures: the attacks go to `target`, then to these in turn.",
    ] = ()
    through_smoke: ThroughSmoke = False
    second_weapon: SecondWeapon = None

    def with_measures(self, battle: Battle) -> Battle:
        shooter = battle.unit(self.unit)
        if self.targets and battle.tape is not None:
            raise Invalid("targets", "This game has no map. Give `further_targets`, each with its `distance`.")
        if self.targets and self.further_targets:
            raise Invalid("further_targets", "Give either this or `targets`.")
        battle = _with_shot(battle, shooter, self)
        for index, further in enumerate(self.further_targets):
            with inside(f"further_targets.{index}"):
                battle = _with_shot(battle, shooter, further)
        return battle

    def declaration(self, battle: Battle) -> Declaration:
        battle.unit(self.target, "target")  # An unknown id is refused here, where its field is known.
        for index, target in enumerate(self.targets):
            battle.unit(target, f"targets.{index}")
        guns = ready_guns(battle, battle.unit(self.unit))
        if not (self.weapon or guns):
            raise Refused(RANGED, "No ranged weapon is ready.", "Aucune arme de tir n’est prête.", self.unit)
        targets = self.targets if self.target in self.targets else (self.target, *self.targets)
        targets += tuple([further.target for further in self.further_targets])
        return self.declare(
            targets=targets,
            weapon=self.weapon or guns[0].id,
            ranged=True,
            mode=self.mode,
            second_weapon=self.second_weapon,
        )

    @classmethod
    def suggestions(cls, battle: Battle, unit: Unit, at_length: bool) -> Suggestions:
        guns = ready_guns(battle, unit)
        if not guns or turn_of(unit).actions_left < SIGNIFICANT:
            return
        measures = measures_of(battle)
        enemies = enemies_in_sight(battle, unit)
        for gun, other in pairs_of_weapons(unit, guns):
            for enemy in enemies:
                shot = cls(unit=unit.id, target=enemy.id, weapon=gun.id, distance=trial_distance(battle, unit, enemy))
                label = WITH_BOTH(target=enemy.name, weapon=gun.title, second=other.title)
                yield replace(shot, second_weapon=other.id), label
        for gun in guns:
            for index, enemy in enumerate(enemies):
                shot = cls(unit=unit.id, target=enemy.id, weapon=gun.id, distance=trial_distance(battle, unit, enemy))
                for mode in modes_of(gun):
                    yield replace(shot, mode=mode), FIRE[mode](target=enemy.name, weapon=gun.title)
                if not gun.traits.auto:
                    continue
                beside = (other for other in enemies[index + 1 :] if measures.is_near(other, enemy, AUTOFIRE_SPREAD))
                if second := next(beside, None):
                    label = SWEEP(target=enemy.name, other=second.name, weapon=gun.title)
                    yield shot._with_second_target(battle, second), label

    def _with_second_target(self, battle: Battle, second: Unit) -> Self:
        if battle.tape is None:
            return replace(self, mode=Mode.FULL_AUTO, targets=(self.target, second.id))
        further = FurtherTarget(target=second.id, distance=trial_distance(battle, battle.units[self.unit], second))
        return replace(self, mode=Mode.FULL_AUTO, further_targets=(further,))


def _with_shot(battle: Battle, shooter: Unit, shot: Shoot | FurtherTarget) -> Battle:
    target = battle.unit(shot.target, "target")
    battle = measures_of(battle).with_shot(battle, shooter, target, shot)
    return measures_of(battle).with_smoke(shooter, target, shot.through_smoke)
