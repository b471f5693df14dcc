"""An operation that needs no game, with its `/odds` and its `/batch`."""

import typing
from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import Any, Generic, NamedTuple

from flask import Response
from marshmallow import ValidationError, fields
from msgspec import Raw, Struct

from escarmouche.rules.core.dice.conditions import MOST_CONDITIONS, Finder, GivenModifier, under_conditions
from escarmouche.rules.core.dice.odds import Odds, exact_odds
from escarmouche.rules.core.dice.resolution import Outcome, Resolution, Resolvable
from escarmouche.rules.core.dice.rolls import Roll
from escarmouche.rules.core.dice.sources import EnteredDice, KeyedDice
from escarmouche.rules.core.errors import Invalid, TooLarge
from escarmouche.rules.core.ruleset import Ruleset
from escarmouche.rules.core.text import Text
from escarmouche.schemas.base import LazySchema, Strict, extended, loader_of, made, sharing_hints
from escarmouche.schemas.derive import schema_of
from escarmouche.schemas.dice import faces, seed
from escarmouche.schemas.fields import Many, one
from escarmouche.web import limits
from escarmouche.web.call import Call
from escarmouche.web.given_units import RequestReader
from escarmouche.web.problems import EXPECTED, Problem, problem_of
from escarmouche.web.replies import ENCODERS, json_reply
from escarmouche.web.routes import Route, operation_id, pascal_case
from escarmouche.web.seeds import new_seed


class Reply(Struct, Generic[Outcome], frozen=True, omit_defaults=True):
    """`seed` gives the same dice again. With entered dice there is `unused_dice` instead."""

    outcome: Outcome
    rolls: list[Roll]
    summary: Text
    seed: str | None = None
    unused_dice: tuple[int, ...] | None = None


class Result(Struct, Generic[Outcome], frozen=True, omit_defaults=True):
    """One of the two."""

    reply: Reply[Outcome] | None = None
    problem: Problem | None = None


class Results(Struct, Generic[Outcome], frozen=True):
    """In the order of the requests."""

    results: list[Result[Outcome]]
    failed: int


class _Ready(NamedTuple):
    """A request that has passed every check, and whose dice are still to roll."""

    request: Resolvable
    resolution: Resolution[Any]
    conditions: Finder | None
    faces: list[int] | None
    seed: str | None

    def roll(self) -> Reply[Any]:
        seed = None
        if self.faces is None:
            seed = self.seed or new_seed()
        dice = KeyedDice(seed, 0) if seed else EnteredDice(self.faces or ())
        with under_conditions(self.conditions):
            outcome = self.request.with_units_afterwards(self.resolution.roll(dice))
        return Reply(outcome, dice.rolls, self.resolution.summary(outcome), seed, None if seed else dice.unused)

    def odds(self) -> Odds:
        with under_conditions(self.conditions):
            return exact_odds(self.resolution.roll)


def _batch_of(name: str, item: fields.Field[Any]) -> type[Strict]:
    requests = Many(item, limits.BATCH_REQUESTS, counts="requests a batch", required=True)
    return extended(Strict, name, requests=requests)


ANY_BATCH = _batch_of("AnyBatch", fields.Raw(allow_none=True))()  # Each request is then judged on its own.


