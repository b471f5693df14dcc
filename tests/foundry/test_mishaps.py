"""What goes wrong at a real table: lost replies, lost storage, an ambush, and an end with the server out of reach."""

from tests.clients.actors import mgt2e_traveller
from tests.foundry.fight import unit_id
from tests.foundry.stand_in.world import OWNER
from tests.foundry.test_refereeing import rook, tough
from tests.foundry.worlds import ANN, BOB, GM, figure


def test_a_fight_outlives_mishaps(begin_fight):
    party = [figure("Ava", tough(mgt2e_traveller()), 0, 0, ANN), figure("Bram", tough(mgt2e_traveller()), 0, 9, BOB)]
    foes = [figure("Lurker", rook(), 6, 0, hidden=True), figure("Sniper", rook(), 20, 9, hidden=True)]
    fight = begin_fight(party + foes)
    fight.give_turn_to("Ava")
    check_a_move_whose_reply_is_lost_before_a_reload(fight)
    check_a_move_into_a_hidden_foe(fight)
    fight.give_turn_to("Sniper")
    check_that_an_ambusher_is_never_unmasked(fight)
    check_lost_storage_and_a_new_owner(fight)
    check_that_a_side_that_gives_up_stays_out(fight)
    check_an_end_with_no_server(fight)
    assert not fight.host.refusals


def check_a_move_whose_reply_is_lost_before_a_reload(fight):
    fight.catch_up(fight.ann)
    fight.network.replies_to_lose += ["/movement/move"] * 100
    fight.play(lambda: fight.ann.drag("Ava", (1, 0)))
    fight.network.cut_off.add(ANN)
    fight.ann.load()
    assert fight.ann.square_of("Ava") == (0, 0)
    fight.network.replies_to_lose.clear()
    fight.network.cut_off.clear()
    fight.bob.until_at("Ava", (1, 0))
    assert [event["distance"] for event in fight.events("moved")] == [1.5]


def check_a_move_into_a_hidden_foe(fight):
    fight.catch_up(fight.ann)
    fight.ann.until("!Object.values(Object.values(game.settings.get('escarmouche', 'keys'))[0].moves).length")
    fight.ann.drag("Ava", (9, 0))
    fight.bob.until("!token('Lurker').hidden && token('Ava').x > 500")
    assert fight.bob.square_of("Ava")[0] < 5.4


def check_that_an_ambusher_is_never_unmasked(fight):
    fight.attack("Sniper", "Bram")
    fight.bob.until("!token('Sniper').hidden && token('Sniper').actor.items.contents[0].system.weapon.ammo === 19")
    (shot,) = (
        event for entry in fight.game.log(fight.bob.id) for event in entry["events"] if event["type"] == "attack"
    )
    assert [modifier["rule"] for modifier in shot["rolls"][0]["modifiers"]] == ["masked"]


def check_lost_storage_and_a_new_owner(fight):
    gm, ann, bob = fight.screens
    bob.run("localStorage.clear()")
    bob.load()
    fight.catch_up(bob)
    gm.run("void await token('Ava').actor.update({ ownership })", ownership={ann.id: 0, bob.id: OWNER})
    fight.until(lambda _: len(fight.events("seated")) >= 4)
    fight.give_turn_to("Ava")
    bob.page.locator(f"[data-unit={unit_id('Ava')}] [data-escarmouche=attack]").wait_for()
    fight.catch_up(ann)
    assert ann.page.locator("[data-escarmouche=attack]").count() == 0


def check_that_a_side_that_gives_up_stays_out(fight):
    form = fight.open_ruling("concede")
    form.locator("[name=side]").select_option("foes")
    fight.confirm(form)
    fight.until(lambda _: len(fight.events("seated")) >= 6)
    fight.catch_up(fight.bob)
    assert fight.gm.notices.count() == 0


def check_an_end_with_no_server(fight):
    gm = fight.gm
    fight.network.cut_off.add(GM)
    fight.game.play("actions/damage", {"target": unit_id("Ava"), "damage": "5", "ap": 9})
    gm.press_in_tracker("endCombat")
    gm.page.locator("[data-dialog=end]").wait_for()
    gm.page.get_by_label("Close Window").click()
    gm.page.locator("[data-dialog=end]").wait_for(state="detached")
    fight.network.cut_off.clear()
    fight.end()
    assert gm.sheet("Ava")["system"]["damage"]["END"]["value"] == fight.unit("Ava")["damage"]["endurance"] == 6
