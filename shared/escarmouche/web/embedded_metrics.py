"""A function's metrics, as lines of its log in CloudWatch's embedded metric format."""

import sys
import time
from collections import Counter
from collections.abc import Mapping
from typing import Any

from escarmouche.web import request_log
from escarmouche.web.metrics import NO_ROUTE, Delivery, Metrics

NAMESPACE = "Escarmouche"
DETAILS = ("off", "stack", "route")  # CloudWatch bills each route's metrics apart, so they must be asked for.
BY_ROUTE = ("Requests", "Latency")
TIMES = ("Latency", "StoreTime")


class EmbeddedMetrics(Metrics):
    """It adds up one invocation, which `flush` then writes."""

    def __init__(self, stack: str, detail: str) -> None:
        self._stack, self._detail = stack, detail
        self._counts: Counter[str] = Counter()
        self._times: dict[str, float] = {}
        self._route: str | None = None

    def request(self, line: request_log.Line) -> None:
        self._route = line.route or NO_ROUTE
        self._times["Latency"] = line.duration_ms
        self._counts["Requests"] += 1
        if line.status >= 400:
            self._counts["ServerErrors" if line.status >= 500 else "ClientErrors"] += 1

    def store_call(self, name: str, seconds: float, failed: bool) -> None:
        self._times["StoreTime"] = round(self._times.get("StoreTime", 0) + seconds * 1000, 2)
        self._counts["StoreErrors"] += failed

    def conflict(self) -> None:
        self._counts["Conflicts"] += 1

    def cache(self, hit: bool) -> None:
        self._counts["CacheHits" if hit else "CacheMisses"] += 1

    def followers(self, change: int) -> None:
        self._counts["Followers"] += max(change, 0)

    def delivery(self, outcome: Delivery) -> None:
        self._counts[f"Deliveries{outcome.capitalize()}"] += 1

    def flush(self) -> None:
        values = {name: count for name, count in self._counts.items() if count} | self._times
        route = self._route
        self._counts, self._times, self._route = Counter(), {}, None
        if not values or self._detail == "off":
            return
        directives = [_directive(["Stack"], tuple(values))]
        if route and self._detail == "route":
            directives.append(_directive(["Stack", "Route"], BY_ROUTE))
        heading = {"Timestamp": int(time.time() * 1000), "CloudWatchMetrics": directives}
        request_log.write(sys.stdout, {"_aws": heading, "Stack": self._stack, "Route": route, **values})


def _directive(dimensions: list[str], names: tuple[str, ...]) -> dict[str, Any]:
    metrics = [{"Name": name, "Unit": "Milliseconds" if name in TIMES else "Count"} for name in names]
    return {"Namespace": NAMESPACE, "Dimensions": [dimensions], "Metrics": metrics}


def metrics_of(environment: Mapping[str, str]) -> EmbeddedMetrics:
    detail = environment.get("ESCARMOUCHE_METRICS", "off")
    if detail not in DETAILS:
        raise ValueError(f"ESCARMOUCHE_METRICS must be one of {', '.join(DETAILS)}.")
    return EmbeddedMetrics(environment.get("ESCARMOUCHE_STACK", "escarmouche"), detail)
