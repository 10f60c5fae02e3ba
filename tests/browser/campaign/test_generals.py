"""One phone with two seats in one faction."""

from playwright.sync_api import expect

from battles.services.campaign import generals
from battles.services.campaign.links import link
from tests.browser.campaign.player import Player
from tests.browser.campaign.test_offline import give_route, orders_lost, outbox
from tests.campaigns import seat
from tests.generals import appoint


def test_each_seat_has_its_own_waiting_orders_and_is_shut_out_alone(game, red):
    general = appoint(game, "Anna", "red")
    anna = Player(red.page.context.new_page()).join(link(general))
    anna.open_unit("red")
    with orders_lost(anna):
        give_route(anna, "B2")
        red.page.reload()
        expect(red.panel).to_be_visible()
        expect(outbox(red)).to_be_hidden()
    anna.page.reload()
    expect(red.page.locator("a[data-unit=red]")).to_contain_text("Ordered by Anna.")

    generals.replace_generals_link(seat=seat(game, "r"), key=general.key)

    expect(anna.page.get_by_role("heading", name="You need your faction’s link")).to_be_visible()
    red.hold("red")
