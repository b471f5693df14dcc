"""A formation's fire."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from msgspec import Struct

from escarmouche.rules.core import limits
from escarmouche.rules.core.battle import Status
from escarmouche.rules.core.command import Forecast
from escarmouche.rules.core.errors import Refused
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.measures.interface import ShotCover
from escarmouche.rules.core.secrecy import reveal
from escarmouche.rules.core.shapes import UNIT_LIMIT, Id
from escarmouche.rules.core.shooting import trial_distance, with_shots_measured
from escarmouche.rules.core.text import Text, Words
from escarmouche.rules.epic.action import Activation
from escarmouche.rules.epic.bot.targets import suggest_targets
from escarmouche.rules.epic.events import Event
from escarmouche.rules.epic.rulebook import BOOK
from escarmouche.rules.epic.secrecy import reveal_order
from escarmouche.rules.epic.shooting.fire_roll import check_order_shoots
from escarmouche.rules.epic.shooting.forecast import forecast_shots
from escarmouche.rules.epic.shooting.shot import AimedShot, CentreDistance, check_each_weapon_once, check_shot, shoot
from escarmouche.rules.epic.state import Battle, Phase
from escarmouche.rules.epic.units.model import WeaponChoice
from escarmouche.rules.epic.units.orders import ORDERS, Order
from escarmouche.rules.epic.units.unit import Unit

SHOOTS_IN = {Order.FIRST_FIRE: Phase.FIRST_FIRE, Order.ADVANCE: Phase.ADVANCE_FIRE, Order.FALL_BACK: Phase.ADVANCE_FIRE}

HOLDS_FIRE = BOOK.phrase("holds_fire", "{formation}: no fire.", "{formation} : pas de tir.")
FIRE_AT = BOOK.phrase("choice.fire", "{formation}: fire at {target}", "{formation} : tirer sur {target}")
HOLD_FIRE = BOOK.phrase("choice.hold_fire", "{formation}: hold fire", "{formation} : ne pas tirer")


class HeldFire(Event, frozen=True, kw_only=True):
    type: Literal["held_fire"] = always("held_fire")
    side: str
    formation: str


class Shot(Struct, frozen=True, omit_defaults=True):
    unit: Id
    target: Id
    distance: CentreDistance = None
    cover: ShotCover = None
    weapon: WeaponChoice = None


class Fire(Activation, frozen=True, kw_only=True):
    operation: ClassVar[str] = "shooting/fire"
    phases: ClassVar[tuple[Phase, ...]] = (Phase.FIRST_FIRE, Phase.ADVANCE_FIRE)
    nothing_to_do: ClassVar[Words] = Words("has no fire left to give in this step.", "n’a plus de tir à cette étape.")
    shots: Annotated[
        tuple[Shot, ...], UNIT_LIMIT, "One for each weapon, rolled in this order. An empty list holds fire."
    ]

    @classmethod
    def is_due(cls, battle: Battle, formation: str) -> bool:
        state = battle.formation(formation)
        if state.order is None or state.done or state.overwatched:
            return False
        # Passing over a formation whose order is still secret would tell what it is.
        return not state.revealed or shoots_now(battle, formation)

    def check_due(self, battle: Battle) -> None:
        order = battle.formation(self.formation).order
        if self.shots and order and not shoots_now(battle, self.formation):
            check_order_shoots(order)
            raise Refused(ORDERS, "That order shoots in another step.", "Cet ordre tire à une autre étape.")
        super().check_due(battle)

    def with_measures(self, battle: Battle) -> Battle:
        return with_shots_measured(battle, self.shots)

    def check(self, battle: Battle) -> list[AimedShot]:
        self.check_due(battle)
        return self._check_shots(battle)

    def execute(self, battle: Battle, shots: list[AimedShot], narrator: Narrator) -> Battle:
        name = self.formation
        if not shots:
            narrator.tell(HeldFire(summary=HOLDS_FIRE(formation=name), side=battle.side_of(name), formation=name))
            return self.end_activation(battle)
        for shot in shots:
            battle = reveal(battle, shot.shooter.id, narrator)
        battle = reveal_order(battle, name, narrator)
        for shot in shots:
            battle = shoot(battle, shot, narrator)
        return self.end_activation(battle)

    def _check_shots(self, battle: Battle) -> list[AimedShot]:
        shooters = [
            self.member_named(battle, shot.unit, f"shots.{index}.unit") for index, shot in enumerate(self.shots)
        ]
        check_each_weapon_once(battle, [(shot.unit, shot.weapon) for shot in self.shots])
        targets = [battle.unit(shot.target, f"shots.{index}.target") for index, shot in enumerate(self.shots)]
        return [
            check_shot(battle, shooter, target, shot.weapon)
            for shooter, target, shot in zip(shooters, targets, self.shots, strict=True)
        ]

    def forecast(self, battle: Battle) -> Forecast:
        return forecast_shots(self._check_shots(battle))

    @classmethod
    def suggestions(cls, battle: Battle, unit: Unit, at_length: bool) -> Iterator[tuple["Fire", Text]]:
        name = unit.formation
        if shoots_now(battle, name):
            distance = trial_distance(battle)
            for enemy, targets in suggest_targets(battle, name).items():
                shots = tuple([Shot(each.unit, each.target, distance, weapon=each.weapon) for each in targets])
                yield cls(formation=name, shots=shots[: limits.UNITS]), FIRE_AT(formation=name, target=enemy)
        yield cls(formation=name, shots=()), HOLD_FIRE(formation=name)


def has_fire_left(battle: Battle, formation: str) -> bool:
    """Whether its step of fire is still to come in this turn, or it has yet to take its go in it."""
    state = battle.formation(formation)
    if battle.status is not Status.ACTIVE or state.order not in SHOOTS_IN or state.overwatched:
        return False
    if shoots_now(battle, formation):
        return not state.done
    phases = list(Phase)
    return phases.index(Phase(battle.phase)) < phases.index(SHOOTS_IN[state.order])


def shoots_now(battle: Battle, formation: str) -> bool:
    order = battle.formation(formation).order
    return order is not None and SHOOTS_IN.get(order) == battle.phase
