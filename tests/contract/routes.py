"""The declared routes, sorted by what a test can do with them."""

import pytest

from escarmouche.cli.gateway import OFFERS, ROUTES

ALL = [route for _, route in ROUTES]
WITH_BODY = [route for route in ALL if route.body]
POSTS = {route.path: route for route in ALL if route.method == "POST"}
RESOLVERS = [route for route in ALL if f"{route.path}/batch" in POSTS]
ROLLERS = [route for route in RESOLVERS if f"{route.path}/odds" in POSTS]
each_offer = pytest.mark.parametrize("offer", OFFERS, ids=lambda offer: offer.ruleset.id)


def each(routes):
    return pytest.mark.parametrize("route", routes, ids=lambda route: route.operation_id)


def offer_of(route):
    return next(offer for offer in OFFERS if offer.ruleset.id == route.path.split("/")[2])


def operation_of(route):
    """What follows the game's address, as a choice writes it."""
    return route.path.partition("{game_id}/")[2]


def route_of(ruleset_id, operation):
    return POSTS[f"/v1/{ruleset_id}/games/{{game_id}}/{operation}"]
