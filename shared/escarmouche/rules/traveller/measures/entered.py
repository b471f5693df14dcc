"""Traveller's measures on a real table. Contact is close combat: within 2 m, with no wall between."""

from collections.abc import Iterable, Sequence

from escarmouche.rules.core.battle import BattleT, Measurement
from escarmouche.rules.core.battle import Unit as AnyUnit
from escarmouche.rules.core.errors import Invalid
from escarmouche.rules.core.lengths import at_most
from escarmouche.rules.core.measures import Place, Route, Spot
from escarmouche.rules.core.measures import entered as core
from escarmouche.rules.core.measures.entered import name_of
from escarmouche.rules.core.measures.facts import tape_of, with_facts, with_move, with_tape
from escarmouche.rules.core.measures.interface import Sighting
from escarmouche.rules.core.table import Cover, Door
from escarmouche.rules.core.tape import NOWHERE
from escarmouche.rules.traveller.measures.interface import Measures, with_crews_cover
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.state import Battle
from escarmouche.rules.traveller.units.unit import Unit
from escarmouche.rules.traveller.units.wounds import UnitStatus

WHO_IS_UNDER_THE_BLAST = BOOK.phrase(
    "question.blast",
    "Who is under the blast? It is centred on {place} and reaches {radius} m, but not through walls or shut doors.",
    "Qui est pris dans l’explosion ? Elle porte à {radius} m, sauf derrière un mur ou une porte fermée. "
    "Son centre : {place}.",
)
IS_COVER_AT_HAND = BOOK.phrase(
    "question.cover_at_hand",
    "Does {name} have any cover within {distance} m?",
    "{name} a-t-il un couvert à {distance} m ou moins ?",
)
WHO_IS_MET = BOOK.phrase(
    "question.met",
    "Which hidden characters does {name} run into, or end the move within 2 m of?",
    "Quels personnages cachés {name} heurte-t-il, ou a-t-il à 2 m ou moins à la fin de son mouvement ?",
)
WHO_IS_RUN_INTO = BOOK.phrase(
    "question.run_into",
    "Whom does {name} run into first, if anybody?",
    "Qui {name} heurte-t-il en premier, s’il y a lieu ?",
)
HOW_FAR_HE_GOT = BOOK.phrase(
    "question.got_to",
    "{name} is stopped on the way. After how many metres?",
    "{name} est arrêté en chemin. Au bout de combien de mètres ?",
)
HOW_MUCH_WAS_DIFFICULT = BOOK.phrase(
    "question.difficult",
    "How many of those metres were in difficult ground?",
    "Combien de ces mètres étaient en terrain difficile ?",
)
WHO_WAS_PASSED = BOOK.phrase(
    "question.passed", "Whom had {name} already gone past?", "Qui {name} avait-il déjà dépassé ?"
)
WHO_IS_CLOSE = BOOK.phrase(
    "question.close",
    "Who is now within 2 m of {name}, with no wall or shut door between?",
    "Qui est maintenant à 2 m ou moins de {name}, sans mur ni porte fermée entre eux ?",
)
CAN_HE_STEP_OUT = BOOK.phrase(
    "question.way_out", "Has {name} room to step out of the doorway?", "{name} a-t-il la place de quitter l’embrasure ?"
)
WHO_IS_ACROSS_THE_DOOR = BOOK.phrase(
    "question.across_door",
    "Who is within 2 m of an enemy on the other side of the door {door}?",
    "Qui est à 2 m ou moins d’un ennemi situé de l’autre côté de la porte {door} ?",
)
WHO_IS_ACROSS_FROM = BOOK.phrase(
    "question.across_from",
    "Who is within 2 m of {name}, on the other side of the door {door}?",
    "Qui est à 2 m ou moins de {name}, de l’autre côté de la porte {door} ?",
)


