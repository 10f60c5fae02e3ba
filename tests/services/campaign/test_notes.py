import pytest

from battles.models import Topic
from battles.rules.campaign.board import Terrain
from battles.rules.campaign.corrections import Cause, Correction, Dropped, DroppedOrder, Particulars
from battles.rules.campaign.units import Kind, Stats
from battles.services.campaign.notes import notify, notify_of_correction
from tests.campaigns import briefing, faction, fresh, live, resolve, roll_back

pytestmark = pytest.mark.django_db

RED = Particulars("red", Kind.ARMY, "B1", Stats(5, 20, 1, 2), 0)
FLOODED = DroppedOrder(Dropped.ROUTE, Cause.TERRAIN, "C2", obstacle=("C1", Terrain.WATER))
CORRECTION = Correction("red", RED, RED, (FLOODED,))


def tell_red(campaign, topic, **content):
    notify(fresh(campaign), faction(campaign, "r"), topic, **content)


def test_a_correction_is_read_back_as_it_was_stored():
    campaign = live()
    notify_of_correction(campaign, faction(campaign, "r"), CORRECTION)
    assert [each.correction for each in briefing(campaign, "r").notices] == [CORRECTION]
    assert briefing(campaign, "b").notices == []


def test_a_rollback_withdraws_news_of_what_it_undid_and_no_more():
    campaign = live()
    tell_red(campaign, Topic.COINS, number=1)
    resolve(campaign)
    tell_red(campaign, Topic.COINS, number=25)
    tell_red(campaign, Topic.MESSAGE, text="Supper is at eight")
    notify_of_correction(fresh(campaign), faction(campaign, "r"), CORRECTION)
    resolve(campaign)

    roll_back(campaign)
    assert not campaign.notes.filter(withdrawn=True).exists()
    roll_back(campaign)
    resolve(campaign)
    tell_red(campaign, Topic.COINS, number=7)

    standing = [each for each in briefing(campaign, "r").notices if each.topic != "rolled-back"]
    assert [each.number or each.text for each in standing] == [7, "Supper is at eight", 1]
    assert campaign.notes.filter(withdrawn=True).count() == 2


def test_notices_ids_differ_and_do_not_count_the_notes_to_others():
    quiet, busy = live(), live()
    for campaign in quiet, busy:
        tell_red(campaign, Topic.COINS, number=5)
    notify(busy, faction(busy, "b"), Topic.MESSAGE, text="A secret")
    for campaign in quiet, busy:
        tell_red(campaign, Topic.COINS, number=5)
    notices = briefing(quiet, "r").notices
    assert notices == briefing(busy, "r").notices
    assert len({each.id for each in notices}) == 2
