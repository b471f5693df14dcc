"""The games on offer. A service has one module for each game that uses it, named by the game's id.

It may keep that game's calls without a game apart, in `<id>_stateless`. A function can then answer them without loading
the game's commands, which would be a tenth of its cold start.
"""

import importlib
import importlib.util
from types import ModuleType
from typing import Any, cast

from escarmouche.rules.core.ruleset import Ruleset
from escarmouche.web.routes import Route

Games = tuple[str, ...]
GAMES: Games = ("traveller", "dbg", "epic")


def game_modules(service: str, games: Games) -> list[ModuleType]:
    names = [f"escarmouche.{service}.{game}" for game in games]
    return [importlib.import_module(name) for name in names if importlib.util.find_spec(name)]


def routes_of(service: str, games: Games) -> list[Route]:
    return [route for module in game_modules(service, games) for route in module.ROUTES]


def ruleset_at_first_use(game: str) -> Ruleset[Any]:
    """Stands for a game's ruleset, and imports it only when more than its `id` is read."""
    return cast(Ruleset[Any], _RulesetAtFirstUse(game))


class _RulesetAtFirstUse:
    def __init__(self, game: str) -> None:
        self.id = game

    def __getattr__(self, name: str) -> Any:
        module = importlib.import_module(f"escarmouche.rules.{self.id}.ruleset")
        return getattr(getattr(module, self.id.upper()), name)
