import pytest


@pytest.mark.rule("traveller.move", "traveller.move.allowance")
@pytest.mark.parametrize(
    ("body", "metres"),
    [
        ({}, 6),
        ({"minor_actions": 3}, 18),
        ({"character": {"move": 9}}, 9),
        ({"difficult": True}, 3),
        ({"prone": True}, 1.5),
        ({"difficult": True, "prone": True}, 0.75),
    ],
)
def test_the_allowance_is_halved_and_quartered(referee, body, metres):
    assert referee.outcome("movement/allowance", **{"character": {}} | body) == {"allowance": metres}
