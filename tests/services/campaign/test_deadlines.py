from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from battles.errors import Refusal, Stale
from battles.models import Action, AtDeadline, Campaign, Order
from battles.services.campaign import orders, schedule, timetable
from battles.services.campaign.deadlines import keep_time
from tests.campaigns import briefing, cell, fresh, live, roll_back, seat

pytestmark = pytest.mark.django_db

HOUR, DAY = timedelta(hours=1), timedelta(days=1)
MADRID = ZoneInfo("Europe/Madrid")


def scheduled(at_deadline, *, when_ready=False, overdue_by=None):
    campaign = live()
    schedule.set_schedule(
        campaign=campaign,
        at_deadline=at_deadline,
        deadline=timezone.now() + HOUR,
        day_length=DAY,
        time_zone="Europe/Madrid",
        resolve_when_ready=when_ready,
        by="gm",
    )
    if overdue_by:
        then = timezone.now() - overdue_by
        Campaign.objects.filter(pk=campaign.pk).update(deadline=then, first_deadline=then)
    return fresh(campaign)


@pytest.mark.parametrize(
    ("now", "expected"),
    [
        ("2027-03-26 20:00", "2027-03-27 20:00"),
        ("2027-03-27 20:00", "2027-03-28 20:00"),  # summer time begins in between
        ("2027-10-30 20:00", "2027-10-31 20:00"),  # and ends
        ("2027-04-02 15:00", "2027-04-03 20:00"),  # resolved early
        ("2027-04-02 07:00", "2027-04-02 20:00"),  # resolved the morning after
        ("2027-03-01 12:00", "2027-03-26 20:00"),
    ],
)
def test_the_next_deadline_keeps_to_the_local_clock(now, expected):
    def moment(text):
        return datetime.fromisoformat(text).replace(tzinfo=MADRID).astimezone(UTC)

    campaign = Campaign(time_zone="Europe/Madrid", first_deadline=moment("2027-03-26 20:00"))
    assert timetable.next_deadline(campaign, moment(now)) == moment(expected)


def test_keeping_time_costs_nothing_before_the_deadline(django_assert_num_queries):
    campaign = scheduled(AtDeadline.RESOLVE)
    with django_assert_num_queries(0):
        assert not keep_time(campaign=campaign)


def test_after_downtime_one_day_resolves():
    campaign = scheduled(AtDeadline.RESOLVE, overdue_by=5 * DAY + HOUR)
    assert keep_time(campaign=campaign)
    keep_time(campaign=campaign)
    keep_time(campaign=fresh(campaign))
    assert fresh(campaign).day == 2
    tomorrows = campaign.first_deadline.astimezone(MADRID) + 6 * DAY  # by the local clock
    assert fresh(campaign).deadline == tomorrows.astimezone(UTC)


def test_an_order_after_the_deadline_does_not_slip_into_either_day():
    campaign = scheduled(AtDeadline.RESOLVE, overdue_by=HOUR)
    late = {"seat": seat(campaign, "r"), "unit": "red", "waypoints": [cell(campaign, "A1")]}
    with pytest.raises(Refusal, match="deadline has passed"):
        orders.move(**late)
    keep_time(campaign=fresh(campaign))
    with pytest.raises(Stale):
        orders.move(**late)
    assert fresh(campaign).day == 2
    assert not Order.objects.exists()


def test_locked_orders_stay_open_to_the_gm_and_an_extension_opens_them_to_all():
    campaign = scheduled(AtDeadline.LOCK, overdue_by=HOUR)
    with pytest.raises(Refusal, match="locked"):
        orders.hold(seat=seat(campaign, "r"), unit="red")
    orders.hold(seat=seat(campaign, "r", gm="gm"), unit="red")
    before = briefing(campaign, "b")

    extension = {"campaign": campaign, "extra": HOUR, "by": "gm"}
    schedule.extend(**extension)
    with pytest.raises(Stale):
        schedule.extend(**extension, revision=campaign.revision + 1)

    after = briefing(campaign, "b")
    assert (before.locked, after.locked, after.signal > before.signal) == (True, False, True)
    assert HOUR * 0.9 < after.deadline - timezone.now() <= HOUR
    assert fresh(campaign).day == 1


def test_a_pause_stops_the_clock_and_gives_the_time_back():
    campaign = scheduled(AtDeadline.RESOLVE, overdue_by=HOUR)
    Campaign.objects.update(paused_at=timezone.now() - 3 * HOUR)
    assert not keep_time(campaign=fresh(campaign))
    assert briefing(campaign, "r").deadline is None
    schedule.resume(campaign=campaign, by="gm")
    assert HOUR * 1.9 < fresh(campaign).deadline - timezone.now() <= 2 * HOUR


def test_the_last_faction_to_be_ready_resolves_the_day_and_a_rollback_pauses():
    campaign = scheduled(AtDeadline.NOTHING, when_ready=True)
    orders.set_ready(seat=seat(campaign, "r"), ready=True)
    assert fresh(campaign).day == 1
    orders.set_ready(seat=seat(campaign, "b"), ready=True)
    assert fresh(campaign).day == 2

    roll_back(campaign)
    orders.set_ready(seat=seat(campaign, "b"), ready=True)
    assert (fresh(campaign).day, briefing(campaign, "r").paused) == (1, True)


def test_an_unattended_failure_is_journalled_once():
    campaign = scheduled(AtDeadline.RESOLVE, overdue_by=HOUR)
    Order.objects.create(unit=campaign.units.get(key="red"), route=[[40, 40]])
    for _ in range(2):
        keep_time(campaign=campaign)
    assert "IndexError" in campaign.journal.get(action=Action.FAILED).reason
    assert fresh(campaign).day == 1
