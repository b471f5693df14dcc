"""Workloads without a game, made of the examples in the API's description."""

import itertools
from collections.abc import Collection, Iterator

import msgspec

from escarmouche.cli.gateway import ROUTES
from escarmouche.cli.load.caller import Request

SUFFIXES = {"resolve": "", "batch": "/batch", "odds": "/odds"}


def requests(workload: str, rulesets: Collection[str], batch_size: int) -> Iterator[Request]:
    """Every operation in turn, for ever."""
    routes = {route.path: route for _, route in ROUTES}
    found = []
    for path, route in routes.items():
        if f"{path}/batch" in routes and path.split("/")[2] in rulesets and path + SUFFIXES[workload] in routes:
            body = {"requests": [route.example] * batch_size} if workload == "batch" else route.example
            found.append(Request(workload, "POST", path + SUFFIXES[workload], msgspec.json.encode(body)))
    return itertools.cycle(found)
