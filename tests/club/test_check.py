"""`escarmouche check`, a library's folder, and `simulate --vary`."""

import json

import pytest
import yaml
from click.testing import CliRunner

from escarmouche.cli.check.library import read_library
from escarmouche.cli.main import main
from escarmouche.cli.simulate.games import Result
from escarmouche.cli.simulate.plan import Plan
from escarmouche.cli.simulate.report import Report
from escarmouche.cli.simulate.sweep import Step, Sweep
from tests.club import ford
from tests.support.api import Api, ok
from tests.support.needs import ROOT

FORD = ford.blocks("yaml")[0]
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))


@pytest.fixture
def club(tmp_path):
    return ford.write_club(tmp_path)


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def refusal(club, text, name="ford.yaml"):
    (club / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    done = run("check", club / name)
    assert (done.exit_code, type(done.exception)) == (1, SystemExit)
    return done.stderr


def line_of(text, part):
    return text[: text.index(part)].count("\n") + 1


def test_our_own_scenarios_pass():
    assert run("check", *ROOT.glob("shared/**/content/scenarios/*.yaml")).exit_code == 0


def test_a_copy_of_our_scenario_is_warned_that_a_library_would_refuse_its_id(club):
    (copy := club / "mine.yaml").write_bytes(next(ROOT.glob("shared/**/scenarios/*scouts.yaml")).read_bytes())
    assert "id: warning: a built-in scenario has that id" in run("check", copy).stderr
    assert "built-in" not in run("check", club / "ford.yaml").stderr


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("ruleset: dbg", "ruleset: [chess]", "ruleset: Must be one of"),
        ("last_turn:", "last_trun:", "Did you mean last_turn?"),
        ("impact: 8", "impact: 80", "game.weapons.axe.impact"),
        (", follows: light_javelin}", ", name2: 1}", "game.weapons.dart"),
        ("melee_weapon: axe", "melee_weapon: adze", "game.profiles.champion.melee_weapon: Must be one of"),
        ("people: celt", "people: roman, skills: [gae_bolga]", "game.profiles.raider"),
        ("profile: sentry,", "profile: sentri,", "game.sides.1.units.0.profile"),
        ("count: 3", "count: 9999", "count: Must be a whole number"),
        ("fr: Romains", "fr: 12", "game.sides.1.name"),
        ("fr: Romains", "de: Römer", "one for each language"),
        ("gauls.csv", "''", "in this file's folder"),
        ("gauls.csv", "goths.csv", "Cannot read goths.csv"),
        ("gauls.csv", "../gauls.csv", "in this file's folder"),
        ("last_turn: 5", "seed: x", "foresee the dice"),
        ("last_turn: 5", "rules_version: 1", "given twice"),
        ("last_turn: 5", "last_turn: !!python/name:os.getcwd", "A tag"),
        ("  last_turn: 5", "\tlast_turn: 5", "not YAML"),
    ],
)
def test_a_mistake_is_named_with_its_line(club, old, new, said):
    text = FORD.replace(old, new, 1)
    found = refusal(club, text)
    assert f"ford.yaml:{line_of(text, new)}: " in found
    assert said in found


def test_a_side_with_no_places_is_told_of_zones(club):
    text = FORD.replace("      zone: [[0, 0], [10, 0], [10, 30], [0, 30]]\n", "")
    assert (
        f"{line_of(text, 'roster')}: game.sides.0.roster: A unit needs a `position`, or its side a `zone`"
        in refusal(club, text)
    )


def test_a_conditions_label_may_be_in_both_languages(club, tmp_path):
    fog = "conditions: [{label: {en: Fog, fr: Brume}, value: -1, applies_to: [hit]}]"
    (club / "ford.yaml").write_text(FORD.replace("last_turn: 5", fog), encoding="utf-8")
    api = Api.in_process(tmp_path, library=read_library(club))
    made = ok(api.post("/v1/dbg/games", json={"scenario": "ford"}, headers={"Accept-Language": "fr"}), 201)
    assert made["game"]["conditions"][0]["label"] == "Brume"


def test_counted_units_number_the_name_of_their_profile(tmp_path):
    (tmp_path / "goons.csv").write_text("Profile,Count\ngoon,2\n")
    sides = "[{id: a, units: [{id: t, profile: medic, count: 2}]}, {id: b, roster: goons.csv}]"
    game = f"{{measure_mode: entered, profiles: {{goon: {{profile: trooper}}}}, sides: {sides}}}"
    (tmp_path / "bar.yaml").write_text(f"{{ruleset: traveller, id: bar, name: Bar, game: {game}}}")
    sides = read_library(tmp_path)["traveller"]["scenarios"]["bar"]["game"]["sides"]
    assert [unit["name"] for side in sides for unit in side["units"]] == [
        "Medic 1",
        "Medic 2",
        "Trooper 1",
        "Trooper 2",
    ]


