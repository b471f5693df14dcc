"""JSON schemas in OpenAPI 3.0's dialect: requests' from marshmallow, through apispec, and replies' from their types."""

import dataclasses
import enum
import inspect
import types
import typing
from collections.abc import Collection, Iterator, Mapping
from typing import Annotated, Any

import msgspec
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import Schema

from escarmouche.rules.core.command import Command
from escarmouche.rules.core.text import Text, Words

Json = dict[str, Any]
REF = "#/components/schemas/"
SCALARS: dict[Any, Json] = {
    bool: {"type": "boolean"},
    int: {"type": "integer"},
    float: {"type": "number", "format": "double"},
    str: {"type": "string"},
    Text: {"type": "string"},
    Words: {"type": "string"},
    msgspec.Raw: {"description": "Any JSON of your own. It comes back untouched.", "nullable": True},
}


def _about(cls: type) -> Json:
    return {"description": " ".join(cls.__doc__.split())} if cls.__doc__ else {}


class Components:
    """A reply's type and a request's schema with the same name are one component, so that a generated client can
    send back the character that it was given. All requests must therefore be added before any reply."""

    def __init__(self, rulesets: Collection[str]) -> None:
        self._rulesets = rulesets
        self._plugin = MarshmallowPlugin(schema_name_resolver=self._name_of_schema)
        self._spec = APISpec("", "", "3.0.3", plugins=[self._plugin])
        self._descriptions: dict[str, Json] = {}
        self._opened: set[str] = set()
        self.schemas: dict[str, Json] = {}

    def request(self, schema: type[Schema]) -> Json:
        assert self._plugin.converter is not None
        reference: Json = self._plugin.converter.resolve_nested_schema(schema())  # type: ignore[no-untyped-call]
        for name, described in self._spec.components.schemas.items():
            if name not in self.schemas:
                self.schemas[name] = self._descriptions[name] | described
                self._tidy(self.schemas[name])
        return reference

    def parameters(self, schema: type[Schema]) -> list[Json]:
        assert self._plugin.converter is not None
        return list(self._plugin.converter.schema2parameters(schema(), location="query"))

    def reply(self, kind: Any) -> Json:
        origin, arguments = typing.get_origin(kind), typing.get_args(kind)
        cls = origin or kind
        if cls in SCALARS:
            return dict(SCALARS[cls])
        if origin is Annotated:
            return self._opened_up(self.request(arguments[1]))
        if origin in (typing.Union, types.UnionType):
            return self._nullable(self.reply(arguments[0])) if type(None) in arguments else self.reply(arguments[0])
        if issubclass(cls, enum.Enum):
            return {"type": "string", "description": _values(list(cls))}
        if issubclass(cls, Command):
            return {"type": "object", "additionalProperties": True}
        if issubclass(cls, Mapping):
            return {"type": "object", "additionalProperties": self.reply(arguments[1])}
        if cls in (list, tuple):
            size = {"minItems": 2, "maxItems": 2} if arguments == (float, float) else {}
            return {"type": "array", "items": self.reply(arguments[0]), **size}
        return self._object(kind, cls)

    def _object(self, kind: Any, cls: type) -> Json:
        name = self._name_of_type(kind)
        if name not in self.schemas:
            members = list(_members(kind, cls))
            self.schemas[name] = {**_about(cls), "type": "object"}
            self.schemas[name]["properties"] = {key: self.reply(member) for key, member, _ in members}
            if required := [key for key, _, always in members if always]:
                self.schemas[name]["required"] = required
        return self._opened_up({"$ref": REF + name})

    def _opened_up(self, schema: Json) -> Json:
        """A reply may gain members, names and larger numbers in a later release, and clients must not choke on them."""
        if name := schema.get("$ref", "").removeprefix(REF):
            if name not in self._opened:
                self._opened.add(name)
                self._opened_up(self.schemas[name])
            return schema
        if schema.get("additionalProperties") is False:
            del schema["additionalProperties"]
        notes = [_values([each for each in schema.pop("enum") if each])] if "enum" in schema else []
        notes += [f"At most {schema.pop('maximum')} in a request."] if "maximum" in schema else []
        if notes:
            schema["description"] = " ".join([schema.get("description", ""), *notes]).strip()
        for inner in _inside(schema):
            self._opened_up(inner)
        return schema

    def _nullable(self, schema: Json) -> Json:
        """OpenAPI 3.0 ignores whatever stands beside a reference, so it is the component that says so."""
        (self.schemas[schema["$ref"].removeprefix(REF)] if "$ref" in schema else schema)["nullable"] = True
        return schema

    def _tidy(self, schema: Json) -> None:
        """apispec writes a nullable reference as a union, which generated clients make a mess of."""
        if references := [each for each in schema.get("anyOf") or schema.get("allOf") or () if "$ref" in each]:
            nullable = "anyOf" in schema or schema.get("nullable")
            schema.clear()
            schema.update(references[0])
            if nullable:
                self._spec.components.schemas[schema["$ref"].removeprefix(REF)]["nullable"] = True
                self.schemas.get(schema["$ref"].removeprefix(REF), {})["nullable"] = True
        if schema.get("type") == "number":
            schema["format"] = "double"
        for inner in _inside(schema):
            self._tidy(inner)

    def _name_of_schema(self, schema: Any) -> str:
        cls = schema if inspect.isclass(schema) else type(schema)
        name = self._prefixed(cls, cls.__name__.removesuffix("Schema"))
        self._descriptions[name] = _about(cls)
        return name

    def _name_of_type(self, kind: Any) -> str:
        if not (arguments := typing.get_args(kind)):
            return self._prefixed(kind, kind.__name__)
        subject = arguments[0].__name__
        topic = subject.removesuffix("Outcome") if subject.endswith("Outcome") else ""
        return self._prefixed(arguments[0], topic + typing.get_origin(kind).__name__)

    def _prefixed(self, cls: type, name: str) -> str:
        prefix = next((part.capitalize() for part in cls.__module__.split(".") if part in self._rulesets), "")
        return prefix + name.removeprefix(prefix)


def _values(names: list[Any]) -> str:
    return f"Today one of {', '.join(f'`{name}`' for name in names)}."


def _inside(schema: Json) -> list[Json]:
    inner = [schema.get("items"), schema.get("additionalProperties"), *schema.get("properties", {}).values()]
    return [each for each in inner if isinstance(each, dict)]


def _members(kind: Any, cls: type) -> Iterator[tuple[str, Any, bool]]:
    """Each member's name and type, and whether a client may count on it."""
    if dataclasses.is_dataclass(cls):
        yield from ((field.name, field.type, True) for field in dataclasses.fields(cls))
        return
    assert issubclass(cls, msgspec.Struct)
    for field in msgspec.structs.fields(kind):
        absent_not_null = cls.__struct_config__.omit_defaults and field.default is None
        yield field.encode_name, typing.get_args(field.type)[0] if absent_not_null else field.type, field.required
