"""The morale phase: running for home, and rallying."""

from collections.abc import Iterable
from typing import ClassVar, Literal

from msgspec.structs import replace

from escarmouche.rules.core import work
from escarmouche.rules.core.command import Forecast
from escarmouche.rules.core.errors import Refused
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.core.measures import Route
from escarmouche.rules.core.measures.interface import InContact
from escarmouche.rules.core.secrecy import reveal
from escarmouche.rules.core.text import Text
from escarmouche.rules.dbg.action import Action
from escarmouche.rules.dbg.events import Event
from escarmouche.rules.dbg.measures import measures_of
from escarmouche.rules.dbg.morale.test import morale_test
from escarmouche.rules.dbg.movement.allowance import allowance
from escarmouche.rules.dbg.rulebook import BOOK
from escarmouche.rules.dbg.state import Battle, Phase
from escarmouche.rules.dbg.units.engines import serves_an_engine
from escarmouche.rules.dbg.units.unit import Unit, UnitStatus

RETREAT = BOOK.house(
    "retreat",
    "A retreating fighter cannot shoot, and drops what he carries. In the morale phase, unless he is fixed, he makes a "
    "full move towards his side's `home_edge`, which draws no fire and stops short of any zone of control; then he "
    "tests `morale` to rally. If his centre "
    "reaches that edge he has fled the table.",
    "Un combattant en retraite ne tire pas, et lâche ce qu’il porte. En phase de moral, s’il n’est pas fixé, il fait "
    "un mouvement complet vers le `home_edge` de son camp, sans essuyer de tir ni entrer dans une zone de contrôle "
    "; puis il teste `morale` pour se "
    "rallier. Si son centre atteint ce bord, il a fui la table.",
)

RUNS_AT_MOST = BOOK.phrase(
    "runs_at_most", "{name} falls back, {distance} cm at most.", "{name} se replie de {distance} cm au plus."
)
RUNS = BOOK.phrase("runs", "{name} falls back {distance} cm.", "{name} se replie de {distance} cm.")
ABANDONS = BOOK.phrase(
    "abandons", "{name}: the crew leave their engine.", "{name} : les servants laissent leur machine."
)
FLEES = BOOK.phrase("flees", "{name} flees the table.", "{name} fuit la table.")
RALLIES = BOOK.phrase("rallies", "{name} rallies.", "{name} se rallie.")
RUNS_ON = BOOK.phrase("runs_on", "{name} goes on retreating.", "{name} reste en retraite.")
RALLY = BOOK.phrase("choice.rally", "{name}: fall back and try to rally", "{name} : se replier et tenter de se rallier")


class Retreated(Event, frozen=True, kw_only=True):
    type: Literal["retreated"] = always("retreated")
    unit: str
    point: Point | None = None
    path: tuple[Point, ...] | None = None


class EngineAbandoned(Event, frozen=True, kw_only=True):
    type: Literal["engine_abandoned"] = always("engine_abandoned")
    unit: str


class Fled(Event, frozen=True, kw_only=True):
    type: Literal["fled"] = always("fled")
    unit: str


class RallyTested(Event, frozen=True, kw_only=True):
    type: Literal["rally"] = always("rally")
    unit: str
    success: bool


def route_home(battle: Battle, unit: Unit) -> Route:
    measures = measures_of(battle)
    if battle.is_fixed(unit):
        return measures.route(unit, ())
    return measures.way_to_edge(unit, battle.sides[unit.side].home_edge, allowance(unit.fighter, ()))


def _fall_back(battle: Battle, unit: Unit, in_contact: tuple[str, ...], narrator: Narrator) -> Battle:
    """Each hidden fighter in his way is revealed, and he looks for a way again."""
    route = route_home(battle.known_to(None), unit)
    while bump := measures_of(battle).first_bump(unit, route):
        battle = reveal(battle, bump.unit, narrator)
        route = route_home(battle.known_to(None), unit)
    if not route.path and not route.length:
        return battle
    phrase = RUNS if route.path else RUNS_AT_MOST
    summary = phrase(name=unit.name, distance=round(route.length, 1))
    narrator.tell(Retreated(summary=summary, unit=unit.id, point=route.drawn_start, path=route.drawn_path))
    if serves_an_engine(unit.fighter):
        battle = _abandon_engine(battle, unit, narrator)
    measures = measures_of(battle)
    return measures.move(unit, measures.ending_in_contact(unit, route, in_contact, "in_contact"))


def _abandon_engine(battle: Battle, unit: Unit, narrator: Narrator) -> Battle:
    narrator.tell(EngineAbandoned(summary=ABANDONS(name=unit.name), unit=unit.id))
    crew = replace(unit.fighter, missile_weapon=None, own_missile_weapon=None, missile_weapon_conditions=())
    return battle.with_unit(unit.id, fighter=crew)


def _has_fled(battle: Battle, unit: Unit) -> bool:
    return not battle.is_fixed(unit) and measures_of(battle).is_on_edge(unit, battle.sides[unit.side].home_edge)


def take_rally_test(battle: Battle, unit: Unit, narrator: Narrator) -> Battle:
    passed = morale_test(battle, unit).roll(narrator.dice).passed
    phrase = RALLIES if passed else RUNS_ON
    narrator.tell(RallyTested(summary=phrase(name=unit.name), unit=unit.id, success=passed))
    return battle.with_unit(unit.id, status=UnitStatus.ACTIVE) if passed else battle


class Rally(Action, frozen=True, kw_only=True):
    operation: ClassVar[str] = "morale/rally"
    phase: ClassVar[Phase] = Phase.MORALE
    in_contact: InContact = ()

    @classmethod
    def may_play(cls, battle: Battle, unit: Unit) -> bool:
        return unit.is_retreating and not unit.markers.tried_to_rally

    def check(self, battle: Battle) -> None:
        unit, measures = battle.units[self.unit], measures_of(battle)
        # His route is not known yet, so `in_contact` is checked on an empty one.
        measures.ending_in_contact(unit, measures.route(unit, ()), self.in_contact, "in_contact")
        if not self.may_play(battle, unit):
            raise Refused(
                RETREAT,
                f"{unit.name} is not retreating, or has had his try this turn.",
                f"{unit.name} n’est pas en retraite, ou a déjà tenté sa chance ce tour.",
                unit.id,
            )

    def execute(self, battle: Battle, plan: None, narrator: Narrator) -> Battle:
        battle = reveal(battle, self.unit, narrator)
        with work.never_refused():  # The phase cannot end without it, and the caller has no shorter way to give.
            battle = _fall_back(battle, battle.units[self.unit], self.in_contact, narrator)
        battle = battle.with_markers(self.unit, tried_to_rally=True).with_next_side()
        unit = battle.units[self.unit]
        if _has_fled(battle, unit):
            narrator.tell(Fled(summary=FLEES(name=unit.name), unit=unit.id))
            return battle.with_unit(unit.id, status=UnitStatus.FLED)
        return take_rally_test(battle, unit, narrator)

    def forecast(self, battle: Battle) -> Forecast:
        unit = battle.unit(self.unit)
        route = route_home(battle, unit)
        there = measures_of(battle).move(unit, route)
        return Forecast.of(morale_test(there, there.units[unit.id]))._replace(legal_path=route.path)

    @classmethod
    def suggestions(cls, battle: Battle, unit: Unit, at_length: bool) -> Iterable[tuple[Action, Text]]:
        yield cls(unit=unit.id), RALLY(name=unit.name)
