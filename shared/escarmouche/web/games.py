"""The games on offer. A service has one module for each game that uses it, named by the game's id."""

import importlib
import importlib.util
from types import ModuleType

from escarmouche.web.routes import Route

Games = tuple[str, ...]
GAMES: Games = ("traveller", "dbg", "epic")


def game_modules(service: str, games: Games) -> list[ModuleType]:
    names = [f"escarmouche.{service}.{game}" for game in games]
    return [importlib.import_module(name) for name in names if importlib.util.find_spec(name)]


def routes_of(service: str, games: Games) -> list[Route]:
    return [route for module in game_modules(service, games) for route in module.ROUTES]
