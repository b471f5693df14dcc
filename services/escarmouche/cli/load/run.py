"""One run, from finding the server to the report."""

import asyncio
import itertools
import sys
import time
from collections.abc import Awaitable, Iterator, Sequence
from dataclasses import dataclass

import aiohttp
import click
import msgspec

from escarmouche.cli.load import pacing, stateless
from escarmouche.cli.load.caller import Caller, Request
from escarmouche.cli.load.games import Games
from escarmouche.cli.load.report import Report

MIX = {"games": 14, "resolve": 4, "odds": 1, "batch": 1}  # requests in every twenty
LEAST_AUDIT_SECONDS = 30


@dataclass(frozen=True, kw_only=True)
class Plan:
    url: str
    workload: str
    rulesets: Sequence[str]
    concurrency: int
    rate: float | None
    duration: float
    timeout: float
    games: int
    batch_size: int
    seed: str
    keep: bool
    api_key: str | None


async def run(plan: Plan) -> Report:
    async with aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0),
        timeout=aiohttp.ClientTimeout(total=plan.timeout),
        headers={"Content-Type": "application/json"},
    ) as session:
        caller = Caller(session, plan.url)
        scenarios = await _scenarios(caller, plan)
        games = Games(caller, scenarios, max(plan.games, plan.concurrency), plan.seed, plan.api_key)
        steps = _steps(caller, plan, games, {ruleset for ruleset, _ in scenarios})

        def step(due: float) -> Awaitable[object]:
            return next(steps)(due)

        start = time.perf_counter()
        if plan.rate is None:
            load = pacing.at_concurrency(step, plan.concurrency, plan.duration)
        else:
            load = pacing.at_rate(step, caller, plan.rate, plan.concurrency, plan.duration, plan.timeout)
        await _with_progress(asyncio.create_task(load), plan.duration)
        seconds = max(plan.duration, time.perf_counter() - start)
        logs = await games.audit(max(LEAST_AUDIT_SECONDS, plan.duration), plan.keep) if games.all else None
        return Report.of(caller.tallies, seconds, logs)


def _steps(caller: Caller, plan: Plan, games: Games, rulesets: set[str]) -> Iterator[pacing.Step]:
    def step_of(workload: str) -> pacing.Step:
        if workload == "games":
            return games.step
        requests = stateless.requests(workload, rulesets, plan.batch_size)
        return lambda due: caller.timed(next(requests), due)

    shares = MIX if plan.workload == "mixed" else {plan.workload: 1}
    return itertools.cycle([step for workload, share in shares.items() for step in [step_of(workload)] * share])


async def _scenarios(caller: Caller, plan: Plan) -> list[tuple[str, str]]:
    async def ids_at(path: str, member: str) -> list[str]:
        answer = await caller.send(Request("", "GET", path))
        try:
            return [each["id"] for each in answer.json()[member]]
        except (msgspec.DecodeError, LookupError, TypeError) as error:
            cause = answer.error or "another kind of reply"
            raise click.ClickException(f"No Escarmouche server answers at {plan.url}{path} ({cause}).") from error

    offered = await ids_at("/v1/rulesets", "rulesets")
    if unknown := set(plan.rulesets) - set(offered):
        raise click.ClickException(f"That server has no ruleset {min(unknown)}. It has {', '.join(offered)}.")
    return [(each, name) for each in plan.rulesets or offered for name in await ids_at(f"/v1/{each}", "scenarios")]


async def _with_progress(load: asyncio.Task[None], seconds: float) -> None:
    start = time.perf_counter()
    with click.progressbar(length=100, label="Load", file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        while not load.done():
            await asyncio.wait([load], timeout=0.25)
            bar.update(min(100, int(100 * (time.perf_counter() - start) / seconds)) - bar.pos)
    load.result()
