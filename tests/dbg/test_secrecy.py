import pytest

from tests.dbg.battles import ARCHER, HIDDEN, KILL, MISS, OFFICER, PASS, ROMANS_FIRST, known_to_gauls, skirmish

camouflage = pytest.mark.rule("dbg.camouflage")
ASK = {"reactions": "ask"}


@camouflage
@pytest.mark.parametrize(
    ("operation", "faces", "body"),
    [
        ("move", (), {"path": [[12, 1]]}),
        ("shot", MISS, {"target": "A"}),
        ("interact", (), {"action": "open_door", "door": "door-1"}),
    ],
)
def test_he_is_hidden_until_he_moves_shoots_or_handles_something(operation, faces, body):
    bout = skirmish("A......h!", first=ROMANS_FIRST, h=ARCHER | HIDDEN)
    assert known_to_gauls(bout) == {"A"}
    bout.do(operation, *faces, unit="h", **body)
    assert (known_to_gauls(bout), bout.told[0]) == ({"A", "h"}, "revealed")


def test_he_may_look_about_and_pass_without_the_enemy_learning_of_it():
    bout = skirmish("A......h", first=ROMANS_FIRST, h=HIDDEN)
    assert bout.do("spot", *PASS, unit="h")[0].audience == ("romans",)
    assert (bout.view("gauls")["active"], bout.view("romans")["active"]) == (None, "h")
    assert bout.end("h")[0].audience == ("romans",)


@camouflage
def test_a_move_that_runs_into_him_stops_and_reveals_him_and_is_no_charge():
    bout = skirmish("A..h....x", A=ARCHER, h=HIDDEN)
    bout.shoot("A", "x", *MISS)
    bout.move("A", 6)
    assert bout["A"].position[0] == pytest.approx(5, abs=0.01)
    assert (bout.shown("A").in_contact, bout.shown("A").charged) == (("h",), False)


@camouflage
def test_a_move_that_ends_touching_him_reveals_him():
    bout = skirmish("A..h....x", h=HIDDEN)
    bout.move("A", 3.95)
    assert "h" in known_to_gauls(bout)


@camouflage
def test_he_has_no_zone_of_control():
    bout = skirmish("...h...\n.......\nA......", h=HIDDEN)
    bout.move("A", (0, -1), 11)
    assert known_to_gauls(bout) == {"A"}


@camouflage
def test_he_raises_no_question_and_fires_only_on_auto():
    bout = skirmish("A.......h", h=ARCHER | HIDDEN, romans=ASK)
    bout.move("A", 2)
    assert (bout.told, known_to_gauls(bout)) == (["moved"], {"A"})
    bout.edit(update=({"id": "h", "reactions": "auto"},))
    bout.move("A", 2, dice=MISS)
    assert bout.told == ["revealed", "shot", "moved"]


@camouflage
def test_the_question_is_about_the_whole_path_and_a_mover_stopped_early_never_finds_him():
    picture = "A...h...\n........\n........\n.a......"
    bout = skirmish(picture, a=ARCHER, h=HIDDEN, romans=ASK)
    bout.move("A", 12)
    assert (bout.battle.pending.path, bout.windows) == (((13, 1),), [("a", 0, 12, "none")])
    bout.answer(*KILL, a=2)
    assert bout["h"].is_hidden


def test_a_shot_planned_beyond_him_is_never_fired():
    bout = skirmish("A...h...\n........\n........\n.a......", a=ARCHER, h=HIDDEN, romans=ASK)
    bout.move("A", 12)
    bout.answer(a=10)
    assert (bout.shown("a").shots, bout.shown("A").in_contact) == (0, ("h",))


@camouflage
def test_he_takes_no_test_for_an_officer_who_falls_near_him():
    bout = skirmish("A...o.h", A=ARCHER, o=OFFICER, h=HIDDEN)
    bout.shoot("A", "o", *KILL)
    assert bout.told == ["shot"]
