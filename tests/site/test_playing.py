"""Each game, played by clicking and by touch, from two seats in two windows."""

import re

import pytest
from playwright.sync_api import expect

from tests.site.games import FIELD, RAID, corridor, events, until_waited_for
from tests.site.table import PHONE
from tests.support.api import ok


def position(game, unit):
    return pytest.approx(game.view()["units"][unit]["position"], abs=0.15)


def test_traveller_is_played_through_a_reaction(direct, new_window, size):
    game = direct.game("traveller", corridor())
    with new_window(size) as blue, new_window(size) as red:
        blue.sit(game, "blue")
        red.sit(game, "red")
        expect(red.page.get_by_role("heading", level=1)).to_have_text("Waiting for Blue…")
        expect(blue.page.locator(".reach").first).to_be_visible()

        with blue.playing():
            blue.drag([3, 3], [6, 2])
        assert position(game, "ava") == [6, 2]
        assert red.caught_up(game).place_of("ava") == position(game, "ava")

        shot = {"unit": "ava", "target": "rook", "weapon": "carbine"}
        to_hit = ok(game.post("shooting/attack/preview", shot, "blue"))["odds"]["hits"]["1"]
        expect(blue.page.locator(".pill.odds")).to_have_text(f"{to_hit:.0%}")
        blue.touch([13, 3])
        blue.play(re.compile("^Shoot Rook"))

        expect(red.page.get_by_role("heading", level=1)).to_have_text("Ava attacks Rook. React?")
        red.play(re.compile(r"^Dodge"))
        assert events(game, "reaction")[0]["reaction"] == "dodge"

        blue.caught_up(game).open_log()
        attack = game.log()[-1]["events"][1]["rolls"][0]
        shown = blue.page.locator(".log .roll").first
        assert [int(die.get_attribute("aria-label")) for die in shown.locator(".die").all()] == attack["faces"]
        blue.press(shown.get_by_role("button", name="−1 Dodge"))
        expect(blue.page.get_by_role("dialog", name="Rule as others report it")).to_contain_text("A dodge takes")
        assert not blue.is_wider_than_the_screen()


def test_de_bello_gallico_is_played_through_a_defensive_shot(direct, new_window, size):
    game = direct.game("dbg", FIELD)
    until_waited_for(game, "gauls")
    with new_window(size) as gauls, new_window(size) as romans:
        romans.sit(game, "romans")
        gauls.sit(game, "gauls").touch([14, 13])
        expect(gauls.page.locator(".draft")).to_contain_text(re.compile(r"Costs (8|7\.9|8\.1) cm"))
        gauls.play("Move here")

        expect(romans.page.get_by_role("heading", level=1)).to_have_text("Noble is moving. Fire?")
        romans.touch([8, 14])
        far = romans.page.locator(".shooter .percent").inner_text()
        romans.touch([12, 14])
        assert int(romans.page.locator(".shooter .percent").inner_text()[:-1]) > int(far[:-1])
        romans.play(re.compile("^Fire$"))
        assert [event["at"] for event in game.log()[-1]["events"] if "at" in event] == [pytest.approx(6, abs=0.3)]

        gauls.caught_up(game).open_log()
        expect(gauls.page.locator(".log .roll .chip").first).to_contain_text("house rule")
        assert romans.place_of("noble") == position(game, "noble")


def test_epic_is_played_through_secret_orders_and_a_dismount(direct, new_window, size):
    game = direct.game("epic", RAID)
    with new_window(size) as marines, new_window(size) as orks:
        marines.sit(game, "marines")
        orks.sit(game, "orks").page.get_by_role("radio", name="First Fire").check()
        marines.play("Give the orders")
        orks.caught_up(game).play("Give the orders")
        assert [each["order"] for each in game.view()["formations"].values()] == ["advance", "first_fire"]
        assert "First Fire" not in marines.caught_up(game).page.content()

        until_waited_for(game, "marines")
        marines.caught_up(game).drag([4, 8], [13, 8])
        marines.settled().page.get_by_role("checkbox", name="Bikes 1").check()
        marines.page.get_by_role("radio", name="Its crew").check()
        marines.touch([14.5, 8])
        marines.play("Confirm the move")

        (rider,) = events(game, "dismounted")[0]["units"]
        assert (position(game, rider), position(game, "bikes-2")) == ([14.5, 8], [13, 11])
        assert orks.caught_up(game).place_of(rider) == position(game, rider)
        expect(orks.unit("bikes-1")).to_have_attribute("aria-label", re.compile("Abandoned"))

        until_waited_for(game, "orks")
        if game.view()["phase"] == "movement":
            orks.caught_up(game).play(re.compile("stand still"))
        orks.caught_up(game).play(re.compile("fire at"))
        assert events(game, "shot")


def test_each_model_of_a_formation_can_be_given_its_own_target(direct, table):
    game = direct.game("epic", RAID)
    for side, formation in (("marines", "bikes"), ("orks", "boyz")):
        game.play("actions/orders", {"orders": [{"formation": formation, "order": "first_fire"}]}, side)
    while game.view()["phase"] == "movement":
        (choice,) = game.choices()
        game.play(choice["operation"], choice["body"])
    until_waited_for(game, "orks")
    table.sit(game, "orks").press(table.page.get_by_text("Pick each model’s target"))
    table.page.get_by_role("combobox", name="Boyz 1").select_option("bikes-2")
    expect(table.page.locator(".draft")).to_contain_text("to destroy")
    table.play(re.compile("^Fire$"))
    assert [(each["unit"], each["target_unit"]) for each in events(game, "shot")] == [("boyz-1", "bikes-2")]


