"""Moving: what stands in the way, and the free attacks that a move invites."""

import math
from typing import Annotated, ClassVar

from msgspec.structs import replace

from escarmouche.rules.core.command import Forecast
from escarmouche.rules.core.dice.rolls import modifier
from escarmouche.rules.core.errors import Invalid, Refused
from escarmouche.rules.core.events import Narrator
from escarmouche.rules.core.lengths import TOLERANCE, Point
from escarmouche.rules.core.measures import Route
from escarmouche.rules.core.measures.interface import DifficultDistance, InContact, MoveDistance
from escarmouche.rules.core.movement import check_cost, move_forecast
from escarmouche.rules.core.secrecy import reveal
from escarmouche.rules.core.shapes import PATH_LIMIT
from escarmouche.rules.traveller.action import Action, Suggestions
from escarmouche.rules.traveller.actions.melee_roll import melee_strike
from escarmouche.rules.traveller.bot.moves import suggested_paths
from escarmouche.rules.traveller.combat.casualties import resolve_strike
from escarmouche.rules.traveller.events import Moved
from escarmouche.rules.traveller.measures import measures_of
from escarmouche.rules.traveller.movement.allowance import FREE_ATTACK_DM, MOVE, move_left, stance_cost
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.state import Battle
from escarmouche.rules.traveller.turns import circumstances_of, spend_actions, turn_of, use_leadership
from escarmouche.rules.traveller.units.arms import best_melee_weapon
from escarmouche.rules.traveller.units.unit import Turn, Unit

BOOK.reading(
    "move.allowance",
    "The half and the quarter multiply. Movement that an action paid for may be used later in the same turn.",
    "La moitié et le quart se multiplient. Le mouvement payé par une action reste disponible pendant tout le tour.",
)
BLOCKED = BOOK.reading(
    "move.blocked",
    "A base is `base_diameter` across. Walls, shut doors, impassable ground, conscious enemies and the table's edge "
    "stop it. It passes through friends, but ends on nobody who is conscious.",
    "Un socle mesure `base_diameter`. Les murs, les portes fermées, le terrain infranchissable, les ennemis conscients "
    "et le bord de table l’arrêtent. Il traverse les amis, mais ne s’arrête sur personne de conscient.",
)
BOOK.reading(
    "move.free_attack",
    "Closing with an enemy is safe: he strikes when a move starts within his reach or leaves it, once a turn, with his "
    "best ready weapon, and with no reaction.",
    "Approcher un ennemi est sans risque : il frappe quand un mouvement commence à sa portée ou en sort, une fois par "
    "tour, avec sa meilleure arme prête, et sans réaction possible.",
)

FREE_ATTACK = BOOK.phrase("label.free_attack", "Target moving past", "Cible en mouvement au contact")
MOVES = BOOK.phrase("moves", "{name} moves {distance} m.", "{name} parcourt {distance} m.")
MOVE_BY_TAPE = BOOK.phrase("choice.move", "Move", "Se déplacer")


