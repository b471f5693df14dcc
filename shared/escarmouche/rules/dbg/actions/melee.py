"""The melee phase."""

from collections.abc import Iterable
from typing import Annotated, ClassVar, Literal, NamedTuple

from msgspec.structs import asdict

from escarmouche.rules.core import work
from escarmouche.rules.core.command import Forecast
from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.errors import Refused
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.core.measures import Route
from escarmouche.rules.core.movement import route_fields
from escarmouche.rules.core.secrecy import reveal
from escarmouche.rules.core.shapes import Id
from escarmouche.rules.core.text import Text
from escarmouche.rules.dbg.action import Action
from escarmouche.rules.dbg.actions.melee_roll import (
    MELEE,
    Duellist,
    MeleeOutcome,
    MeleeRequest,
    Winner,
    melee_blow,
    roll_winner,
)
from escarmouche.rules.dbg.events import Event
from escarmouche.rules.dbg.measures import measures_of
from escarmouche.rules.dbg.rulebook import BOOK
from escarmouche.rules.dbg.state import Battle, Phase
from escarmouche.rules.dbg.units.casualties import apply_damage
from escarmouche.rules.dbg.units.unit import Unit
from escarmouche.rules.dbg.units.wounds import Harm

RECOILS = BOOK.phrase("recoils", "{name} recoils.", "{name} recule.")
FIGHT = BOOK.phrase("choice.melee", "{name}: fight {target}", "{name} : combattre {target}")


class Fought(Event, frozen=True, kw_only=True):
    type: Literal["melee"] = always("melee")
    unit: str
    target_unit: str
    loser: str | None = None
    result: Harm


class Recoiled(Event, frozen=True, kw_only=True):
    type: Literal["recoiled"] = always("recoiled")
    unit: str
    point: Point | None = None
    path: tuple[Point, ...] | None = None
    distance: float | None = None


def opponents_of(battle: Battle, unit: Unit) -> list[Unit]:
    """The enemies whom he has still to face this turn."""
    if unit.markers.recoiled:
        return []
    touching = battle.in_contact_with(unit)
    return [enemy for enemy in touching if enemy.id not in unit.markers.fought and not enemy.markers.recoiled]


class WayBack(NamedTuple):
    route: Route | None  # None if he is blocked
    hidden_blocker: str | None = None


def way_back(battle: Battle, unit: Unit, winner: Unit) -> WayBack:
    measures = measures_of(battle)
    route = measures.recoil(unit, winner, battle.options.recoil_distance)
    if route is None:
        return WayBack(None)
    if bump := measures.first_bump(unit, route):
        return WayBack(None, bump.unit)
    return WayBack(route)


def duellist_of(battle: Battle, unit: Unit, opponent: Unit, blocked: bool = False) -> Duellist:
    friends = [other for other in battle.in_contact_with(opponent) if other.side == unit.side and other.id != unit.id]
    return Duellist(
        **asdict(unit.named_fighter),
        charged=unit.markers.charged,
        has_shot=unit.markers.shots > 0,
        retreating=unit.is_retreating,
        extra_friends=len(friends),
        blocked=blocked,
    )


def melee_of(battle: Battle, attacker: Unit, defender: Unit) -> Resolution[MeleeOutcome]:
    """The whole round at once, for its odds."""

    def duellist(unit: Unit, opponent: Unit) -> Duellist:
        return duellist_of(battle, unit, opponent, blocked=way_back(battle, unit, opponent).route is None)

    request = MeleeRequest(
        attacker=duellist(attacker, defender), defender=duellist(defender, attacker), options=battle.options
    )
    return request.resolution(attacker.roller(defender), defender.roller(attacker))


def resolve_melee(battle: Battle, attacker: Unit, defender: Unit, narrator: Narrator) -> Battle:
    """Room to recoil is measured only for the loser, once the dice have said who that is."""
    request = MeleeRequest(
        attacker=duellist_of(battle, attacker, defender),
        defender=duellist_of(battle, defender, attacker),
        options=battle.options,
    )

    def tell(outcome: MeleeOutcome, loser: str | None) -> None:
        summary = request.summary(outcome)
        narrator.tell(
            Fought(summary=summary, unit=attacker.id, target_unit=defender.id, loser=loser, result=outcome.result)
        )

    attack, defence = request.throws(attacker.roller(defender), defender.roller(attacker))
    won_by = roll_winner(attack, defence, narrator.dice)
    if won_by is Winner.TIE:
        tell(MeleeOutcome(won_by, Harm.UNHURT), None)
        return battle
    winner, loser = (attacker, defender) if won_by is Winner.ATTACKER else (defender, attacker)
    with work.never_refused():  # A refusal now would betray the dice.
        back = way_back(battle, loser, winner)
    to_wound = melee_blow(winner.fighter, loser.fighter, back.route is None, battle.options, winner.roller(loser))
    harm = to_wound.roll(narrator.dice)
    tell(MeleeOutcome(won_by, harm), loser.id)
    if back.hidden_blocker:
        battle = reveal(battle, back.hidden_blocker, narrator)
    if back.route and back.route.length and harm is not Harm.OUT:
        battle = _recoil(battle, loser, back.route, narrator)
    return apply_damage(battle, loser.id, harm, narrator)


def _recoil(battle: Battle, unit: Unit, route: Route, narrator: Narrator) -> Battle:
    narrator.tell(Recoiled(summary=RECOILS(name=unit.name), unit=unit.id, **route_fields(route)))
    return measures_of(battle).move(unit, route).with_markers(unit.id, recoiled=True)


class Fight(Action, frozen=True, kw_only=True):
    operation: ClassVar[str] = "actions/melee"
    phase: ClassVar[Phase] = Phase.MELEE
    target: Annotated[Id, "An enemy whom he touches."]

    @classmethod
    def may_play(cls, battle: Battle, unit: Unit) -> bool:
        return bool(opponents_of(battle, unit))

    def check(self, battle: Battle) -> None:
        attacker, defender = battle.units[self.unit], battle.unit(self.target, "target")
        if defender.id not in [enemy.id for enemy in opponents_of(battle, attacker)]:
            raise Refused(
                MELEE,
                f"{attacker.name} does not touch {defender.name}, or they have no more to fight this turn.",
                f"{attacker.name} n’est pas au contact de {defender.name}, ou leur combat est fini pour ce tour.",
                attacker.id,
            )

    def execute(self, battle: Battle, plan: None, narrator: Narrator) -> Battle:
        attacker, defender = battle.units[self.unit], battle.units[self.target]
        battle = resolve_melee(battle, attacker, defender, narrator)
        for unit, opponent in ((attacker, defender), (defender, attacker)):
            battle = battle.with_markers(unit.id, fought=(*unit.markers.fought, opponent.id))
        return battle.with_next_side()

    def forecast(self, battle: Battle) -> Forecast:
        return Forecast.of(melee_of(battle, battle.unit(self.unit), battle.unit(self.target, "target")))

    @classmethod
    def suggestions(cls, battle: Battle, unit: Unit, at_length: bool) -> Iterable[tuple[Action, Text]]:
        for enemy in opponents_of(battle, unit):
            yield cls(unit=unit.id, target=enemy.id), FIGHT(name=unit.name, target=enemy.name)
