import pytest

from tests.campaigns import live
from tests.views.campaign.phones import Phone


@pytest.fixture
def game(db):
    return live(names={"r": "Reds", "b": "Blues"})


@pytest.fixture
def red(game):
    return Phone(game)
