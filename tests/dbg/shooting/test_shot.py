import pytest

from escarmouche.rules.core.errors import Refused
from escarmouche.rules.dbg.measures import measures_of
from escarmouche.rules.dbg.shooting.shot_roll import ShotRequest
from tests.dbg.battles import ARCHER, HIT, JAVELINEER, KILL, MISS, RETREATING, SLINGER, command, resolved, skirmish
from tests.support.api import ok

BOWMAN = {"shooting": 5, "missile_weapon": "bow"}


def shot(*faces, shooter=None, target=None, distance=10, **more):
    body = {"shooter": BOWMAN | (shooter or {}), "target": target or {}, "distance": distance}
    return resolved(ShotRequest, *faces, **body, **more)


@pytest.mark.rule("dbg.test")
def test_a_test_needs_twelve_but_a_natural_two_fails_and_a_natural_twelve_passes():
    assert not shot(3, 3).outcome.hit
    assert shot(3, 4, 1, 1).outcome.hit
    (fumble,) = shot(1, 1, shooter={"shooting": 15}).rolls
    assert (fumble.total, fumble.success) == (17, False)
    fluke = shot(6, 6, 1, 1, shooter={"shooting": 0}, cover="heavy").rolls[0]
    assert (fluke.total, fluke.success) == (10, True)


@pytest.mark.rule("dbg.hit")
@pytest.mark.parametrize(
    ("circumstances", "total"),
    [
        ({"distance": 25}, 7),
        ({"distance": 25.01}, 6),
        ({"cover": "light"}, 6),
        ({"cover": "heavy"}, 5),
        ({"distance": 50, "cover": "heavy", "shooter": {"wounded": True}}, 3),
    ],
)
def test_range_cover_and_a_wound_make_a_shot_harder(circumstances, total):
    assert shot(1, 1, **circumstances).rolls[0].total == total


@pytest.mark.parametrize(("cover", "ways"), [("none", 21), ("light", 15), ("heavy", 10)])
def test_the_odds_of_a_hit_are_those_of_two_dice(api, cover, ways):
    body = {"shooter": BOWMAN, "target": {}, "distance": 10, "cover": cover}
    odds = ok(api.post("/v1/dbg/shooting/shot/odds", json=body))["odds"]
    assert odds["hit"]["true"] == pytest.approx(ways / 36)
    assert odds["result"]["out"] == pytest.approx(ways / 36 * 6 / 36)


@pytest.mark.rule("dbg.wound")
@pytest.mark.parametrize(
    ("faces", "target", "result"),
    [
        ((3, 4), {}, "unhurt"),
        ((4, 4), {}, "wounded"),
        ((4, 5), {}, "wounded"),
        ((5, 5), {}, "out"),
        ((4, 5), {"protection": 2}, "unhurt"),
        ((4, 4), {"wounded": True}, "out"),
        ((3, 4), {"wounded": True}, "unhurt"),
    ],
)
def test_a_hit_tests_impact_less_protection(faces, target, result):
    assert shot(*HIT, *faces, target=target).outcome.result == result


@pytest.mark.rule("dbg.weapons", "dbg.range")
@pytest.mark.parametrize(
    ("weapon", "reach", "impact"),
    [
        ("heavy_javelin", 10, 6),
        ("light_javelin", 20, 5),
        ("sling", 40, 4),
        ("bow", 50, 4),
        ("manuballista", 50, 6),
        ("scorpio", 80, 8),
    ],
)
def test_each_weapon_has_its_range_and_impact(weapon, reach, impact):
    assert shot(*HIT, 1, 1, shooter={"missile_weapon": weapon}, distance=reach).rolls[1].total == 2 + impact
    with pytest.raises(Refused) as refusal:
        shot(shooter={"missile_weapon": weapon}, distance=reach + 0.001)
    assert refusal.value.rule.id == "dbg.range"


@pytest.mark.rule("dbg.range.edges")
def test_range_runs_between_base_edges_and_is_inclusive():
    assert skirmish("J..........x", J=JAVELINEER).shoot("J", "x", *MISS)[0].type == "shot"
    assert skirmish("J...........x", J=JAVELINEER).shot_refusal("J", "x") == "dbg.range"


@pytest.mark.rule("dbg.shot.offensive")
def test_a_fighter_shoots_at_an_enemy_who_still_stands_and_at_nobody_else():
    bout = skirmish("B..A..x", A=ARCHER, B=ARCHER)
    assert bout.shot_refusal("A", "B") == "dbg.shot.offensive"
    bout.shoot("A", "x", *KILL)
    assert bout["x"].status == "out"
    bout.end("A")
    assert bout.shot_refusal("B", "x") == "dbg.shot.offensive"


def test_it_takes_a_weapon_that_his_troop_can_use():
    bout = skirmish("A...B...x", B=ARCHER | {"troop": "cavalry"})
    assert bout.shot_refusal("A", "x") == "dbg.weapons"
    assert bout.shot_refusal("B", "x") == "dbg.allowance"


