"""De Bello Gallico as the referee sees it."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import asdict

from escarmouche.rules.core.battle import Fields, Waiting
from escarmouche.rules.core.command import Command
from escarmouche.rules.core.events import Narrator
from escarmouche.rules.core.measures.pieces import Piece, object_piece
from escarmouche.rules.core.ruleset import Ruleset
from escarmouche.rules.core.tape import NOWHERE, TableQuestion
from escarmouche.rules.core.text import Words
from escarmouche.rules.core.view import Viewer
from escarmouche.rules.dbg import setup, turns, versions, view  # noqa: F401  (`versions` registers itself)
from escarmouche.rules.dbg.actions.end_activation import EndActivation
from escarmouche.rules.dbg.actions.interact import Interact
from escarmouche.rules.dbg.actions.manoeuvre import OrderManoeuvre
from escarmouche.rules.dbg.actions.melee import Fight
from escarmouche.rules.dbg.actions.spot import Spot
from escarmouche.rules.dbg.bot.tactics import Tactics
from escarmouche.rules.dbg.content import SCENARIO_CHANGES, SCENARIOS
from escarmouche.rules.dbg.events import Event
from escarmouche.rules.dbg.measures import measures_of
from escarmouche.rules.dbg.measures.interface import Measures
from escarmouche.rules.dbg.morale.rally import Rally
from escarmouche.rules.dbg.movement.move import Move
from escarmouche.rules.dbg.movement.paired_move import PairedMove
from escarmouche.rules.dbg.options import Options
from escarmouche.rules.dbg.rulebook import BOOK
from escarmouche.rules.dbg.rulings.call_check import CallCheck
from escarmouche.rules.dbg.rulings.damage import ApplyDamage
from escarmouche.rules.dbg.rulings.force_attack import ForceAttack
from escarmouche.rules.dbg.rulings.grant import GrantActions
from escarmouche.rules.dbg.secrecy import without_secrets
from escarmouche.rules.dbg.shooting.defensive_fire import DefensiveFire
from escarmouche.rules.dbg.shooting.shot import Shoot
from escarmouche.rules.dbg.state import Battle, Question
from escarmouche.rules.dbg.units.unit import UnitStatus

CHEST_RADIUS = 0.75  # in pictures: to the rules a chest is a point

# The rolls to which a condition can apply, by their `purpose`.
ROLL_KINDS = {
    "hit": Words("To hit", "Jet de tir"),
    "wound": Words("To wound", "Jet de blessure"),
    "melee": Words("Melee", "Mêlée"),
    "morale": Words("Morale", "Moral"),
    "manoeuvre": Words("Manoeuvre", "Manœuvre"),
    "spot": Words("Spotting", "Repérage"),
}


class DeBelloGallico(Ruleset[Battle]):
    id = "dbg"
    name = "De Bello Gallico"
    unit = "cm"
    rules_version = 2
    plays_by_tape = True
    rulebook = BOOK
    roll_kinds = ROLL_KINDS
    weapon_roll_kinds = ("hit", "wound", "melee")
    referee_commands = (ApplyDamage, CallCheck, ForceAttack, GrantActions)
    battle_type = Battle
    options_type = Options
    event_type = Event
    view_type = view.View
    scenarios = SCENARIOS
    scenario_changes = SCENARIO_CHANGES
    tactics = Tactics()
    own_commands = (Move, PairedMove, Shoot, DefensiveFire, OrderManoeuvre, Interact, Spot, EndActivation, Fight, Rally)

    def build(self, body: Fields) -> Battle:
        return setup.build(body)

    def advance(self, battle: Battle, narrator: Narrator) -> Battle:
        return turns.advance(battle, narrator)

    def next_to_play(self, battle: Battle) -> tuple[Waiting, ...]:
        return (Waiting(battle.to_play, battle.active),) if battle.to_play else ()

    def seen_by(self, battle: Battle, viewer: Viewer) -> Battle:
        return without_secrets(battle, viewer)

    def passes(self, battle: Battle, side: str) -> Iterator[Command[Battle]]:
        """A melee or a rally cannot be declined."""
        if battle.pending:
            yield DefensiveFire(shots=())
            return
        for unit in battle.units_of(side):
            yield EndActivation(unit=unit.id)

    def view_fields(self, battle: Battle, viewer: Viewer) -> dict[str, Any]:
        return view.view_fields(battle, viewer)

    def measures(self, battle: Battle) -> Measures:
        return measures_of(battle)

    def as_pending(self, question: TableQuestion) -> Question:
        """`mover`, `origin` and `path` mean nothing here, but a released client requires them."""
        return Question(**asdict(super().as_pending(question)), mover="", origin=NOWHERE, path=())

    def pieces(self, battle: Battle) -> list[Piece]:
        fighters = [piece for piece in super().pieces(battle) if battle.units[piece.id].status is not UnitStatus.FLED]
        chests = [object_piece(chest, CHEST_RADIUS) for chest in battle.objects.values()]
        return [*fighters, *chests]


DBG = DeBelloGallico()
