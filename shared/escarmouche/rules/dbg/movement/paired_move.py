"""The paired move: a rider, and a man on foot who keeps his place beside him."""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from msgspec.structs import replace

from escarmouche.rules.core.command import Forecast
from escarmouche.rules.core.errors import Refused
from escarmouche.rules.core.events import Narrator
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.core.measures import Route
from escarmouche.rules.core.measures.interface import DifficultDistance, InContact, MoveDistance
from escarmouche.rules.core.movement import move_forecast
from escarmouche.rules.core.secrecy import reveal
from escarmouche.rules.core.shapes import PATH_LIMIT, Id
from escarmouche.rules.core.text import Text
from escarmouche.rules.dbg.action import Action
from escarmouche.rules.dbg.activation import activate, check_may_activate, may_activate
from escarmouche.rules.dbg.bot.moves import MOVE, suggest_paired_paths
from escarmouche.rules.dbg.measures import measures_of
from escarmouche.rules.dbg.measures.interface import Party
from escarmouche.rules.dbg.movement.legality import (
    check_affordable,
    check_free_to_move,
    check_way_is_clear,
    declared_route,
    move_left,
)
from escarmouche.rules.dbg.rulebook import BOOK
from escarmouche.rules.dbg.state import Battle, March
from escarmouche.rules.dbg.units.engines import ENGINE, serves_an_engine
from escarmouche.rules.dbg.units.fighter import Skill, Troop
from escarmouche.rules.dbg.units.skills import PAIRED_MOVE, check_may_use
from escarmouche.rules.dbg.units.unit import Unit

COMPANION = BOOK.reading(
    "skill.paired_move.companion",
    "The rider has the skill. The other is a friend on foot whom he touches and who has not been activated; he keeps "
    "his place beside the rider. Neither shoots at any time in that turn.",
    "C’est le cavalier qui a la compétence. L’autre est un ami à pied, à son contact et pas encore activé ; il "
    "garde sa "
    "place à côté de lui. Aucun des deux ne tire de tout le tour.",
)
SLOWER_BY = 4  # centimetres

TOGETHER = BOOK.phrase("choice.paired_move", "{move}, with {companion}", "{move}, avec {companion}")


class PairedMove(Action, frozen=True, kw_only=True):
    operation: ClassVar[str] = "movement/paired-move"
    companion: Annotated[Id, "The man on foot, who keeps his place beside the rider."]
    path: Annotated[tuple[Point, ...], PATH_LIMIT, "The rider's points, without the start."] = ()
    distance: MoveDistance = None
    difficult_distance: Annotated[DifficultDistance, "The part of `distance` in difficult ground, for either."] = None
    in_contact: Annotated[InContact, "With entered measures: the enemies whom the rider touches at the end."] = ()
    companion_in_contact: Annotated[InContact, "The same for the man on foot."] = ()

    def units_in(self, battle: Battle) -> Iterable[str]:
        return self.unit, self.companion

    def check(self, battle: Battle) -> March:
        rider, companion = battle.units[self.unit], battle.unit(self.companion, "companion")
        route = declared_route(battle, rider, self)
        measures = measures_of(battle)
        beside = measures.ending_in_contact(companion, route, self.companion_in_contact, "companion_in_contact")
        check_free_to_move(battle, rider)
        check_may_activate(battle, rider)
        _check_pair(battle, rider, companion)
        pair = _pair(rider, companion)
        check_affordable(rider, _cost(battle, pair, route), _move_left(battle, rider), PAIRED_MOVE)
        check_way_is_clear(battle, pair, route, PAIRED_MOVE)
        if beside.in_contact:
            check_way_is_clear(battle, pair, beside, PAIRED_MOVE)
        return March.along({rider.id: route, companion.id: beside})

    def execute(self, battle: Battle, march: March, narrator: Narrator) -> Battle:
        battle = activate(battle, battle.units[self.unit])
        battle = reveal(battle, self.unit, narrator)
        battle = reveal(battle, self.companion, narrator)
        return replace(battle, march=march)

    def forecast(self, battle: Battle) -> Forecast:
        rider, measures = battle.unit(self.unit), measures_of(battle)
        pair = _pair(rider, battle.unit(self.companion, "companion"))
        route = declared_route(battle, rider, self)
        left = _move_left(battle, rider)
        return move_forecast(_cost(battle, pair, route), left, measures.legal_part(pair, route, left).line)

    @classmethod
    def suggestions(cls, battle: Battle, unit: Unit, at_length: bool) -> Iterable[tuple[Action, Text]]:
        if Skill.PAIRED_MOVE not in unit.fighter.skills or unit.markers.shots:
            return
        left = _move_left(battle, unit)
        for friend in battle.units_of(unit.side):
            if not _may_follow(battle, unit, friend):
                continue
            if battle.tape is not None:
                label = TOGETHER(move=MOVE(name=unit.name), companion=friend.name)
                yield cls(unit=unit.id, companion=friend.id, distance=left), label
                continue
            for path, label in suggest_paired_paths(battle, _pair(unit, friend), left, at_length):
                yield cls(unit=unit.id, companion=friend.id, path=path), TOGETHER(move=label, companion=friend.name)


def _pair(rider: Unit, companion: Unit) -> Party:
    return Party([rider, companion], avoids_zones=True)


def _may_follow(battle: Battle, rider: Unit, other: Unit) -> bool:
    if other.side != rider.side or other.fighter.is_mounted:
        return False
    return measures_of(battle).touches(rider, other) and may_activate(battle, other)


def _move_left(battle: Battle, rider: Unit) -> float:
    slowed = rider.fighter.move - SLOWER_BY - rider.markers.moved
    return max(0.0, min(move_left(battle, rider), slowed))


def _cost(battle: Battle, pair: Party, route: Route) -> float:
    """The pair pays for the harder of its two routes."""
    return max(own.cost for own in measures_of(battle).routes_of(pair.movers, route))


def _check_pair(battle: Battle, rider: Unit, companion: Unit) -> None:
    check_may_use(rider.fighter, Skill.PAIRED_MOVE, rider.id)
    if rider.fighter.troop is not Troop.CAVALRY:
        raise Refused(PAIRED_MOVE, f"{rider.name} is not a rider.", f"{rider.name} n’est pas un cavalier.", rider.id)
    if serves_an_engine(companion.fighter):
        raise Refused(ENGINE, "An engine cannot keep up.", "Une machine ne peut pas suivre.", companion.id)
    if not _may_follow(battle, rider, companion):
        raise Refused(
            COMPANION,
            f"{companion.name} must be a friend on foot who touches the rider and may still be activated.",
            f"{companion.name} doit être un ami à pied, au contact du cavalier et encore activable.",
            companion.id,
        )
    for mover in (rider, companion):
        if mover.markers.shots:
            raise Refused(COMPANION, f"{mover.name} has shot this turn.", f"{mover.name} a tiré ce tour.", mover.id)
