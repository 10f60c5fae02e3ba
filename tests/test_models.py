import pytest
from django.db import IntegrityError, transaction

from tests.campaigns import (
    live,
)


@pytest.mark.parametrize(
    "impossible",
    [
        lambda c: c.units.filter(key="red").update(territory=c.units.get(key="blue").territory),
        lambda c: c.units.filter(key="red").update(attack=0),
        lambda c: c.units.update(defence=-1),
        lambda c: c.units.update(kind="dragon"),
        lambda c: c.units.update(penalty=4),
        lambda c: c.factions.update(treasury=-1),
        lambda c: c.territories.update(terrain="lava"),
        lambda c: c.territories.update(column=0),
        lambda c: type(c).objects.update(weather=4),
    ],
)
def test_the_database_refuses_the_impossible(db, impossible):
    campaign = live()
    with pytest.raises(IntegrityError), transaction.atomic():
        impossible(campaign)
