import pytest

from tests.play.duel import duel_body


@pytest.fixture
def duel(api):
    """A started Traveller fight in which it is Ava's turn."""
    return api.game("traveller", duel_body())