@pytest.mark.rule("dbg.shot.once")
def test_there_is_one_shot_a_turn_and_it_leaves_a_marker():
    bout = skirmish("A....x", A=ARCHER)
    bout.shoot("A", "x", *MISS)
    assert (bout.shown("A").shots, bout.shot_refusal("A", "x")) == (1, "dbg.shot.once")


@pytest.mark.rule("dbg.shot.fixed")
def test_a_fixed_fighter_cannot_shoot():
    assert skirmish("B..xA....y", A=ARCHER).shot_refusal("A", "y") == "dbg.shot.fixed"


@pytest.mark.rule("dbg.retreat")
def test_a_retreating_fighter_cannot_shoot():
    assert skirmish("B..A....y", A=ARCHER | RETREATING).shot_refusal("A", "y") == "dbg.retreat"


@pytest.mark.rule("dbg.shot.shoulder")
def test_an_archer_shoots_over_a_friends_shoulder_and_a_slinger_does_not():
    assert skirmish("AF.....x", A=ARCHER).shoot("A", "x", *MISS)[0].type == "shot"
    assert skirmish("SF.....x", S=SLINGER).shot_refusal("S", "x") == "dbg.shot.shoulder"


@pytest.mark.rule("dbg.shot.shoulder")
def test_nobody_shoots_over_the_shoulder_of_a_fixed_friend():
    bout = skirmish(
        """
        AF.....x
        .y......
        """,
        A=ARCHER,
    )
    assert bout.shot_refusal("A", "x") == "dbg.shot.shoulder"


@pytest.mark.rule("dbg.shot.engaged")
def test_nobody_shoots_at_an_enemy_who_touches_a_friend():
    assert skirmish("A.....xF", A=ARCHER).shot_refusal("A", "x") == "dbg.shot.engaged"


@pytest.mark.rule("dbg.shot.charge")
def test_one_who_has_shot_cannot_make_contact():
    bout = skirmish("J...x", J=JAVELINEER)
    bout.shoot("J", "x", *MISS)
    assert bout.move_refusal("J", 6) == "dbg.shot.charge"


@pytest.mark.rule("dbg.shot.charge")
def test_one_who_has_made_contact_cannot_shoot():
    bout = skirmish("B..J..x..y", J=JAVELINEER)
    bout.move("J", 4)
    bout.edit(remove=("x",))
    bout.end("y")
    assert bout.shot_refusal("J", "y") == "dbg.shot.charge"


@pytest.mark.rule("dbg.sight")
@pytest.mark.parametrize("picture", ["A.F...x", "A..y..x"])
def test_any_fighter_on_the_line_blocks_it(picture):
    bout = skirmish(picture, A=ARCHER)
    assert bout.shot_refusal("A", "x") == "dbg.sight"
    assert not measures_of(bout.battle).look(bout["A"], bout["x"]).sight


def test_neither_the_fallen_nor_one_beside_the_line_blocks_it():
    bout = skirmish(
        """
        A.y...x
        ...F...
        """,
        A=ARCHER,
        y={"status": "out"},
    )
    assert measures_of(bout.battle).look(bout["A"], bout["x"]).sight
    assert bout.shoot("A", "x", *MISS)[0].type == "shot"


@pytest.mark.rule("dbg.sight", "dbg.sight.solid")
@pytest.mark.parametrize(
    ("picture", "modifiers"),
    [
        ("A..:..x", {"Light cover": -1}),
        ("A.:.%.x", {"Heavy cover": -2}),
        ("A%....x", {}),
        ("A%.:..x", {"Light cover": -1}),
    ],
)
def test_the_worst_cover_on_the_line_counts_unless_the_shooter_touches_it(picture, modifiers):
    bout = skirmish(picture, A=ARCHER)
    bout.shoot("A", "x", *MISS)
    assert bout.modifiers == [{"Shooting": 5, **modifiers}]


@pytest.mark.rule("dbg.sight.solid")
def test_a_wall_that_hides_less_than_half_is_heavy_cover_and_half_blocks_sight():
    picture = """
        ....|.
        A....x
    """
    bout = skirmish(picture, A=ARCHER | {"position": [1, 2.2]}, x={"position": [11, 2.2]})
    bout.shoot("A", "x", *MISS)
    assert bout.modifiers == [{"Shooting": 5, "Heavy cover": -2}]
    bout = skirmish(picture, A=ARCHER | {"position": [1, 2]}, x={"position": [11, 2]})
    assert bout.shot_refusal("A", "x") == "dbg.sight.solid"


def test_the_preview_of_a_shot_has_its_modifiers_and_odds():
    forecast = command("shot", unit="A", target="x").forecast(skirmish("A..:..x", A=ARCHER).battle)
    assert [each.value for each in forecast.modifiers] == [5, -1]
    assert forecast.odds.odds["hit"]["true"] == pytest.approx(15 / 36)
