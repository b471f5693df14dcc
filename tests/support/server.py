"""A real `escarmouche serve`, on loopback."""

import os
import re
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from typing import NamedTuple

ESCARMOUCHE = (sys.executable, "-m", "escarmouche.cli")
START_SECONDS = 120


class Server(NamedTuple):
    url: str
    process: subprocess.Popen

    def kill(self):
        """The server and its workers, with no chance to tidy up."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()


@contextmanager
def serving(data, *flags, command=ESCARMOUCHE, env=None, cwd=None):
    process = subprocess.Popen(
        [*command, "serve", "--port", "0", "--data", str(data), *flags],
        stdout=subprocess.PIPE,
        text=True,
        env={**os.environ, **(env or {})},
        cwd=cwd,
        start_new_session=True,
    )
    watchdog = threading.Timer(START_SECONDS, Server("", process).kill)
    watchdog.start()
    try:
        url = next((found[1] for line in process.stdout if (found := re.search(r"listens on (http\S+)", line))), None)
        watchdog.cancel()
        assert url, "the server ended without listening"
        threading.Thread(target=process.stdout.read, daemon=True).start()  # A full pipe would stall it.
        yield Server(url, process)
    finally:
        watchdog.cancel()
        Server("", process).kill()
