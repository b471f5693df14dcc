"""The strict schema of a Struct, from its types, its defaults and the marks of `rules.core.shapes`.

The Struct's docstring describes the schema. A Struct may also have:

- `api_name`, a ClassVar: the schema's name, if it is not the class's.
- `check_given(fields)`, a static method for what one field asks of another. It raises `Invalid`.
"""

import types
import typing
from collections.abc import Mapping
from enum import Enum
from functools import cache, partial
from typing import Annotated, Any, TypeVar

import msgspec
from marshmallow import ValidationError, validates_schema
from marshmallow.fields import Field
from msgspec import Struct
from msgspec.structs import FieldInfo

from escarmouche.rules.core import shapes
from escarmouche.rules.core.dice.conditions import Conditions
from escarmouche.rules.core.errors import Invalid
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.core.shapes import Among, Between, Length, Limit, LimitInAll, Needs, Pattern, ReadBy
from escarmouche.schemas import fields
from escarmouche.schemas.base import Spread, Strict

MarkT = TypeVar("MarkT")


class Underivable(Exception):
    """A field that could not be checked strictly. The message says what to add."""


def schema_of(struct: type[Struct], name: str | None = None) -> type[Strict]:
    """The same class at every call. `name` is for a request that is not named as the reply with that Struct is."""
    return _schema_of(struct, name or shapes.api_name(struct))


def fields_of(struct: type[Struct], *names: str, changes: bool = False) -> Spread:
    """For the body of a schema class, where it stands for these fields of the Struct, or for all.

    With `changes` they edit something that exists, so none is required and none has a default.
    """
    if not names and hasattr(struct, "check_given"):
        raise Underivable(f"{struct.__name__}.check_given would be lost. Use schema_of, or name the fields.")
    found = _fields(struct, names, changes)
    if unknown := [name for name in names if name not in found]:
        raise Underivable(f"{struct.__name__} takes no {unknown} from a caller.")
    return Spread(found)


@cache
def _schema_of(struct: type[Struct], name: str) -> type[Strict]:
    members: dict[str, Any] = {**_fields(struct), "__module__": struct.__module__, "__doc__": struct.__doc__}
    if issubclass(struct, shapes.Sheet):
        members["profile"] = fields.Id("In a request: a profile from the catalogue, which the other fields override.")
        members["conditions"] = _field(_Shape(Conditions), "In a request: they count in the call's rolls.")
    if check := getattr(struct, "check_given", None):

        def check_given(_: Strict, given: dict[str, Any], **__: Any) -> None:
            try:
                check(given)
            except Invalid as error:
                raise ValidationError(str(error), error.field or "_schema") from error

        members["_check_given"] = validates_schema(check_given)
    return type(f"{name}Schema", (Strict,), members)


class _Shape:
    """A type without its marks and its None. Of two marks of one kind the outer wins, so an alias can be refined."""

    def __init__(self, annotation: Any) -> None:
        self.type = annotation
        self.takes_none = False
        self.marks: list[Any] = []
        while True:
            origin, parts = typing.get_origin(self.type), typing.get_args(self.type)
            if origin is Annotated:
                self.type = parts[0]
                self.marks += reversed(parts[1:])
            elif origin in (typing.Union, types.UnionType) and len(parts) == 2 and types.NoneType in parts:
                self.type = next(part for part in parts if part is not types.NoneType)
                self.takes_none = True
            elif origin in (typing.Union, types.UnionType) and parts[1:] == (msgspec.UnsetType,):
                self.type = parts[0]
            else:
                break

    def mark(self, kind: type[MarkT]) -> MarkT | None:
        return next((mark for mark in self.marks if isinstance(mark, kind)), None)

    def is_a(self, kind: type) -> bool:
        cls = typing.get_origin(self.type) or self.type
        return isinstance(cls, type) and issubclass(cls, kind)


def _fields(struct: type[Struct], names: tuple[str, ...] = (), changes: bool = False) -> dict[str, Field[Any]]:
    members = {member.name: member for member in msgspec.structs.fields(struct)}
    found = {}
    for name in names or members:
        shape = _Shape(members[name].type) if name in members else None
        if shape and shapes.INTERNAL not in shape.marks:
            try:
                found[name] = _member(members[name], shape, changes)
            except Underivable as error:
                raise Underivable(f"{struct.__name__}.{name}: {error}") from None
    return found


