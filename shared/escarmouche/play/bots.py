"""Players that the server provides. A bot knows only what its side may see."""

import hmac
import random
from collections.abc import Callable
from typing import Any

from escarmouche.rules.core.battle import Battle, Status
from escarmouche.rules.core.errors import GameOver, NotYourTurn
from escarmouche.rules.core.ruleset import Choice, Ruleset
from escarmouche.rules.core.view import Eyes

Policy = Callable[[Ruleset[Any], Battle[Any], str, random.Random], Choice | None]


def at_random(ruleset: Ruleset[Any], seen: Battle[Any], side: str, luck: random.Random) -> Choice | None:
    """A kind of command first and then one of that kind, so that a dozen moves do not drown the one shot."""
    options = [(kind, each) for each in ruleset.waiting_for(seen) if each.side == side for kind in ruleset.own_commands]
    luck.shuffle(options)
    for kind, waiting in options:
        if choices := list(ruleset.choices_of(kind, seen, waiting)):
            return luck.choice(choices)
    return None


POLICIES: dict[str, Policy] = {"random": at_random}


def choose(ruleset: Ruleset[Any], battle: Battle[Any], side: str, policy: str, secret: str, version: int) -> Choice:
    """The same at every try on one version, so that a caller who is asked for dice can come back with them."""
    if battle.status is Status.FINISHED:
        raise GameOver
    name = battle.side(side).name
    luck = random.Random(hmac.digest(secret.encode(), f"bot:{version}".encode(), "sha256"))
    if (choice := POLICIES[policy](ruleset, ruleset.seen_by(battle, Eyes(side)), side, luck)) is None:
        raise NotYourTurn(f"The game is not waiting for {name}.", f"La partie n’attend pas {name}.")
    return choice
