"""Playing a command in a game with entered measures, where a rule may stop to ask about the table.

The rule is not suspended. What it has rolled and told so far goes into the log, the battle stays as it was, and the
answer plays the command again from its start with those same dice. So no rule need know that it can be interrupted.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol

import msgspec
from msgspec.structs import replace

from escarmouche.rules.core.battle import Battle, Status, Visibility, Waiting
from escarmouche.rules.core.command import Answer, Command
from escarmouche.rules.core.commands.answer import AnswerQuestion
from escarmouche.rules.core.commands.lifecycle import Concede
from escarmouche.rules.core.dice.rolls import Throw
from escarmouche.rules.core.dice.sources import EnteredDice, RolledDice
from escarmouche.rules.core.errors import RulesError
from escarmouche.rules.core.events import Event, Narrator, always
from escarmouche.rules.core.measures.entered import MustAsk
from escarmouche.rules.core.measures.facts import forget_stale_facts, tape_of, with_tape
from escarmouche.rules.core.secrecy import Revealed
from escarmouche.rules.core.tape import REFEREE, Held, TableQuestion
from escarmouche.rules.core.text import Phrase

Step = Callable[[Battle[Any], Narrator], Battle[Any]]

REFEREE_IS_ASKED = Phrase("referee_is_asked", "The referee looks at the table.", "L’arbitre examine la table.")
CALLED_OFF = Phrase(
    "command_called_off",
    "With that answer, the command cannot be played.",
    "Avec cette réponse, c’est impossible.",
)


class Asked(Event, frozen=True, kw_only=True):
    type: Literal["asked"] = always("asked")
    side: str | None = None


class CalledOff(Event, frozen=True, kw_only=True):
    type: Literal["called_off"] = always("called_off")


class Rules(Protocol):
    """The part of a `Ruleset` that is needed here."""

    @property
    def commands(self) -> Mapping[str, type[Command[Any]]]: ...
    def follow_command(self, battle: Any, narrator: Narrator) -> Any: ...
    def next_to_play(self, battle: Any) -> tuple[Waiting, ...]: ...
    def objection(self, battle: Any, command: Command[Any]) -> RulesError | None: ...


class Progress(NamedTuple):
    """A command that waits leaves `battle` as it was, though it may have told the log that a unit is revealed."""

    battle: Battle[Any]
    shown: Battle[Any]  # with those units revealed, to decide who may read each event


class _ReplayedDice(RolledDice):
    """Gives the faces that are in the log already, and then new ones. Only the new ones go in `rolls`."""

    def __init__(self, faces: Sequence[int], new: RolledDice) -> None:
        super().__init__()
        self._old, self._new = EnteredDice(faces), new

    def faces(self, throw: Throw) -> tuple[int, ...]:
        return self._new.faces(throw)

    def roll(self, throw: Throw) -> int:
        if self._old.unused:
            return self._old.roll(throw)
        total = self._new.roll(throw)
        self.rolls.append(self._new.rolls[-1])
        return total


def play_by_tape(rules: Rules, battle: Battle[Any], command: Command[Any], narrator: Narrator) -> Progress:
    held = tape_of(battle).held
    if held is None:
        return _play_or_ask(battle, command, rules.follow_command, narrator, _acting_side(rules, battle, command))
    after = command.play(battle, narrator)
    if after.status is Status.FINISHED:
        after = with_tape(after, held=None)
    if not isinstance(command, AnswerQuestion):
        return Progress(after, after)
    resumed = None
    if held.operation:
        resumed = msgspec.json.decode(held.body, type=rules.commands[held.operation])
        if rules.objection(after, resumed):  # The question came from its `check`, and the answer makes it illegal.
            narrator.tell(CalledOff(summary=CALLED_OFF()))
            return Progress(after, after)
    return _play_or_ask(after, resumed, rules.follow_command, narrator, held.side, held)


def _acting_side(rules: Rules, battle: Battle[Any], command: Command[Any]) -> str:
    """The side that answers the questions. One that only reacts, or that concedes, is not the one that acts."""
    giving = command.side_in(battle)
    to_play = [each.side for each in rules.next_to_play(battle)] if battle.status is Status.ACTIVE else []
    able = [side.id for side in battle.sides.values() if not side.conceded]
    if isinstance(command, Concede):
        able = [side for side in able if side != giving]
    preferred = to_play if isinstance(command, Answer) else [giving, *to_play]
    for side in [*preferred, *able]:
        if side and side in able:
            return side
    return REFEREE


def _play_or_ask(
    battle: Battle[Any],
    command: Command[Any] | None,
    advance: Step,
    narrator: Narrator,
    side: str,
    held: Held | None = None,
) -> Progress:
    """The command, then what follows it, as far as the first question. `held` is how far an earlier try got."""
    if command is not None:
        progress = _play_step(battle, command.play, command, narrator, side, held)
        if progress.battle.table_question:
            return progress
        battle, held = progress.battle, None
    if battle.status is Status.ACTIVE:
        progress = _play_step(battle, advance, None, narrator, side, held)
        if progress.battle.table_question:
            return progress
        battle = progress.battle
    battle = forget_stale_facts(battle)
    return Progress(battle, battle)


def _play_step(
    battle: Battle[Any], step: Step, command: Command[Any] | None, narrator: Narrator, side: str, held: Held | None
) -> Progress:
    """Plays one step from its start. If it meets a question, the battle stays as it was and holds the question."""
    old_faces = held.faces if held else ()
    old_events = held.events_told if held else 0
    replay = Narrator(_ReplayedDice(old_faces, narrator.dice), narrator.version)
    try:
        after = step(battle, replay)
    except MustAsk as asking:
        events_told = len(replay.events)
        question = _ask(asking, side, replay)
        new_faces = [face for roll in replay.dice.rolls for face in roll.faces]
        held = Held(question=question, side=side, faces=(*old_faces, *new_faces), events_told=events_told)
        if command is not None:
            held = replace(held, operation=command.operation, body=msgspec.json.encode(command).decode())
        after = with_tape(battle, held=held)
    narrator.events += replay.events[old_events:]
    revealed = [event.unit for event in replay.events if isinstance(event, Revealed) and event.unit in after.units]
    shown = after.with_units(*[replace(after.units[name], visibility=Visibility.OPEN) for name in revealed])
    return Progress(after, shown)


def _ask(asking: MustAsk, side: str, narrator: Narrator) -> TableQuestion:
    """Its event carries the rolls that are not in the log yet, since the question may hint at how they fell."""
    if asking.is_secret:
        narrator.tell(Asked(summary=REFEREE_IS_ASKED()))
    else:
        narrator.tell(Asked(summary=asking.prompt, side=side))
    return TableQuestion(
        id=narrator.question_id(),
        side=REFEREE if asking.is_secret else side,
        asks=asking.asks,
        prompt=asking.prompt.stored(),
        among=tuple(asking.among),
        facts=tuple(asking.facts),
    )
