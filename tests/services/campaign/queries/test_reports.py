import pytest

from battles.models import Campaign, Day, Phase
from battles.rules.campaign.knowledge import told_to
from battles.services.campaign.queries.reports import FactionReports
from tests.campaigns import faction, large_case, live, resolve, roll_back
from tests.long_campaigns import march_everyone

pytestmark = pytest.mark.django_db


@pytest.fixture
def played():
    """The campaign, and the events of each of its three days. The second was played twice."""
    campaign, events = live(large_case(side=9, units=30, factions=4)), {}
    for again in False, False, True, False:
        if again:
            roll_back(campaign)
        march_everyone(campaign)
        outcome = resolve(campaign)
        events[outcome.dawn.day] = list(outcome.dusk.events)
    return campaign, events


def test_all_of_a_factions_reports_are_one_query_of_its_own_events(
    played, django_assert_num_queries
):
    campaign, events = played
    Day.objects.update(events=[])
    reports = FactionReports(faction(campaign, "f1"))
    with django_assert_num_queries(1):
        by_day = dict(reports.by_day())
    assert by_day == {day: told_to("f1", all_of_it) for day, all_of_it in events.items()}
    assert (reports.days, reports.of(2), reports.of(10**30)) == ([1, 2, 3], by_day[2], [])


def test_once_revealed_a_faction_reads_every_event(played):
    campaign, events = played
    Campaign.objects.update(phase=Phase.ENDED, revealed=True)
    reports = FactionReports(faction(campaign, "f1"))
    assert (dict(reports.by_day()), reports.of(2)) == (events, events[2])
