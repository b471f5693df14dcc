import codecs
import json
import tempfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from escarmouche.cli.gateway import RULESETS
from escarmouche.cli.main import main
from escarmouche.rules.core import limits
from tests.play.duel import CHECK, duel_body
from tests.play.test_joining import Invitation
from tests.support.api import ok


def verify(*pages):
    data = b"".join(page if isinstance(page, bytes) else json.dumps(page).encode() for page in pages)
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder) / "game.json").write_bytes(data)
        result = CliRunner().invoke(main, ["verify", str(file)], catch_exceptions=False)
    return result.exit_code, result.output


@pytest.fixture(scope="module")
def game(api):
    game = api.game("traveller", {"scenario": "bunker", "seed": "verify"})
    game.play_bots(25)
    game.play("undo", {"to_version": 10})
    game.play("seats", {"name": "zoe", "side": "assault"})
    game.request("DELETE", "seats/zoe")
    game.play("edit", {"add": [{"id": "wren", "name": "Zoé", "side": "garrison", "position": [2, 2], "meta": [1]}]})
    game.play_bots(25)
    game.play("finish")
    return game


@pytest.fixture
def export(game):
    return ok(game.get("export"))


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_whole_game_of_each_ruleset_verifies(api, ruleset):
    game = api.game(ruleset, {"scenario": list(RULESETS[ruleset].scenarios)[-1], "seed": "whole"})
    game.play_bots()
    status, said = verify(ok(game.get("export", headers={"Accept-Language": "fr"})))
    assert (status, "dice come from the secret" in said) == (0, True), said


def test_undo_seats_and_edits_replay(export):
    assert verify(export)[0] == 0


def test_a_game_with_no_referee_replays(api):
    game = Invitation(api, "traveller", duel_body())
    game.join(units=[{"id": "wren", "profile": "trooper", "position": [20, 10]}])
    game.play("start", {}, "blue")
    for side in ("red", "blue"):
        game.play("undo", {"to_version": 1}, side)
    game.play("concede", {}, "red")
    assert verify(ok(game.get("export", "red")))[0] == 0


def test_pages_may_come_in_any_order_and_a_missing_one_is_named(game, monkeypatch):
    monkeypatch.setattr(limits, "PAGE_BYTES", 20_000)
    pages = [ok(game.get("export"))]
    while pages[-1]["more"]:
        pages.append(ok(game.get("export", after=pages[-1]["entries"][-1]["version"])))
    assert len(pages) > 2
    assert verify(*reversed(pages))[0] == 0
    status, said = verify(pages[0], *pages[2:])
    assert (status, f"export?after={pages[0]['entries'][-1]['version']}" in said) == (1, True)


def first_roll(export):
    return next(roll for entry in export["entries"] for event in entry["events"] for roll in event["rolls"])


@pytest.mark.parametrize(
    ("tamper", "complaint"),
    [
        (lambda export: first_roll(export).update(faces=[6, 6]), "the secret gives"),
        (lambda export: first_roll(export).update(total=99), "events are not"),
        (lambda export: export.update(dice_secret="other"), "commitment"),
        (lambda export: export.update(dice_secret=None), "no secret"),
        (lambda export: export["entries"][3].update(changes="[]"), "changes to the game"),
        (lambda export: export["entries"][3].update(operation="teleport"), "no such command"),
        (lambda export: export["entries"][3].update(body="{"), "Version 4"),
        (lambda export: export["entries"].pop(3), "Version 4 is missing"),
        (lambda export: export.update(state="{}"), "table"),
        (lambda export: export.update(format=99), "cannot read format 99"),
    ],
)
def test_tampering_is_found(export, tamper, complaint):
    tamper(export)
    status, said = verify(export)
    assert (status, complaint in said) == (1, True), said


def test_it_says_when_the_dice_could_not_be_checked(api):
    unfinished = api.game("traveller", {"scenario": "boarding"})
    assert "NOT checked" in verify(ok(unfinished.get("export")))[1]
    entered = api.game("traveller", duel_body(dice_mode="entered"))
    entered.play("actions/check", CHECK | {"dice": [6, 6]})
    entered.play("finish")
    assert "2 dice were entered" in verify(ok(entered.get("export")))[1]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252", errors="replace"),
        lambda text: text.replace("\n", "\r\n").encode() + b"\x1a",
        lambda text: f"[{text}]".encode(),
    ],
)
def test_a_file_is_read_as_people_save_it(export, saved):
    assert verify(saved(json.dumps(export, indent=2, ensure_ascii=False, sort_keys=True))) == verify(export)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b'{"format": 1, "id"', "cut short"),
        (b'{"hello": 1}', "not a game's export"),
        (b'{"code": "forbidden", "detail": "Not yours."}', "Not yours."),
    ],
)
def test_what_is_no_export_is_refused_with_the_cause(data, cause):
    status, said = verify(data)
    assert (status, cause in said) == (1, True), said
