"""The games service's Flask app."""

from flask import Flask

from escarmouche.games import catalogue, lifecycle, planning, reading, seats
from escarmouche.games.offer import Offer
from escarmouche.web.app import service_app
from escarmouche.web.games import game_modules
from escarmouche.web.settings import Settings

OFFERS: list[Offer] = [module.OFFER for module in game_modules("games")]
PARTS = (catalogue, lifecycle, seats, reading, planning)
ROUTES = [
    *catalogue.index_routes([offer.ruleset for offer in OFFERS]),
    *[route for offer in OFFERS for part in PARTS for route in part.routes(offer)],
]


def create_app(settings: Settings) -> Flask:
    return service_app(__name__, ROUTES, settings)
