"""Every rule has a test, and every phrase can be said in both languages."""

import json
import os
import re
import string
import subprocess
import sys

import pytest

from escarmouche.cli.gateway import RULESETS
from escarmouche.rules.core.text import PHRASES
from tests.contract.routes import each_offer
from tests.support.needs import ROOT


@pytest.fixture(scope="module")
def named(tmp_path_factory):
    """Pairs of a test and a rule that it names. They are collected afresh, since this run may hold only some tests."""
    output = tmp_path_factory.mktemp("markers") / "named.json"
    files = [path for path in (ROOT / "tests").rglob("test_*.py") if re.search(rb"mark\.rule\b", path.read_bytes())]
    plugins = ["-p", "tests.contract.markers", "-p", "no:cacheprovider"]
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "--collect-only", "-qq", "--assert=plain", *plugins, *files],
        cwd=ROOT,
        env={**os.environ, "PYTEST_ADDOPTS": "", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "RULE_MARKERS": str(output)},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout[-2_000:] + run.stderr
    return json.loads(output.read_text())


@each_offer
def test_every_rule_is_named_by_a_test_of_its_game(named, offer):
    tested = {rule for test, rule in named if test.startswith(f"tests/{offer.ruleset.id}/")}
    assert sorted(offer.ruleset.rulebook.rules.keys() - tested) == []


def test_no_test_names_an_unknown_rule(named):
    known = {rule for ruleset in RULESETS.values() for rule in ruleset.rulebook.rules}
    assert [(test, rule) for test, rule in named if rule not in known] == []


def test_every_phrase_has_the_same_holes_in_english_and_french():
    def holes(template):
        return {name for _, name, _, _ in string.Formatter().parse(template) if name is not None}

    assert PHRASES
    assert [key for key, words in PHRASES.items() if holes(words.en) != holes(words.fr)] == []


@each_offer
def test_every_rule_is_worded_in_both_languages(offer):
    rules = offer.ruleset.rulebook.rules.values()
    assert [rule.id for rule in rules if not rule.text.en or rule.text.fr in ("", rule.text.en)] == []
