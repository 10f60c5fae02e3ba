from playwright.sync_api import expect

from battles.services.campaign import rulings
from tests.browser.checks import assert_usable
from tests.browser.waiting import click_through
from tests.campaigns import resolve

MOVING = "replay => replay.getAnimations({subtree: true}).length"


def test_two_looks_an_attack_and_its_report_which_news_leaves_alone(game, red):
    page = red.page
    red.open_unit("red", "Scout")
    red.choose_cells("F3", "E2", "F3", "D1")
    red.press("Look at E2, D1")
    expect(red.panel.locator(".notice.good")).to_have_count(2)
    red.open_tab("Map")
    red.march("red", "D1")
    for _ in range(2):
        resolve(game)

    page.goto(f"{page.url.partition('?')[0]}?show=reports")
    red.panel.get_by_label("Days").select_option("1")
    expect(red.panel.get_by_role("heading")).to_have_text("Report of day 1")
    replay = page.locator("day-replay")
    assert replay.evaluate(MOVING)
    red.panel.get_by_text("How it was worked out").click()
    assert_usable(page)
    page.emulate_media(reduced_motion="no-preference")  # that check asked for less
    replay.evaluate("replay => replay.play()")

    rulings.send_note(campaign=game, faction=None, text="Rain", by="gm")
    expect(red.panel).to_contain_text("Rain")
    expect(page.locator(".battle-blows")).to_be_visible()
    assert not replay.evaluate(MOVING)
    assert replay.evaluate(f"replay => (replay.lastElementChild.click(), ({MOVING})(replay))")

    red.open_tab("Map")
    click_through(red.panel.get_by_role("link", name="boat"))
    page.get_by_role("button", name="Zoom in").click()
    expect(page.locator(".map-labels text")).to_contain_text(["red", "Day 1", "2/6/1/1"])
    drawn = page.locator(".map-drawing").bounding_box()
    page.reload()
    expect(page.locator(".map-labels")).to_be_attached()
    assert page.locator(".map-drawing").bounding_box()["width"] == drawn["width"]
