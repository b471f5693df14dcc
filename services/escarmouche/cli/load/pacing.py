"""When requests are sent: each as soon as the last is answered, or on a fixed schedule."""

import asyncio
import itertools
import time
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from escarmouche.cli.load.caller import TIMEOUT, Caller

Step: TypeAlias = Callable[[float], Awaitable[object]]  # makes one request, which was due at that moment


async def at_concurrency(step: Step, concurrency: int, seconds: float) -> None:
    end = time.perf_counter() + seconds

    async def user() -> None:
        while (now := time.perf_counter()) < end:
            await step(now)

    await asyncio.gather(*[user() for _ in range(concurrency)])


async def at_rate(step: Step, caller: Caller, rate: float, connections: int, seconds: float, patience: float) -> None:
    """The schedule does not slow down for the server. A request that cannot even be sent in time is a time-out."""
    start, arrivals = time.perf_counter(), itertools.count()

    async def connection() -> None:
        while (offset := next(arrivals) / rate) < seconds:
            due = start + offset
            late = time.perf_counter() - due
            if late > patience:
                caller.count("unsent", due, TIMEOUT)
                continue
            await asyncio.sleep(max(0.0, -late))
            await step(due)

    await asyncio.gather(*[connection() for _ in range(connections)])
