"""Players that the server provides. A bot knows only what its side may see."""

import hmac
import itertools
import math
import random
from collections.abc import Callable
from functools import partial
from typing import Any

from escarmouche.play import masks
from escarmouche.rules.core import work
from escarmouche.rules.core.battle import Battle, Status
from escarmouche.rules.core.bot.tactics import chance
from escarmouche.rules.core.choices import Choice
from escarmouche.rules.core.command import Forecast
from escarmouche.rules.core.errors import GameOver, NotYourTurn
from escarmouche.rules.core.ruleset import Ruleset
from escarmouche.rules.core.text import Phrase
from escarmouche.rules.core.view import Viewer

Policy = Callable[[Ruleset[Any], Battle[Any], str, random.Random], Choice | None]

# So that no stand-off lasts for ever: in a game with no last turn, after so many, this share of commands is random.
PATIENCE, RESTLESSNESS = 30, 0.25
CHOICES_WEIGHED = 50  # of each kind
EVEN_CHANCE = 0.5
PREFERRED = Phrase("choice.preferred", "The bot’s choice", "Le choix du robot")


def choose_at_random(
    ruleset: Ruleset[Any], seen: Battle[Any], side: str, luck: random.Random, but: str = ""
) -> Choice | None:
    """A kind of command first and then one of that kind, so that a dozen moves do not drown the one shot."""
    options = [(kind, each) for each in ruleset.waiting_for(seen) if each.side == side for kind in ruleset.own_commands]
    usual = [(kind, waiting) for kind, waiting in options if kind.since <= seen.rules_version]
    newer = [(kind, waiting) for kind, waiting in options if kind.since > seen.rules_version]
    luck.shuffle(usual)  # Without the newer kinds, so that a seed gives an old version the game that it always gave.
    for kind, waiting in [*usual, *newer]:
        if kind.operation != but and (choices := list(ruleset.choices_of(kind, seen, waiting))):
            return luck.choice(choices)
    return None


def choose_greedily(ruleset: Ruleset[Any], seen: Battle[Any], side: str, luck: random.Random) -> Choice | None:
    """What the game's own tactics prefer or, failing that, what has the best odds."""
    if seen.last_turn is None and seen.turn > PATIENCE and luck.random() < RESTLESSNESS:
        return choose_at_random(ruleset, seen, side, luck)
    waiting = next((each for each in ruleset.waiting_for(seen) if each.side == side), None)
    if waiting is None:
        return None
    if tactics := ruleset.tactics:
        with seen.under_its_version(), work.may_give_up():
            for command in tactics.preferences(tactics.supposed(seen, side), waiting):
                if ruleset.objection(seen, command) is None:
                    return Choice(side, waiting.unit, command.operation, command, PREFERRED())
    offered = (ruleset.choices_of(kind, seen, waiting) for kind in ruleset.own_commands)
    choices = [choice for each in offered for choice in itertools.islice(each, CHOICES_WEIGHED)]
    luck.shuffle(choices)
    return max(choices, key=lambda choice: _score(choice, seen, side), default=None)


def _score(choice: Choice, seen: Battle[Any], side: str) -> tuple[float, float]:
    """How good a choice looks without tactics: its chances and means, or else the ground gained on the enemy."""
    forecast = Forecast()
    with work.may_give_up():
        forecast = masks.forecast(choice.body, seen, Viewer(side))
    if odds := forecast.odds:
        return sum(chance(odds, name) for name in odds.odds) + sum(odds.means.values()), 0
    if forecast.modifiers:  # A masked unit's odds are withheld, so only the modifiers are known.
        return EVEN_CHANCE, sum(each.value for each in forecast.modifiers)
    mover = seen.units.get(choice.unit or "")
    enemies = [unit.position for unit in seen.units.values() if unit.side != side and unit.is_standing]
    if mover and enemies and forecast.legal_path:
        before, after = (min(math.dist(at, to) for to in enemies) for at in (mover.position, forecast.legal_path[-1]))
        return 0, before - after
    return 0, 0


POLICIES: dict[str, Policy] = {"random": choose_at_random, "greedy": choose_greedily}


def choose(
    ruleset: Ruleset[Any], battle: Battle[Any], side: str, policy: str, secret: str, version: int, but: str = ""
) -> Choice:
    """The bot's command. It is the same at every try on one version, so a caller can come back with its dice.

    `but` is an operation that has proved too much work: any other is then taken, at random.
    """
    if battle.status is Status.FINISHED:
        raise GameOver
    name = battle.side(side).name
    pick = partial(choose_at_random, but=but) if but else POLICIES[policy]
    luck = random.Random(hmac.digest(secret.encode(), f"bot:{version}".encode(), "sha256"))
    with battle.under_its_rules():
        choice = pick(ruleset, ruleset.seen_by(battle, Viewer(side)), side, luck)
    if choice is None:
        work.check_no_search_gave_up()
        raise NotYourTurn(f"The game is not waiting for {name}.", f"La partie n’attend pas {name}.")
    return choice
