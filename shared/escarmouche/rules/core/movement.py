"""A move, in any game: its cost against an allowance, its preview, and what an event says of it."""

from collections.abc import Sequence
from typing import TypedDict

from escarmouche.rules.core.battle import Unit
from escarmouche.rules.core.command import Forecast
from escarmouche.rules.core.errors import Refused
from escarmouche.rules.core.lengths import DECIMALS, Point, at_most
from escarmouche.rules.core.measures import Route
from escarmouche.rules.core.rulebook import Rule
from escarmouche.rules.core.text import figure


def check_cost(rule: Rule, unit: Unit, cost: float, left: float, measure: str, blamed: str | None = None) -> None:
    """`measure` is the unit of length. For a unit that is not yet on the table, the refusal names `blamed`."""
    if not at_most(cost, left):
        raise Refused(
            rule,
            f"That path costs {figure(cost)} {measure}, and {unit.name} has {figure(left)} {measure} left.",
            f"Ce trajet coûte {figure(cost, 'fr')} {measure}, et il reste {figure(left, 'fr')} {measure} "
            f"à {unit.name}.",
            blamed or unit.id,
        )


def move_forecast(cost: float, left: float, legal: Sequence[Point]) -> Forecast:
    """`legal` is the part of the move that can be made, with its start."""
    remaining = round(left - cost, DECIMALS) + 0.0  # adding 0.0 turns -0.0 into 0.0
    return Forecast(cost=round(cost, DECIMALS), remaining=remaining, legal_path=tuple(legal[1:]))


class RouteFields(TypedDict):
    point: Point | None
    path: tuple[Point, ...] | None
    distance: float | None


def route_fields(route: Route) -> RouteFields:
    """An event's `point` and `path` on a map, or its `distance` with entered measures."""
    distance = route.length if route.drawn_path is None else None
    return RouteFields(point=route.drawn_start, path=route.drawn_path, distance=distance)