def _member(member: FieldInfo, shape: _Shape, changes: bool) -> Field[Any]:
    is_required = shapes.REQUIRED in shape.marks or (member.required and shapes.OPTIONAL not in shape.marks)
    options: dict[str, Any] = {"required": is_required and not changes}
    if member.encode_name != member.name:
        options |= {"data_key": member.encode_name, "attribute": member.encode_name}
    about = shape.mark(str) or ""
    default = _describe_default(member.default)
    if default and "unless given" not in about and not is_required and not changes:
        about = f"{about} {default} unless given.".strip()
    field = _field(shape, about.replace("{default}", default) or None, **options)
    field.metadata = {**field.metadata, "has_default": not member.required}
    return field


def _describe_default(default: Any) -> str:
    """For the description, since `default:` in the document would change generated types. Empty if it is obvious."""
    if isinstance(default, bool):
        return "True" if default else ""
    if isinstance(default, int | float):
        return str(default).removesuffix(".0")
    return f"`{default}`" if isinstance(default, str) and default else ""


def _field(shape: _Shape, about: str | None = None, **options: Any) -> Field[Any]:
    options["allow_none"] = shape.takes_none and shapes.NOT_NULL not in shape.marks
    if shapes.ANY_JSON in shape.marks:
        return fields.Meta()
    if shape.type is bool:
        return fields.Flag(about, **options)
    if shape.type in (int, float):
        return _number(shape, about, options)
    if shape.is_a(str):
        return _text(shape, about, options)
    if shape.type == Point:
        may_be_left_out = shapes.OPTIONAL in shape.marks or shapes.NOT_NULL in shape.marks
        return (fields.PointOrEmpty if may_be_left_out else fields.Point)(about, **options)
    if shape.is_a(Struct):
        needs = shape.mark(Needs)
        return fields.One(partial(schema_of, shape.type), about, needs.names if needs else (), **options)
    if shape.is_a(Mapping):
        return _mapping(shape, about, options)
    if shape.is_a(list) or (shape.is_a(tuple) and typing.get_args(shape.type)[1:] == (...,)):
        return _list(shape, about, options)
    raise Underivable(f"A request cannot hold {shape.type}. Mark it INTERNAL, or change its type.")


def _number(shape: _Shape, about: str | None, options: dict[str, Any]) -> Field[Any]:
    bounds, limit = shape.mark(Between), shape.mark(Limit)
    if limit and not bounds and shape.type is int:
        return fields.Limited(limit.most, limit.counts, about, **options)
    if limit or not bounds:
        raise Underivable("A number needs Between, or a count needs Limit, and not both.")
    if shape.type is int:
        return fields.Whole(int(bounds.least), int(bounds.most), about, **options)
    return fields.Real(bounds.least, bounds.most, about, **options)


def _text(shape: _Shape, about: str | None, options: dict[str, Any]) -> Field[Any]:
    if among := shape.mark(Among):
        return fields.OneOf(among.names, about, **options)
    if shape.is_a(Enum):
        return fields.OneOf(shape.type, about, **options)
    if reader := shape.mark(ReadBy):
        return fields.Written(reader.read, reader.pattern, about, **options)
    if shape.mark(Pattern) == shapes.AN_ID:
        return fields.Id(about, **options)
    if pattern := shape.mark(Pattern):
        return fields.Matching(pattern.pattern, pattern.hint, about, **options)
    if (length := shape.mark(Length)) and length.most:
        return fields.Label(about, length.most, **options)
    raise Underivable("A text needs to be an Id or a Label, or to have Among, Pattern, ReadBy or Length.")


def _mapping(shape: _Shape, about: str | None, options: dict[str, Any]) -> Field[Any]:
    length = shape.mark(Length)
    if not length or not length.most or length.least:
        raise Underivable("A mapping needs a Length, with `most` alone.")
    keys, values = [_field(_Shape(part)) for part in typing.get_args(shape.type)]
    return fields.Named(keys, values, length.most, about, **options)


def _list(shape: _Shape, about: str | None, options: dict[str, Any]) -> Field[Any]:
    length, limit = shape.mark(Length) or Length(), shape.mark(Limit)
    most = limit.most if limit else length.most
    if not most:
        raise Underivable("A list needs a Length or a Limit.")
    if total := shape.mark(LimitInAll):
        options["in_all"] = total.key, total.most, total.counts
    item = _Shape(typing.get_args(shape.type)[0])
    counts = limit.counts if limit else None
    return fields.Many(_field(item, item.mark(str)), most, about, length.least, counts, **options)
