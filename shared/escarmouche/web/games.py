"""The games on offer. A service has one module for each game that uses it, named by the game's id."""

import importlib
import importlib.util
from types import ModuleType

from escarmouche.web.routes import Route

GAMES = ("traveller", "dbg", "epic")


def game_modules(service: str) -> list[ModuleType]:
    names = [f"escarmouche.{service}.{game}" for game in GAMES]
    return [importlib.import_module(name) for name in names if importlib.util.find_spec(name)]


def routes_of(service: str) -> list[Route]:
    return [route for module in game_modules(service) for route in module.ROUTES]
