"""Traveller as the referee sees it."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import asdict

from escarmouche.rules.core.battle import Fields, TableObject, Waiting
from escarmouche.rules.core.command import Command
from escarmouche.rules.core.events import Narrator
from escarmouche.rules.core.measures.pieces import Piece, object_piece
from escarmouche.rules.core.ruleset import Ruleset
from escarmouche.rules.core.tape import TableQuestion
from escarmouche.rules.core.text import Words
from escarmouche.rules.core.view import Viewer
from escarmouche.rules.traveller import rounds, versions, view  # noqa: F401  # Importing `versions` registers it.
from escarmouche.rules.traveller.actions.assign import Assign
from escarmouche.rules.traveller.actions.bypass import Bypass
from escarmouche.rules.traveller.actions.check import Task
from escarmouche.rules.traveller.actions.crew import Crew
from escarmouche.rules.traveller.actions.delay import Delay
from escarmouche.rules.traveller.actions.end_turn import EndTurn
from escarmouche.rules.traveller.actions.first_aid import FirstAid
from escarmouche.rules.traveller.actions.grapple import Grapple
from escarmouche.rules.traveller.actions.grapple_outcome import PickOutcome
from escarmouche.rules.traveller.actions.leadership import Lead
from escarmouche.rules.traveller.actions.melee import Melee
from escarmouche.rules.traveller.actions.minor import Minor
from escarmouche.rules.traveller.actions.ortillery import Ortillery
from escarmouche.rules.traveller.actions.psionics import Psionics
from escarmouche.rules.traveller.actions.react import React
from escarmouche.rules.traveller.bot.tactics import Tactics
from escarmouche.rules.traveller.combat.reactions import Reaction
from escarmouche.rules.traveller.content import SCENARIOS
from escarmouche.rules.traveller.events import Event
from escarmouche.rules.traveller.measures import measures_of
from escarmouche.rules.traveller.measures.interface import Measures
from escarmouche.rules.traveller.measures.subjects import subject_of
from escarmouche.rules.traveller.movement.move import Move
from escarmouche.rules.traveller.options import Options
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.rulings.call_check import CallCheck
from escarmouche.rules.traveller.rulings.damage import ApplyDamage
from escarmouche.rules.traveller.rulings.force_attack import ForceAttack
from escarmouche.rules.traveller.rulings.grant import GrantActions
from escarmouche.rules.traveller.rulings.smoke import LaySmoke
from escarmouche.rules.traveller.secrecy import without_traces
from escarmouche.rules.traveller.setup import build_battle
from escarmouche.rules.traveller.shooting.aim import TakeAim
from escarmouche.rules.traveller.shooting.attack import Shoot
from escarmouche.rules.traveller.shooting.blast import Blast
from escarmouche.rules.traveller.shooting.reload import Reload
from escarmouche.rules.traveller.state import Battle, GrappleOutcome, Question

# The rolls to which a condition can apply, by their `purpose`.
ROLL_KINDS = {
    "attack": Words("Attack", "Attaque"),
    "damage": Words("Damage", "Dégâts"),
    "grapple": Words("Grapple", "Lutte"),
    "check": Words("Other checks", "Autres tests"),
    "initiative": Words("Initiative", "Initiative"),
    "tactics": Words("Tactics", "Tactique"),
    "leadership": Words("Leadership", "Leadership"),
    "first_aid": Words("First aid", "Premiers soins"),
    "bypass": Words("Bypassing a lock", "Forcer une serrure"),
    "psionics": Words("Psionics", "Pouvoirs psioniques"),
    "zero_gravity": Words("Keeping one's footing", "Garder l’équilibre"),
    "ortillery": Words("Calling ortillery", "Appel d’ortillerie"),
    "surgery": Words("Surgery", "Chirurgie"),
    "natural_healing": Words("Natural healing", "Guérison naturelle"),
}


class Traveller(Ruleset[Battle]):
    id = "traveller"
    name = "Traveller"
    unit = "m"
    rules_version = 2
    plays_by_tape = True
    rulebook = BOOK
    roll_kinds = ROLL_KINDS
    weapon_roll_kinds = ("attack", "damage")
    referee_commands = (ApplyDamage, CallCheck, ForceAttack, GrantActions, LaySmoke)
    battle_type = Battle
    options_type = Options
    event_type = Event
    view_type = view.View
    scenarios = SCENARIOS
    tactics = Tactics()
    own_commands = (
        *(Shoot, Melee, React, TakeAim, Reload, Move, Minor),
        *(Lead, Assign, FirstAid, Bypass, Psionics, Crew, Ortillery, Task, EndTurn),
        *(Blast, Grapple, PickOutcome, Delay),
    )

    def build(self, body: Fields) -> Battle:
        return build_battle(body)

    def advance(self, battle: Battle, narrator: Narrator) -> Battle:
        return rounds.advance(battle, narrator)

    def next_to_play(self, battle: Battle) -> tuple[Waiting, ...]:
        return tuple([Waiting(unit.side, unit.id) for unit in battle.units.values() if unit.turn])

    def passes(self, battle: Battle, side: str) -> Iterator[Command[Battle]]:
        yield React(reaction=Reaction.NONE)
        yield Assign(units=())
        yield PickOutcome(outcome=GrappleOutcome.HOLD)
        for unit in battle.units_of(side):
            if unit.turn:
                yield EndTurn(unit=unit.id)

    def view_fields(self, battle: Battle, viewer: Viewer) -> dict[str, Any]:
        return view.view_fields(battle, viewer)

    def seen_by(self, battle: Battle, viewer: Viewer) -> Battle:
        return without_traces(super().seen_by(battle, viewer), battle)

    def as_pending(self, question: TableQuestion) -> Question:
        return Question(**asdict(super().as_pending(question)), subject=subject_of(question))

    def measures(self, battle: Battle) -> Measures:
        return measures_of(battle)

    def pieces(self, battle: Battle) -> list[Piece]:
        vehicles = [object_piece(vehicle, battle.options.vehicle_reach) for vehicle in battle.vehicles.values()]
        smoke = [
            object_piece(TableObject(id="smoke", kind="smoke", position=cloud.point), cloud.radius)
            for cloud in battle.smoke
            if cloud.point
        ]
        return [*smoke, *vehicles, *super().pieces(battle)]


TRAVELLER = Traveller()
