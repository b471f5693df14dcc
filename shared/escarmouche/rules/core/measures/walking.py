"""A plain move on the map, which the core offers to a new game.

Walls, shut doors, impassable ground, standing enemies and the table's edge stop a base. It passes through friends, and
ends on nobody who is standing.
"""

from typing import Any

from escarmouche.rules.core.battle import Battle, BattleT, Unit
from escarmouche.rules.core.errors import Refused
from escarmouche.rules.core.events import Narrator
from escarmouche.rules.core.geometry import paths
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.core.measures.hidden import stop_at_hidden
from escarmouche.rules.core.measures.interface import Route
from escarmouche.rules.core.rulebook import Rule


def check_way_is_clear(rule: Rule, battle: Battle[Any], unit: Unit, route: Route) -> None:
    """Hidden enemies do not count, since a refusal would betray them. `walk` stops at them."""
    if obstacle := paths.obstacle_on(battle.known_to(unit.side), unit, route.line):
        raise Refused(rule, obstacle.reason.en, obstacle.reason.fr, unit.id)


def legal_part(battle: Battle[Any], unit: Unit, route: Route, allowance: float) -> list[Point]:
    """As much of a route as the unit can pay for and stop at the end of. The first point is where it stands."""
    return paths.legal_part(battle.known_to(unit.side), unit, route.line, allowance)


def walk(battle: BattleT, unit: Unit, route: Route, narrator: Narrator) -> BattleT:
    """Moves the unit to the route's end, or as far as the first hidden enemy, who is then revealed."""
    battle, walked = stop_at_hidden(battle, unit, route.line, narrator)
    return battle.with_unit(unit.id, position=walked[-1])
