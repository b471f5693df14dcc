"""A measure with its baseline, and timing that is fair to both."""

import statistics
import time
from collections.abc import Callable
from typing import NamedTuple

ROUNDS = 5


class Line(NamedTuple):
    measure: str
    ours: float
    baseline: float
    unit: str
    target: float  # for ours ÷ baseline: the least for a rate, and the most for anything else

    @property
    def is_rate(self) -> bool:
        return self.unit.endswith("/s")

    @property
    def holds(self) -> bool:
        ratio = self.ours / self.baseline
        return ratio >= self.target if self.is_rate else ratio <= self.target

    def __str__(self) -> str:
        ours, baseline = (f"{value:,.{0 if value >= 100 else 2}f} {self.unit}" for value in (self.ours, self.baseline))
        target = f"{'≥' if self.is_rate else '≤'} {self.target:g}"
        cells = [
            self.measure,
            ours,
            baseline,
            f"{self.ours / self.baseline:.2f}",
            target,
            "yes" if self.holds else "NO",
        ]
        return f"| {' | '.join(cells)} |"


HEADING = "| Measure | Ours | Baseline | Ratio | Target | Holds |\n|---|---|---|---|---|---|"


def side_by_side(*measures: Callable[[], float], rounds: int = ROUNDS) -> list[float]:
    """The median of each. They take turns, after one turn to warm up, so that a machine's drift falls on all."""
    taken = [[measure() for measure in measures] for _ in range(rounds + 1)]
    return [statistics.median(column) for column in zip(*taken[1:], strict=True)]


def milliseconds(action: Callable[[], object], times: int = 1) -> float:
    start = time.perf_counter()
    for _ in range(times):
        action()
    return (time.perf_counter() - start) * 1000 / times
