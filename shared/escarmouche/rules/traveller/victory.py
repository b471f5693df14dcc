"""How a fight ends."""

from escarmouche.rules.core.battle import Ending
from escarmouche.rules.core.plane import Base, at_most
from escarmouche.rules.traveller.book import BOOK
from escarmouche.rules.traveller.fight import Fight, GoalKind, Team

BOOK.house(
    "victory",
    "A side with nobody conscious loses. A side with the goal `hold` wins if, when a round ends, it alone has somebody "
    "conscious within the goal's radius. When the last round ends, a side with the goal `survive` wins; otherwise it "
    "is a draw.",
    "Un camp sans personne de conscient perd. Avec l’objectif `hold`, un camp gagne si, à la fin d’un round, lui seul "
    "a quelqu’un de conscient dans le rayon de l’objectif. À la fin du dernier round, un camp dont l’objectif est "
    "`survive` gagne ; sinon, il y a égalité.",
)


def winners(fight: Fight, round_is_over: bool) -> list[str] | None:
    """None while the fight goes on. Anything but one winner is a draw."""
    if fight.ending is Ending.REFEREE:
        return None
    standing = [side for side in fight.sides.values() if any(unit.is_standing for unit in fight.units_of(side.id))]
    if len(standing) < 2:
        return [side.id for side in standing]
    if not round_is_over:
        return None
    if holders := [side.id for side in standing if _holds_its_goal(fight, side)]:
        return holders
    if fight.last_turn is not None and fight.turn >= fight.last_turn:
        return [side.id for side in standing if side.goal and side.goal.kind is GoalKind.SURVIVE]
    return None


def _holds_its_goal(fight: Fight, side: Team) -> bool:
    if side.goal is None or side.goal.point is None:
        return False
    place = Base(side.goal.point, side.goal.radius or 0)
    there = {
        unit.side for unit in fight.units.values() if at_most(fight.base_of(unit).gap(place), 0) and unit.is_standing
    }
    return there == {side.id}
