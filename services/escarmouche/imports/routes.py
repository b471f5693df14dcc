"""The routes of this service, for any ruleset."""

import json
from collections.abc import Callable, Mapping
from functools import cache
from typing import Annotated, Any

import msgspec
from flask import Response
from msgspec import Struct

from escarmouche.imports.encodings import ENCODINGS
from escarmouche.imports.notes import Notes
from escarmouche.imports.rosters.workbooks import is_workbook
from escarmouche.imports.scale import Scale
from escarmouche.imports.scenes import read_scene
from escarmouche.imports.text import as_utf8
from escarmouche.imports.uvtt import read_map
from escarmouche.imports.words import speaking, t
from escarmouche.rules.core.battle import Fields, Unit, Visibility
from escarmouche.rules.core.errors import TooLarge
from escarmouche.rules.core.ruleset import Ruleset
from escarmouche.schemas.base import Strict
from escarmouche.schemas.derive import fields_of
from escarmouche.schemas.fields import Id, Label, Meta, OneOf, Point, Real
from escarmouche.schemas.table import TableSchema
from escarmouche.web.call import Call
from escarmouche.web.replies import json_reply
from escarmouche.web.routes import Route, operation_id, pascal_case

MAP_EXAMPLE = {
    "format": 0.3,
    "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 10, "y": 8}, "pixels_per_grid": 100},
    "line_of_sight": [[{"x": 5, "y": 0}, {"x": 5, "y": 3}], [{"x": 5, "y": 4}, {"x": 5, "y": 8}]],
    "portals": [{"bounds": [{"x": 5, "y": 3}, {"x": 5, "y": 4}], "closed": True}],
}
SCENE_EXAMPLE = {
    "width": 1000,
    "height": 800,
    "padding": 0.25,
    "grid": {"size": 100, "distance": 1.5, "units": "m"},
    "walls": [{"c": [800, 200, 800, 500]}, {"_id": "hatch", "c": [800, 500, 800, 600], "door": 1, "ds": 2}],
    "tokens": [{"_id": "ava", "name": "Ava", "x": 500, "y": 500, "disposition": 1}],
}


class FileQuery(Strict):
    """No route lists it: one more parameter would change the methods of a generated Java client."""

    encoding = OneOf(ENCODINGS)


class MapQuery(Strict):
    cell = Real(0.001, 10_000, "The side of a cell, in the ruleset's unit; 1.5 m or 2.5 cm unless given.")
    open_portals = OneOf(["door", "window"], "What a portal that is not closed is; an open `door` unless given.")


class SceneQuery(Strict):
    cell = Real(0.001, 10_000, "The side of a cell, in the ruleset's unit, in place of the scene's own.")


class ImportedTokenSchema(Strict):
    """A unit that still needs its statistics. `meta` has the token's `actor_id` and `disposition`."""

    id = Id(required=True)
    name = Label()
    position = Point("Absent if the token is off the map, or on a wall or another token.")
    visibility = OneOf(Visibility)
    meta = Meta()


class ListedUnit(Strict):
    """What every ruleset's imported units have."""

    id = Id(required=True)
    profile = Id("A profile from the catalogue, which the other fields override.")
    visibility = OneOf(Visibility)
    meta = Meta()
    priced = fields_of(Unit, "army_points")


class ImportedMap(Struct, frozen=True):
    """`warnings` say what was guessed or dropped."""

    table: Annotated[Fields, TableSchema]
    warnings: list[str]


class ImportedScene(Struct, frozen=True):
    """`warnings` say what was guessed or dropped."""

    table: Annotated[Fields, TableSchema]
    units: list[Annotated[Fields, ImportedTokenSchema]]
    warnings: list[str]


def table_routes(ruleset: Ruleset[Any], base_diameter: float) -> list[Route]:
    """A scene's tokens are placed so that bases of that diameter fit."""
    map_query, scene_query = MapQuery(), SceneQuery()

    def import_map(call: Call, notes: Notes) -> ImportedMap:
        try:
            data = _file_of(call, notes)
        except TooLarge as error:
            raise TooLarge(
                t(
                    f"{error} Drop the map's `image`, which is most of it and is not read.",
                    "Le fichier est trop gros. Retirez l’`image` de la carte, qui pèse le plus et n’est pas lue.",
                )
            ) from error
        query = call.query(map_query)
        table = read_map(data, Scale(ruleset.unit, query.get("cell")), query.get("open_portals", ""), notes)
        return ImportedMap(table, notes.warnings)

    def import_scene(call: Call, notes: Notes) -> ImportedScene:
        data, query = _file_of(call, notes), call.query(scene_query)
        table, units = read_scene(data, Scale(ruleset.unit, query.get("cell")), base_diameter, notes)
        return ImportedScene(table, [*units], notes.warnings)

    return [
        _route(
            ruleset,
            "map",
            import_map,
            summary="A table from a Universal VTT map",
            reply=ImportedMap,
            query=MapQuery,
            file_example=json.dumps(MAP_EXAMPLE),
        ),
        _route(
            ruleset,
            "scene",
            import_scene,
            summary="A table and placed units from a Foundry VTT scene",
            reply=ImportedScene,
            query=SceneQuery,
            file_example=json.dumps(SCENE_EXAMPLE),
        ),
    ]


def units_route(
    ruleset: Ruleset[Any],
    kind: str,
    read: Callable[[bytes, Notes], list[dict[str, Any]]],
    *,
    unit: type[Strict],
    summary: str,
    example: str,
) -> Route:
    reply = _units_type(ruleset.id, unit)

    def import_units(call: Call, notes: Notes) -> Struct:
        data = call.file
        units = read(data if kind == "roster" and is_workbook(data) else _file_of(call, notes), notes)
        return reply(units, notes.warnings)

    return _route(ruleset, kind, import_units, summary=summary, reply=reply, file_example=example)


def _file_of(call: Call, notes: Notes) -> bytes:
    return as_utf8(call.file, call.query(FileQuery()).get("encoding"), notes)


@cache
def _units_type(ruleset: str, unit: type[Strict]) -> type[Struct]:
    members: Mapping[str, Any] = {"units": list[Annotated[Fields, unit]], "warnings": list[str]}
    about = "Units that still need a side and a position. `warnings` say what was guessed or dropped."
    return msgspec.defstruct(pascal_case(ruleset, "imported-units"), members.items(), namespace={"__doc__": about})


def _route(ruleset: Ruleset[Any], kind: str, read: Callable[[Call, Notes], Struct], **described: Any) -> Route:
    def handle(call: Call) -> Response:
        with speaking(call.language):
            return json_reply(read(call, Notes()), call.language)

    return Route(
        method="POST",
        path=f"/v1/{ruleset.id}/imports/{kind}",
        operation_id=operation_id(ruleset, "import", kind),
        handler=handle,
        errors=(422,),
        **described,
    )