class _Resolver:
    def __init__(self, reader: Callable[[], RequestReader], question: LazySchema, with_dice: LazySchema) -> None:
        self._reader = cache(reader)
        self._question, self._with_dice = loader_of(question), loader_of(with_dice)

    def resolve(self, call: Call) -> Response:
        return json_reply(self._ready(self._with_dice(), call.json).roll(), call.language)

    def odds(self, call: Call) -> Response:
        return json_reply(self._ready(self._question(), call.json).odds(), call.language)

    def batch(self, call: Call) -> Response:
        with sharing_hints():
            items = self._all_ready(call.body(ANY_BATCH)["requests"])
        encode = ENCODERS[call.language]
        size = failed = 0
        results: list[Any] = []
        for item in items:
            result = _result(item)
            results.append(Raw(encode(result)))
            size += len(results[-1])
            if result.problem is not None:
                failed += 1
            if size > limits.BATCH_REPLY_BYTES:
                raise TooLarge(f"The reply to a batch is at most {limits.BATCH_REPLY_BYTES // 1024**2} MB.")
        return json_reply(Results(results, failed), call.language)

    def _all_ready(self, requests: list[Any]) -> list[_Ready | Problem]:
        items = []
        attacks = 0
        for json in requests:
            item = self._ready_or_problem(json)
            items.append(item)
            if isinstance(item, _Ready):
                attacks += item.resolution.attacks
            if attacks > limits.BATCH_ATTACKS:
                raise TooLarge(f"The limit is {limits.BATCH_ATTACKS} attacks a batch.")
        return items

    def _ready(self, schema: Strict, json: Any) -> _Ready:
        body = self._reader().load(schema, json)
        if "dice" in body and "seed" in body:
            raise Invalid("seed", "Give `dice` or `seed`, not both.")
        request, conditions = self._reader().request(body)
        with under_conditions(conditions):
            return _Ready(request, request.resolution(), conditions, body.get("dice"), body.get("seed"))

    def _ready_or_problem(self, json: Any) -> _Ready | Problem:
        try:
            if json is None:
                raise ValidationError("Must be an object.")
            return self._ready(self._with_dice(), json)
        except EXPECTED as error:
            return problem_of(error)


def _result(item: _Ready | Problem) -> Result[Any]:
    try:
        return Result(item.roll()) if isinstance(item, _Ready) else Result(problem=item)
    except EXPECTED as error:
        return Result(problem=problem_of(error))


def stateless_routes(
    ruleset: Ruleset[Any],
    operation: str,
    request_type: type[Resolvable],
    summary: str,
    example: Mapping[str, Any],
    rolls_dice: bool = True,
    *,
    schema: LazySchema | None = None,
) -> list[Route]:
    """The operation, its `/batch` and, if it rolls dice, its `/odds`.

    The body is what the request's own fields say, unless a `schema` is given.
    """
    own_schema = schema or partial(schema_of, request_type)
    name = operation.rpartition("/")[2]
    (outcome,) = typing.get_args(typing.get_type_hints(request_type.resolution)["return"])

    def modifiers() -> dict[str, fields.Field[Any]]:
        if not rolls_dice or "modifiers" in request_type.__struct_fields__:
            return {}
        about = "Added to the first kind of roll that the call makes: to hit, the attacker's, or the test."
        return {"modifiers": Many(one(schema_of(GivenModifier)), MOST_CONDITIONS, about)}

    @cache
    def question() -> type[Strict]:
        return extended(made(own_schema), pascal_case(ruleset.id, name, "odds-request"), **modifiers())

    @cache
    def with_dice() -> type[Strict]:
        return extended(
            made(own_schema), pascal_case(ruleset.id, name, "request"), **modifiers(), dice=faces(), seed=seed()
        )

    @cache
    def batch() -> type[Strict]:
        return _batch_of(pascal_case(ruleset.id, name, "batch"), one(with_dice()))

    resolver = _Resolver(partial(RequestReader, ruleset, request_type), question, with_dice)

    def route(suffix: str, verb: str, **particulars: Any) -> Route:
        path = f"/v1/{ruleset.id}/{operation}{suffix}"
        return Route(
            method="POST", path=path, operation_id=operation_id(ruleset, verb, name), errors=(422,), **particulars
        )

    routes = [
        route(
            "",
            "resolve",
            summary=summary,
            handler=resolver.resolve,
            body=with_dice,
            example=example,
            reply=Reply[outcome],  # type: ignore[valid-type]
        ),
        route(
            "/batch",
            "batch",
            summary=f"{summary}: many at once",
            handler=resolver.batch,
            body=batch,
            example={"requests": [example]},
            reply=Results[outcome],  # type: ignore[valid-type]
        ),
    ]
    if rolls_dice:
        routes.append(
            route(
                "/odds",
                "odds",
                summary=f"{summary}: exact odds",
                handler=resolver.odds,
                body=question,
                example=example,
                reply=Odds,
            )
        )
    return routes
