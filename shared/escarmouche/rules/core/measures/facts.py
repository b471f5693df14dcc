"""Keeping the tape of a game on a real table: adding what the players say, and forgetting what no longer holds."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from escarmouche.rules.core.battle import Battle, BattleT
from escarmouche.rules.core.tape import Fact, Tape

FACTS_KEPT = 2_000  # from one command to the next; an older one is asked for again
FOR_ONE_COMMAND = "!"  # starts a word in the key of a fact that is forgotten when the command ends


def tape_of(battle: Battle[Any]) -> Tape:
    assert battle.tape is not None
    return battle.tape


def with_tape(battle: BattleT, **changes: Any) -> BattleT:
    return replace(battle, tape=replace(tape_of(battle), **changes))


def with_facts(battle: BattleT, facts: dict[str, Fact]) -> BattleT:
    return with_tape(battle, facts={**tape_of(battle).facts, **facts})


def with_move(battle: BattleT, unit: str, in_contact: Iterable[str] = ()) -> BattleT:
    """The unit is somewhere else: it touches those enemies and no others, and nothing more is known of it."""
    tape = tape_of(battle)
    contacts = [pair for pair in tape.contacts if unit not in pair]
    contacts += [(unit, other) for other in dict.fromkeys(in_contact)]
    moves = {**tape.moves, unit: tape.moves.get(unit, 0) + 1}
    return with_tape(battle, contacts=tuple(contacts), moves=moves)


def forget_stale_facts(battle: BattleT) -> BattleT:
    """After a command, drops the facts that were for it alone, and those about a unit that has moved or gone."""
    tape = tape_of(battle)
    current = {tape.whereabouts(unit) for unit in battle.units}
    command_is_over = battle.pending is None

    def holds(key: str) -> bool:
        words = key.split()
        about_units = [word for word in words if "@" in word]
        is_for_one_command = any(word.startswith(FOR_ONE_COMMAND) for word in words)
        return current.issuperset(about_units) and not (is_for_one_command and command_is_over)

    facts = [(key, fact) for key, fact in tape.facts.items() if holds(key)]
    contacts = tuple([pair for pair in tape.contacts if all(name in battle.units for name in pair)])
    return with_tape(battle, facts=dict(facts[-FACTS_KEPT:]), contacts=contacts)


def without_questions(battle: BattleT) -> BattleT:
    """For a view, a forecast or a suggestion, none of which may stop to ask."""
    return battle if battle.tape is None else with_tape(battle, may_ask=False)
