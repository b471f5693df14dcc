"""The source's own stories, and whole games, over HTTP."""

import pytest

from escarmouche.rules.core.setup.layout import box
from tests.epic.battles import at, bike, body_of, boy, marine
from tests.support.api import ok, problem

CHIT = {"dice": [1]}  # red's


def refusal(reply):
    return problem(reply, 422, "refused")["rule"]


def started(api, red, blue=None, **more):
    game = api.game("epic", body_of(red, blue, dice_mode="entered", **more), start=False)
    game.play("start", CHIT)
    return game


def order(game, side, **orders):
    body = {"orders": [{"formation": name, "order": each} for name, each in orders.items()]}
    return game.post("actions/orders", body, side)


def idle_until(game, phase, side=None):
    """Everybody stands still and holds fire."""
    while (view := game.view())["phase"] != phase or side not in (None, view["waiting_for"][0]["side"]):
        choice = [each for each in game.choices() if each["operation"] in ("movement/move", "shooting/fire")][-1]
        game.play(choice["operation"], choice["body"] | {"dice": [1, 1]})
    return view


@pytest.mark.rule("epic.dismount", "epic.dismount.move", "epic.dismount.attached", "epic.dismount.final")
def test_a_rider_uses_four_fifths_of_his_move_and_walks_a_centimetre_into_a_building(api):
    squadron = [bike("lead", 5, 5, "bikes"), bike("wing", 5, 8, "bikes")]
    game = started(api, squadron, areas=[box(17.5, 0, 30, 12, ground="building", cover="heavy")])
    ok(order(game, "blue", far="advance"))
    ok(order(game, "red", bikes="advance"))

    def ride(lead, wing):
        moves = [{"unit": "wing", "path": [wing]}, {"unit": "lead", **lead}]
        return game.post("movement/move", {"formation": "bikes", "moves": moves}, "red")

    def on_foot(x):
        return {"path": [[17, 5]], "dismount": True, "crew_paths": [[[x, 5]]]}

    assert refusal(ride({"path": [[18, 5]]}, [17, 8])) == "epic.terrain"
    assert refusal(ride(on_foot(18.1), [17, 8])) == "epic.dismount.move"
    assert refusal(ride(on_foot(18), [12, 8])) == "epic.coherency"
    view = ok(ride(on_foot(18), [17, 8]))["game"]
    rider = view["units"]["lead.crew-1"]
    printed = {"move": 5, "save": 3, "assault": 2, "attacks": 1, "to_hit": 6, "range": 7.5, "save_modifier": 0}
    assert rider.items() >= (printed | {"position": [18, 5], "kind": "infantry", "formation": "bikes"}).items()
    assert (view["units"]["lead"]["status"], view["formations"]["bikes"]["status"]) == ("abandoned", "steady")

    idle_until(game, "orders")
    ok(order(game, "red", bikes="advance"))
    ok(order(game, "blue", far="advance"))

    def next_move(**move):
        return game.post("movement/move", {"formation": "bikes", "moves": [move]}, "red")

    assert refusal(next_move(unit="lead.crew-1", path=[[22, 5]])) == "epic.coherency"
    assert refusal(next_move(unit="lead", path=[[10, 5]])) == "epic.dismount.final"
    back_on_the_spot = ok(next_move(unit="lead.crew-1", path=[[17, 5]]))["game"]["units"]
    assert (back_on_the_spot["lead.crew-1"]["kind"], back_on_the_spot["lead"]["status"]) == ("infantry", "abandoned")


@pytest.mark.rule("epic.survival", "epic.survival.formation", "epic.survival.first_fire", "epic.survival.demoralised")
def test_a_crewman_survives_his_wreck_and_fights_on_demoralised(api):
    game = started(api, [at("speeder", "land_speeder", 10, 10, "scouts")], [boy("x", 20, 10)])
    ok(order(game, "red", scouts="advance"))
    ok(order(game, "blue", x="first_fire"))
    idle_until(game, "first_fire")
    shot = {"formation": "x", "shots": [{"unit": "x", "target": "speeder"}]}
    asked = problem(game.post("shooting/fire", shot | {"dice": [5, 3]}, "blue"), 422, "dice_needed")["next_roll"]
    assert (asked["purpose"], asked["target"], asked["side"]) == ("survival", 5, "red")
    view = game.play("shooting/fire", shot | {"dice": [5, 3, 4, 5]}, "blue")["game"]
    survivors = view["formations"]["speeder.survivors"]
    assert (survivors["units"], survivors["demoralised"]) == (["speeder.crew-1"], True)
    assert view["formations"]["scouts"]["status"] == "destroyed"

    for turn in (1, 2, 3):
        assert idle_until(game, "end")["turn"] == turn
        entry = game.play("morale/test", {"formation": "speeder.survivors", "dice": [2, 1]}, "red")["entry"]
        assert (entry["events"][0]["result"], entry["events"][0]["rolls"][0]["target"]) == ("holds", 2)
        assert refusal(order(game, "red", **{"speeder.survivors": "first_fire"})) == "epic.survival.first_fire"
        ok(order(game, "red", **{"speeder.survivors": "advance"}))
        ok(order(game, "blue", x="advance"))


