import pytest


@pytest.mark.rule("traveller.characteristic")
@pytest.mark.parametrize(
    ("values", "dm"),
    [((0,), -3), ((1, 2), -2), ((3, 5), -1), ((6, 8), 0), ((9, 11), 1), ((12, 14), 2), ((15, 18, 100), 3)],
)
def test_a_characteristic_gives_the_dm_of_its_band(referee, values, dm):
    for value in values:
        assert referee.total(4, 4, character={"characteristics": {"social": value}}, characteristic="social") == 8 + dm


@pytest.mark.rule("traveller.characteristic")
def test_the_dm_comes_from_what_wounds_have_left(referee):
    hurt = {"characteristics": {"dexterity": 12}, "damage": {"dexterity": 7}}
    assert referee.total(4, 4, character=hurt, characteristic="dexterity") == 7


@pytest.mark.rule("traveller.skill")
@pytest.mark.parametrize(
    ("skills", "total"),
    [
        ({"gun_combat.slug": 0}, 8),
        ({}, 5),
        ({"gun_combat.slug": 2}, 10),
        ({"gun_combat.energy": 3}, 8),
        ({"gun_combat": 0}, 8),
        ({"gun": 3, "gun_combat_lore": 3}, 5),
        ({"jack_of_all_trades": 1}, 6),
        ({"jack_of_all_trades": 3}, 8),
        ({"jack_of_all_trades": 4}, 8),
        ({"jack_of_all_trades": 2, "gun_combat.slug": 1}, 9),
    ],
)
def test_dice_of_four_and_four_total_by_skill(referee, skills, total):
    assert referee.total(4, 4, character={"skills": skills}, skill="gun_combat.slug") == total


@pytest.mark.rule("traveller.check")
@pytest.mark.parametrize(
    ("dice", "more", "total", "effect"),
    [
        ((4, 4), {}, 8, 0),
        ((4, 3), {}, 7, -1),
        ((4, 4), {"difficulty": 10}, 8, -2),
        ((6, 6), {"dm": -5}, 7, -1),
        ((1, 1), {"dm": 4, "modifiers": [{"label": "Good tools", "value": 2}]}, 8, 0),
        ((4, 2, 2), {"boon": True}, 6, -2),
        ((5, 5, 2), {"bane": True}, 7, -1),
        ((5, 5), {"boon": True, "bane": True}, 10, 2),
    ],
)
def test_the_effect_is_the_margin_and_no_roll_is_special(referee, dice, more, total, effect):
    outcome = referee.outcome("actions/check", *dice, character={}, **more)
    assert outcome == {"total": total, "effect": effect, "success": effect >= 0}
