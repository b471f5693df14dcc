"""The committed `openapi.yaml`, as a judge of requests and replies."""

import re
from functools import cache

import jsonschema_rs
import yaml

from tests.support.needs import ROOT

PATH = ROOT / "openapi.yaml"
DOCUMENT = yaml.load(PATH.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
OPERATIONS = {
    (method.upper(), path): operation for path, item in DOCUMENT["paths"].items() for method, operation in item.items()
}
PATTERNS = {path: re.compile(re.sub(r"\\{\w+\\}", "[^/]+", re.escape(path))) for path in DOCUMENT["paths"]}


def resolved(node):
    if "$ref" not in node:
        return node
    _, _, section, name = node["$ref"].split("/")
    return DOCUMENT["components"][section][name]


def within(schema, where, seen):
    """A schema and all those that it holds or refers to, each with its place. `seen` gathers the references."""
    if reference := schema.get("$ref"):
        if reference not in seen:
            seen.add(reference)
            yield from within(resolved(schema), reference.rpartition("/")[2], seen)
        return
    yield where, schema
    for name, member in schema.get("properties", {}).items():
        yield from within(member, f"{where}.{name}", seen)
    for keyword in ("items", "additionalProperties"):
        if isinstance(schema.get(keyword), dict):
            yield from within(schema[keyword], f"{where}[]", seen)


def template_of(path):
    return next((template for template, pattern in PATTERNS.items() if pattern.fullmatch(path)), None)


def _strict(schema):
    """OpenAPI 3.0's dialect as JSON Schema, in which an object has no member that it does not declare."""
    if "$ref" in schema:
        return {"$ref": schema["$ref"].replace("components/schemas", "$defs")}
    strict = {keyword: value for keyword, value in schema.items() if keyword != "nullable"}
    if schema.get("nullable") and "type" in schema:
        strict["type"] = [schema["type"], "null"]
    if "properties" in schema:
        strict["properties"] = {name: _strict(member) for name, member in schema["properties"].items()}
        strict["additionalProperties"] = False
    for keyword in ("items", "additionalProperties"):
        if isinstance(schema.get(keyword), dict):
            strict[keyword] = _strict(schema[keyword])
    return strict


DEFINITIONS = {name: _strict(schema) for name, schema in DOCUMENT["components"]["schemas"].items()}


@cache
def _validator(reference):
    return jsonschema_rs.Draft202012Validator({**_strict({"$ref": reference}), "$defs": DEFINITIONS})


def faults(schema, value):
    """How a value departs from the component that `schema` refers to."""
    errors = _validator(schema["$ref"]).iter_errors(value)
    return [f"{'.'.join(map(str, error.instance_path))}: {error.message[:300]}" for error in errors][:5]


def request_schema(route):
    return OPERATIONS[route.method, route.path]["requestBody"]["content"]["application/json"]["schema"]