class EnteredMeasures(core.EnteredMeasures[Unit], Measures):
    battle: Battle

    def look(self, looker: Place, target: Place) -> Measurement:
        return with_crews_cover(super().look(looker, target), target)

    def with_shot(self, battle: BattleT, shooter: AnyUnit, target: AnyUnit, sighting: Sighting) -> BattleT:
        battle = super().with_shot(battle, shooter, target, sighting)
        is_close = at_most(sighting.distance or 0.0, battle.contact_gap)
        return _with_contact(battle, shooter, target, is_close)

    def with_blow(self, attacker: Unit, target: Unit) -> Battle:
        return _with_contact(self.battle, attacker, target, is_close=True)

    def with_throw(self, thrower: Unit, mark: Spot, distance: float | None) -> Battle:
        if distance is None:
            raise Invalid("distance", "Needed, since this game has no map: measure it.")
        return with_facts(self.battle, {self._distance_key(thrower, mark): distance})

    def with_smoke(self, shooter: Unit, target: Place, is_through_smoke: bool) -> Battle:
        if is_through_smoke == self.is_through_smoke(shooter, target):
            return self.battle
        return with_facts(self.battle, {self.key("smoke", shooter, target): is_through_smoke})

    def is_through_smoke(self, shooter: Unit, target: Place) -> bool:
        return bool(self.tape.facts.get(self.key("smoke", shooter, target)))

    def touches(self, unit: Unit, other: Unit) -> bool:
        return other.id in self.tape.touching(unit.id)

    def under_blast(self, centre: Place, radius: float, among: Iterable[Unit]) -> list[Unit]:
        prompt = WHO_IS_UNDER_THE_BLAST(place=name_of(centre), radius=radius)
        return self.ask_units(self.key(f"blast:{radius}", centre), prompt, among)

    def has_cover_within(self, unit: Unit, distance: float) -> bool:
        prompt = IS_COVER_AT_HAND(name=unit.name, distance=distance)
        key = self.key(f"cover_within:{distance}", unit)
        if not self.tape.may_ask and key not in self.tape.facts:  # A forecast supposes that his cover is beside him.
            covers = [self.tape.facts.get(self.key("cover", other, unit)) for other in self.battle.units.values()]
            return any(cover not in (None, Cover.NONE) for cover in covers)
        return self.ask_yes_no(key, prompt)

    def scatter(self, mark: Spot, bearing: float, distance: float) -> Spot:
        return Spot(NOWHERE, mark.name)

    def bounce(self, mark: Spot, bearing: float, distance: float) -> Spot:
        return Spot(NOWHERE, mark.name)

    def shove(self, units: Sequence[Unit], start: Place, towards: Place, distance: float) -> list[Route]:
        routes = []
        for unit in units:
            with_him = [other for other in units if other.side != unit.side]
            close = self._close_to(unit, but=with_him)
            routes.append(Route(NOWHERE, (), distance, distance, in_contact=(*close, *_ids(with_him))))
        return routes

    def obstacle(self, unit: Unit, route: Route) -> None:
        return None

    def legal_part(self, unit: Unit, route: Route, allowance: float) -> Route:
        return route

    def with_passes(self, unit: Unit, route: Route, enemies: Sequence[str]) -> Route:
        for index, name in enumerate(enemies):
            if self.battle.unit(name, f"passes.{index}").side == unit.side:
                raise Invalid(f"passes.{index}", f"{name} is not an enemy.")
        return route._replace(passes=tuple(enemies))

    def stop_at_hidden(self, unit: Unit, route: Route) -> tuple[Route, list[str]]:
        hidden = [enemy for enemy in self.battle.enemies_of(unit) if enemy.is_hidden]
        met = self.ask_units(self.key("met", unit), WHO_IS_MET(name=unit.name), hidden)
        run_into = self.ask_units(self.key("run_into", unit), WHO_IS_RUN_INTO(name=unit.name), met)
        if not run_into:
            return route._replace(in_contact=(*(route.in_contact or ()), *_ids(met))), []
        stopped = self._cut_short(unit, route, run_into[0])
        difficult = 0.0
        if route.cost > route.length:
            said = self.ask_distance(self.key("difficult", unit), HOW_MUCH_WAS_DIFFICULT(), run_into)
            difficult = min(said, stopped.length)
        cost = min(route.cost, stopped.length + difficult * (self.battle.difficult_cost - 1))
        on_the_way = [self.battle.units[name] for name in route.passes]
        passed = self.ask_units(self.key("passed", unit), WHO_WAS_PASSED(name=unit.name), on_the_way, run_into)
        return stopped._replace(cost=cost, passes=_ids(passed)), [run_into[0].id]

    def breaks_from(self, unit: Unit, route: Route, among: Iterable[Unit]) -> list[tuple[str, Route]]:
        able = set(_ids(among))
        touching = sorted(self.tape.touching(unit.id))
        not_yet = Route(NOWHERE, (), 0.0, 0.0, in_contact=tuple(touching))
        at_the_start = [(name, not_yet) for name in touching if name in able]
        passed = [name for name in dict.fromkeys(route.passes) if name in able and name not in touching]
        return [*at_the_start, *[(name, route) for name in passed]]

    def measure_fall(self, unit: Unit, so_far: Route) -> Route:
        return self._cut_short(unit, so_far) if so_far.length else so_far

    def way_out(self, unit: Unit, door: Door) -> Route | None:
        if not self.ask_yes_no(self.key(f"way_out:{door.id}", unit), CAN_HE_STEP_OUT(name=unit.name)):
            return None
        return Route(NOWHERE, (), 0.0, 0.0, in_contact=self._close_to(unit))

    def move(self, unit: Unit, route: Route) -> Battle:
        return with_move(self.battle, unit.id, route.in_contact or ())

    def swing(self, door: Door, to_open: bool) -> Battle:
        battle = self.battle.with_door(door.id, open=to_open)
        for one, other in self._across(door, to_open):
            battle = _with_contact(battle, one, other, is_close=to_open)
        return with_tape(battle, facts={})  # The door may have shielded anybody from anything.

    def _across(self, door: Door, to_open: bool) -> list[tuple[Unit, Unit]]:
        """The enemies whom a door brings together or parts."""
        concerned = [unit for unit in self._living if to_open or self.tape.touching(unit.id)]
        said = self.ask_units(f"across:{door.id}", WHO_IS_ACROSS_THE_DOOR(door=door.title), concerned)
        pairs = []
        for index, one in enumerate(said):
            enemies = [other for other in said[index + 1 :] if other.side != one.side]
            if len(said) > 2:
                prompt = WHO_IS_ACROSS_FROM(name=one.name, door=door.title)
                enemies = self.ask_units(self.key(f"across_from:{door.id}", one), prompt, enemies)
            pairs += [(one, enemy) for enemy in enemies]
        return pairs

    def _cut_short(self, unit: Unit, route: Route, *by: Unit) -> Route:
        """For a move that ends sooner than its player said: ask how far he got."""
        said = self.ask_distance(self.key("got_to", unit), HOW_FAR_HE_GOT(name=unit.name), by)
        return route._replace(length=min(said, route.length), in_contact=self._close_to(unit, by))

    def _close_to(self, unit: Unit, about: Iterable[Place] = (), but: Sequence[Unit] = ()) -> tuple[str, ...]:
        enemies = [other for other in self._living if other.side != unit.side and other.id not in _ids(but)]
        return _ids(self.ask_units(self.key("close", unit), WHO_IS_CLOSE(name=unit.name), enemies, about))

    @property
    def _living(self) -> list[Unit]:
        """The unconscious too, since first aid may bring them round beside an enemy."""
        return [unit for unit in self.battle.units.values() if unit.condition is not UnitStatus.DEAD]


def _ids(units: Iterable[Unit]) -> tuple[str, ...]:
    return tuple([unit.id for unit in units])


def _with_contact(battle: BattleT, one: AnyUnit, other: AnyUnit, is_close: bool) -> BattleT:
    tape = tape_of(battle)
    if one.side == other.side or is_close == (other.id in tape.touching(one.id)):
        return battle
    if is_close:
        return with_tape(battle, contacts=(*tape.contacts, (one.id, other.id)))
    return with_tape(battle, contacts=tuple([pair for pair in tape.contacts if set(pair) != {one.id, other.id}]))
