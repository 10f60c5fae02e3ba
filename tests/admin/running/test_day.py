"""Previewing, ruling on, resolving and rolling back a day, through the page's own forms."""

import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from battles.models import Campaign, Order
from battles.services.campaign import orders
from battles.services.campaign.queries.rumours import waiting_battles
from tests.admin.desk import Desk, alerts, ask, every_row, march, soup, words
from tests.campaigns import (
    briefing,
    cell,
    fresh,
    large_case,
    live,
    orders_of,
    resolve,
    seat,
    state,
)


def badges(page):
    return [words(badge) for badge in page.select("#standing .desk-badge")]


def poll(desk, page):
    return desk.client.get(
        page.select_one("[data-background]")["hx-get"], headers={"HX-Request": "true"}
    )


def test_none_saved_and_ready_are_told_apart_and_saved_orders_count(desk, campaign):
    assert badges(desk.open("day")) == ["no orders", "no orders"]
    march(campaign, to="C2")
    orders.set_ready(seat=seat(campaign, "b"), ready=True)
    page = desk.open("day")
    assert badges(page) == ["saved", "ready"]
    assert "Marches: C2." in words(page)
    assert page.select(".map-routes [marker-end] path")
    desk.press(desk.preview(), "Resolve")
    assert state(campaign).units["red"].cell == cell(campaign, "C2")


def test_a_preview_writes_nothing_and_resolving_does_what_it_showed(desk, campaign):
    march(campaign)
    before, preview = every_row(), desk.preview()
    assert every_row() == before
    assert "Day 1 is resolved." in words(desk.press(preview, "Resolve day 1"))
    report = desk.open("past_day", 1)
    for part in ".battle", ".report-chapter":
        assert [*map(words, preview.select(part))] == [*map(words, report.select(part))] != []


def test_a_penalty_beside_a_battle_changes_the_preview(desk, campaign):
    march(campaign)
    before = desk.preview()
    after = desk.press(before, "Set the penalty", penalty=3, reason="Mud")
    assert "penalty −3 −3" in words(after.select_one(".battle"))
    assert orders_of(campaign).penalties == {"red": (3, "Mud")}
    again = desk.press(after, "Set the penalty", penalty="")
    assert words(again.select_one(".battle")) == words(before.select_one(".battle"))


def test_a_penalty_needs_a_reason_and_keeps_what_was_chosen(desk, campaign):
    march(campaign)
    page = desk.press(desk.preview(), "Set the penalty", penalty=2)
    assert "Say why" in words(page.select_one("#battle-1-attack[open] .error"))
    assert page.select_one("#battle-1-attack [checked]")["value"] == "2"
    assert not orders_of(campaign).penalties


def test_weather_is_one_tap(desk, campaign):
    march(campaign)
    page = desk.press(desk.preview(), "2")
    assert words(page.select_one(".battle")).count("penalty −2 −2") == 2


@pytest.mark.parametrize(("button", "attack"), [("Approve", 6), ("Decline", 5)])
def test_a_request_is_decided(desk, campaign, button, attack):
    ask(campaign)
    page = desk.open("day")
    assert "1 request waits for you." in words(page)
    assert "A speech" in words(page)
    assert "waits for you" not in words(desk.press(page, button, points=1))
    resolve(campaign)
    assert state(campaign).units["red"].stats.attack == attack


def test_a_withdrawn_request_is_said_to_be(desk, campaign):
    ask(campaign)
    page = desk.open("day")
    number = orders_of(campaign).improvements[0].number
    orders.cancel_purchase(seat=seat(campaign, "r"), number=number)
    assert alerts(desk.press(page, "Approve")) == ["The faction has withdrawn that request."]


def test_an_order_given_since_the_preview_stops_the_resolve(desk, campaign):
    preview = desk.preview()
    march(campaign)
    page = desk.press(preview, "Resolve")
    assert "Orders have changed since the preview" in alerts(page)[0]
    assert fresh(campaign).day == 1
    assert page.select(".battle")


def test_resolve_pressed_twice_or_by_two_gms_passes_one_day(desk, campaign):
    second = Desk(campaign, "second")
    mine, theirs = desk.preview(), second.preview()
    desk.press(mine, "Resolve")
    after = every_row()
    again, late = desk.press(mine, "Resolve"), second.press(theirs, "Resolve")
    assert ("Day 1 is resolved." in words(again), alerts(again)) == (True, [])
    assert "moved on" in alerts(late)[0]
    assert not again.select("#preview") + late.select("#preview")
    assert every_row() == after
    assert fresh(campaign).day == 2


def test_resolve_pressed_with_the_deadline_passes_one_day(desk, campaign):
    preview = desk.preview()
    Campaign.objects.update(at_deadline="resolve", deadline=timezone.now() - timedelta(seconds=1))
    assert "moved on" in alerts(desk.press(preview, "Resolve"))[0]
    assert fresh(campaign).day == 2


