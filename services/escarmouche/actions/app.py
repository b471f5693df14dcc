"""The actions service's Flask app."""

from flask import Flask

from escarmouche.web.app import service_app
from escarmouche.web.games import routes_of
from escarmouche.web.settings import Settings

ROUTES = routes_of("actions")


def create_app(settings: Settings) -> Flask:
    return service_app(__name__, ROUTES, settings)
