"""The time of one request, in this process."""

import itertools
import statistics
import uuid
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.crowds import crowd
from benchmarks.function import Function, Game
from benchmarks.results import Line, milliseconds, side_by_side
from escarmouche.cli.gateway import RULESETS
from escarmouche.play.archive import SNAPSHOT_EVERY

SHORT_GAME, LONG_GAME = 50, 5_000
WALLS = 5_000


def _turns(function: Function, already: int) -> tuple[Game, Iterator[Callable[[], bytes]]]:
    """An endless fight in which each ends his turn, with that many commands played."""
    game = function.game("traveller", {"scenario": "boarding", "ending": "referee", "last_turn": None})
    view = function.json(f"{game.path}/start", {}, game.headers)["game"]
    commands = (
        function.prepared(
            f"{game.path}/actions/end-turn", {"unit": unit}, {**game.headers, "Idempotency-Key": str(uuid.uuid4())}
        )
        for unit in itertools.cycle(view["order"])
    )
    for command in itertools.islice(commands, already - 1):
        command()
    return game, commands


def long_game(folder: Path) -> Iterator[Line]:
    """The mean over one whole cycle of snapshots, since a cold command's cost depends on where in it it falls."""
    function = Function(folder)

    def timed(game: Game, commands: Iterator[Callable[[], bytes]], cold: bool) -> float:
        if cold:
            function.archive.forget(game.path.rpartition("/")[2])
        return milliseconds(next(commands))

    late = _turns(function, LONG_GAME)
    for state, target in [("warm", 1.2), ("cold", 2)]:
        cycles = []
        for _ in range(9):
            early = _turns(function, SHORT_GAME - SNAPSHOT_EVERY // 2)
            pairs = [[timed(*each, state == "cold") for each in (late, early)] for _ in range(SNAPSHOT_EVERY)]
            cycles.append([statistics.mean(column) for column in zip(*pairs, strict=True)])
        ours, baseline = map(statistics.median, zip(*cycles, strict=True))
        yield Line(
            f"Command {LONG_GAME:,} of a {state} game, against command {SHORT_GAME}", ours, baseline, "ms", target
        )


def walls(folder: Path) -> Iterator[Line]:
    function = Function(folder)

    def shooting(count: int) -> Callable[[], float]:
        body = crowd("traveller", 10, count)
        for side, initiative in zip(body["sides"], (9, 0), strict=True):
            side["reactions"] = "never"
            side["units"] = [unit | {"initiative": initiative} for unit in side["units"]]
        game = function.game("traveller", body)
        function.request(game, "start", {})()
        shot, undo = (
            function.request(game, "shooting/attack", {"unit": "a0", "target": "b0"}),
            function.request(game, "undo", {"to_version": 1}),
        )

        def timed() -> float:
            taken = milliseconds(shot)
            undo()
            return taken

        return timed

    ours, empty = side_by_side(shooting(WALLS), shooting(0), rounds=200)
    yield Line(f"A stored shot among {WALLS:,} walls, against none", ours, empty, "ms", 2)


def choices(folder: Path) -> Iterator[Line]:
    function = Function(folder)
    for name, ruleset in RULESETS.items():
        for scenario in ruleset.scenarios:
            commands, game = function.recorded(name, scenario), function.game(name, {"scenario": scenario})
            requests = [(function.request(game, "choices"), function.request(game, *command)) for command in commands]
            times = [list(map(milliseconds, pair)) for pair in requests]
            asking, playing = map(statistics.mean, zip(*times, strict=True))
            yield Line(f"`choices` in {scenario}, against a stored command", asking, playing, "ms", 10)
