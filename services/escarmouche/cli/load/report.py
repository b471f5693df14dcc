"""What a run came to."""

import math
from collections import Counter
from collections.abc import Mapping

from msgspec import Struct

from escarmouche.cli.load.caller import Tally
from escarmouche.cli.load.games import Audit


class Row(Struct):
    """`per_second` counts successes. The percentiles count failures too, at the time they took to fail."""

    requests: int
    per_second: float
    p50_ms: float
    p99_ms: float
    errors: dict[str, int]

    @classmethod
    def of(cls, tallies: list[Tally], seconds: float) -> "Row":
        times = sorted(each for tally in tallies for each in tally.seconds)
        errors = sum((tally.errors for tally in tallies), Counter[str]())
        p50, p99 = (
            round(1000 * times[math.ceil(len(times) * share) - 1], 2) if times else 0.0 for share in (0.5, 0.99)
        )
        return cls(len(times), round((len(times) - errors.total()) / seconds, 1), p50, p99, dict(errors))


class Report(Struct):
    seconds: float
    total: Row
    kinds: dict[str, Row]
    logs: Audit | None

    @classmethod
    def of(cls, tallies: Mapping[str, Tally], seconds: float, logs: Audit | None) -> "Report":
        kinds = {kind: Row.of([tally], seconds) for kind, tally in sorted(tallies.items())}
        return cls(round(seconds, 2), Row.of(list(tallies.values()), seconds), kinds, logs)

    @property
    def is_clean(self) -> bool:
        return not self.total.errors and (self.logs is None or self.logs.is_clean)

    def as_table(self) -> str:
        lines = [f"{'':10}{'requests':>10}{'per second':>12}{'p50 ms':>10}{'p99 ms':>10}  errors"]
        for kind, row in {**self.kinds, "total": self.total}.items():
            errors = ", ".join(f"{count} × {error}" for error, count in row.errors.items()) or "0"
            lines.append(
                f"{kind:10}{row.requests:10}{row.per_second:12.1f}{row.p50_ms:10.1f}{row.p99_ms:10.1f}  {errors}"
            )
        if logs := self.logs:
            verdict = f"{logs.lost} LOST, {logs.unexplained} unexplained entries, {logs.unchecked} games unchecked"
            verdict = "each is in its log once" if logs.is_clean else verdict
            lines.append(f"{logs.answered} commands were answered in {logs.games} games: {verdict}.")
        return "\n".join(lines)
