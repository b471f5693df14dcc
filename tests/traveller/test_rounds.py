"""Rounds in which all lie stunned are skipped, and come to what they would have one by one."""

from escarmouche.rules.traveller import rounds
from tests.versions.faults import long_stun, stunned_to_the_end


def test_idle_rounds_are_not_played_one_by_one(api, monkeypatch):
    played, land_strikes = [], rounds.land_strikes
    monkeypatch.setattr(
        rounds, "land_strikes", lambda fight, *more: played.append(fight.turn) or land_strikes(fight, *more)
    )
    view = long_stun(api).view()
    assert played == [1, 21]
    assert (view["turn"], view["waiting_for"][0]["unit"]) == (42, "A")
    assert [view["units"][unit]["stunned_rounds"] for unit in "ABc"] == [0, 959, 4]
    assert view["units"]["c"]["damage"]["endurance"] == 1


def test_the_last_round_is_not_skipped(api):
    view = stunned_to_the_end(api).view()
    assert (view["status"], view["turn"], view["units"]["A"]["stunned_rounds"]) == ("finished", 9, 41)
