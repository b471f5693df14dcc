"""For the services, `play`, `schemas` and `web`."""

from collections.abc import Mapping
from typing import Any

from escarmouche.play.seating import SEAT, SEATED, UNSEAT, UNSEATED
from escarmouche.rules.core import limits
from escarmouche.rules.core.command import Answer, Command
from escarmouche.rules.core.dice.resolution import Resolvable
from escarmouche.rules.core.ruleset import Ruleset
from escarmouche.rules.core.table import Wall
from escarmouche.schemas.base import LazySchema, Strict, extended
from escarmouche.schemas.derive import fields_of
from escarmouche.schemas.fields import Many, Point
from escarmouche.web.call import Call
from escarmouche.web.commands import command_routes
from escarmouche.web.routes import Route
from escarmouche.web.stateless import stateless_routes

TOLD = {SEAT: ("seated", SEATED), UNSEAT: ("unseated", UNSEATED)}
WORDING = ("summary", "label")

Segment = extended(Strict, "Segment", ends=fields_of(Wall, "start", "end"))


def has_version(self: Call, version: int) -> bool:
    return self.holds(f'"{version}"')


class Answering(Strict):
    answer = fields_of(Answer)


def path(about: str = "The points to pass through, without the start.", required: bool = True) -> Many:
    return Many(Point(), limits.PATH_POINTS, about, least=1, counts="points a path", required=required)


def commanding(
    ruleset: Ruleset[Any],
    command_type: type[Command[Any]],
    schema: LazySchema,
    summary: str,
    example: Mapping[str, Any],
    referee_only: bool = False,
) -> list[Route]:
    return command_routes(ruleset, command_type, summary, example, referee_only, schema=schema)


def resolving(
    ruleset: Ruleset[Any],
    operation: str,
    request_type: type[Resolvable],
    schema: LazySchema,
    summary: str,
    example: Mapping[str, Any],
    rolls_dice: bool = True,
) -> list[Route]:
    return stateless_routes(ruleset, operation, request_type, summary, example, rolls_dice, schema=schema)
