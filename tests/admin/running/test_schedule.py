from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from tests.admin.desk import alerts, words
from tests.campaigns import briefing, fresh

SOON = (timezone.now() + timedelta(days=3)).date()
EVENING = {"at_deadline": "lock", "time_zone": "Asia/Tokyo", "deadline": f"{SOON}T20:00"}


def test_the_deadline_is_read_and_shown_in_the_zone_chosen_with_it(desk, campaign):
    page = desk.press(desk.open("clock"), "Save", **EVENING, day_length=90, span="minutes")
    assert fresh(campaign).deadline == datetime(SOON.year, SOON.month, SOON.day, 11, tzinfo=UTC)
    assert fresh(campaign).day_length == timedelta(minutes=90)
    assert "20:00 JST" in words(page)
    schedule = fresh(campaign).deadline, fresh(campaign).day_length
    desk.press(desk.open("clock"), "Save")
    assert (fresh(campaign).deadline, fresh(campaign).day_length) == schedule


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"deadline": ""}, "in the future"),
        ({"deadline": "0001-01-01T00:00"}, "in the future"),
        ({"deadline": "9999-12-31T23:59"}, "within a year"),
        ({"deadline": "soon"}, "valid date"),
        ({"deadline": "2030-03-31T02:30", "time_zone": "Europe/Madrid"}, "may not exist"),
        ({"time_zone": "Middle/Earth"}, "valid choice"),
        ({"day_length": 32, "span": "days"}, "31 days"),
    ],
)
def test_a_bad_schedule_is_refused_with_its_cause(desk, campaign, typed, cause):
    assert cause in alerts(desk.press(desk.open("clock"), "Save", **EVENING | typed))[0]
    assert fresh(campaign).deadline is None


def test_an_extension_reaches_the_players_and_a_double_tap_extends_once(desk, campaign):
    page = desk.press(desk.open("clock"), "Save", **EVENING)
    was = fresh(campaign).deadline
    desk.press(page, "+10 min")
    assert alerts(desk.press(page, "+10 min")) == []
    assert briefing(campaign, "r").deadline == was + timedelta(minutes=10)


def test_the_clock_pauses_and_restarts(desk, campaign):
    paused = desk.press(desk.press(desk.open("clock"), "Save", **EVENING), "Pause")
    assert "The clock is paused." in words(paused)
    assert briefing(campaign, "r").paused
    desk.press(paused, "Restart the clock")
    assert not briefing(campaign, "r").paused
