import pytest

from battles.errors import Refusal
from battles.models import Topic
from battles.services.campaign import corrections, rulings
from tests.campaigns import (
    briefing,
    faction,
    live,
    state,
)


@pytest.fixture
def campaign(db):
    return live()


def test_coins_are_granted_and_no_treasury_goes_below_zero(campaign):
    grant = {"faction": faction(campaign, "r"), "reason": "a quest", "by": "gm"}
    rulings.grant_coins(coins=5, **grant)
    with pytest.raises(Refusal, match="from 0"):
        rulings.grant_coins(coins=-26, **grant)
    assert state(campaign).treasury["r"] == 25


def test_a_note_reaches_whom_it_is_for_as_often_as_it_is_sent(campaign):
    for to, text in [("r", "psst"), ("r", "psst"), (None, "rain")]:
        rulings.send_note(campaign=campaign, faction=to and faction(campaign, to), text=text, by="")
    assert [n.text for n in briefing(campaign, "r").notices] == ["rain", "psst", "psst"]
    assert [n.text for n in briefing(campaign, "b").notices] == ["rain"]


def test_a_note_is_not_taken_for_the_notice_of_a_unit_of_that_name(campaign):
    corrections.remove_unit(campaign=campaign, revision=0, unit="boat", reason="Sunk", by="gm")
    rulings.send_note(campaign=campaign, faction=faction(campaign, "r"), text="boat", by="gm")
    assert [n.topic for n in briefing(campaign, "r").notices] == [Topic.MESSAGE, Topic.UNIT]
