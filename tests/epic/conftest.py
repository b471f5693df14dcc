import pytest

from tests.epic.skirmishes import Referee


@pytest.fixture
def referee(api):
    return Referee(api)
