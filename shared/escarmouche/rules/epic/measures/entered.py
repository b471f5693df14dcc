"""This game's measures on a real table."""

from collections.abc import Iterable, Iterator, Sequence

from escarmouche.rules.core.battle import BattleT, Measurement, TableObject
from escarmouche.rules.core.events import Narrator
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.core.measures import Place, Route
from escarmouche.rules.core.measures import entered as core
from escarmouche.rules.core.measures.facts import FOR_ONE_COMMAND, with_move
from escarmouche.rules.core.secrecy import reveal
from escarmouche.rules.core.table import Cover
from escarmouche.rules.epic.measures.interface import Break, Exposure, Measures
from escarmouche.rules.epic.rulebook import BOOK
from escarmouche.rules.epic.units.unit import Unit

WHO_HOLDS = BOOK.phrase(
    "question.objective",
    "{name}: who has a base within {distance} cm of this objective?",
    "{name} : qui a son socle à {distance} cm ou moins de cet objectif ?",
)
WHO_IS_IN_THE_WAY = BOOK.phrase(
    "question.in_the_way",
    "Which hidden models does the formation {formation} run into?",
    "Quelles figurines cachées la formation {formation} heurte-t-elle ?",
)
WHOM_IT_MEETS = BOOK.phrase(
    "question.meets",
    "Whom does {name} run into first, if anybody?",
    "Qui {name} heurte-t-il en premier, le cas échéant ?",
)
HOW_FAR_IT_GOT = BOOK.phrase(
    "question.stopped",
    "How far has {name} moved by then, in cm?",
    "Quelle distance {name} a-t-il alors parcourue, en cm ?",
)


class EnteredMeasures(core.EnteredMeasures[Unit], Measures[BattleT]):
    """The players see to terrain and to keeping formation, and put crews on the table themselves."""

    battle: BattleT

    def near(self, place: Place, distance: float, among: Iterable[Unit]) -> list[Unit]:
        if not isinstance(place, TableObject):
            return super().near(place, distance, among)
        prompt = WHO_HOLDS(name=place.title, distance=distance)
        return self.ask_units(self.key(f"near:{distance}", place), prompt, among)

    def is_indoors(self, place: Place) -> bool:
        return False

    def breaks_in(self, members: Sequence[Unit], widest_gap: float) -> list[Break]:
        return []

    def obstacle_on(self, unit: Unit, route: Route) -> None:
        return None

    def ends_in_contact(self, unit: Unit, route: Route) -> bool:
        return any(self.battle.units[name].is_standing for name in route.in_contact or ())

    def ground_given(self, enemies: Sequence[Unit], route: Route) -> float:
        return route.length

    def legal_part(self, unit: Unit, route: Route, allowance: float, may_touch: bool) -> Sequence[Point]:
        return ()

    def exposures(self, shooter: Unit, mover: Unit, route: Route, reach: float) -> list[Exposure]:
        return [Exposure(0.0, route.length, Cover.NONE)] if route.length else []

    def look_along(self, shooter: Unit, mover: Unit, route: Route, along: float) -> Measurement:
        return self.look(shooter, mover)

    def cut_short(self, route: Route, along: float) -> Route:
        return route._replace(length=along, in_contact=())

    def step_off(self, crewman: Unit, vehicle: Unit) -> Route:
        return self.route(crewman, ())

    def beside_wreck(self, crewman: Unit, wreck: Unit) -> Iterator[Unit]:
        yield crewman

    def move(self, moves: Iterable[tuple[Unit, Route]]) -> BattleT:
        battle = self.battle
        for unit, route in moves:
            battle = with_move(battle.with_units(unit), unit.id, route.in_contact or ())
        return battle

    def stop_at_hidden(
        self, unit: Unit, route: Route, hidden: Sequence[str], narrator: Narrator
    ) -> tuple[BattleT, Route]:
        """The referee is asked once for the whole formation, and for each model only if it meets anybody."""
        enemies = [self.battle.units[name] for name in hidden]
        prompt = WHO_IS_IN_THE_WAY(formation=unit.formation)
        in_the_way = self.ask_units(f"{FOR_ONE_COMMAND}in_the_way", prompt, enemies)
        met = self.ask_units(self.key(f"{FOR_ONE_COMMAND}meets", unit), WHOM_IT_MEETS(name=unit.name), in_the_way)
        if not met:
            return self.battle, route
        enemy = met[0]
        key = self.key(f"{FOR_ONE_COMMAND}stopped", unit)
        covered = min(route.length, self.ask_distance(key, HOW_FAR_IT_GOT(name=unit.name), [enemy]))
        battle = with_move(reveal(self.battle, enemy.id, narrator), unit.id, [enemy.id])
        return battle, route._replace(length=covered, in_contact=(enemy.id,))

    def step_aside(self, unit: Unit) -> BattleT:
        return self.battle
