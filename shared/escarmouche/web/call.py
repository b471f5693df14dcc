"""One request, as a handler needs it."""

import hashlib
import hmac
import re
from contextlib import ExitStack
from functools import cache, lru_cache
from typing import IO, Any

import msgspec
from flask import Request
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header
from werkzeug.utils import cached_property
from werkzeug.wsgi import get_content_length

from escarmouche.play.errors import NotFound, Unauthorized
from escarmouche.play.game import Game
from escarmouche.play.seats import Seat
from escarmouche.play.submission import Terms
from escarmouche.rules.core.errors import Invalid
from escarmouche.rules.core.ruleset import Ruleset
from escarmouche.rules.core.text import LANGUAGES, Language
from escarmouche.schemas.base import Strict
from escarmouche.schemas.fields import ID_PATTERN
from escarmouche.web.bodies import read_bytes, read_json
from escarmouche.web.settings import Settings

GAME_ID = re.compile(ID_PATTERN)
VERSION_TAG = re.compile(r'\s*(?:W/)?"?([0-9]{1,9})(?:-[0-9a-f]{16})?"?\s*')
NUMBER = re.compile(r"-?[0-9]{1,15}(\.[0-9]{1,20})?")
UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
LONGEST_KEY = 255


@lru_cache(maxsize=128)
def language_of(accept_language: str) -> Language:
    # fr-CA must count as French before a lower-ranked exact "en" does.
    for tag, quality in sorted(parse_accept_header(accept_language, LanguageAccept), key=lambda item: -item[1]):
        for language in LANGUAGES:
            if quality and tag[:3].lower().rstrip("-_") == language:
                return language
    return "en"


@cache
def _key_in_environ(header: str) -> str:
    return f"HTTP_{header.upper().replace('-', '_')}"


class Call:
    def __init__(self, request: Request, settings: Settings) -> None:
        self._request = request
        self.settings = settings
        self.archive = settings.archive
        self.scope = ExitStack()  # closed when the handler returns
        self.language = language_of(self.header("Accept-Language") or "")

    def header(self, name: str) -> str | None:
        value: str | None = self._request.environ.get(_key_in_environ(name))
        return value

    # werkzeug's `cached_property`, since Python 3.11's has one lock for all calls, which a slow upload would hold.
    @cached_property
    def json(self) -> Any:
        return read_json(*self._upload())

    @cached_property
    def file(self) -> bytes:
        return read_bytes(*self._upload())

    def _upload(self) -> tuple[IO[bytes], int | None]:
        """The body and its declared length. werkzeug need not guard a stream that the server ends by itself."""
        environ = self._request.environ
        stream = environ["wsgi.input"] if "wsgi.input_terminated" in environ else self._request.stream
        return stream, get_content_length(environ)

    def body(self, schema: Strict) -> dict[str, Any]:
        loaded: dict[str, Any] = schema.load(self.json)
        return loaded

    def query(self, schema: Strict) -> dict[str, Any]:
        """An empty parameter counts as absent, and one that we do not know, such as a cache buster, is ignored."""
        given: dict[str, Any] = {
            name: text for name, text in self._request.args.items() if text and name in schema.fields
        }
        for name, text in given.items():
            if hasattr(schema.fields[name], "num_type") and NUMBER.fullmatch(text):
                given[name] = float(text)
        loaded: dict[str, Any] = schema.load(given)
        return loaded

    def check_api_key(self) -> None:
        wanted = self.settings.api_key
        given = (self.header("X-Api-Key") or "").encode("latin-1", errors="replace")
        if wanted and not hmac.compare_digest(given, wanted.encode()):
            raise Unauthorized("Making a game on this server needs its key in X-Api-Key.")

    def in_path(self, name: str) -> str:
        part: str = (self._request.view_args or {})[name]
        return part

    def game(self, ruleset: Ruleset[Any]) -> Game:
        """The game in the address, whose version of the rules is in force for the rest of the call."""
        game_id = self.in_path("game_id")
        if not GAME_ID.fullmatch(game_id):
            raise NotFound
        game = self.archive.load(ruleset, game_id)
        self.scope.enter_context(game.battle.under_its_rules())
        return game

    @property
    def token(self) -> str:
        scheme, _, token = (self.header("Authorization") or "").partition(" ")
        if scheme.lower() != "bearer" or not token.strip():
            raise Unauthorized("Send one of the game's tokens as `Authorization: Bearer`.")
        return token.strip()

    def sit_down(self, ruleset: Ruleset[Any]) -> tuple[Game, Seat]:
        """The game in the address, and the seat of the caller's token."""
        token = self.token
        game = self.game(ruleset)
        return game, game.seat_of(token)

    @property
    def key(self) -> str | None:
        key = self.header("Idempotency-Key")
        if key is not None and not 1 <= len(key) <= LONGEST_KEY:
            raise Invalid("Idempotency-Key", f"Must be 1 to {LONGEST_KEY} characters.")
        return key

    @property
    def secret_key(self) -> str | None:
        """The key of a request whose reply holds a token."""
        key = self.key and self.key.strip('"').lower()
        if key is not None and not UUID.fullmatch(key):
            raise Invalid("Idempotency-Key", "Must be a random UUID here: whoever knows it can fetch the tokens.")
        return key

    def fingerprint(self, seat: str = "") -> str:
        """The same for two requests that differ only in spacing and in the order of their members."""
        request = msgspec.json.encode([seat, self._request.path, self.json], order="sorted")
        return hashlib.sha256(request).hexdigest()[:32]

    def terms(self, seat: Seat) -> Terms:
        key = self.key
        return Terms(key, self.fingerprint(seat.name) if key else None, self.versions_matched)

    @property
    def versions_matched(self) -> list[int] | None:
        header = self.header("If-Match")
        if header is None or header.strip() == "*":
            return None
        tags = [VERSION_TAG.fullmatch(tag) for tag in header.split(",")]
        if not all(tags):
            raise Invalid("If-Match", 'Must be a version in quotes, such as "7", or the ETag of a reply.')
        return [int(tag[1]) for tag in tags if tag]

    def holds(self, etag: str) -> bool:
        return self._request.if_none_match.contains_weak(etag.strip('"'))

    @property
    def is_through_browser_cache(self) -> bool:
        """When a script sets `If-None-Match` itself, the browser adds `Cache-Control`. Its cache does not."""
        return self.header("Sec-Fetch-Mode") is not None and self.header("Cache-Control") is None

    @property
    def prefers_minimal(self) -> bool:
        preferences = self.header("Prefer")
        return preferences is not None and "return=minimal" in re.sub(r'[\s"]', "", preferences).lower()
