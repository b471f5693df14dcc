"""Epic Escarmouches as the referee sees it."""

from collections.abc import Iterator
from typing import Any

from escarmouche.rules.core.battle import Fields, Waiting
from escarmouche.rules.core.command import Command
from escarmouche.rules.core.events import Narrator
from escarmouche.rules.core.measures.pieces import Piece, object_piece
from escarmouche.rules.core.ruleset import Ruleset
from escarmouche.rules.core.text import Words
from escarmouche.rules.core.view import Viewer
from escarmouche.rules.epic import setup, turns, versions, victory, view  # noqa: F401  # Importing `versions` registers it.
from escarmouche.rules.epic.actions.orders import FormationOrder, GiveOrders
from escarmouche.rules.epic.bot.tactics import Tactics
from escarmouche.rules.epic.content import SCENARIO_CHANGES, SCENARIOS
from escarmouche.rules.epic.events import Event
from escarmouche.rules.epic.measures import Measures, measures_of
from escarmouche.rules.epic.movement.move import Move
from escarmouche.rules.epic.options import Options
from escarmouche.rules.epic.rulebook import BOOK
from escarmouche.rules.epic.rulings.call_check import CallCheck
from escarmouche.rules.epic.rulings.damage import ApplyDamage
from escarmouche.rules.epic.rulings.force_attack import ForceAttack
from escarmouche.rules.epic.rulings.grant import GrantActions
from escarmouche.rules.epic.secrecy import without_secrets
from escarmouche.rules.epic.shooting.fire import Fire
from escarmouche.rules.epic.shooting.overwatch import Overwatch
from escarmouche.rules.epic.state import Battle
from escarmouche.rules.epic.units.orders import Order

# The rolls to which a condition can apply, by their `purpose`.
ROLL_KINDS = {
    "hit": Words("To hit", "Pour toucher"),
    "save": Words("Save", "Sauvegarde"),
    "attack": Words("Close combat, attacking", "Corps à corps, en attaque"),
    "defence": Words("Close combat, defending", "Corps à corps, en défense"),
    "morale": Words("Morale", "Moral"),
    "survival": Words("Crew survival", "Survie de l’équipage"),
}


class Epic(Ruleset[Battle]):
    id = "epic"
    name = "Epic Escarmouches"
    unit = "cm"
    rules_version = 2
    plays_by_tape = True
    rulebook = BOOK
    roll_kinds = ROLL_KINDS
    weapon_roll_kinds = ("hit", "save")
    referee_commands = (ApplyDamage, CallCheck, ForceAttack, GrantActions)
    battle_type = Battle
    options_type = Options
    event_type = Event
    view_type = view.View
    scenarios = SCENARIOS
    scenario_changes = SCENARIO_CHANGES
    tactics = Tactics()
    own_commands = (*turns.COMMANDS, Overwatch)

    def build(self, body: Fields) -> Battle:
        return setup.build(body)

    def advance(self, battle: Battle, narrator: Narrator) -> Battle:
        return turns.advance(battle, narrator)

    def next_to_play(self, battle: Battle) -> tuple[Waiting, ...]:
        return tuple([Waiting(side) for side in battle.to_play])

    def seen_by(self, battle: Battle, viewer: Viewer) -> Battle:
        return battle if viewer.sees_all else without_secrets(super().seen_by(battle, viewer), viewer)

    def passes(self, battle: Battle, side: str) -> Iterator[Command[Battle]]:
        """Advance commits a formation to nothing. A retreat, a close combat or a morale test cannot be declined."""
        if battle.pending:
            yield Overwatch(shots=())
        if due := GiveOrders.formations_due(battle, side):
            yield GiveOrders(side=side, orders=tuple([FormationOrder(name, Order.ADVANCE) for name in due]))
        for name in Move.formations_due(battle, side):
            yield Move(formation=name, moves=())
        for name in Fire.formations_due(battle, side):
            yield Fire(formation=name, shots=())

    def view_fields(self, battle: Battle, viewer: Viewer) -> dict[str, Any]:
        return view.view_fields(battle, viewer)

    def measures(self, battle: Battle) -> Measures[Battle]:
        return measures_of(battle)

    def pieces(self, battle: Battle) -> list[Piece]:
        objectives = [object_piece(each, victory.objective_radius(battle, each)) for each in battle.objectives]
        return [*objectives, *super().pieces(battle)]


EPIC = Epic()
