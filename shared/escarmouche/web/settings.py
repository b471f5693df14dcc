"""What a deployment gives its services."""

import threading
from dataclasses import dataclass, field
from typing import TextIO

from escarmouche.play.archive import Archive

LONGEST_WAIT = 25.0
WAITERS = 40  # held calls at once; a server needs more threads than this


@dataclass(frozen=True)
class Settings:
    archive: Archive
    api_key: str | None = None
    longest_wait: float = LONGEST_WAIT
    waiters: threading.Semaphore = field(default_factory=lambda: threading.Semaphore(WAITERS))
    request_log: TextIO | None = None