def test_a_rider_takes_a_companion_along(direct, table):
    rider = {"id": "rider", "profile": "horseman", "skills": ["paired_move"], "position": [6, 10.5]}
    gauls, romans = FIELD["sides"]
    sides = [gauls | {"units": [*gauls["units"], rider]}, romans | {"reactions": "never"}]
    game = direct.game("dbg", FIELD | {"sides": sides})
    until_waited_for(game, "gauls")
    table.sit(game, "gauls").touch([6, 10.5])
    table.page.get_by_role("radio", name="With Noble").check()
    with table.playing():
        table.drag([6, 10.5], [16, 10.5])
    assert (position(game, "rider"), position(game, "noble")) == ([16, 10.5], [16, 13])


def test_leadership_bonuses_are_shared_out_and_a_strike_takes_any_point(direct, table):
    body = corridor(ava={"skills": {"leadership": 6}})
    body["sides"][0]["battery"] = {"damage": "2D", "blast": 1}
    body["sides"][0]["units"].append({"id": "bo", "position": [3, 1], "initiative": 8})
    game = direct.game("traveller", body)
    table.sit(game, "blue").play(table.page.locator('[data-operation="actions/leadership"]'))
    table.press("One more for bo")
    table.play(re.compile("^Place 1 of"))
    assert len(game.view()["units"]["bo"]["leadership"]) == 1

    table.play("End the turn")
    table.press("Call an orbital strike…")
    table.touch([10, 8])
    table.play("Call the strike")
    assert game.view()["strikes"][0]["point"] == pytest.approx([10, 8], abs=0.1)
    expect(table.page.locator(".mark.danger")).to_be_visible()


def test_a_forbidden_move_shows_its_rule_and_can_be_cut_short(direct, table):
    game = direct.game("traveller", corridor(ava={"move": 2}))
    table.sit(game, "blue").drag([3, 3], [2, 7])
    expect(table.page.locator(".draft .fault")).to_contain_text("A wall is in the way.")
    expect(table.page.locator(".draft [data-rule]")).to_have_attribute("data-rule", "traveller.move.blocked")
    assert table.settled().version == game.view()["version"] == 1

    table.press("As far as it can go")
    table.play("Move here")
    assert game.view()["units"]["ava"]["position"][1] == pytest.approx(5.5, abs=0.05)


def test_a_drag_goes_round_a_wall(direct, table):
    game = direct.game("traveller", corridor())
    with table.sit(game, "blue").playing():
        table.drag([3, 3], [4, 8])
    assert position(game, "ava") == [4, 8]
    assert len(events(game, "moved")[0]["path"]) > 1


def test_a_turn_is_played_by_keyboard_alone(direct, table):
    game = direct.game("traveller", corridor())
    keyboard = table.sit(game, "blue").page.keyboard

    def tab_to(selector):
        for _ in range(40):
            keyboard.press("Tab")
            if table.page.locator(f"{selector}:focus").count():
                return
        pytest.fail(f"Tab never reaches {selector}")

    tab_to('[data-unit="ava"]')
    with table.playing():
        for key in ("ArrowDown", "Escape", "ArrowRight", "ArrowRight", "ArrowUp", "Enter"):
            keyboard.press(key)
    assert game.view()["units"]["ava"]["position"] == [4, 2.5]
    tab_to('[data-operation="shooting/attack"]')
    with table.playing():
        keyboard.press("Enter")
    assert game.view()["pending"]["kind"] == "reaction"
    expect(table.page.get_by_role("heading", level=1)).to_be_focused()


def test_two_fingers_zoom_and_play_nothing(direct, new_window):
    game = direct.game("traveller", corridor())
    with new_window(PHONE) as phone:
        x, y = phone.sit(game, "blue").on_screen([3, 3])
        before = phone.on_screen([4, 3])[0] - x
        phone.fingers([(x, y), (x + 60, y)], [(x - 10, y), (x + 80, y)], [(x - 30, y), (x + 90, y)])
        assert phone.on_screen([4, 3])[0] - phone.on_screen([3, 3])[0] == pytest.approx(2 * before, rel=0.05)
        assert game.view()["version"] == 1


def test_the_first_tap_after_a_flick_across_the_table_is_heard(direct, phone):
    x, y = phone.sit(direct.game("traveller", corridor()), "blue").on_screen([8, 8])
    phone.fingers([(x, y)], [(x + 60, y)], [(x + 120, y)])
    phone.press("Menu")
    expect(phone.page.get_by_role("dialog")).to_be_visible()


def test_a_tap_gives_the_table_the_keyboard(direct, phone):
    game = direct.game("traveller", corridor())
    phone.sit(game, "blue").touch([6, 2])
    with phone.playing():
        phone.page.keyboard.press("Enter")
    assert game.view()["units"]["ava"]["position"] == pytest.approx([6, 2], abs=0.1)


def test_real_dice_are_asked_for_one_roll_at_a_time(direct, new_window):
    body = corridor(dice_mode="entered")
    del body["seed"]
    body["sides"][1]["reactions"] = "never"
    game = direct.game("traveller", body)
    with new_window(refusals=[422]) as table, table.sit(game, "blue").playing():
        table.press(re.compile("^Shoot Rook"))
        for name, faces in (("Roll 2D6", "65"), ("Roll 3D6", "124")):
            expect(table.page.get_by_role("dialog", name=name).get_by_label("Die 1")).to_be_focused()
            table.page.keyboard.type(faces)
            table.page.keyboard.press("Enter")
    assert [roll["faces"] for event in game.log()[-1]["events"] for roll in event["rolls"]] == [[6, 5], [1, 2, 4]]
