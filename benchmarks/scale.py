"""Ten times the usual game, in one respect at a time."""

import tracemalloc
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import msgspec

from benchmarks.crowds import crowd
from benchmarks.function import Function
from benchmarks.results import Line, milliseconds, side_by_side
from escarmouche.cli.gateway import RULESETS

USUAL = {"units": 20, "walls": 100, "commands": 40}


def _played(function: Function, ruleset: str, units: int, walls: int, commands: int) -> None:
    """Make a game, and have the random bot play it."""
    game = function.game(ruleset, crowd(ruleset, units, walls))
    reply = function.request(game, "start", {})()
    for _ in range(commands):
        side = msgspec.json.decode(reply)["game"]["waiting_for"][0]["side"]
        reply = function.request(game, "bot", {"side": side})()


def _peak_megabytes(function: Function, ruleset: str, **size: int) -> float:
    tracemalloc.start()
    _played(function, ruleset, **size)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def scale(folder: Path) -> Iterator[Line]:
    function = Function(folder)
    sizes = [USUAL, *[USUAL | {name: 10 * usual} for name, usual in USUAL.items()]]
    for ruleset in RULESETS:
        games = [partial(milliseconds, partial(_played, function, ruleset, **size)) for size in sizes]
        times, peaks = side_by_side(*games, rounds=3), [_peak_megabytes(function, ruleset, **size) for size in sizes]
        for what, (usual, *larger), unit in [("time", times, "ms"), ("memory", peaks, "MB")]:
            for name, taken in zip(USUAL, larger, strict=True):
                yield Line(f"Ten times the {name} ({ruleset}): {what}", taken, usual, unit, 10)
