"""The fire that a move draws: who shoots unasked, and rolling the shots along each path."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from escarmouche.rules.core.events import Narrator
from escarmouche.rules.core.lengths import at_most
from escarmouche.rules.core.reaction_fire import MOST_AMBUSHERS, fire_along_path, firing_unasked
from escarmouche.rules.core.secrecy import reveal
from escarmouche.rules.epic.measures import measures_of
from escarmouche.rules.epic.rulebook import BOOK
from escarmouche.rules.epic.secrecy import reveal_order
from escarmouche.rules.epic.shooting import overwatch
from escarmouche.rules.epic.shooting.shot import roll_and_tell
from escarmouche.rules.epic.state import Battle, March, PlannedShot, Window
from escarmouche.rules.epic.units.unit import Unit

BOOK.house(
    "overwatch.ambush",
    "Of the hidden models that may fire on overwatch, only the 12 nearest to the first mover look for a shot.",
    "Parmi les figurines cachées capables d’un tir d’opportunité, seules les 12 plus proches de la première figurine "
    "en mouvement cherchent un tir.",
)


class Wreck(NamedTuple):
    """A model that overwatch has destroyed, so far along its path."""

    at: float
    survivors: int


def shots_at(battle: Battle, march: March, find_windows: Callable[[Unit], list[Window]]) -> list[PlannedShot]:
    """Those that the sides have chosen, and then the best of each enemy whose standing order is `auto`."""
    shots = [shot for shot in march.shots if _may_still_fire(battle, march, shot)]
    if battle.tape is not None:  # Somebody has to measure each shot.
        return shots
    unasked = firing_unasked(battle, march.side, {shot.unit for shot in shots})
    windows = [window for unit in _limit_ambushers(battle, march, unasked) for window in find_windows(unit)]
    best = overwatch.Overwatch.from_windows(battle, overwatch.best_windows(windows))
    return shots + [overwatch.plan_shot(battle, march, shot) for shot in best.shots]


def _may_still_fire(battle: Battle, march: March, shot: PlannedShot) -> bool:
    """False if an edit has since spoilt the shot."""
    shooter = battle.units.get(shot.unit)
    if shooter is None or shooter.side == march.side or not overwatch.may_watch(battle, shooter):
        return False
    gun = shooter.model.guns.get(shot.weapon)
    return gun is not None and at_most(shot.distance, gun.range)


def _limit_ambushers(battle: Battle, march: March, shooters: list[Unit]) -> list[Unit]:
    hidden = [unit for unit in shooters if unit.is_hidden and overwatch.may_watch(battle, unit)]
    if len(hidden) <= MOST_AMBUSHERS or not march.strides:
        return shooters
    first_mover = battle.units[next(iter(march.strides))]
    too_far = {unit.id for unit in measures_of(battle).nearest_first(first_mover, hidden)[MOST_AMBUSHERS:]}
    return [unit for unit in shooters if unit.id not in too_far]


def resolve_fire(
    start: Battle, march: March, shots: Sequence[PlannedShot], charged: set[str], narrator: Narrator
) -> tuple[Battle, dict[str, Wreck]]:
    """Model by model. The wrecks stay in play until the rest have moved, so that survivors land on nobody."""
    wrecks: dict[str, Wreck] = {}

    def fire(battle: Battle, shot: PlannedShot) -> Battle:
        formation = battle.units[shot.unit].formation
        battle = reveal(battle, shot.unit, narrator)
        battle = reveal_order(battle, formation, narrator)
        outcome = roll_and_tell(overwatch.aim_on_march(battle, shot, charged), narrator, at=shot.at)
        if outcome.destroyed:
            wrecks[shot.target] = Wreck(shot.at, outcome.survivors)
        return battle.with_formation(formation, overwatched=True, done=True)

    def fire_at(battle: Battle, mover: str) -> Battle:
        at_mover = [shot for shot in shots if shot.target == mover]
        battle, _ = fire_along_path(battle, at_mover, fire, is_stopped=lambda _: mover in wrecks)
        return battle

    battle = start
    for mover in march.strides:
        battle = fire_at(battle, mover)
    return battle, wrecks
