"""Self-play at length, on the newest rules: `python -m tests.bots.long_run [--games N] [RULESET ...]`.

It fails if a game meets an error or stalls, or if any of a ruleset's commands is never played.
"""

import argparse
import copy
import random
import sys
import traceback
from collections import Counter
from contextlib import suppress

from escarmouche.cli.gateway import RULESETS
from escarmouche.play import bots, limits
from escarmouche.rules.core.battle import Status
from escarmouche.rules.core.commands.join import Join
from escarmouche.rules.core.commands.ready import Ready
from escarmouche.rules.core.dice.sources import KeyedDice
from escarmouche.rules.core.errors import Invalid, NotYourTurn, Refused
from escarmouche.rules.core.measures.facts import without_questions
from escarmouche.rules.core.view import Viewer
from tests.bots.referee import ruling
from tests.dbg import test_self_play as dbg
from tests.epic import test_self_play as epic
from tests.support.self_play import check_step, play_out
from tests.traveller import test_self_play as traveller

INVARIANTS = {"traveller": traveller.invariants, "dbg": dbg.check, "epic": epic.invariants}
KINDS = ("plain", "hidden", "refereed", "by tape")
WHOLE = 0.1  # the share of games that are not cut down
RULINGS = 0.15  # the share of a refereed game's commands that are not a bot's


def play_game(ruleset, number):
    """How often each command was played. The games go round the scenarios, and then round the kinds of game."""
    rounds, index = divmod(number, len(ruleset.scenarios))
    kind, seed = KINDS[rounds % len(KINDS)], f"long-run-{number}"
    luck = random.Random(seed)
    body = copy.deepcopy(ruleset.scenario_game(list(ruleset.scenarios)[index], ruleset.rules_version))
    body["rules_version"] = ruleset.rules_version
    if luck.random() >= WHOLE:
        _cut_down(body, luck)
    if kind != "plain":
        for unit in [unit for side in body["sides"] for unit in side["units"] if luck.random() < 0.3]:
            unit["visibility"] = "hidden"
    if kind in ("plain", "hidden"):
        return play_out(ruleset, body, seed, INVARIANTS[ruleset.id])[1]
    body |= {"ready_check": True, "measure_mode": "entered" if kind == "by tape" else "server"}
    return _play_refereed(ruleset, ruleset.set_up(body), seed, luck)


def _cut_down(body, luck):
    """Fewer units and turns make a game quicker, and bring it sooner to its last men and its last turn."""
    body["last_turn"] = luck.randint(3, body["last_turn"])
    for side in body["sides"]:
        side["units"] = luck.sample(side["units"], luck.randint(2, 4))


def _play_refereed(ruleset, battle, seed, luck):
    """A ruling may break what holds in a plain game, so only what holds in any game is checked."""
    opening = [Join(side=list(battle.sides)[-1]), *[Ready(side=side) for side in battle.sides]]
    played = Counter()
    for version in range(1, limits.COMMANDS_A_GAME):
        before, dice = battle, KeyedDice(seed, version)
        if not opening and luck.random() < RULINGS:
            command, events = ruling(ruleset, before, luck), None
            with suppress(Invalid, NotYourTurn, Refused):
                battle, events = ruleset.apply(before, command, dice, version)
            if events is None:
                continue
            _check_views(ruleset, battle)
        else:
            command = opening.pop(0) if opening else _next_command(ruleset, before, seed, version, luck)
            battle, events = ruleset.apply(before, command, dice, version)
        played[command.operation] += 1
        check_step(ruleset, before, battle, events, version)
        if battle.status is Status.FINISHED:
            return played
    raise AssertionError(f"{seed} never ends")


def _next_command(ruleset, battle, seed, version, luck):
    """By tape, the players give any answer that is offered, whether or not a real table could bear it out."""
    waiting = ruleset.waiting_for(battle)
    assert waiting, f"{seed} stalls at version {version}"
    if battle.table_question:
        return luck.choice(ruleset.choices(battle, Viewer(sees_all=True))).body
    return bots.choose(ruleset, battle, luck.choice(waiting).side, "random", seed, version).body


def _check_views(ruleset, battle):
    with battle.under_its_rules():
        for viewer in map(Viewer, battle.sides):
            assert ruleset.view_fields(without_questions(ruleset.seen_by(battle, viewer)), viewer)


def report(ruleset, numbers):
    """Prints the commands that were played, and returns whether all went well."""
    played, failed = Counter(), []
    for number in numbers:
        try:
            played += play_game(ruleset, number)
        except Exception:
            failed.append(number)
            print(f"{ruleset.id}, game {number}:", traceback.format_exc(), flush=True)
    unused = [operation for operation in ruleset.commands if not played[operation]]
    print(f"{ruleset.id}: {len(numbers)} games, {played.total()} commands, failed {failed}, unused {unused}")
    print(*[f"{count:>9}  {operation}" for operation, count in played.most_common()], sep="\n", flush=True)
    return not failed and not unused


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rulesets", nargs="*", default=list(INVARIANTS))
    parser.add_argument("--games", type=int, default=1_000, help="for each ruleset")
    parser.add_argument("--first", type=int, default=0, help="the first game's number, to play one again")
    asked = parser.parse_args()
    results = [report(RULESETS[name], range(asked.first, asked.first + asked.games)) for name in asked.rulesets]
    sys.exit(not all(results))
