import pytest

from tests.admin.desk import account
from tests.drafts import shores


@pytest.fixture
def gm(db):
    return account()


@pytest.fixture
def campaign(gm):
    return shores(gm)
