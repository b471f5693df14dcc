"""The examples in `openapi.yaml` run."""

from tests.contract.routes import ALL, each, each_offer
from tests.contract.stages import example_stage, needs_its_moment, stage
from tests.support.api import ok


@each(ALL)
def test_an_example_runs_or_only_waits_for_its_moment(api, route):
    reply = example_stage(api, route).send_example()
    if needs_its_moment(route) and not reply.is_success:
        assert reply.json()["code"] in ("not_your_turn", "refused"), reply.text
        assert stage(api, route).send_example().is_success, "random play never comes to this command"
    else:
        assert reply.status_code == route.status, reply.text


@each_offer
def test_a_scenario_is_the_game_that_the_catalogue_says(api, offer):
    scenarios = ok(api.get(f"/v1/{offer.ruleset.id}"))["scenarios"]
    assert scenarios
    for scenario in scenarios:
        bodies = [{"scenario": scenario["id"]}, scenario["game"]]
        named, written = [api.game(offer.ruleset.id, {**body, "seed": "same"}).view() for body in bodies]
        assert named | {"id": ""} == written | {"id": ""}


@each_offer
def test_the_options_in_the_catalogue_are_the_defaults_and_can_be_sent_back(api, offer):
    options = ok(api.get(f"/v1/{offer.ruleset.id}"))["options"]
    plain = {name: value for name, value in offer.example_game.items() if name != "options"}
    assert api.game(offer.ruleset.id, plain).view()["options"] == options
    assert api.game(offer.ruleset.id, {**plain, "options": options}).view()["options"] == options
