"""The imports service's Flask app."""

from flask import Flask

from escarmouche.web.app import service_app
from escarmouche.web.games import GAMES, Games, routes_of
from escarmouche.web.routes import Route
from escarmouche.web.settings import Settings


def routes(games: Games = GAMES) -> list[Route]:
    return routes_of("imports", games)


def create_app(settings: Settings, games: Games = GAMES) -> Flask:
    return service_app(__name__, routes(games), settings)
