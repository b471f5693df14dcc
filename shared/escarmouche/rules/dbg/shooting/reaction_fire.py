"""The fire that a move draws: who shoots unasked, and rolling the shots along the path."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from escarmouche.rules.core.events import Narrator
from escarmouche.rules.core.reaction_fire import MOST_AMBUSHERS, fire_along_path, firing_unasked, within_bound
from escarmouche.rules.core.versions import changed
from escarmouche.rules.dbg.measures import measures_of
from escarmouche.rules.dbg.rulebook import BOOK
from escarmouche.rules.dbg.shooting.defensive_fire import aim_on_march, best_window, plan_shot, windows_of
from escarmouche.rules.dbg.shooting.shot import resolve_shot
from escarmouche.rules.dbg.shooting.shot_roll import weapon_of
from escarmouche.rules.dbg.shooting.targeting import may_shoot
from escarmouche.rules.dbg.state import Battle, March, PlannedShot
from escarmouche.rules.dbg.units.unit import Unit
from escarmouche.rules.dbg.units.weapons import range_of

BOOK.house(
    "camouflage.ambush",
    "Of the hidden fighters who may shoot and are in range of a move, only the 12 nearest to its start look for a "
    "shot.",
    "Parmi les combattants camouflés qui peuvent tirer et sont à portée d’un mouvement, seuls les 12 plus proches de "
    "son départ cherchent un tir.",
)


@changed
def ambushers_of(battle: Battle, march: March, hidden: Sequence[Unit]) -> Sequence[Unit]:
    able = [(unit, range_of(weapon_of(unit.fighter), battle.options)) for unit in hidden if may_shoot(battle, unit)]
    return measures_of(battle).nearest_in_range(march, able, MOST_AMBUSHERS) if able else []


def unasked_shots(battle: Battle, march: March, last_shot_at: float, is_new: bool) -> Iterator[PlannedShot]:
    """The best shot of each enemy whose standing order is `auto`."""
    find_windows = within_bound(partial(windows_of, battle, march), is_new)
    already_firing = {shot.unit for shot in march.shots}
    shooters = firing_unasked(battle, battle.units[march.unit].side, already_firing)
    hidden = [unit for unit in shooters if unit.is_hidden]
    ambushers = {unit.id for unit in ambushers_of(battle, march, hidden)}
    for unit in shooters:
        if unit.is_hidden and unit.id not in ambushers:
            continue
        windows = [window for window in find_windows(unit) if window.start <= last_shot_at]
        if windows:
            best = best_window(windows)
            yield plan_shot(best, best.start)


def resolve_fire(
    start: Battle, march: March, shots: Sequence[PlannedShot], narrator: Narrator
) -> tuple[Battle, float | None]:
    """Also returns how far along the path the movers were stopped, if they were."""
    movers = [start.units[name] for name in march.movers]

    def fire(battle: Battle, shot: PlannedShot) -> Battle:
        shooter = battle.units.get(shot.unit)
        if shooter is None or shooter.side == battle.to_play:  # An edit has come between.
            return battle
        battle = measures_of(battle).move_part_way(movers, march, shot.at)
        # A mover fixes nobody whom he only brushes past.
        if not may_shoot(_without_units(battle, march.movers), shooter, shot.skill):
            return battle
        aim = aim_on_march(start, march, shot)
        return resolve_shot(battle, shooter, battle.units[shot.target], aim, shot.skill, narrator, shot.at, shot.ball)

    def is_stopped(battle: Battle) -> bool:
        return not all(battle.units[name].is_steady for name in march.movers)

    return fire_along_path(start, shots, fire, is_stopped)


def _without_units(battle: Battle, units: Sequence[str]) -> Battle:
    return replace(battle, units={name: unit for name, unit in battle.units.items() if name not in units})
