"""Seeds for callers who bring none."""

import os
import secrets

SEED_CHARACTERS = 16
AT_A_TIME = 256

# Drawn in bulk because asking the system lets go of the GIL, and under load that costs a tenth of a whole request.
_spare: list[str] = []
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_spare.clear)


def new_seed() -> str:
    try:
        return _spare.pop()
    except IndexError:
        text = secrets.token_urlsafe(AT_A_TIME * SEED_CHARACTERS * 3 // 4)
        first, *rest = (text[start : start + SEED_CHARACTERS] for start in range(0, len(text), SEED_CHARACTERS))
        _spare.extend(rest)
        return first
