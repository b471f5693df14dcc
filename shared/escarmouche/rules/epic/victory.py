"""How a skirmish ends."""

from collections import Counter

from escarmouche.rules.core.versions import changed
from escarmouche.rules.core.victory import find_winners, is_last_turn
from escarmouche.rules.epic.measures import measures_of
from escarmouche.rules.epic.rulebook import BOOK
from escarmouche.rules.epic.state import Battle, Formation, Objective
from escarmouche.rules.epic.units.orders import Order

BOOK.house(
    "victory",
    "A side with no formation left loses. When the last turn ends, the side whose objectives are worth the most points "
    "wins; otherwise it is a draw.",
    "Un camp qui n’a plus de formation perd. À la fin du dernier tour, le camp dont les objectifs valent le plus de "
    "points gagne ; sinon, il y a égalité.",
)
BOOK.house(
    "victory.objective",
    "A side holds an objective if it alone has a base within its radius, `objective_radius` unless it has its own.",
    "Un camp tient un objectif si lui seul a un socle dans son rayon, `objective_radius` à défaut d’un rayon propre.",
)
BOOK.borrowed(
    "victory.fall_back",
    "A formation on Fall Back holds no objective, and contests none.",
    "Une formation en Repli ne tient aucun objectif, et n’en conteste aucun.",
)
BOOK.house(
    "victory.fall_back.rallied",
    "From version 2, that lasts to the end of the turn in which it rallies.",
    "Depuis la version 2, cela dure jusqu’à la fin du tour où elle se rallie.",
)


def objective_radius(battle: Battle, objective: Objective) -> float:
    return battle.options.objective_radius if objective.radius is None else objective.radius


@changed
def may_hold(formation: Formation) -> bool:
    """One that has just rallied still has its Fall Back order, until the next turn."""
    return not formation.falling_back and formation.order is not Order.FALL_BACK


def holder_of(battle: Battle, objective: Objective) -> str | None:
    steady = [unit for unit in battle.units.values() if unit.is_standing and may_hold(battle.formation(unit.formation))]
    there = measures_of(battle).near(objective, objective_radius(battle, objective), steady)
    sides = {unit.side for unit in there}
    return sides.pop() if len(sides) == 1 else None


def points_by_side(battle: Battle) -> Counter[str]:
    held: Counter[str] = Counter()
    worthwhile = [objective for objective in battle.objectives if objective.points]
    for objective in worthwhile:
        if holder := holder_of(battle, objective):
            held[holder] += objective.points
    return held


def winners_of(battle: Battle, turn_is_over: bool) -> list[str] | None:
    def by_points(left: list[str]) -> list[str] | None:
        if not (turn_is_over and is_last_turn(battle)):
            return None
        held = points_by_side(battle)
        most = max(held[side] for side in left)
        return [side for side in left if held[side] == most]

    return find_winners(battle, {members[0].side for members in battle.in_play.values()}, by_points)