@pytest.mark.rule("epic.survival.open")
@pytest.mark.parametrize("profile", ["dreadnought", "land_raider", "sentinel"])
def test_a_closed_or_heavy_vehicle_leaves_nobody(api, profile):
    game = started(api, [at("v", profile, 10, 10)], [boy("x", 20, 10)])
    ok(order(game, "red", v="advance"))
    ok(order(game, "blue", x="first_fire"))
    idle_until(game, "first_fire")
    played = game.play("shooting/fire", {"formation": "x", "shots": [{"unit": "x", "target": "v"}], "dice": [5, 1, 6]})
    assert (played["unused_dice"], list(played["game"]["units"]), played["game"]["winner"]) == ([6], ["v", "x"], "blue")


def test_an_opponent_brings_his_formations_to_an_empty_side(api):
    made = ok(api.post("/v1/epic/games", json=body_of([marine("a", 5, 5, "squad")], [], refereed=False)), 201)
    path = f"/v1/epic/games/{made['game']['id']}"

    def join(formation):
        army = [boy("x", 50, 5, formation), boy("y", 50, 7, formation)]
        return api.post(f"{path}/join", json={"invite": made["invite"], "units": army})

    assert problem(join("squad"), 400, "malformed")["errors"][0]["field"] == "units.0.formation"
    token = {"Authorization": f"Bearer {join('mob').json()['token']}"}
    view = ok(api.post(f"{path}/start", json={}, headers=token))["game"]
    assert (view["formations"]["mob"]["units"], len(view["waiting_for"])) == (["x", "y"], 2)


@pytest.mark.parametrize(
    ("edit", "field"),
    [
        ({"add": [boy("n", 40, 40, "squad", side="blue")]}, "add.0.formation"),
        ({"update": [{"id": "a", "side": "blue"}]}, "update.0.formation"),
        ({"add": [bike("n", 25, 5, side="red")]}, "add.0.position"),
        ({"add": [bike("n", 40, 5, side="red", infantry={"profile": "nobody"})]}, "add.0.infantry.profile"),
        ({"update": [{"id": "a", "kind": "heavy_vehicle"}]}, "update.0.position"),
    ],
)
def test_an_edit_that_makes_no_sense_names_its_field(api, edit, field):
    squad = [marine("a", 5, 5, "squad"), marine("b", 5, 7, "squad")]
    game = started(api, squad, areas=[box(20, 0, 30, 10, ground="building")])
    assert problem(game.post("edit", edit), 400, "malformed")["errors"][0]["field"] == field


def test_a_wreck_is_not_brought_back_under_somebody(api):
    game = started(api, [marine("a", 5, 5), marine("b", 5, 7)])
    game.play("edit", {"update": [{"id": "a", "status": "destroyed"}, {"id": "b", "position": [5, 5]}]})
    problem(game.post("edit", {"update": [{"id": "a", "status": "active"}]}), 400, "malformed")


def test_a_seat_commands_only_its_formations_and_the_crews_of_its_vehicles(api):
    game = started(api, [bike("b", 5, 5), marine("a", 5, 20)])
    game.tokens["rider"] = game.post("seats", {"name": "rider", "side": "red", "units": ["b"]}).json()["token"]
    problem(order(game, "rider", a="advance"), 403, "forbidden")
    for seat, formation in (("rider", "b"), ("red", "a"), ("blue", "far")):
        ok(order(game, seat, **{formation: "advance"}))
    problem(game.post("movement/move", {"formation": "a", "moves": []}, "rider"), 403, "forbidden")
    game.play("movement/move", {"formation": "b", "moves": [{"unit": "b", "dismount": True}]}, "rider")
    idle_until(game, "advance_fire")
    game.play("shooting/fire", {"formation": "b", "shots": []}, "rider")


def test_previews_give_odds_costs_and_refusals(api):
    game = started(api, [marine("a", 5, 5)], [boy("x", 15, 5)], areas=[box(14, 4, 16, 6, cover="light")])
    shot = game.play("shooting/fire/preview", {"formation": "a", "shots": [{"unit": "a", "target": "x"}]}, "red")
    assert (shot["legal"], shot["problem"]["code"], shot["modifiers"][0]["value"]) == (False, "not_your_turn", -1)
    assert shot["odds"]["destroyed"]["1"] == pytest.approx(1 / 6 * 4 / 6)
    ok(order(game, "referee", a="advance"))
    ok(order(game, "referee", x="advance"))
    walk = game.play("movement/move/preview", {"formation": "a", "moves": [{"unit": "a", "path": [[5, 12]]}]}, "red")
    assert (walk["problem"]["rule"], walk["cost"], walk["remaining"]) == ("epic.orders", 7, -2)
    assert walk["legal_path"] == [[5, 9.998]]


@pytest.mark.parametrize("scenario", ["bike-raid", "outriders"])
def test_bots_finish_a_stored_game(api, scenario):
    assert api.game("epic", {"scenario": scenario, "seed": "stored"}).play_bots()["status"] == "finished"
