"""A faction's open page stays current, through its event stream."""

import re
from datetime import timedelta

from django.utils import timezone
from playwright.sync_api import expect

from battles.models import AtDeadline, Campaign
from battles.services.campaign import rulings, schedule
from battles.services.campaign.links import link, replace_link
from tests.browser.campaign.player import Player
from tests.browser.checks import assert_usable
from tests.browser.waiting import expect_streams, hide_tab, show_tab
from tests.campaigns import faction, resolve


def test_two_phones_see_each_others_orders_with_no_polling(game, red, new_phone):
    mate, polls = Player(new_phone()).join(link(faction(game, "r"))), []
    for player in red, mate:
        expect_streams(player.page, 1)
        player.page.route("**/poll/*", lambda route: polls.append(route.request.url))
    mate.march("red", "C1")
    expect(red.panel).to_contain_text("Marches to C1.")
    red.march("boat", "B4")
    expect(mate.panel).to_contain_text("Sails to B4.")
    assert polls == []


def test_the_page_says_while_it_is_cut_off_and_catches_up(game, red, site_server):
    expect_streams(red.page, 1)
    banner = red.page.locator("#cut-off")
    site_server.kill()
    try:
        expect(banner).to_contain_text("may be out of date")
        resolve(game)
    finally:
        site_server.start()
    red.wait_for_day(2)
    expect(banner).to_be_empty()
    expect_streams(red.page, 1)


def test_a_hidden_tab_holds_no_stream_and_catches_up_when_shown(game, red):
    expect_streams(red.page, 1)
    hide_tab(red.page)
    expect_streams(red.page, 0)
    rulings.send_note(campaign=game, faction=None, text="Rain", by="gm")
    show_tab(red.page)
    expect(red.panel).to_contain_text("Rain")


def test_an_open_page_is_shut_out_when_its_link_is_replaced(game, red):
    expect_streams(red.page, 1)
    replace_link(faction=faction(game, "r"), by="gm")
    expect(red.page.get_by_role("alert")).to_contain_text("has replaced it")
    expect(red.page.locator("game-map")).to_have_count(0)
    assert_usable(red.page)


def test_the_countdown_ignores_the_phones_clock_and_follows_an_extension(game, new_phone):
    deadline = timezone.now() + timedelta(minutes=59)
    Campaign.objects.update(deadline=deadline, at_deadline=AtDeadline.LOCK)
    phone = new_phone(timezone_id="Pacific/Auckland")
    phone.clock.set_system_time("2001-01-01T00:00:00")
    Player(phone).join(link(faction(game, "r")))
    timer = phone.get_by_role("timer")
    expect(timer).to_have_text(re.compile(r"^0:5[78]:\d\d left$"))
    schedule.extend(campaign=game, extra=timedelta(hours=2), by="gm")
    expect(timer).to_have_text(re.compile(r"^2:5[78]:\d\d left$"))

    hide_tab(phone)
    phone.clock.fast_forward("01:00:00")  # the page's timer parts from the server's, as in sleep
    with phone.expect_response("**/poll/*"):
        show_tab(phone)
    expect(timer).to_have_text(re.compile(r"^2:5[678]:\d\d left$"))
