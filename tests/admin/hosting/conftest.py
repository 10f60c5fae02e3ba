import pytest

from tests.admin.desk import Desk
from tests.campaigns import live
from tests.networks import plug_in

__all__ = ["plug_in"]


@pytest.fixture
def host(db, plug_in):
    """A superuser with a campaign, at the server's own keyboard."""
    desk = Desk(live(name="Nightjar"))
    desk.campaign.masters.update(is_superuser=True)
    desk.client.defaults["HTTP_HOST"] = "localhost:8000"
    return desk
