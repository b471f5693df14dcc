"""An operation, declared once for both the Flask app and the OpenAPI document."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from flask import Response

from escarmouche.rules.core.ruleset import Ruleset
from escarmouche.schemas.base import Strict
from escarmouche.web.call import Call


@dataclass(frozen=True, kw_only=True)
class Route:
    method: str
    path: str  # as OpenAPI writes it
    operation_id: str
    summary: str
    handler: Callable[[Call], Response]
    reply: Any = None  # the type of the reply's body
    status: int = 200
    media_type: str = "application/json"
    body: type[Strict] | None = None
    example: Mapping[str, Any] | None = None
    file_example: str | None = None  # for a route whose body is a file's own bytes
    query: type[Strict] | None = None
    headers: tuple[str, ...] = ()
    errors: tuple[int, ...] = ()
    tokenless: bool = False  # for a route of a game that is called by somebody with no seat yet

    @property
    def is_in_a_game(self) -> bool:
        return "{game_id}" in self.path

    @property
    def needs_token(self) -> bool:
        return self.is_in_a_game and not self.tokenless


def pascal_case(*parts: str) -> str:
    return "".join(word.capitalize() for part in parts for word in re.split("[-_/.]", part))


def operation_id(ruleset: Ruleset[Any], *parts: str) -> str:
    return ruleset.id + pascal_case(*parts)


def game_path(ruleset: Ruleset[Any], operation: str = "") -> str:
    return f"/v1/{ruleset.id}/games/{{game_id}}/{operation}".rstrip("/")
