import pytest

from battles.services.campaign.links import link
from tests.browser.campaign.player import Player
from tests.campaigns import faction, live


@pytest.fixture
def game(transactional_db):
    return live(names={"r": "Reds", "b": "Blues"})


@pytest.fixture
def red(game, new_phone):
    return Player(new_phone(width=320, height=568)).join(link(faction(game, "r")))
