import re
from pathlib import Path

import pytest

from escarmouche.rules.core.commands.lifecycle import Start
from escarmouche.rules.dbg.content.weapons import BUILT_IN_WEAPONS
from escarmouche.rules.dbg.ruleset import DBG
from escarmouche.rules.dbg.units.fighter import Fighter
from tests.dbg.battles import Skirmishing
from tests.support.api import ok

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def catalogue(api):
    return ok(api.get("/v1/dbg"))


def test_every_rule_has_a_test_that_names_it():
    text = "".join(path.read_text("utf-8") for path in Path(__file__).parent.rglob("test_*.py"))
    marked = {rule for marks in re.findall(r"mark\.rule\(([^)]*)\)", text) for rule in re.findall(r'"(.+?)"', marks)}
    assert marked == set(DBG.rulebook.rules)


def test_every_option_that_a_rule_names_exists_and_every_option_is_named_by_a_house_rule(catalogue):
    for language in ("en", "fr"):
        texts = [rule.text.worded(language) for rule in DBG.rulebook.rules.values() if rule.source == "house"]
        named = set(re.findall(r"`(\w+)`", " ".join(texts)))
        # The rules on weapons and javelins name one weapon's options as an example of every weapon's.
        of_weapons = {f"{weapon}_{number}" for weapon in BUILT_IN_WEAPONS for number in ("range", "impact", "supply")}
        assert set(catalogue["options"]) - named <= of_weapons
        assert named - set(catalogue["options"]) <= {
            *Fighter.__struct_fields__,
            *("home_edge", "auto", "load", "reach", "hold", "survive", "count"),
        }


def test_the_manual_lists_every_operation_and_every_type_of_event():
    manual = (ROOT / "docs/dbg.md").read_text("utf-8")
    code = "".join(path.read_text("utf-8") for path in (ROOT / "shared/escarmouche/rules/dbg").rglob("*.py"))
    names = [*re.findall(r'\balways\("(\w+)"', code), *[command.operation for command in DBG.own_commands]]
    assert [name for name in names if f"`{name}`" not in manual] == []


@pytest.mark.rule("dbg.profiles")
def test_the_profiles_have_their_numbers(catalogue):
    fields = ("move", "shooting", "melee", "morale", "protection")
    assert {each["id"]: (*map(each.get, fields), each.get("command")) for each in catalogue["profiles"]} == {
        **dict.fromkeys(["skirmisher", "archer", "slinger"], (12, 5, 3, 5, 0, None)),
        **dict.fromkeys(["noble", "centurion"], (12, 4, 6, 7, 2, 5)),
        "gallic_warrior": (12, 4, 5, 6, 1, None),
        "legionary": (12, 4, 5, 7, 2, None),
        "horseman": (20, 4, 5, 6, 1, None),
        "chariot": (16, 4, 5, 6, 1, None),
    }


def test_a_caller_can_write_whatever_a_scenario_has(api, catalogue):
    for scenario in catalogue["scenarios"]:
        written, named = (
            api.game("dbg", body, start=False).view() for body in (scenario["game"], {"scenario": scenario["id"]})
        )
        assert all(written[part] == named[part] for part in ("units", "sides", "objects", "table", "last_turn"))


def test_the_foragers_can_win_by_following_suggestions_when_nobody_hinders_them():
    bout = Skirmishing(DBG, {"scenario": "foragers"})
    bout.play(Start(), seed="raid")
    wishes = ["load", "pick up", "open", "towards Chariot", "towards The grain chest", "Hold fire", "end the"]
    while bout.battle.status == "active":
        choices = [
            each
            for each in bout.choices()
            if each.unit in ("forager", "chariot")
            or each.operation in ("actions/end-activation", "shooting/defensive-fire")
        ]
        bout.play(
            next(each.body for wish in wishes for each in choices if wish in each.label.worded("en")), seed="raid"
        )
    assert bout.battle.winner == "gauls"
