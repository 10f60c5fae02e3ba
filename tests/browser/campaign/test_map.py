"""The largest map on the smallest screen."""

import pytest
from playwright.sync_api import expect

from battles.services.campaign.links import link
from tests.browser.campaign.player import Player
from tests.browser.checks import assert_fits
from tests.browser.fingers import pinch
from tests.browser.waiting import click_through
from tests.campaigns import faction, large_case, live


@pytest.fixture
def address(transactional_db):
    return link(faction(live(large_case(units=24)), "f0"))


def width(page):
    return page.locator(".map-drawing").bounding_box()["width"]


def test_it_pans_and_zooms_and_its_coordinates_stay_in_view(address, new_phone):
    page = new_phone(width=320, height=568)
    player = Player(page).join(address)
    assert_fits(page)
    player.tap("AX50")
    expect(page.locator(".map-caption")).to_contain_text("AX50 · ")
    expect(page.locator(".map-columns span").last).to_be_in_viewport()
    expect(page.locator(".map-rows span").last).to_be_in_viewport()

    before = page.locator(".map-drawing").bounding_box()
    page.mouse.move(100, 200)
    page.mouse.down()
    page.mouse.move(200, 250, steps=2)
    page.mouse.up()
    after = page.locator(".map-drawing").bounding_box()
    assert (after["x"] - before["x"], after["y"] - before["y"]) == (100, 50)
    expect(page.locator(".map-caption")).to_contain_text("AX50 · ")

    box = page.locator(".map-window").bounding_box()
    pinch(page, 40, 60, 80, x=box["x"] + box["width"] / 2, y=box["y"] + box["height"] / 2)
    assert width(page) == pytest.approx(2 * before["width"], rel=0.05)
    assert page.evaluate("visualViewport.scale") == 1

    page.locator("#map-window").focus()
    for _ in range(8):
        page.keyboard.press("-")
    assert width(page) < 320
    player.tap("Z26")
    expect(page.locator(".map-caption")).to_contain_text("Z26 · ")


def test_it_stays_put_when_a_teammate_gives_an_order(address, new_phone):
    player, teammate = (Player(new_phone(), taps=False).join(address) for _ in range(2))
    player.open_unit("u12")
    click_through(player.page.locator("#play-close"))
    scroll = "map => [map.scrollLeft, map.scrollTop]"
    at_the_unit = player.page.locator(".map-window").evaluate(scroll)
    assert at_the_unit != teammate.page.locator(".map-window").evaluate(scroll)

    teammate.ready()
    expect(player.panel).to_contain_text("knows that you are ready")
    assert player.page.locator(".map-window").evaluate(scroll) == at_the_unit


def test_a_typed_cell_is_brought_into_view(address, phone):
    player = Player(phone, taps=False).join(address)
    player.open_unit("u12")
    player.choose_cells("a1", "ax50")
    expect(phone.locator(".map-caption")).to_contain_text("AX50 · ")
    expect(phone.locator(".map-columns span").last).to_be_in_viewport()


def test_without_javascript_it_scrolls_in_its_window(address, new_phone):
    page = new_phone(width=320, java_script_enabled=False)
    page.goto(address)
    assert_fits(page)
    assert width(page) >= 50 * 24
