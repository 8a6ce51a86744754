import pytest

import validator
from tests.campaigns.games import REUNIONS


@pytest.fixture
def game(tmp_path):
    """Turn 40, in which the Chambers of Reunion can come up for the second time."""
    validator.campaign_start(tmp_path / "game.campaign", REUNIONS)
    return tmp_path / "game.campaign"
