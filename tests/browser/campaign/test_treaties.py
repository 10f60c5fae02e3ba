from playwright.sync_api import expect

from battles.services.campaign.links import link
from tests.browser.campaign.player import Player
from tests.browser.campaign.test_offline import offline, outbox, press
from tests.browser.checks import assert_usable
from tests.browser.waiting import click_through
from tests.campaigns import faction, state
from tests.views.campaign.phones import Phone


def test_an_offer_and_a_letter_arrive_live_and_a_gift_never_goes_by_itself(game, new_phone):
    red = Player(new_phone(width=320, height=568)).join(link(faction(game, "r")))
    page, blue = red.page, Phone(game, "b")
    blue.send("write", to="r", text="Let us talk. " * 30)
    blue.send("stance", to="r")
    expect(page.locator(".play-notices summary")).to_contain_text("They offer you peace.")
    unit, tabs = (page.locator(each).first.bounding_box() for each in ("[data-unit]", ".play-tabs"))
    assert unit["y"] + unit["height"] < tabs["y"]

    click_through(page.get_by_role("link", name="Answer"))
    red.press("Accept peace")
    expect(red.panel).to_contain_text("Agreed: peace begins")
    assert_usable(page)

    click_through(page.get_by_role("link", name="Give coins"))
    page.get_by_label("How many coins?").fill("5")
    red.press("Next")
    give = page.get_by_role("button", name="Give", exact=True)
    expect(give).to_be_visible()
    page.context.set_offline(True)
    give.click()
    expect(page.locator(".trouble")).not_to_be_empty()
    page.context.set_offline(False)
    page.reload()
    expect(page.locator("#outbox")).to_be_hidden()
    assert state(game).treasury["r"] == 20
    give.click()
    red.expect_saved("The coins are given.")
    assert state(game).treasury["r"] == 15


def test_a_message_that_waited_leaves_the_box_once_it_has_gone(game, red):
    red.page.goto(red.page.url + "?show=messages&to=b")
    box = red.panel.get_by_label("Message")
    box.fill("Peace?\nPlease.")
    with offline(red):
        press(red, "Send")
        expect(outbox(red)).to_contain_text("Not sent yet")
        expect(box).to_have_value("Peace?\nPlease.")
    expect(red.page.locator(".play-messages li")).to_have_count(1)
    expect(box).to_have_value("")
