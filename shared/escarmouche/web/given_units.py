"""The units in a call without a game: from a view or a profile, with their conditions, and the call's `modifiers`."""

import typing
from collections.abc import Iterator
from typing import Any, cast

import msgspec
from marshmallow import ValidationError

from escarmouche.rules.core.battle import Unit
from escarmouche.rules.core.dice.conditions import Condition, Conditions, Finder, finder_for_call
from escarmouche.rules.core.dice.resolution import Resolvable
from escarmouche.rules.core.dice.sources import DiceNeeded, EnteredDice
from escarmouche.rules.core.errors import Invalid, inside
from escarmouche.rules.core.ruleset import Ruleset
from escarmouche.rules.core.setup.conditions import check_conditions
from escarmouche.rules.core.setup.units import with_profile
from escarmouche.rules.core.shapes import Sheet
from escarmouche.schemas.base import Strict
from escarmouche.schemas.units import is_all_taken, unit_view_of, without_view_members

OPPONENTS = ("target", "defender", "patient", "opponent")  # the fields of those at whom a call's rolls are made


def _types_in(annotation: Any) -> Iterator[Any]:
    """A type, and those that it unites or annotates."""
    yield annotation
    if typing.get_origin(annotation) not in (tuple, list, dict):
        for part in typing.get_args(annotation):
            yield from _types_in(part)


def unit_fields_of(request_type: type[Resolvable]) -> dict[str, type[Sheet]]:
    return {
        member.encode_name: kind
        for member in msgspec.structs.fields(request_type)
        for kind in _types_in(member.type)
        if isinstance(kind, type) and issubclass(kind, Sheet)
    }


class RequestReader:
    def __init__(self, ruleset: Ruleset[Any], request_type: type[Resolvable]) -> None:
        self._ruleset = ruleset  # It may not be imported yet, so a plain request reads nothing of it.
        self._request_type = request_type
        self._units = unit_fields_of(request_type)
        self._opponent = next((name for name in self._units if name in OPPONENTS), None)
        self._actor = next((name for name in self._units if name != self._opponent), None)
        if self._actor is None and self._opponent != "target":  # A patient who is alone rolls for himself.
            self._actor, self._opponent = self._opponent, None

    @property
    def _unit_type(self) -> type[Unit]:
        return cast(type[Unit], self._ruleset.battle_type.unit_type)

    def load(self, schema: Strict, json: Any) -> dict[str, Any]:
        """The checked body, with each unit laid over its profile."""
        body: dict[str, Any] = schema.load(self._trim_units(schema, json) if type(json) is dict else json)
        for name, given in body.items():
            if name in self._units and given:
                check_conditions(given, self._ruleset, f"{name}.", "unit")
                if "profile" in given:
                    with inside(name):
                        body[name] = with_profile(self._unit_type, given)
            elif type(given) is dict and "conditions" in given:
                check_conditions(given, self._ruleset, f"{name}.", "weapon")
        return body

    def request(self, body: dict[str, Any]) -> tuple[Resolvable, Finder | None]:
        """The request, and the conditions under which it must be resolved and rolled."""
        request = msgspec.convert(body, self._request_type)
        own = _conditions_of(body, self._actor)
        against = _conditions_of(body, self._opponent)
        friends = _conditions_of(body, "friend")
        if body.get("modifiers") and not hasattr(request, "modifiers"):
            own += _on_the_first_roll(request, body["modifiers"])
        return request, finder_for_call(own, against, friends) if own or against or friends else None

    def _trim_units(self, schema: Strict, json: dict[str, Any]) -> dict[str, Any]:
        """The unchecked body, without the members of its units that only a view has."""
        if json.keys().isdisjoint(self._units):
            return json
        json = dict(json)
        for name, sheet in self._units.items():
            unit = json.get(name)
            if type(unit) is not dict:
                continue
            # A vehicle brings the `infantry` that the call asks for beside it.
            profile = self._unit_type.profiles.get(str(unit["profile"]), {}) if "profile" in unit else {}
            for other in self._units:
                if brought := unit.get(other) or profile.get(other):
                    json.setdefault(other, brought)
            nested: Any = schema.fields[name]
            with inside(name):
                json[name] = sheet.from_shown(unit)
            if is_all_taken(json[name], nested.schema.fields):
                continue
            try:
                unit_view = unit_view_of(self._ruleset.view_type)
                json[name] = without_view_members(json[name], unit_view, nested.schema.fields)
            except ValidationError as error:
                raise ValidationError({name: error.messages}) from error
        return json


def _conditions_of(body: dict[str, Any], name: str | None) -> Conditions:
    unit = name and body.get(name)
    return msgspec.convert(unit["conditions"], Conditions) if unit and unit.get("conditions") else ()


def _on_the_first_roll(request: Resolvable, modifiers: list[dict[str, Any]]) -> Conditions:
    """A call's `modifiers` are the actor's conditions on the kind of roll with which it starts."""
    try:
        request.resolution().roll(EnteredDice(()))
    except DiceNeeded as needed:
        return tuple([Condition(**each, applies_to=(needed.throw.purpose,)) for each in modifiers])
    raise Invalid("modifiers", "As it is asked, this call rolls no dice.")
