import pytest

from tests.admin.desk import Desk, account
from tests.drafts import shores


@pytest.fixture
def campaign(db):
    return shores(account("founder"))


@pytest.fixture
def desk(campaign):
    return Desk(campaign)
