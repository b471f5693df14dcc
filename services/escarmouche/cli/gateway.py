"""Every service behind one WSGI app, as a deployment has them behind its gateway."""

import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from escarmouche.actions import app as actions
from escarmouche.games import app as games
from escarmouche.imports import app as imports
from escarmouche.morale import app as morale
from escarmouche.movement import app as movement
from escarmouche.shooting import app as shooting
from escarmouche.site import app as site
from escarmouche.web.routes import Route
from escarmouche.web.settings import Settings

SERVICES = {
    "games": games,
    "movement": movement,
    "shooting": shooting,
    "morale": morale,
    "actions": actions,
    "imports": imports,
    "site": site,
}
# The API's operations. The site's routes are pages.
ROUTES: list[tuple[str, Route]] = [
    (name, route) for name, service in SERVICES.items() if service is not site for route in service.routes()
]
# The paths of the calls without a game that have a `/batch` beside them, such as an attack.
SINGLE_CALLS = frozenset(route.path.removesuffix("/batch") for _, route in ROUTES if route.path.endswith("/batch"))
OFFERS = games.offers()
RULESETS = {offer.ruleset.id: offer.ruleset for offer in OFFERS}
PAGE = re.compile(r"/|/docs|/site/.*|/foundry/.*")
SERVICE_IN_PATH = re.compile(r"/v1/[^/]+/(?:games/[^/]+/)?([^/]+)/")


class Gateway:
    def __init__(self, settings: Settings) -> None:
        self._apps = {name: service.create_app(settings) for name, service in SERVICES.items()}

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        named = SERVICE_IN_PATH.match(environ["PATH_INFO"])
        service = named[1] if named else "site" if PAGE.fullmatch(environ["PATH_INFO"]) else "games"
        reply: Iterable[bytes] = self._apps.get(service, self._apps["games"])(environ, start_response)
        return reply
