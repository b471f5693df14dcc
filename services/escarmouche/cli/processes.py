"""What the child processes of `serve` and `simulate` share."""

import multiprocessing
import os
import threading


def end_with_parent() -> None:
    """A parent that is killed outright cannot end its child, which would go on holding a port or a core."""
    parent = multiprocessing.parent_process()
    if parent is None:
        return

    def watch() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
