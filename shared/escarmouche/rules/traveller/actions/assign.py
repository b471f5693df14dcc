"""Placing the bonuses or penalties that a Leadership check gives."""

import itertools
from collections.abc import Iterable, Sequence
from typing import Annotated, ClassVar, Literal

from msgspec.structs import replace

from escarmouche.rules.core.battle import StandingOrder
from escarmouche.rules.core.command import Answer, Candidate
from escarmouche.rules.core.errors import Refused
from escarmouche.rules.core.events import Narrator
from escarmouche.rules.core.shapes import Id, Length
from escarmouche.rules.traveller.events import Event
from escarmouche.rules.traveller.measures import measures_of
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.state import Battle, Question
from escarmouche.rules.traveller.turns import LEADERSHIP
from escarmouche.rules.traveller.units.unit import LeadershipDM, Unit

COMMUNICATION = BOOK.house(
    "leadership.communication",
    "Two characters can communicate if both have `comms`, or within `voice_range`.",
    "Deux personnages peuvent communiquer s’ils ont tous deux `comms`, ou à moins de `voice_range`.",
)
PLACED = {
    "bonuses": BOOK.phrase("bonuses_placed", "Bonuses given: {count}.", "Bonus donnés : {count}."),
    "penalties": BOOK.phrase("penalties_placed", "Penalties placed: {count}.", "Malus placés : {count}."),
}
SPREAD = BOOK.phrase("choice.spread", "Share them out", "Les répartir")
ALL_ON = BOOK.phrase("choice.all_on", "All on {name}", "Tous sur {name}")
PLACE_NONE = BOOK.phrase("choice.place_none", "Place none", "N’en placer aucun")


class Placed(Event, frozen=True, kw_only=True):
    type: Literal["bonuses", "penalties"]
    side: str
    units: tuple[str, ...]


class Assign(Answer[Battle], frozen=True, kw_only=True):
    operation: ClassVar[str] = "actions/assign"
    kinds: ClassVar[tuple[str, ...]] = tuple(PLACED)
    units: Annotated[tuple[Id, ...], Length(3_000), "One id for each bonus or penalty placed. An id may repeat."]

    def units_in(self, battle: Battle) -> list[str]:
        """Bonuses are for the leader's player to give. Penalties are anybody's on the other side."""
        question = battle.pending
        return [question.leader] if question and question.leader and question.kind == "bonuses" else []

    def check(self, battle: Battle) -> Question:
        question = battle.pending
        assert question is not None  # check_timing has seen to it
        if len(self.units) > (question.count or 0):
            raise Refused(
                LEADERSHIP, f"There are only {question.count} to place.", f"Il n’y en a que {question.count} à placer."
            )
        for index, name in enumerate(self.units):
            unit = battle.unit(name, f"units.{index}")
            if name not in question.units:
                comrade = unit.side == question.side and name != question.leader and unit.is_standing
                rule = COMMUNICATION if comrade and question.kind == "bonuses" else LEADERSHIP
                raise Refused(rule, f"{unit.name} cannot be given one.", f"{unit.name} ne peut pas en recevoir.", name)
        return question

    def execute(self, battle: Battle, question: Question, narrator: Narrator) -> Battle:
        return _place(battle, question, self.units, narrator)

    @classmethod
    def candidates(cls, battle: Battle, side: str, unit: str | None) -> Iterable[Candidate]:
        question = battle.pending
        if question is None or question.kind not in PLACED:
            return
        placings = {_share_out(question): SPREAD(), (): PLACE_NONE()}
        for name in question.units:
            all_on_him = (name,) * (question.count or 0)
            placings[all_on_him] = ALL_ON(name=battle.units[name].name)
        for units, label in placings.items():
            yield Candidate(cls(units=units, pending_id=question.id), label)


def review_placing(battle: Battle, narrator: Narrator) -> Battle:
    """Bring an open question up to date: who may be picked, and whether anybody need still be asked."""
    question = battle.pending
    if question is None or question.kind not in PLACED:
        return battle
    leader = battle.units.get(question.leader or "")
    are_bonuses = question.kind == "bonuses"
    if leader is None or battle.sides[question.side].conceded:
        return replace(battle, pending=None)
    if are_bonuses != (leader.side == question.side):  # The leader has changed sides.
        return replace(battle, pending=None)
    members = [unit for unit in battle.known_to(question.side).units_of(leader.side) if unit.is_standing]
    # All can see that a question is asked. With anybody hidden it always is, or it would tell who is in earshot.
    must_ask = are_bonuses and len(members) > 1 and any(unit.is_hidden for unit in members)
    if are_bonuses:
        members = within_call(battle, leader, [unit for unit in members if unit is not leader])
    question = replace(question, units=tuple([unit.id for unit in members]))
    order = StandingOrder.ASK if are_bonuses else battle.sides[question.side].reactions
    if (members or must_ask) and order is StandingOrder.ASK:
        return replace(battle, pending=question)
    units = _share_out(question) if order is StandingOrder.AUTO else ()
    return _place(battle, question, units, narrator)


def within_call(battle: Battle, leader: Unit, comrades: list[Unit]) -> list[Unit]:
    """Those with whom the leader can communicate."""
    by_voice = [unit for unit in comrades if not (leader.character.comms and unit.character.comms)]
    if not by_voice:
        return comrades
    in_earshot = measures_of(battle).near(leader, battle.options.voice_range, by_voice)
    too_far = {unit.id for unit in by_voice} - {unit.id for unit in in_earshot}
    return [unit for unit in comrades if unit.id not in too_far]


def _share_out(question: Question) -> tuple[str, ...]:
    return tuple(itertools.islice(itertools.cycle(question.units), question.count))


def _place(battle: Battle, question: Question, units: Sequence[str], narrator: Narrator) -> Battle:
    value = 1 if question.kind == "bonuses" else -1
    dm = LeadershipDM(value, until=battle.turn + battle.options.leadership_rounds)
    for unit in units:
        battle = battle.with_unit(unit, leadership=(*battle.units[unit].leadership, dm))
    narrator.tell(_event_of(question, [name for name in units if not battle.units[name].is_hidden]))
    if hidden := [name for name in units if battle.units[name].is_hidden]:
        narrator.tell(replace(_event_of(question, hidden), audience=(question.side,)))
    return replace(battle, pending=None)


def _event_of(question: Question, units: Sequence[str]) -> Placed:
    summary = PLACED[question.kind](count=len(units))
    kind: Literal["bonuses", "penalties"] = "bonuses" if question.kind == "bonuses" else "penalties"
    return Placed(type=kind, summary=summary, side=question.side, units=tuple(units))
