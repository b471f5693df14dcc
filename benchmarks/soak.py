"""Ten minutes of `escarmouche load` against `escarmouche serve`, watching the server's memory."""

import re
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import click
import psutil

from benchmarks.results import Line

MINUTES, GAMES = 10, 1_000
ESCARMOUCHE = (sys.executable, "-m", "escarmouche.cli")


def soak(folder: Path) -> Iterator[Line]:
    flags = ["--port", "0", "--data", str(folder), "--no-request-log"]
    with subprocess.Popen([*ESCARMOUCHE, "serve", *flags], stdout=subprocess.PIPE, text=True) as server:
        try:
            url = next(found[0] for line in server.stdout or () if (found := re.search(r"http://[0-9.:]+", line)))
            flags = ["--duration", str(60 * MINUTES), "--games", str(GAMES), "--keep"]
            load, megabytes = subprocess.Popen([*ESCARMOUCHE, "load", url, *flags], stdout=sys.stderr), []
            for _ in range(60 * MINUTES):
                workers = psutil.Process(server.pid).children(recursive=True)
                megabytes.append(max(worker.memory_info().rss for worker in workers) / 2**20)
                time.sleep(1)
            if load.wait():
                raise click.ClickException("The load test met errors or lost a command.")
        finally:
            server.terminate()
    minutes = [statistics.mean(megabytes[start : start + 60]) for start in range(0, len(megabytes), 60)]
    click.echo(f"MB, minute by minute: {' '.join(f'{each:.0f}' for each in minutes)}", err=True)
    yield Line("Memory in the tenth minute of mixed load, against the fifth", minutes[-1], minutes[4], "MB", 1.1)
