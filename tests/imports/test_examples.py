import re

import pytest

from escarmouche.imports.app import routes
from tests.imports.files import accepted, imported
from tests.support.needs import ROOT


@pytest.mark.parametrize("route", routes(), ids=lambda route: route.operation_id)
def test_each_routes_example_makes_a_game(api, route):
    _, _, ruleset, _, kind = route.path.split("/")
    result = imported(api, kind, route.file_example, ruleset)
    game = accepted(api, result, ruleset)
    assert list(game["units"]) == [unit["id"] for unit in result.get("units", [])]
    assert len(game["table"]["doors"]) == ("table" in result)


def test_the_manuals_roster_imports_with_no_warning(api):
    (roster,) = re.findall("```csv\n(.*?)```", (ROOT / "docs/imports.md").read_text(encoding="utf-8"), re.DOTALL)
    result = imported(api, "roster", roster, "epic")
    assert (len(result["units"]), result["warnings"]) == (6, [])
