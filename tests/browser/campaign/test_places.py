"""Places on a phone."""

from playwright.sync_api import expect

from battles.rules.campaign.places import Place
from battles.services.campaign.places import name_place
from tests.browser.campaign.test_offline import go_to_unit, offline, outbox, press
from tests.campaigns import cell, orders_of


def test_a_place_typed_with_no_connection_is_found_on_the_map_and_sent_later(game, red):
    name_place(campaign=game, cell=cell(game, "A3"), place=Place("Old Mill"), by="gm")
    red.page.reload()
    with offline(red):
        go_to_unit(red, "red")
        red.panel.get_by_label("Tap or type where to go").fill("A2 old mill")
        expect(red.page.locator(".map-caption")).to_contain_text("A3 (Old Mill)")
        press(red, "Save the route")
        expect(outbox(red)).to_contain_text("old mill")
    expect(outbox(red)).to_contain_text("A3 (Old Mill)")
    assert orders_of(game).moves["red"].route == (cell(game, "A2"), cell(game, "A3"))
