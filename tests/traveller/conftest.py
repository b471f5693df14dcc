import pytest

from tests.traveller.fights import Referee


@pytest.fixture
def referee(api):
    return Referee(api)
