"""`escarmouche simulate` on two cores and on one, start-up included."""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.results import Line, milliseconds, side_by_side

GAMES = 400


def _games_a_second(workers: int) -> float:
    command = f"-m escarmouche.cli simulate epic outriders --games {GAMES} --workers {workers} --json"
    run = partial(subprocess.run, [sys.executable, *command.split()], stdout=subprocess.DEVNULL, check=True)
    return 1000 * GAMES / milliseconds(run)


def cores(_: Path) -> Iterator[Line]:
    two, one = side_by_side(partial(_games_a_second, 2), partial(_games_a_second, 1), rounds=1)
    yield Line("`simulate` on two cores, against one", two, one, "games/s", 1.7)
