"""The fourth game of docs/adding-a-game.md, written into a copy of the project as the page says."""

import ast
import importlib
import os
import re
import shutil
import subprocess
import sys

import pytest
import yaml

from tests.support.api import Api, ok, problem
from tests.support.needs import ROOT
from tests.support.server import ESCARMOUCHE, serving

PAGE = (ROOT / "docs/adding-a-game.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"^`(\S+)`\n\n```(?:python|yaml)\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL))
OFFERED = {
    f"escarmouche.{module}": re.findall(r"`(\w+)`", names)
    for module, names in re.findall(r"^\| `([\w.]+)` \|(.*?)\|", PAGE.partition("## The Python interface")[2], re.M)
}


def paths_of(copy):
    """The environment in which that copy is the one imported."""
    return {"PYTHONPATH": os.pathsep.join(str(copy / folder) for folder in ("shared", "services"))}


def run_in(copy, *command):
    environment = os.environ | paths_of(copy) | {"PYTEST_ADDOPTS": ""}
    done = subprocess.run(command, cwd=copy, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-6_000:] + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    """The project with Snowballs added. Only the list of games and the generated document are changed."""
    copy = tmp_path_factory.mktemp("project")
    for folder in ("shared", "services", "tests/contract", "tests/support"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("openapi.yaml", "pyproject.toml", "tests/__init__.py", "tests/conftest.py"):
        shutil.copy(ROOT / name, copy / name)
    for name, code in FILES.items():
        path = copy / name
        assert not path.exists()
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(code, encoding="utf-8")
        if "/rules/" in name and name.endswith(".py"):
            path.with_name("__init__.py").touch()
    games = copy / "shared/escarmouche/web/games.py"
    games.write_text(games.read_text() + 'GAMES += ("snowball",)\n')
    run_in(copy, *ESCARMOUCHE, "openapi", "-o", "openapi.yaml")
    return copy


def test_the_pages_game_passes_its_own_tests_and_the_contract(copy):
    tests = ["tests/snowball", "tests/contract", "-k", "snowball"]
    report = run_in(copy, sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *tests)
    assert int(re.search(r"(\d+) passed", report)[1]) > 100


def test_every_offered_name_exists():
    assert len(OFFERED) > 20
    for module, names in OFFERED.items():
        assert set(names) <= vars(importlib.import_module(module)).keys(), module


def test_the_pages_game_imports_only_what_is_offered():
    modules = [ast.parse(code) for name, code in FILES.items() if name.endswith(".py")]
    nodes = [node for module in modules for node in ast.walk(module) if isinstance(node, ast.ImportFrom)]
    imported = {f"{node.module}.{alias.name}" for node in nodes for alias in node.names}
    ours = {name for name in imported if name.startswith("escarmouche.") and "snowball" not in name}
    assert ours - {*OFFERED, *[f"{module}.{name}" for module, names in OFFERED.items() for name in names]} == set()


def test_the_pages_game_is_described_served_and_played_to_its_end(copy, tmp_path):
    document = yaml.load((copy / "openapi.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader)
    example = document["paths"]["/v1/snowball/games"]["post"]["requestBody"]["content"]["application/json"]["example"]
    event_types = document["components"]["schemas"]["SnowballEvent"]["x-event-types"]["snowball"]
    assert event_types["tossed"] == {"required": ["hit", "target_unit", "unit"]}

    with serving(tmp_path, env=paths_of(copy)) as server, Api.at(server.url) as api:
        assert ok(api.post("/v1/snowball/shooting/toss", json={"distance": 2, "dice": [4]}))["outcome"] == {"hit": True}
        odds = ok(api.post("/v1/snowball/shooting/toss/odds", json={"distance": 7}))["odds"]
        assert odds["hit"]["true"] == pytest.approx(1 / 3)

        game = api.game("snowball", example | {"seed": "winter"})
        toss, move, wait = [choice["body"] for choice in game.choices("red")]
        assert (toss, wait) == ({"unit": "ann", "target": "bob"}, {"unit": "ann"})
        assert move["path"] == [pytest.approx([5, 5], abs=0.01)]
        (ring,) = game.play("reach", {"unit": "ann"})["outline"]
        assert max(x for x, _ in ring) == pytest.approx(5, abs=0.1)
        assert game.play("shooting/toss/preview", {"unit": "ann", "target": "bob"})["odds"] == odds
        assert (
            problem(game.post("shooting/toss", {"unit": "ann", "target": "ann"}), 422, "refused")["rule"]
            == "snowball.toss"
        )
        problem(game.post("shooting/toss", {"unit": "bob", "target": "ann"}), 409, "not_your_turn")
        game.play("edit", {"add": [{"id": "cat", "side": "blue", "position": [9, 7]}]})
        view = game.play_bots()
        assert {unit["side"] for unit in view["units"].values() if unit["status"] == "active"} == {view["winner"]}

        game = api.game("snowball", example | {"seed": "winter"})
        game.play("edit", {"add": [{"id": "cat", "side": "blue", "position": [4, 5]}]})
        assert game.play("bot", {"side": "red", "policy": "greedy"})["entry"]["events"][0]["target_unit"] == "cat"