@pytest.mark.parametrize("button", ["2", "Approve", "Set the penalty"])
def test_yesterdays_forms_leave_today_untouched(desk, campaign, button):
    march(campaign)
    ask(campaign)
    preview = desk.preview()
    resolve(campaign)
    before = every_row()
    assert "moved on" in alerts(desk.press(preview, button))[0]
    assert every_row() == before


def spoil(campaign):
    """A route off the map, which no service would have saved."""
    march(campaign)
    Order.objects.update(route=[[2, 0], [2, 40]])


def test_a_failing_resolver_changes_nothing_and_shows_its_cause(desk, campaign):
    preview = desk.preview()
    spoil(campaign)
    before = every_row()
    for page in desk.preview(), desk.press(preview, "Resolve"):
        assert len(alerts(page)) == 1
        assert "IndexError" in alerts(page)[0]
        assert not page.select("#preview")
    assert every_row() == before


def test_a_failure_at_the_deadline_is_shown_until_the_day_passes(desk, campaign):
    spoil(campaign)
    Campaign.objects.update(at_deadline="resolve", deadline=timezone.now())
    assert "IndexError" in words(desk.open("day").select_one("#timing .notice.bad"))
    assert "IndexError" in words(desk.open("journal"))
    Order.objects.all().delete()
    assert not desk.press(desk.preview(), "Resolve").select(".notice.bad")


def test_rolling_back_warns_restores_and_tells_the_players(desk, campaign):
    march(campaign)
    ask(campaign)
    dawn = state(campaign), orders_of(campaign)
    resolve(campaign)
    resolve(campaign)
    warning = desk.open("roll_back")
    assert "cannot be unseen" in words(warning)
    assert "Day 2 is rolled back." in words(desk.press(warning, "Roll back day 2"))
    assert "Day 2 is rolled back." in words(desk.press(warning, "Roll back day 2"))
    assert "moved on" in alerts(desk.press(warning, "Roll back day 2", receipt="another"))[0]
    desk.press(desk.open("roll_back"), "Roll back day 1")
    assert (state(campaign), orders_of(campaign)) == dawn
    assert briefing(campaign, "b").notices[0].topic == "rolled-back"
    assert "none to roll back" in alerts(desk.press(desk.open("roll_back"), "Roll back"))[0]


def test_the_poll_is_silent_until_something_changes(desk, campaign):
    page = desk.open("day")
    assert poll(desk, page).status_code == 204
    march(campaign)
    news = soup(poll(desk, page))
    assert badges(news) == ["saved", "no orders"]
    assert poll(desk, news).status_code == 204
    Desk(campaign, "second").client.post(
        desk.address("weather"), {"revision": fresh(campaign).revision, "weather": 1}
    )
    assert words(soup(poll(desk, news)).select_one("[aria-pressed=true]")) == "1"


def test_the_poll_marks_a_preview_as_outdated_but_never_replaces_it(desk, campaign):
    preview = desk.preview()
    orders.set_ready(seat=seat(campaign, "b"), ready=True)
    news = soup(poll(desk, preview))
    assert badges(news) == ["no orders", "ready"]
    assert not alerts(news)
    march(campaign)
    news = soup(poll(desk, news))
    assert "changed since this preview" in alerts(news)[0]
    assert not news.select("[name=fingerprint]")


def test_no_page_makes_a_query_for_each_unit_or_faction(db):
    def queries(name, **size):
        desk = Desk(live(large_case(**size)), name)
        resolve(desk.campaign)
        assert waiting_battles(desk.campaign)  # a day without rumours takes fewer queries
        with CaptureQueriesContext(connection) as made:
            for page in ("day",), ("history",), ("past_day", 1), ("journal",):
                desk.open(*page)
            desk.preview()
        return len(made)

    few = queries("few", side=4, units=4, factions=2)
    assert few == queries("many", side=12, units=40, factions=8)


def test_many_battles_are_folded_but_for_one_with_a_penalty(db):
    desk = Desk(live(large_case(side=12, units=40, factions=8)))
    preview = desk.preview()
    assert len(preview.select(".battle")) > 3
    assert not preview.select(".battle[open]")
    assert desk.press(preview, "Set the penalty", penalty=1, reason="Mud").select(".battle[open]")


def test_back_after_resolving_shows_today(desk):
    preview = desk.visit(desk.open("day").find("a", string="Preview the day")["href"])
    after_weather = desk.press(preview, "2")
    assert after_weather.select("#preview")
    desk.press(after_weather, "Resolve")
    assert {words(desk.visit(page.location).h1) for page in (preview, after_weather)} == {"Day 2"}


def test_points_given_can_be_changed_and_those_asked_for_stay_on_show(desk, campaign):
    ask(campaign)
    page = desk.press(desk.open("day"), "Approve", points=1)
    assert re.search(r"attack \+2 .* Approved. \+1", words(page.select_one(".desk-request")))
    page = desk.press(page, "Approve", points=3)
    assert orders_of(campaign).improvements[0].points == 3
    assert desk.press(page, "Decline").select_one("[name=points]")["value"] == "2"


def test_a_ship_sails_in_the_list_of_orders(desk, campaign):
    march(campaign, "r", "boat", "B4")
    assert "Sails: B4." in words(desk.open("day"))
