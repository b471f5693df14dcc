"""What `openapi.yaml` must be for generators and gateways to take it."""

import re
from collections import Counter

import pytest
from msgspec import Struct, defstruct
from openapi_spec_validator import OpenAPIV30SpecValidator

from escarmouche.cli.gateway import RULESETS, SERVICES
from escarmouche.cli.openapi.components import Components, Undescribable
from escarmouche.cli.openapi.document import as_yaml
from escarmouche.cli.rules_page import as_markdown
from escarmouche.play.archive import Archive
from escarmouche.schemas.base import Strict, extended
from escarmouche.schemas.fields import Id
from escarmouche.web.settings import Settings
from tests.contract.document import DOCUMENT, OPERATIONS, PATH, faults, resolved, within
from tests.contract.routes import ALL, each_offer, route_of
from tests.support.needs import ROOT

SEEN_THROUGH_A_MASK = {"id", "side", "name", "position", "status", "visibility", "base_diameter"}


def request_contents(operation):
    return list(operation.get("requestBody", {}).get("content", {}).values())


def reply_contents(operation):
    return [each for reply in operation["responses"].values() for each in resolved(reply).get("content", {}).values()]


def schemas_of(*kinds):
    seen = set()
    return [
        found
        for operation in OPERATIONS.values()
        for kind in kinds
        for content in kind(operation)
        if "schema" in content
        for found in within(content["schema"], operation["operationId"], seen)
    ]


def test_the_document_is_valid_openapi_3_0():
    assert [error.message for error in OpenAPIV30SpecValidator(DOCUMENT).iter_errors()] == []


def test_the_document_is_not_stale():
    fresh = PATH.read_text(encoding="utf-8") == as_yaml()
    assert fresh, "run: escarmouche openapi -o openapi.yaml"


def test_the_page_of_rules_is_not_stale():
    fresh = (ROOT / "docs/rules.md").read_text(encoding="utf-8") == as_markdown()
    assert fresh, "run: escarmouche rules -o docs/rules.md"


def test_the_server_serves_the_document(api):
    assert api.get("/openapi.yaml").content == PATH.read_bytes()


def test_the_document_and_the_flask_apps_have_the_same_routes_in_the_same_services(store):
    served = [
        (method, rule.rule.replace("<", "{").replace(">", "}"), name)
        for name, service in SERVICES.items()
        if name != "site"  # Its routes are pages, and no part of the API.
        for rule in service.create_app(Settings(Archive(store))).url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    ]
    assert sorted(served) == sorted((*key, operation["x-service"]) for key, operation in OPERATIONS.items())


def test_every_operation_has_an_id_of_its_own_that_can_name_a_method():
    ids = Counter(operation["operationId"] for operation in OPERATIONS.values())
    assert len(ids) == len(ALL)
    assert [name for name in ids if not re.fullmatch("[a-z][A-Za-z0-9]+", name)] == []


def test_every_operation_has_an_example():
    def shown(operation):
        """What it takes, or else what it gives; a deletion has only its address."""
        in_path = [each for each in map(resolved, operation["parameters"]) if each["in"] == "path"]
        success = resolved(next(iter(operation["responses"].values())))
        return request_contents(operation) or list(success.get("content", {}).values()) or in_path

    assert [key for key, operation in OPERATIONS.items() if not any("example" in it for it in shown(operation))] == []


def test_every_example_fits_its_schema():
    found = {
        operation["operationId"]: wrong
        for operation in OPERATIONS.values()
        for content in request_contents(operation) + reply_contents(operation)
        if "example" in content and "$ref" in content.get("schema", ())
        if (wrong := faults(content["schema"], content["example"]))
    }
    assert found == {}


def test_there_are_no_unions():
    every = schemas_of(request_contents, reply_contents)
    assert [where for where, schema in every if schema.keys() & {"oneOf", "anyOf", "allOf", "not"}] == []


def test_a_reply_may_gain_names_and_members():
    replies = schemas_of(reply_contents)
    assert [where for where, it in replies if "enum" in it or it.get("additionalProperties") is False] == []


def test_nothing_is_untyped_but_meta_and_the_body_of_a_choice():
    def is_typed(schema):
        if schema.get("type") == "object":
            return bool(schema.get("properties")) or isinstance(schema.get("additionalProperties"), dict)
        return "type" in schema

    untyped = {where for where, schema in schemas_of(request_contents, reply_contents) if not is_typed(schema)}
    assert {where for where in untyped if not where.endswith(".meta")} == {"Choice.body"}


def test_every_member_is_in_snake_case():
    members = [name for schema in DOCUMENT["components"]["schemas"].values() for name in schema["properties"]]
    assert [name for name in members if not re.fullmatch("[a-z][a-z0-9]*(_[a-z0-9]+)*", name)] == []


@each_offer
def test_a_view_requires_no_statistic_of_a_unit_and_neither_a_position_nor_a_table(offer):
    operation = OPERATIONS["GET", f"/v1/{offer.ruleset.id}/games/{{game_id}}"]
    view = resolved(reply_contents(operation)[0]["schema"])["properties"]
    unit = resolved(view["units"]["additionalProperties"])
    assert set(unit["required"]) <= SEEN_THROUGH_A_MASK
    assert unit["properties"]["position"].get("nullable")
    assert resolved(view["table"]).get("nullable")


@each_offer
def test_every_command_has_a_route_and_the_games_own_have_a_preview(offer):
    own = [f"{command.operation}/preview" for command in offer.ruleset.own_commands]
    assert all(route_of(offer.ruleset.id, operation) for operation in [*offer.ruleset.commands, *own])


def test_the_generator_refuses_two_types_of_one_name():
    components = Components(RULESETS)
    components.reply(defstruct("Shot", [("hit", bool)]))
    with pytest.raises(Undescribable, match="both be Shot"):
        components.reply(defstruct("Shot", [("hits", int)]))
    components.request(extended(Strict, "Volley", unit=Id()))
    with pytest.raises(Undescribable, match="both be Volley"):
        components.request(extended(Strict, "Volley", target=Id()))
    with pytest.raises(Undescribable, match=r"only one has \['hits'\]"):
        components.reply(defstruct("Volley", [("hits", int)]))


@pytest.mark.parametrize("kind", [int | str, tuple[str, int], dict[str, object], Struct | bool | None])
def test_the_generator_refuses_a_union_or_an_untyped_member(kind):
    with pytest.raises(Undescribable):
        Components(RULESETS).reply(kind)
