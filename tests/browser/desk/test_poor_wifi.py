"""The desk on a slow or broken network, and how it hears news."""

from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from battles.models import Campaign
from tests.admin.desk import account, march
from tests.browser.desk.gm import GameMaster
from tests.browser.waiting import NEWS, answered, click_through, expect_streams
from tests.campaigns import faction, fresh, live
from tests.server import wait_until

DEADLINE = timezone.now() + timedelta(days=1)
TEN_MINUTES = timedelta(minutes=10)


@pytest.fixture
def campaign(transactional_db):
    campaign = live(names={"r": "Red", "b": "Blue"})
    Campaign.objects.update(at_deadline="lock", deadline=DEADLINE)
    return campaign


def sit(phone, campaign):
    return GameMaster(phone).sign_in(account("master", campaign)).open(campaign)


def double_tap(page, name):
    """The first tap reaches the server, and its reply is still on its way at the second."""
    button = page.get_by_role("button", name=name)
    button.scroll_into_view_if_needed()
    box, statuses = button.bounding_box(), []

    def hold_the_first_reply(route):
        if route.request.method != "POST" or statuses:
            return route.fallback()
        return statuses.append(route.fetch(max_redirects=0).status)

    page.route("**", hold_the_first_reply)
    with answered(page):
        page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        wait_until(lambda: page.wait_for_timeout(20) or statuses, "the first tap is answered")
        page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    page.unroute_all(behavior="ignoreErrors")
    assert statuses == [302]
    expect(page.locator(".notice.bad, .error")).to_have_count(0)


@pytest.mark.parametrize("script", [True, False], ids=["with JavaScript", "without"])
def test_a_double_tap_is_one_success(new_phone, campaign, script):
    gm = sit(new_phone(java_script_enabled=script), campaign)
    double_tap(gm.page, "+10 min")
    assert fresh(campaign).deadline == DEADLINE + TEN_MINUTES

    click_through(gm.page.locator("#standing a", has_text="Red"))
    gm.page.get_by_label("Coins").fill("5")
    gm.page.get_by_label("Reason").fill("Tribute")
    double_tap(gm.page, "Save the coins")
    gm.expect_said("Saved")
    assert faction(campaign, "r").treasury == 25

    gm.preview()
    double_tap(gm.page, "Resolve day 1")
    gm.expect_said("Day 1 is resolved.")
    gm.page.go_back()
    expect(gm.page.locator("h1")).to_have_text("Day 2")


def test_a_warning_outlasts_news_and_other_taps_and_the_retry_counts_once(phone, campaign):
    gm = sit(phone, campaign)
    phone.route("**/weather/", lambda route: route.abort(), times=1)
    phone.locator("#weather-2").click()
    expect(phone.locator("#weather .desk-unsaved")).to_be_visible()

    def lose_the_reply(route):
        route.fetch(max_redirects=0)
        route.abort()

    phone.route("**/extend/", lose_the_reply, times=1)
    phone.get_by_role("button", name="+10 min").click()
    expect(phone.locator("#clock .desk-unsaved")).to_be_visible()
    march(campaign)
    expect(gm.progress("Red")).to_have_text("saved")
    expect(phone.locator(".desk-unsaved")).to_have_count(2)

    gm.press("+10 min")
    assert fresh(campaign).deadline == DEADLINE + TEN_MINUTES
    expect(phone.locator(".desk-unsaved")).to_have_count(1)
    gm.set_weather(2)
    expect(phone.locator(".desk-unsaved")).to_have_count(0)


def test_the_day_follows_an_order_by_the_stream_and_never_polls(phone, campaign):
    asked = []
    phone.on("request", lambda request: NEWS.search(request.url) and asked.append(request.url))
    phone.clock.install()
    gm = sit(phone, campaign)
    expect_streams(phone, 1)
    phone.clock.run_for(10_000)
    assert asked == []
    march(campaign)
    expect(gm.progress("Red")).to_have_text("saved")
    phone.clock.run_for(10_000)
    assert len(asked) == 1
