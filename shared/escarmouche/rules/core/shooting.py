"""A command that names several shots, and a suggested shot, in any game."""

from collections.abc import Iterable
from typing import Any, Protocol

from escarmouche.rules.core.battle import Battle, BattleT
from escarmouche.rules.core.errors import inside
from escarmouche.rules.core.measures import measures_of
from escarmouche.rules.core.measures.interface import Sighting


class NamedShot(Sighting, Protocol):
    @property
    def unit(self) -> str: ...
    @property
    def target(self) -> str: ...


def with_shots_measured(battle: BattleT, shots: Iterable[NamedShot]) -> BattleT:
    """The `with_measures` of a command that has `shots`. One that names an unknown unit is left for `check`."""
    for index, shot in enumerate(shots):
        if shot.unit in battle.units and shot.target in battle.units:
            shooter, target = battle.units[shot.unit], battle.units[shot.target]
            with inside(f"shots.{index}"):
                battle = measures_of(battle).with_shot(battle, shooter, target, shot)
    return battle


def trial_distance(battle: Battle[Any]) -> float | None:
    """The `distance` of a suggested shot. With entered measures, the caller puts the real one in its place."""
    return None if battle.tape is None else 0.0
