"""The site service's Flask app."""

from flask import Flask

from escarmouche.site import pages
from escarmouche.web.app import service_app
from escarmouche.web.settings import Settings

ROUTES = pages.ROUTES


def create_app(settings: Settings) -> Flask:
    return service_app(__name__, ROUTES, settings)
