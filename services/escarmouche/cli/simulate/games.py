"""Playing the games, in this process or in several."""

import multiprocessing
import signal
import sys
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import islice
from typing import Any, NamedTuple

import click

from escarmouche.cli.processes import end_with_parent
from escarmouche.cli.simulate.plan import Plan
from escarmouche.play import bots, limits
from escarmouche.rules.core.battle import Battle, Status
from escarmouche.rules.core.command import Command
from escarmouche.rules.core.commands.lifecycle import Start
from escarmouche.rules.core.dice.sources import KeyedDice
from escarmouche.rules.core.events import Event
from escarmouche.rules.core.victory import is_last_turn

GAMES_IN_HAND = 2  # for each worker, so that it never waits for its next


ENDINGS = {
    "wiped_out": "with no enemy left standing",
    "early": "before the last turn, by a goal or a rout",
    "last_turn": "in the last turn",
    "out_of_commands": "for want of commands",
}


class Result(NamedTuple):
    winner: str | None
    turns: int


class DetailedResult(Result):
    """It is still a pair, since callers unpack it."""

    ending: str
    survivors: list[str]  # a vehicle survives only if it is itself standing
    felled_by: list[str]  # for each unit that an enemy put out of the fight, that enemy


def play(plan: Plan, number: int) -> Result:
    """The very game that the API's bots play with the seed `SEED:NUMBER`. One that runs out of commands is a draw."""
    with plan.battle.under_its_rules():  # Who is standing depends on the version too.
        return _play(plan, number)


def _play(plan: Plan, number: int) -> Result:
    ruleset, battle, seed = plan.ruleset, plan.battle, f"{plan.seed}:{number}"
    command: Command[Any] = Start()
    felled_by: list[str] = []
    for version in range(1, limits.COMMANDS_A_GAME + 1):
        before = battle
        battle, events = ruleset.apply(battle, command, KeyedDice(seed, version), version)
        felled_by += _fellers(before, battle, events)
        if battle.status is Status.FINISHED:
            break
        side = ruleset.waiting_for(battle)[0].side
        command = bots.choose(ruleset, battle, side, plan.policies[side], seed, version + 1).body
    standing = [unit for unit in battle.units.values() if unit.is_standing]
    result = DetailedResult(battle.winner, battle.turn)
    result.ending = _ending(battle, {unit.side for unit in standing})
    result.survivors, result.felled_by = [unit.id for unit in standing], felled_by
    return result


def _fellers(before: Battle[Any], after: Battle[Any], events: Sequence[Event]) -> Iterator[str]:
    """For each unit that fell, the enemy that an event last set against it. Nobody fells one who only runs away."""
    for unit in before.units.values():
        now = after.units.get(unit.id)
        if now is unit or not unit.is_standing or (now and now.is_standing):
            continue
        pairs = [(event.unit, event.target_unit) for event in events]
        others = [before.units.get(name or "") for pair in pairs if unit.id in pair for name in pair]
        if enemies := [other for other in others if other and other.side != unit.side]:
            yield enemies[-1].origin


def _ending(battle: Battle[Any], sides_standing: set[str]) -> str:
    if battle.status is not Status.FINISHED:
        return "out_of_commands"
    if len(sides_standing) < 2:
        return "wiped_out"
    return "last_turn" if is_last_turn(battle) else "early"


@contextmanager
def played(plan: Plan, games: int, workers: int) -> Iterator[Iterator[Result]]:
    """The results, in any order. Leaving early waits only for the games in hand."""
    numbers = range(1, games + 1)
    if min(workers, games) == 1:
        yield (play(plan, number) for number in numbers)
        return
    # A forked worker has nothing to import, but only Linux forks safely.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    try:
        with ProcessPoolExecutor(min(workers, games), context, _begin_work, (plan,)) as pool:
            yield _as_they_end(pool, numbers, GAMES_IN_HAND * workers)
    except BrokenProcessPool as error:
        raise click.ClickException("A worker was ended from outside, so there is no result.") from error


def _as_they_end(pool: ProcessPoolExecutor, numbers: Iterable[int], at_once: int) -> Iterator[Result]:
    """Few are handed out at a time, so none need be cancelled: cancelling as a worker dies hangs Python 3.11's pool."""
    to_play = iter(numbers)
    playing: set[Future[Result]] = set()
    while playing := playing | {pool.submit(_play_in_worker, each) for each in islice(to_play, at_once - len(playing))}:
        ended, playing = wait(playing, return_when=FIRST_COMPLETED)
        yield from (each.result() for each in ended)


_plan: Plan  # in a worker


def _begin_work(plan: Plan) -> None:
    global _plan
    _plan = plan
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    end_with_parent()


def _play_in_worker(number: int) -> Result:
    return play(_plan, number)