class Move(Action, frozen=True, kw_only=True):
    operation: ClassVar[str] = "movement/move"
    path: Annotated[tuple[Point, ...], PATH_LIMIT, "The points to pass through, without the start."] = ()
    distance: MoveDistance = None
    difficult_distance: DifficultDistance = None
    in_contact: Annotated[InContact, "With entered measures: the enemies within 2 m at the end of the move."] = ()
    passes: Annotated[
        InContact, "With entered measures: the enemies that he comes within 2 m of and leaves behind, in that order."
    ] = ()

    def _route(self, battle: Battle, unit: Unit) -> Route:
        measures = measures_of(battle)
        route = measures.with_passes(unit, measures.route_of(unit, self), self.passes)
        if not self.path and self.distance is None:
            raise Invalid("path" if battle.tape is None else "distance", "Needed for a move.")
        return route

    def check(self, battle: Battle) -> Route:
        unit = battle.units[self.unit]
        known = battle.known_to(unit.side)
        route = self._route(known, unit)
        if not route.cost:
            raise Refused(MOVE, "That path goes nowhere.", "Ce trajet ne mène nulle part.", unit.id)
        check_cost(MOVE, unit, route.cost, move_left(unit, turn_of(unit)), "m")
        if obstacle := measures_of(known).obstacle(unit, route):
            raise Refused(BLOCKED, obstacle.en, obstacle.fr, unit.id)
        return route

    def execute(self, battle: Battle, route: Route, narrator: Narrator) -> Battle:
        unit = battle.units[self.unit]
        known = battle.known_to(unit.side)
        route, hidden_met = measures_of(battle).stop_at_hidden(unit, route)
        battle = _pay(battle, unit, route.cost)
        for enemy, so_far in measures_of(known).breaks_from(unit, route, free_attackers(known, unit)):
            if not battle.units[enemy].is_active:  # An earlier blow's blast has felled him.
                continue
            battle = measures_of(battle).move(unit, so_far)
            battle = _resolve_free_attack(battle, battle.units[enemy], battle.units[unit.id], narrator)
            if battle.units[unit.id].condition is not unit.condition:  # He drops where he is struck.
                route = measures_of(battle).measure_fall(unit, so_far)
                hidden_met = []
                break
        tell_move(unit, route, narrator)
        for enemy in hidden_met:
            battle = reveal(battle, enemy, narrator)
        battle = measures_of(battle).move(unit, route)
        return battle.with_unit(unit.id, moved=unit.moved + route.length)

    def forecast(self, battle: Battle) -> Forecast:
        unit = battle.unit(self.unit)
        route = self._route(battle, unit)
        left = move_left(unit, unit.turn or Turn())
        return move_forecast(route.cost, left, measures_of(battle).legal_part(unit, route, left).line)

    @classmethod
    def suggestions(cls, battle: Battle, unit: Unit, at_length: bool) -> Suggestions:
        if battle.tape is not None:
            yield cls(unit=unit.id, distance=move_left(unit, turn_of(unit))), MOVE_BY_TAPE()
            return
        for path, label in suggested_paths(battle, unit):
            yield cls(unit=unit.id, path=path), label


def tell_move(unit: Unit, route: Route, narrator: Narrator) -> None:
    summary = MOVES(name=unit.name, distance=round(route.length, 1))
    entered = None if route.drawn_start else route.length  # On a map, the path tells the distance.
    narrator.tell(
        Moved(summary=summary, unit=unit.id, point=route.drawn_start, path=route.drawn_path, distance=entered)
    )


def free_attackers(battle: Battle, mover: Unit) -> list[Unit]:
    """The enemies who would strike if the mover gave them the chance."""
    if mover.is_hidden:
        return []
    have_struck = turn_of(mover).struck_by
    able = [enemy for enemy in battle.enemies_of(mover) if enemy.is_active and not battle.grappling_with(enemy.id)]
    return [enemy for enemy in able if enemy.id not in have_struck]


def _pay(battle: Battle, unit: Unit, cost: float) -> Battle:
    """Use what earlier actions paid for, then as few more actions as will do. Moving gives up a crew position."""
    turn = turn_of(unit)
    pace = unit.character.move
    unpaid = (cost - TOLERANCE) * stance_cost(unit) - turn.stride
    actions = 0
    if unpaid > 0 and pace:
        actions = min(turn.actions_left, math.ceil(unpaid / pace))
    stride = max(0.0, turn.stride + actions * pace - cost * stance_cost(unit))
    battle = battle.with_unit(unit.id, turn=replace(turn, stride=stride), crewing=None)
    return spend_actions(battle, unit.id, actions)


def _resolve_free_attack(battle: Battle, enemy: Unit, mover: Unit, narrator: Narrator) -> Battle:
    bonus = modifier(MOVE, FREE_ATTACK_DM, FREE_ATTACK())
    circumstances = circumstances_of(enemy, target=mover.id).with_modifiers((bonus,))
    strike = melee_strike(enemy.character, best_melee_weapon(battle, enemy), mover.character, circumstances)
    turn = turn_of(mover)
    battle = battle.with_unit(mover.id, turn=replace(turn, struck_by=(*turn.struck_by, enemy.id)))
    battle = use_leadership(battle, enemy.id).with_unit(enemy.id, aim=None)
    return resolve_strike(battle, strike, narrator, free=True)
