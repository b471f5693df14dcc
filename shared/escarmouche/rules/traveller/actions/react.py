"""A target's answer to an attack."""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from msgspec.structs import replace

from escarmouche.rules.core.command import Answer, Candidate, Forecast
from escarmouche.rules.core.errors import NotYourTurn
from escarmouche.rules.core.events import Narrator
from escarmouche.rules.core.shapes import OptionalId
from escarmouche.rules.traveller.combat.odds import resolution_against, resolution_at_point
from escarmouche.rules.traveller.combat.plan import Plan, check_attack
from escarmouche.rules.traveller.combat.reactions import LABELS, Reaction
from escarmouche.rules.traveller.combat.sequence import carry_out_attack, tell_reaction
from escarmouche.rules.traveller.state import Battle, Declaration
from escarmouche.rules.traveller.units.unit import Unit


class React(Answer[Battle], frozen=True, kw_only=True):
    operation: ClassVar[str] = "actions/react"
    kinds: ClassVar[tuple[str, ...]] = ("reaction",)
    unit: Annotated[OptionalId, "The unit that was asked."] = None
    reaction: Reaction

    def forecast(self, battle: Battle) -> Forecast:
        target, declared = self._with_answer(battle)
        if declared.point is not None:
            return Forecast.of(resolution_at_point(battle, declared))
        aimed_at = target.id if target.id in declared.targets else declared.targets[0]
        return Forecast.of(resolution_against(battle, declared, aimed_at))

    def check(self, battle: Battle) -> Plan:
        _, declared = self._with_answer(battle)
        return check_attack(battle, declared)

    def execute(self, battle: Battle, plan: Plan, narrator: Narrator) -> Battle:
        target, declared = self._with_answer(battle)
        tell_reaction(target, self.reaction, narrator)
        return carry_out_attack(replace(battle, pending=None), declared, plan, narrator)

    def _with_answer(self, battle: Battle) -> tuple[Unit, Declaration]:
        """Who was asked, and the attack with his answer in it."""
        asked = battle.pending.unit if battle.pending else None
        if not asked or not battle.declared or self.unit not in (None, asked):
            raise NotYourTurn("That unit has not been asked to react.", "Cette unité n’a pas à réagir.")
        return battle.units[asked], battle.declared.with_reaction(asked, self.reaction)

    @classmethod
    def candidates(cls, battle: Battle, side: str, unit: str | None) -> Iterable[Candidate]:
        if question := battle.pending:
            for reaction in question.reactions:
                yield Candidate(cls(unit=unit, reaction=reaction, pending_id=question.id), LABELS[reaction](), unit)