def test_several_mistakes_are_told_at_once_and_in_json_too(club):
    text = json.dumps(yaml.safe_load(FORD.replace("Le gué", "Le gué 🏹")), indent="\t")
    (club / "ford.json").write_text(text)
    assert run("check", club / "ford.json").exit_code == 0
    text = text.replace('"briefing"', '"breifing"').replace('"width": 48', '"width": "48"').replace('"count"', '"cont"')
    lines = [int(line.split(":")[1]) for line in refusal(club, text, "ford.json").splitlines()]
    assert lines == [line_of(text, part) for part in ("breifing", '"48"', '"cont"')]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (BOMB, "once its aliases are written out"),
        ("a: &a [*a]", "names nothing"),
        ("[" * 100_000, "nest"),
        ("#" * 3_000_000, "2 MB"),
        ("", "empty"),
        ("- 1", "must be an object"),
        (FORD + "---\n" + FORD, "one document"),
        (b"\x89PNG\r\n\x1a\n", "picture"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_file_is_refused_in_one_line(club, text, said):
    (line,) = refusal(club, text).splitlines()
    assert said in line


def test_a_librarys_profiles_and_weapons_serve_any_game(club, tmp_path):
    (club / "a.yaml").write_text("{ruleset: dbg, profiles: {ogre: {name: {fr: Ogresse}, melee_weapon: maul}}}")
    (club / "b.yaml").write_text("{ruleset: dbg, weapons: {maul: {impact: 11}}}")
    api = Api.in_process(tmp_path, library=read_library(club))
    assert ok(api.get("/v1/dbg"))["profiles"][-1] == {"id": "ogre", "name": "Ogresse", "melee_weapon": "maul"}
    sides = [{"id": "gauls", "units": [{"id": "big", "profile": "ogre"}]}]
    unit = api.game("dbg", {"scenario": "scouts", "sides": sides}).view()["units"]["big"]
    assert (unit["name"], unit["own_melee_weapon"]["impact"]) == ("Ogresse", 11)


def test_a_server_does_not_start_on_a_library_with_a_mistake(club, tmp_path):
    (club / "twin.yaml").write_text(FORD, encoding="utf-8")
    done = run("serve", "--port", 0, "--data", tmp_path / "data", "--library", club)
    assert done.exit_code == 1
    assert "twin.yaml:3: id: Another scenario has that id." in done.stderr


def battle_with(ruleset, scenario, *varied):
    return Plan.checked(ruleset, str(scenario), {}, {}, "seed", varied=varied).battle


def test_vary_changes_an_option_the_last_turn_or_a_count(club):
    file = club / "ford.yaml"
    assert battle_with("dbg", file, "bow_range", 30).options.bow_range == 30
    assert battle_with("dbg", file, "last_turn", 9).last_turn == 9
    romans = battle_with("dbg", file, "sentry", 5).units_of("romans")
    assert [unit.id for unit in romans] == [f"sentry-{number}" for number in range(1, 6)]
    orks = battle_with("epic", "bike-raid", "boy", 1).units_of("orks")
    assert [unit.id for unit in orks] == ["boy-1", "buggy-1", "buggy-2"]


@pytest.mark.parametrize(
    ("vary", "said"),
    [("ogre=1", "chief, axeman, sentry"), ("sentry=2,x", "whole number"), ("sentry=9", "135 points"), ("a=", "values")],
)
def test_a_sweep_that_cannot_be_played_is_refused_at_once(club, vary, said):
    done = run("simulate", "dbg", club / "ford.yaml", "--vary", vary)
    assert (done.exit_code, done.stdout) == (2, "")
    assert said in done.stderr


def test_the_most_even_value_is_not_one_at_which_nobody_wins():
    plan = Plan.checked("epic", "bike-raid", {}, {}, "seed")
    winners = {1: [None] * 3, 2: ["orks"] * 3, 3: ["orks", "marines", "orks"]}
    steps = [Step(value, Report.of(plan, [Result(side, 6) for side in sides])) for value, sides in winners.items()]
    assert Sweep.of("last_turn", steps).most_even == 3


def test_the_report_says_who_felled_whom_and_how_games_ended(club):
    giants = FORD.replace("raider: {melee: 5,", "raider: {melee: 20,").replace("impact: 8", "impact: 20")
    (club / "ford.yaml").write_text(giants.replace("missile_weapon: dart", "missile_weapon: null"), encoding="utf-8")
    report = json.loads(run("simulate", "dbg", club / "ford.yaml", "--games", 2, "--workers", 1, "--json").stdout)
    units = report["units"]
    assert sum(report["endings"].values()) == 2
    assert units["axeman-1"]["survived"]["count"] == 2
    lost = sum(1 - unit["survived"]["rate"] for unit in units.values() if unit["side"] == "romans")
    assert 0 < sum(unit["felled"] for unit in units.values() if unit["side"] == "gauls") <= lost
