"""The movement service's Flask app."""

from flask import Flask

from escarmouche.movement import traveller
from escarmouche.web.app import service_app
from escarmouche.web.settings import Settings

ROUTES = [*traveller.ROUTES]


def create_app(settings: Settings) -> Flask:
    return service_app(__name__, ROUTES, settings)
