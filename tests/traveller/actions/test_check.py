import pytest

from escarmouche.rules.traveller.actions.check import Task
from escarmouche.rules.traveller.units.character import Characteristic
from tests.support.api import ok, problem
from tests.traveller.battles import Skirmish, body_of


@pytest.mark.rule("traveller.task")
def test_a_task_is_a_check_that_takes_the_significant_action():
    fight = Skirmish("A....a", A={"skills": {"recon": 2}, "characteristics": {"intellect": 9}})
    (event,) = fight.play(Task(unit="A", skill="recon", characteristic=Characteristic.INTELLECT, difficulty=10), 4, 4)
    assert (event.type, event.success, event.effect) == ("check", True, 1)
    assert fight.refusal(Task(unit="A")) == "traveller.actions"


@pytest.mark.parametrize(
    "word", [{"dm": 2}, {"boon": True}, {"bane": True}, {"modifiers": [{"label": "Luck", "value": 1}]}]
)
def test_in_a_game_only_the_referee_gives_dms_boons_and_banes(api, word):
    game = api.game("traveller", body_of("A....a"))
    problem(game.post("actions/check", {"unit": "A", **word}, "blue"), 403, "forbidden")
    (roll,) = ok(game.post("actions/check", {"unit": "A", **word}))["entry"]["events"][0]["rolls"]
    assert roll["modifiers"] or roll["kept"]
