from escarmouche.rules.dbg.measures import measures_of
from tests.dbg.battles import ARCHER, MISS, RIDER, skirmish


def suggested(bout, unit, label):
    (choice,) = [each for each in bout.choices(unit) if each.label.worded("en") == f"{unit}: {label}"]
    return choice.body


def test_a_suggested_charge_goes_round_a_wall_and_into_contact():
    bout = skirmish(
        """
        .A.|.x...y
        ...|......
        ..........
        ..........
        ..........
        """,
        A=RIDER,
    )
    bout.play(suggested(bout, "A", "charge x"))
    assert bout.shown("A").in_contact == ("x",)


def test_a_suggested_move_may_keep_the_shot_and_after_a_shot_stops_short_of_contact():
    bout = skirmish("A.....x", A=ARCHER)
    bout.play(suggested(bout, "A", "move towards x, keeping his shot"))
    bout.shoot("A", "x", *MISS)
    bout = skirmish("A...x", A=ARCHER)
    bout.shoot("A", "x", *MISS)
    bout.play(suggested(bout, "A", "move towards x"))
    assert 0.1 < measures_of(bout.battle).distance(bout["A"], bout["x"]) < 0.2
