"""Every way of changing one field of a valid body, including the fields that the body leaves out."""

import copy
from typing import NamedTuple

from marshmallow import fields, validate

from escarmouche.schemas.fields import FARTHEST, Id, Point

ABSENT = object()
HOSTILE = [
    *(ABSENT, None, True, False, [], {}, [[]], [None], [{}], {"": None}),
    *(0, -1, 1, 0.5, 1e-320, 2**31, 2**63, -(2**63) - 1, 10**400, 1e308, float("nan"), float("-inf")),
    *("", " ", "7", "nobody", "referee", "\ud800", "a\x00b", "{0}{x}%s", "<b>&\u202e😀", "x" * 64, "x" * 5000),
]
POINTS = [[0, 0], [0.0004, 0], [-1, -1], [FARTHEST, FARTHEST], [FARTHEST + 1, 0], [1, 2, 3], [1]]


class Place(NamedTuple):
    """A field, and a body in which its parent is present."""

    path: tuple
    field: fields.Field
    body: dict


def mutations(schema, body, names, points):
    """Each is a path, a body and a value to put there. `names` and `points` are some that mean something."""
    for path, field, start in places(schema, body):
        for value in [*HOSTILE, *_telling(field, value_at(start, path), names, points)]:
            if path or value is not ABSENT:
                yield path, start, value


def untyped_mutations(body, path=()):
    """For a file, which has no schema."""
    inner = value_at(body, path)
    yield from ((path, body, value) for value in HOSTILE if path)
    if isinstance(inner, dict | list):
        for key in inner if isinstance(inner, dict) else range(len(inner)):
            yield from untyped_mutations(body, (*path, key))


def places(schema, body):
    return _places(fields.Nested(schema), body, (), body)


def _places(field, value, path, body):
    yield Place(path, field, body)
    if value is ABSENT and isinstance(field, fields.Nested | fields.List) and not isinstance(field, Point):
        value = sample(field)
        body = changed(body, path, value)
    if isinstance(field, fields.Nested) and isinstance(value, dict):
        for name, inner in members(field.schema).items():
            yield from _places(inner, value.get(name, ABSENT), (*path, name), body)
    elif isinstance(field, fields.List) and isinstance(value, list | tuple):
        for index in sorted({0, len(value) - 1}) if value else ():
            yield from _places(field.inner, value[index], (*path, index), body)
    elif isinstance(field, fields.Dict) and isinstance(value, dict):
        for key, inner in value.items():
            yield from _places(field.value_field, inner, (*path, key), body)


def _telling(field, value, names, points):
    """The values on and just past the field's own bounds, and those that get past the schema to the rules."""
    if isinstance(field, Point):
        return [*POINTS, *points]
    if isinstance(field, Id):
        return names
    if bounds := validator(field, validate.Range):
        return [bounds.min - 1, bounds.min, bounds.min + 1, bounds.max - 1, bounds.max, bounds.max + 1]
    if known := validator(field, validate.OneOf):
        return known.choices
    if isinstance(field, fields.List) and (length := validator(field, validate.Length)):
        items = list(value) if isinstance(value, list | tuple) and value else sample(field)
        return [items, items[::-1], items[:1], items * 2, items[:1] * min(length.max, 50)]
    return []


def members(schema):
    return {field.data_key or name: field for name, field in schema.fields.items()}


def validator(field, kind):
    return next((each for each in field.validators if isinstance(each, kind)), None)


def sample(field):
    """A small value of the right shape."""
    if isinstance(field, Point):
        return [1, 1]
    if isinstance(field, fields.Nested):
        return {name: sample(inner) for name, inner in members(field.schema).items() if inner.required}
    if isinstance(field, fields.List):
        length = validator(field, validate.Length)
        return [sample(field.inner)] * ((length and length.min) or 1)
    if bounds := validator(field, validate.Range):
        return min(max(bounds.min, 1), bounds.max)
    if known := validator(field, validate.OneOf):
        return known.choices[0]
    return {} if isinstance(field, fields.Dict) else True if isinstance(field, fields.Boolean) else "1"


def value_at(body, path):
    for key in path:
        if isinstance(body, dict) and key not in body:
            return ABSENT
        body = body[key]
    return body


def changed(body, path, value):
    """A copy. The body itself is left as it is."""
    if not path:
        return value
    outer, key = list(body) if isinstance(body, tuple) else copy.copy(body), path[0]
    if len(path) > 1 or value is not ABSENT:
        outer[key] = changed(value_at(body, [key]), path[1:], value)
    elif value_at(body, [key]) is not ABSENT:
        del outer[key]
    return outer


def found_in(value, wanted, key=""):
    """Every part of a JSON value for which `wanted(key, part)` holds."""
    if wanted(key, value):
        yield value
    elif isinstance(value, dict | list):
        for name, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from found_in(inner, wanted, name)
