"""Days that resolve by themselves, and what the day's page says of the clock."""

from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from battles.models import Campaign, JournalEntry
from battles.services.campaign import orders
from tests.admin.desk import Desk, alerts, words
from tests.campaigns import fresh, live, resolve, seat

FRIDAY = datetime(2031, 1, 3, 8, tzinfo=UTC)
MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)
C_IS_DOOMED = """
factions = ["a", "b", "c"]
treasury = { a = 9, b = 9 }
terrain = ". . . ."
owners = "a . . b"
[units]
one = { faction = "a", kind = "army", cell = "A1", stats = [9, 9, 1, 2], route = ["B1"] }
two = { faction = "b", kind = "army", cell = "D1", stats = [1, 9, 1, 1] }
three = { faction = "c", kind = "army", cell = "B1", stats = [1, 1, 1, 1] }
"""


@pytest.fixture
def set_clock(monkeypatch, settings):
    settings.SESSION_COOKIE_AGE *= 10_000
    stamp = JournalEntry._meta.get_field("at")

    def set_to(moment):
        monkeypatch.setattr(timezone, "now", lambda: moment)
        monkeypatch.setattr(stamp, "get_default", lambda: moment)

    set_to(FRIDAY - HOUR)
    return set_to


def get_ready(campaign, marks="rb"):
    for mark in marks:
        orders.set_ready(seat=seat(campaign, mark), ready=True)


def save(desk, **typed):
    return desk.press(desk.open("clock"), "Save", **typed)


def clock_card(page):
    return words(page.select_one("#clock"))


def test_nobody_waits_for_a_faction_with_no_unit_or_cell(db):
    desk = Desk(campaign := live(C_IS_DOOMED))
    save(desk, resolve_when_ready="on")
    get_ready(campaign, "abc")
    get_ready(campaign, "a")
    page = desk.open("day")
    assert "Ready: 1 of 2" in words(page)
    assert words(page.select("#standing .desk-badge")[-1]) == "out"
    get_ready(campaign, "b")
    assert fresh(campaign).day == 3


def test_ticking_the_box_when_all_are_ready_resolves_the_day(desk, campaign):
    get_ready(campaign)
    assert "All were ready, so day 1 is resolved." in words(save(desk, resolve_when_ready="on"))
    assert fresh(campaign).day == 2


def test_a_restart_resolves_when_all_are_ready_and_a_rollback_says_why_it_waits(desk, campaign):
    desk.press(save(desk, resolve_when_ready="on"), "Pause")
    get_ready(campaign)
    assert fresh(campaign).day == 1
    assert "day 1 is resolved" in words(desk.press(desk.open("day"), "Restart"))

    said = clock_card(desk.press(desk.open("roll_back"), "Roll back"))
    assert "The rollback paused it" in said
    assert "restarting the clock resolves the day at once" in said
    save(desk)
    assert fresh(campaign).day == 1


def test_an_extension_stays_todays_when_the_form_is_saved(set_clock, desk, campaign):
    desk.press(save(desk, at_deadline="lock", deadline="2031-01-03T08:00"), "+1 hour")
    save(desk, at_deadline="resolve")
    assert fresh(campaign).deadline == FRIDAY + HOUR
    resolve(campaign)
    assert fresh(campaign).deadline == FRIDAY + DAY


def test_a_deadline_that_has_passed_bars_no_other_setting(set_clock, desk, campaign):
    save(desk, at_deadline="lock", deadline="2031-01-03T08:00")
    set_clock(FRIDAY + HOUR)
    assert not alerts(save(desk, resolve_when_ready="on"))
    assert "in the future" in alerts(save(desk, at_deadline="resolve"))[0]


def test_the_page_says_why_a_deadline_is_skipped(set_clock, desk, campaign):
    assert "skipped" not in words(save(desk, at_deadline="resolve", deadline="2031-01-03T08:00"))
    set_clock(FRIDAY + 12 * HOUR + 34 * MINUTE)
    said = clock_card(desk.open("day"))
    assert "at: Sun 5 Jan, 08:00" in said
    assert "The deadline of Sat 4 Jan, 08:00 UTC is skipped" in said
    set_clock(FRIDAY + 2 * DAY)
    assert "skipped" not in clock_card(desk.press(desk.open("day"), "+1 hour"))


def test_a_deadline_counted_by_a_fast_clock_is_noticed_and_put_right(set_clock, desk, campaign):
    save(desk, at_deadline="resolve", deadline="2031-01-03T08:00", day_length=10, span="minutes")
    set_clock(FRIDAY + 8 * HOUR)
    assert "gone back" not in clock_card(desk.open("day"))
    set_clock(FRIDAY + MINUTE)
    page = desk.open("day")
    assert "it read Fri 3 Jan, 16:00 UTC when this day began" in clock_card(page)
    assert "gone back" not in clock_card(desk.press(page, "Move it to Fri 3 Jan, 08:10"))
    assert (fresh(campaign).day, fresh(campaign).deadline) == (2, FRIDAY + 10 * MINUTE)


def test_a_script_extends_with_the_released_fields(desk, campaign):
    deadline = timezone.now() + HOUR
    Campaign.objects.update(at_deadline="lock", deadline=deadline)
    desk.client.post(desk.address("extend"), {"deadline": deadline.isoformat(), "minutes": 10})
    assert fresh(campaign).deadline == deadline + 10 * MINUTE
