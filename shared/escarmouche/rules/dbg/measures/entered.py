"""This game's measures, on a real table. The players keep to walls and zones of control by themselves."""

from collections.abc import Iterable, Sequence

from escarmouche.rules.core.errors import Invalid
from escarmouche.rules.core.lengths import at_most
from escarmouche.rules.core.measures import Place, Route
from escarmouche.rules.core.measures import entered as core
from escarmouche.rules.core.measures.facts import FOR_ONE_COMMAND, with_move
from escarmouche.rules.core.table import Cover
from escarmouche.rules.core.tape import NOWHERE
from escarmouche.rules.dbg.measures.interface import Bump, ContactStop, Exposure, Measures, Party, Stop, Walk, ZoneStop
from escarmouche.rules.dbg.movement.terrain import has_zone
from escarmouche.rules.dbg.rulebook import BOOK
from escarmouche.rules.dbg.state import Battle, Edge, March, PlannedShot
from escarmouche.rules.dbg.units.unit import Unit

RUNS_INTO = BOOK.phrase(
    "question.runs_into",
    "Which hidden fighter, if any, is the first in the way of {name}?",
    "Quel combattant camouflé {name} heurte-t-il en premier, s’il y en a un ?",
)
HOW_FAR_HE_GOT = BOOK.phrase(
    "question.how_far_he_got",
    "How many cm has {name} moved when he is stopped?",
    "Combien de cm {name} a-t-il parcourus quand il est arrêté ?",
)
WHOM_HE_TOUCHES = BOOK.phrase(
    "question.touches",
    "Which enemies does {name} touch where he stops?",
    "Quels ennemis {name} touche-t-il là où il s’arrête ?",
)
AMBUSH_TARGET = BOOK.phrase(
    "question.ambush",
    "{name} is hidden. Who comes into his sight within {distance} cm during this move?",
    "{name} est camouflé. Qui passe en vue de lui, à {distance} cm ou moins, pendant ce mouvement ?",
)
AMBUSH_POINT = BOOK.phrase(
    "question.ambush_point",
    "How many cm has {target} moved when {name} first has his best shot?",
    "Combien de cm {target} a-t-il parcourus quand {name} obtient son meilleur tir ?",
)
AMBUSH_RANGE = BOOK.phrase(
    "question.ambush_range",
    "At that point, how many cm is {target} from {name}?",
    "En ce point, combien de cm séparent {target} et {name} ?",
)
IS_IN_COVER = BOOK.phrase(
    "question.cover", "At that point, is {target} in cover?", "En ce point, {target} est-il à couvert ?"
)
IS_COVER_HEAVY = BOOK.phrase("question.heavy_cover", "Is it heavy cover?", "Est-ce un couvert important ?")
MEETS_ANYTHING = BOOK.phrase(
    "question.recoil",
    "{name} must recoil {distance} cm, straight away from {winner}. Does he meet an obstacle, a base or the table's "
    "edge?",
    "{name} doit reculer de {distance} cm, à l’opposé de {winner}. Rencontre-t-il un obstacle, un socle ou le bord de "
    "la table ?",
)
IS_BLOCKED = BOOK.phrase(
    "question.recoil_blocked",
    "Does that keep {name} from recoiling the whole {distance} cm?",
    "Cela empêche-t-il {name} de reculer de {distance} cm ?",
)
REACHES_EDGE = BOOK.phrase(
    "question.edge",
    "Move {name} back towards his own edge of the table. Does he reach it?",
    "Repliez {name} vers son bord de table. L’atteint-il ?",
)
WHO_IS_SPOTTED = BOOK.phrase(
    "question.spotted",
    "Which hidden fighters are in sight of {name}, within {distance} cm?",
    "Quels combattants camouflés {name} a-t-il en vue, à {distance} cm ou moins ?",
)
WHO_IS_BEHIND = BOOK.phrase(
    "question.bolt",
    "Who is the first on the bolt's line behind {name}, within {distance} cm of him?",
    "Qui est le premier sur la ligne du trait derrière {name}, à {distance} cm ou moins de lui ?",
)


