import pytest

from escarmouche.rules.traveller.shooting.aim import TakeAim
from escarmouche.rules.traveller.shooting.attack import Shoot
from escarmouche.rules.traveller.shooting.attack_roll import Mode
from tests.traveller.battles import BLADE, DEAD, MISS, PISTOL, RIFLE, UNCONSCIOUS, Skirmish, armed, shot_body

SHOT = Shoot(unit="A", target="a")


@pytest.mark.rule("traveller.attack")
def test_eight_hits_and_seven_misses_without_a_damage_roll(referee):
    assert referee.shot(4, 4, 3)["attacks"] == [{"hit": True, "effect": 0, "damage": 3}]
    assert referee.shot(4, 3)["attacks"] == [{"hit": False, "effect": -1, "damage": 0}]


@pytest.mark.rule("traveller.attack.ranged")
def test_a_shot_adds_dexterity_and_the_skill_that_the_weapon_names(referee):
    attacker = {
        "characteristics": {"dexterity": 9, "strength": 15},
        "skills": {"gun_combat.slug": 1, "heavy_weapons.portable": 3},
    }
    assert referee.shot_dm(attacker=attacker) == 2
    assert referee.shot_dm(attacker=attacker, weapon={"skill": "heavy_weapons.portable"}) == 4
    assert referee.shot_dm(attacker=attacker, weapon={"skill": "athletics.dexterity"}) == -2


@pytest.mark.rule("traveller.attack.ranged")
def test_a_blade_does_not_shoot():
    fight = Skirmish("A....a", A={"weapons": [BLADE]})
    assert (
        fight.refusal(SHOT) == fight.refusal(Shoot(unit="A", target="a", weapon="blade")) == "traveller.attack.ranged"
    )


@pytest.mark.rule("traveller.range")
@pytest.mark.parametrize(("distance", "dm"), [(3, 1), (3.01, 0), (12, 0), (12.01, -2), (24, -2), (24.01, -4), (48, -4)])
def test_range_bands_include_their_bounds(referee, distance, dm):
    assert referee.shot_dm(distance=distance) == dm


@pytest.mark.rule("traveller.range")
def test_nothing_reaches_past_four_times_its_range(referee):
    assert referee.refusal("shooting/attack", **shot_body(distance=48.01)) == "traveller.range"


@pytest.mark.rule("traveller.range")
@pytest.mark.parametrize(
    ("distance", "scope", "aim", "mode", "dm"),
    [
        (100, False, 0, "single", 1),
        (101, False, 1, "single", -3),
        (101, True, 0, "single", -4),
        (101, True, 1, "single", 2),
        (101, True, 1, "burst", -4),
    ],
)
def test_past_a_hundred_metres_it_takes_a_scope_and_an_aim(referee, distance, scope, aim, mode, dm):
    weapon = {"range": 500, "traits": {"scope": scope, "auto": 2}}
    assert referee.shot_dm(weapon=weapon, distance=distance, aim=aim, mode=mode) == dm


@pytest.mark.rule("traveller.range")
def test_on_a_table_range_runs_between_base_edges():
    for picture, dm in (("A...a", 1), ("A....a", 0)):
        fight = Skirmish(picture)
        fight.play(SHOT, *MISS)
        assert fight.dm("range") == dm


@pytest.mark.rule("traveller.target")
@pytest.mark.parametrize(
    ("target", "dm"),
    [
        ({"cover": "light"}, -2),
        ({"cover": "heavy"}, -2),
        ({"target_prone": True}, -1),
        ({"target_moved": 9.9}, 0),
        ({"target_moved": 10}, -1),
        ({"target_moved": 29, "cover": "light", "target_prone": True}, -5),
    ],
)
def test_cover_lying_down_and_speed_make_a_harder_target(referee, target, dm):
    assert referee.shot_dm(**target) == dm


@pytest.mark.rule("traveller.target")
def test_a_run_counts_until_the_runners_next_turn():
    fight = Skirmish("A...............a")
    fight.play(fight.step("A", 11))
    for expected in (-1, 0):
        fight.end("A")
        fight.play(Shoot(unit="a", target="A"), *MISS)
        assert fight.dm("target") == expected
        fight.end("a")


@pytest.mark.rule("traveller.target.sight")
@pytest.mark.parametrize("picture", ["A..|..a", "A..!..a"])
def test_walls_and_shut_doors_block_shots_and_aim(picture):
    fight = Skirmish(picture)
    assert fight.refusal(SHOT) == fight.refusal(TakeAim(unit="A", target="a")) == "traveller.target.sight"


@pytest.mark.rule("traveller.target.sight")
@pytest.mark.parametrize(("picture", "dm"), [("A...:a", -2), ("A:...a", 0), ("AB..ba", 0), ("A..!.a", 0)])
def test_cover_is_on_the_line_but_not_under_the_shooters_hand_and_figures_are_none(picture, dm):
    fight = Skirmish(picture, door={"open": True})
    fight.play(SHOT, *MISS)
    assert fight.dm("target") == dm


@pytest.mark.rule("traveller.attack.enemy")
def test_friends_and_the_dead_are_no_targets_and_the_unconscious_are_not_asked():
    fight = Skirmish("AB...abc", a=DEAD, b=UNCONSCIOUS, reactions="ask")
    assert fight.refusal(SHOT) == fight.refusal(Shoot(unit="A", target="B")) == "traveller.attack.enemy"
    fight.play(Shoot(unit="A", target="b"), *MISS)
    assert fight.told == ["attack"]


@pytest.mark.rule("traveller.close")
def test_within_two_metres_only_a_one_handed_gun_fires(referee):
    assert referee.refusal("shooting/attack", **shot_body(distance=2)) == "traveller.close"
    assert referee.shot_dm(distance=2.01) == referee.shot_dm(distance=2, weapon=PISTOL) == 1


@pytest.mark.rule("traveller.close")
def test_an_enemy_within_two_metres_is_the_only_target():
    fight = Skirmish("a..A.....b", A={"weapons": [RIFLE, PISTOL]})
    assert fight.refusal(SHOT) == fight.refusal(Shoot(unit="A", target="b", weapon="pistol")) == "traveller.close"
    fight.play(Shoot(unit="A", target="a", weapon="pistol"), *MISS)


@pytest.mark.rule("traveller.close.edges")
def test_the_diagonal_of_a_ships_grid_is_close():
    assert Skirmish("A.\n.a", cell=1.5).refusal(SHOT) == "traveller.close"


@pytest.mark.rule("traveller.close.edges")
@pytest.mark.parametrize(
    ("picture", "neighbour"), [("b|A....a", {}), ("b.A....a", UNCONSCIOUS), ("b.A....a", {"stunned_rounds": 1})]
)
def test_an_enemy_walled_off_or_helpless_pins_nobody(picture, neighbour):
    fight = Skirmish(picture, b=neighbour)
    fight.play(SHOT, *MISS)
    assert fight.told == ["attack"]


def test_an_attack_with_entered_dice_asks_for_the_check_and_then_the_damage(referee):
    body = shot_body(weapon=armed("3D", auto=2)["weapons"][0], mode=Mode.FULL_AUTO)
    asked = [
        referee.post("shooting/attack", body | {"dice": dice}).json()["next_roll"]
        for dice in ([], [6, 6], [6, 6, 1, 1, 1])
    ]
    assert [(roll["purpose"], roll["count"]) for roll in asked] == [("attack", 2), ("damage", 3), ("attack", 2)]
