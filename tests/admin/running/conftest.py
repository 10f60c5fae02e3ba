import pytest

from tests.admin.desk import Desk
from tests.campaigns import live


@pytest.fixture
def campaign(db):
    return live(names={"r": "Red", "b": "Blue"})


@pytest.fixture
def desk(campaign):
    return Desk(campaign)
