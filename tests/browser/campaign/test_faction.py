"""A faction's phone: every kind of order, and what news does to the screen."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from battles.models import AtDeadline, Campaign, Phase
from battles.rules.campaign.house import STANDARD_MODIFIERS, HouseRules
from battles.rules.campaign.orders import Retreat
from battles.rules.campaign.units import Stats
from battles.services.campaign import orders, phases, rulings, schedule
from battles.services.campaign.links import link
from tests.browser.campaign.player import Player
from tests.browser.checks import assert_usable, unfold
from tests.browser.waiting import answered, click_through, heard, hide_tab, show_tab
from tests.campaigns import (
    FRONTIER,
    cell,
    faction,
    fresh,
    live,
    orders_of,
    resolve,
    roll_back,
    seat,
)


@pytest.mark.parametrize("script", [True, False], ids=["by tapping", "without JavaScript"])
def test_every_kind_of_order_is_given_at_320_px(game, new_phone, script):
    phases.back_to_setup(campaign=game, revision=fresh(game).revision, by="gm")
    game.units.filter(key="red").update(territory=None)
    phone = new_phone(width=320, height=568, java_script_enabled=script)
    red = Player(phone, taps=script).join(link(faction(game, "r")))
    assert "/join/" not in phone.url

    red.place("red", "C1")
    phases.start(campaign=game, revision=fresh(game).revision, by="gm")
    phone.reload()
    assert "Seen there: army (Blues)." in red.scout("red", "D1")
    red.march("boat", "B4")
    red.hold("boat")
    red.march("red", "C2", "D1")
    red.buy_unit("Levy", "machine", "A2")
    red.buy_points("boat", "speed")
    red.cancel("boat: speed")
    red.ask("red", "recon", "We sang", means="diplomacy")
    red.withhold()
    red.ready()
    given = orders_of(game)
    assert {unit: move.route for unit, move in given.moves.items()} == {
        "red": (cell(game, "C2"), cell(game, "D1"))
    }
    assert [(each.name, each.kind) for each in given.raisings] == [("Levy", "machine")]
    assert [(each.stat, each.deed) for each in given.improvements] == [("recon", "We sang")]
    assert given.withholding == {"r"}
    assert faction(game, "r").ready

    resolve(game)
    phone.reload()
    assert "Battle at D1" in red.report()
    red.retreat("red", "B2")
    assert orders_of(game).moves["red"].retreat is Retreat.WITH_WOUNDED


def test_a_march_is_given_by_keyboard_alone(game, red):
    page, keys = red.page, red.page.keyboard
    page.locator("#map-window").focus()
    with answered(page):
        keys.press("Enter")
    expect(red.panel.get_by_role("heading", level=2)).to_contain_text("red")
    for key in "ArrowRight", "ArrowDown", "Enter":
        keys.press(key)
    expect(page.locator(".map-caption")).to_have_text("C2 · forest · Reds")
    while page.evaluate("document.activeElement.id") != "move-route":
        keys.press("Tab")
    keys.press("Enter")
    expect(page.locator("#play-said")).to_contain_text("Saved. red: Marches to C2.")


def test_every_screen_is_usable_at_320_px(game, red):
    page, home = red.page, red.page.url
    red.march("red", "D1")
    resolve(game)
    rulings.send_note(campaign=game, faction=None, text="Rain" * 30, by="gm")
    expect(page.locator("#play")).to_contain_text("Rain")
    red.ask("red", "attack", "A speech")
    for screen in (
        *("map", "treasury", "raise", "reports", "rules"),
        *("unit&unit=red", "improve&unit=red", "scout&unit=red&cell=E1"),
    ):
        page.goto(f"{home}?show={screen}")
        unfold(page)
        assert_usable(page)
    Campaign.objects.update(phase=Phase.SETUP)
    page.goto(f"{home}?show=unit&unit=red")
    assert_usable(page)


def test_news_arrives_without_losing_what_is_typed_or_the_place_on_the_page(game, red):
    page = red.page
    red.open_unit("red", "Improve")
    red.pick("agitation")
    deed = page.get_by_label("The deed")
    deed.press_sequentially("We sa")
    scrolled = page.evaluate("scrollTo(0, 120), scrollY")
    rulings.grant_coins(faction=faction(game, "r"), coins=5, reason="x", by="gm")
    expect(page.locator(".play-price")).to_contain_text("25")
    assert page.evaluate("scrollY") == scrolled > 0

    resolve(game)
    expect(page.locator("[data-news]")).to_be_visible()
    expect(page.locator("#play-said")).to_contain_text("Day 2 has begun.")
    roll_back(game)
    expect(page.locator("[data-news]")).to_contain_text("took day 1 back")
    page.keyboard.type("ng")
    red.press("Save the order")
    red.expect_saved()
    assert [each.deed for each in orders_of(game).improvements] == ["We sang"]


def test_a_note_reaches_a_player_who_is_giving_an_order(game, red):
    rulings.send_note(campaign=game, faction=None, text="Old news", by="gm")
    expect(red.panel).to_contain_text("Old news")
    red.open_unit("red")
    note = red.page.locator(".play-status .play-note")
    expect(note).to_be_hidden()
    rulings.send_note(campaign=game, faction=None, text="Rain", by="gm")
    expect(note).to_contain_text("Rain")
    expect(note).to_be_visible()
    expect(red.page.locator("#play-said")).to_contain_text("Rain")
    red.panel.locator("#move-route").fill("A2")
    click_through(red.page.get_by_role("button", name="Dismiss"))
    expect(note).to_be_hidden()
    expect(red.panel.locator("#move-route")).to_have_value("A2")


def test_news_that_arrives_under_a_finger_does_not_swallow_the_tap(game, red):
    page, held = red.page, []
    page.route(page.url, lambda route: held.append(route), times=1)
    with page.expect_request(page.url):
        rulings.send_note(campaign=game, faction=None, text="Rain", by="gm")
    page.get_by_role("link", name="Treasury").hover()
    page.mouse.down()
    page.wait_for_timeout(800)  # a slow finger
    with heard(page, "htmx:beforeSwap"):
        held[0].continue_()
    page.mouse.up()
    expect(red.panel).to_contain_text("Upkeep")


def test_a_form_works_from_the_moment_that_it_is_drawn(game, red):
    red.page.evaluate(
        """document.addEventListener("htmx:afterSwap", ({ target }) => {
            setTimeout(() => target.querySelector("#play-ready.primary")?.click());
        })"""
    )
    rulings.send_note(campaign=game, faction=None, text="Rain", by="gm")
    expect(red.panel).to_contain_text("knows that you are ready")


def test_a_teammates_order_appears_and_a_tapped_route_and_the_zoom_stay(game, red, new_phone):
    page = red.page
    red.open_unit("red")
    page.get_by_role("button", name="Zoom in").click()
    red.choose_cells("A2", "A3", "B3")
    page.get_by_role("button", name="Undo").click()
    page.evaluate("scrollTo(0, 150)")
    drawn = page.locator(".map-drawing").bounding_box()
    Player(new_phone()).join(link(faction(game, "r"))).march("red", "C1")
    expect(red.panel).to_contain_text("Marches to C1.")
    expect(page.locator("#move-route")).to_have_value("A2 A3")
    expect(page.get_by_text("Not saved yet")).to_be_in_viewport()
    assert page.locator(".map-drawing").bounding_box() == drawn


@pytest.mark.parametrize("meanwhile", ["waits", "saves too late", "reads the rules"])
def test_what_was_typed_comes_back_when_a_passed_deadline_is_extended(game, red, meanwhile):
    red.open_unit("red", "Improve")
    red.pick("diplomacy")
    red.panel.get_by_label("The deed").fill("We sang at the")
    if meanwhile == "saves too late":
        hide_tab(red.page)
    deadline = timezone.now() - timedelta(seconds=1)
    Campaign.objects.update(deadline=deadline, at_deadline=AtDeadline.LOCK)
    if meanwhile == "saves too late":
        red.press("Save the order")
        show_tab(red.page)
    status = red.page.locator(".play-status")
    expect(status).to_contain_text("orders are locked")
    if meanwhile == "reads the rules":
        red.open_tab("Rules")

    schedule.extend(campaign=game, extra=timedelta(hours=1), by="gm")
    expect(status).to_contain_text("Orders until")
    if meanwhile == "reads the rules":
        expect(red.panel.locator(".rules")).to_be_visible()
        red.open_unit("red", "Improve")
    expect(red.panel.get_by_label("The deed")).to_have_value("We sang at the")
    red.press("Save the order")
    assert [each.deed for each in orders_of(game).improvements] == ["We sang at the"]


def test_being_ready_and_withholding_are_confirmed_where_the_player_is_looking(red):
    red.page.set_viewport_size({"width": 320, "height": 400})
    red.ready()
    expect(red.panel.get_by_text("knows that you are ready")).to_be_in_viewport(ratio=1)
    expect(red.panel.locator("#play-ready")).to_be_in_viewport(ratio=1)
    red.withhold()
    expect(red.panel.get_by_text("You are withholding")).to_be_in_viewport(ratio=1)


def test_the_map_marks_a_typed_look_and_not_the_last_cell_tapped(red):
    red.open_unit("red", "Scout")
    red.tap("C2")
    click_through(red.panel.get_by_role("link", name="Cancel"))
    red.panel.locator("[data-tapping]").fill("d1")
    red.press("Choose these cells")
    expect(red.page.locator(".map-caption")).to_have_text(re.compile("^D1 "))


def test_a_tapped_route_cannot_be_saved_without_seeing_the_choice_to_retreat(game, red):
    red.march("red", "D1")
    resolve(game)
    red.wait_for_day(2)
    red.open_unit("red")
    red.tap("B2")
    for choice in "March", "Retreat with the wounded", "Retreat without the wounded":
        expect(red.panel.get_by_role("radio", name=choice)).to_be_in_viewport(ratio=1)
    assert_usable(red.page)


def test_choosing_a_retreat_with_the_wounded_lights_its_own_reach(transactional_db, phone):
    game = live(FRONTIER.replace('"B1"', '"C1"'))
    red = Player(phone).join(link(faction(game, "r")))
    red.march("red", "D1")
    resolve(game)
    red.wait_for_day(2)
    red.open_unit("red")
    a1_is_lit = "lit => lit.isPointInFill(new DOMPoint(10, 10))"
    for choice, reached in ("March", True), ("Retreat with the", False), ("Retreat without", True):
        red.pick(choice)
        assert phone.locator(".map-lit").evaluate(a1_is_lit) == reached


def test_the_last_ready_shows_the_new_day_and_a_second_tap_does_not_end_it(game, red):
    Campaign.objects.update(resolve_when_ready=True)
    orders.set_ready(seat=seat(game, "b"), ready=True)
    red.ready()
    expect(red.page.locator("[data-news]")).to_contain_text("Day 2 has begun.")
    expect(red.page.locator("[data-news]")).to_be_in_viewport(ratio=1)
    expect(red.page.locator("#play-ready")).to_have_count(0)
    click_through(red.panel.get_by_role("link", name="On to day 2"))
    expect(red.page.locator("#play-ready")).to_have_text("We are ready")


@pytest.mark.parametrize("script", [True, False], ids=["by htmx", "without JavaScript"])
def test_many_long_notices_leave_the_units_in_view_and_are_dismissed(game, new_phone, script):
    for number in range(12):
        rulings.send_note(campaign=game, faction=None, text=f"No. {number}: " + "rain " * 90, by="")
    phone = new_phone(width=320, height=568, java_script_enabled=script)
    red = Player(phone).join(link(faction(game, "r")))
    unit = red.panel.locator(".play-units a").first.bounding_box()
    assert unit["y"] + 30 < phone.locator(".play-tabs").bounding_box()["y"]
    red.press("Dismiss")
    expect(red.panel.locator(".play-notices summary")).to_contain_text("No. 10:")
    red.panel.locator(".play-notices summary").click()
    red.press("Dismiss all")
    phone.reload()
    expect(red.panel.locator(".play-notices")).to_have_count(0)


def test_a_battle_of_your_own_has_its_own_page_and_a_way_back(game, red):
    rules = HouseRules(modifiers=STANDARD_MODIFIERS._replace(own=Stats(defence=7)))
    rulings.set_house_rules(campaign=game, rules=rules, by="gm")
    red.open_tab("Rules")
    click_through(red.page.get_by_role("link", name="Try a battle of your own"))
    expect(red.page.locator("#play")).to_have_count(0)
    click_through(red.page.get_by_role("link", name="Fill in the example"))
    expect(red.page.locator(".battle-defence").first).to_contain_text("+7")
    click_through(red.page.get_by_role("button", name="Fight"))
    red.page.reload()
    expect(red.page.locator(".battle-defence").first).to_contain_text("+7")
    click_through(red.page.get_by_role("link", name="Back to your faction"))
    expect(red.panel.locator(".rules")).to_be_visible()