class EnteredMeasures(core.EnteredMeasures[Unit], Measures):
    battle: Battle

    def line_of_fire(self, shooter: Unit, target: Unit) -> Cover:
        return self.look(shooter, target).cover

    def routes_of(self, movers: Sequence[Unit], route: Route) -> list[Route]:
        return [route, *[route._replace(in_contact=()) for _ in movers[1:]]]

    def ending_in_contact(self, unit: Unit, route: Route, enemies: tuple[str, ...], field: str) -> Route:
        for index, name in enumerate(enemies):
            if self.battle.unit(name, f"{field}.{index}").side == unit.side:
                raise Invalid(f"{field}.{index}", f"{name} is not an enemy.")
        return route._replace(in_contact=enemies)

    def first_stop(self, party: Party, route: Route) -> Stop | None:
        for enemy in [self.battle.units[name] for name in route.in_contact or ()]:
            if party.avoids_zones and has_zone(self.battle, enemy):
                return ZoneStop(route.length, enemy)
            if party.avoids_contact and enemy.is_standing:
                return ContactStop(route.length)
        return None

    def legal_part(self, party: Party, route: Route, allowance: float) -> Route:
        return route

    def shot_distance(self, march: March, shot: PlannedShot) -> float:
        if shot.distance is not None:
            return shot.distance
        return self._ambush_range(self.battle.units[shot.unit], self.battle.units[shot.target])

    def move(self, unit: Unit, route: Route) -> Battle:
        return with_move(self.battle, unit.id, route.in_contact or ())

    def move_part_way(self, movers: Sequence[Unit], march: March, along: float) -> Battle:
        battle = self.battle
        for mover in movers:
            battle = with_move(battle, mover.id)
        return battle

    def cut_short(self, movers: Sequence[Unit], route: Route, along: float) -> Route:
        """Nobody says where the difficult ground was, so it is spread evenly."""
        length = min(along, route.length)
        cost = route.cost * length / route.length if length else 0.0
        return _measured(length, cost)

    def has_stayed_put(self, march: March) -> bool:
        return True

    def exposures(self, march: March, shooter: Unit, short_range: float, reach: float) -> list[Exposure]:
        """One in the open is offered the whole move, and measures his shot if he takes it."""
        length = march.distance or 0.0
        if not shooter.is_hidden:
            return [Exposure(mover, 0.0, length, long_range=False, cover=Cover.NONE) for mover in march.movers]
        movers = [self.battle.units[name] for name in march.movers]
        prompt = AMBUSH_TARGET(name=shooter.name, distance=reach)
        targets = self.ask_units(self._passing_key("ambush", shooter), prompt, movers)
        return [self._ambush(shooter, target, length, short_range) for target in targets]

    def _ambush(self, shooter: Unit, target: Unit, length: float, short_range: float) -> Exposure:
        both = [shooter, target]
        prompt = AMBUSH_POINT(name=shooter.name, target=target.name)
        at = min(length, self.ask_distance(self._passing_key("ambush_point", *both), prompt))
        long_range = not at_most(self._ambush_range(shooter, target), short_range)
        cover = Cover.NONE
        if self.ask_yes_no(self._passing_key("in_cover", *both), IS_IN_COVER(target=target.name)):
            is_heavy = self.ask_yes_no(self._passing_key("heavy_cover", *both), IS_COVER_HEAVY())
            cover = Cover.HEAVY if is_heavy else Cover.LIGHT
        return Exposure(target.id, at, at, long_range, cover)

    def _ambush_range(self, shooter: Unit, target: Unit) -> float:
        prompt = AMBUSH_RANGE(name=shooter.name, target=target.name)
        return self.ask_distance(self._passing_key("ambush_range", shooter, target), prompt)

    def nearest_in_range(self, march: March, shooters: Iterable[tuple[Unit, float]], most: int) -> list[Unit]:
        """The referee is asked about each, and keeps to the limit himself."""
        return [unit for unit, _ in shooters]

    def walk(self, march: March) -> Walk:
        movers = [self.battle.units[name] for name in march.movers]
        leader, whole = movers[0], _measured(march.distance or 0.0, march.cost or 0.0)
        met = self._first_hidden(leader, [unit for unit in self._hidden() if unit.side != leader.side])
        if met is None:
            routes = [whole._replace(in_contact=march.in_contact.get(mover.id, ())) for mover in movers]
            return Walk(routes, None, whole.length)
        along = self.ask_distance(self._passing_key("stopped_at", leader), HOW_FAR_HE_GOT(name=leader.name), [met])
        part = self.cut_short(movers, whole, along)
        routes = [part._replace(in_contact=self._enemies_touched(mover, met)) for mover in movers]
        return Walk(routes, Bump(part.length, met.id), part.length)

    def _hidden(self) -> list[Unit]:
        return [unit for unit in self.battle.units.values() if unit.is_hidden and unit.is_standing]

    def _first_hidden(self, mover: Unit, among: Iterable[Unit]) -> Unit | None:
        found = self.ask_units(self._passing_key("runs_into", mover), RUNS_INTO(name=mover.name), among)
        return found[0] if found else None

    def _enemies_touched(self, unit: Unit, *hidden: Unit) -> tuple[str, ...]:
        among = [*hidden, *self.battle.enemies_of(unit)]
        touched = self.ask_units(self._passing_key("touches", unit), WHOM_HE_TOUCHES(name=unit.name), among)
        return tuple([enemy.id for enemy in touched])

    def zones_entered(self, mover: Unit, route: Route) -> list[Unit]:
        return []

    def first_bump(self, mover: Unit, route: Route) -> Bump | None:
        if not route.length:
            return None
        met = self._first_hidden(mover, [unit for unit in self._hidden() if unit.id != mover.id])
        return Bump(0.0, met.id) if met else None

    def recoil(self, unit: Unit, winner: Unit, distance: float) -> Route | None:
        """Most recoils meet nothing, and take one question."""
        route = _measured(distance, distance)
        prompt = MEETS_ANYTHING(name=unit.name, winner=winner.name, distance=distance)
        if not distance or not self.ask_yes_no(self._passing_key("recoil", unit), prompt, [winner]):
            return route
        if self.ask_yes_no(self._passing_key("blocked", unit), IS_BLOCKED(name=unit.name, distance=distance)):
            return None
        return route._replace(in_contact=self._enemies_touched(unit))

    def way_to_edge(self, unit: Unit, edge: Edge, allowance: float) -> Route:
        return _measured(allowance, allowance)

    def is_on_edge(self, unit: Unit, edge: Edge) -> bool:
        return self.ask_yes_no(self._passing_key("edge", unit), REACHES_EDGE(name=unit.name))

    def in_sight(self, looker: Unit, distance: float, among: Iterable[Unit]) -> list[Unit]:
        prompt = WHO_IS_SPOTTED(name=looker.name, distance=distance)
        return self.ask_units(self._passing_key("spotted", looker), prompt, among)

    def next_in_line(self, shooter: Unit, target: Unit, last: Unit, distance: float) -> Unit | None:
        others = [unit for unit in self.battle.in_the_open if unit.id != shooter.id]
        prompt = WHO_IS_BEHIND(name=last.name, distance=distance)
        found = self.ask_units(self._passing_key("bolt", last), prompt, others)
        return found[0] if found else None

    def _passing_key(self, topic: str, *places: Place) -> str:
        """For a fact that anybody's move may change, so that it is not kept for the next command."""
        return self.key(FOR_ONE_COMMAND + topic, *places)


def _measured(length: float, cost: float) -> Route:
    return Route(NOWHERE, (), length, cost, in_contact=())
