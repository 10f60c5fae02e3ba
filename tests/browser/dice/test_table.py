"""One phone at the dice table."""

import pytest
from playwright.sync_api import expect

from battles.models import Entry, Table
from battles.services.dice import territories
from battles.services.dice.tables import Seen
from tests.browser.checks import assert_fits, assert_usable, unfold
from tests.browser.dice.player import (
    chip,
    die,
    expect_armies,
    key,
    pause,
    press,
    roll,
    wait_for_dice,
)
from tests.browser.waiting import click_through, let_draw, settle
from tests.tables import name_table, table_where


@pytest.mark.parametrize("script", [True, False])
def test_a_battle_is_fought_to_its_end_and_pressed_on(new_phone, script):
    page = new_phone(width=320, height=568, java_script_enabled=script)
    page.goto(table_where(1, 2).get_absolute_url())
    page.fill("#attackers", "10")
    page.fill("#defenders", "3")
    roll(page, 1)
    expect_armies(page, 9, 2)
    roll(page, 2)
    for part in ["#roll", "#blitz", "#latest .pairs", "#next"]:
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    page.get_by_label("Armies to move in").fill("6")
    press(page, "Move in")
    press(page, "Press on with 6")
    expect_armies(page, 6, "")
    page.fill("#defenders", "200")
    page.fill("#keep", "2")
    press(page, "Blitz")
    expect(page.locator("#latest")).to_contain_text("Stopped, to keep 2 armies.")
    press(page, "Void")
    expect_armies(page, 6, 200)
    expect(page.locator("#log > .voided")).to_have_count(1)
    settle(page)
    shown = page.locator("#log").inner_text()
    page.reload()
    assert page.locator("#log").inner_text() == shown


@pytest.mark.parametrize("script", [True, False])
def test_a_newcomer_rolls_with_one_tap_and_can_find_the_table_again(new_phone, script):
    page = new_phone(width=320, height=568, java_script_enabled=script)
    page.goto("/")
    place = page.locator("#roll").bounding_box()
    roll(page, 1)
    expect(page.locator("#latest")).to_be_in_viewport(ratio=1)
    expect(page.locator("#roll")).to_be_in_viewport(ratio=1)
    assert page.locator("#roll").bounding_box() == place
    address = page.url
    assert address.endswith(Table.objects.get().get_absolute_url())
    page.goto("/")
    page.locator("#recent a").click()
    expect(page).to_have_url(address)


def test_steppers_and_toggles_offer_only_legal_dice_and_the_chance_follows(phone):
    phone.goto("/")
    phone.get_by_label("One attacker fewer").click()
    expect(phone.locator("#chance")).to_contain_text("47.0%")
    phone.get_by_label("One attacker fewer").click()
    expect(die(phone, "attack", 3)).to_be_disabled()
    expect(die(phone, "attack", 2)).to_be_checked()
    phone.fill("#attackers", "9")
    expect(die(phone, "attack", 3)).to_be_checked()
    die(phone, "attack", 1).check()
    phone.get_by_label("One attacker more").click()
    expect(die(phone, "attack", 1)).to_be_checked()
    expect(phone.locator("#chance")).to_contain_text("With all attack dice it would be")
    phone.fill("#defenders", "1")
    expect(die(phone, "defence", 2)).to_be_disabled()
    assert not Table.objects.exists()


def test_dice_that_losses_forced_down_come_back_with_more_armies(phone):
    phone.goto(table_where(0, defenders=5).get_absolute_url())
    roll(phone, 1)
    expect(die(phone, "attack", 2)).to_be_checked()
    expect(phone.locator("#now")).to_contain_text("With 3 armies you can roll 1 or 2 dice.")
    phone.fill("#attackers", "9")
    roll(phone, 2)
    expect(phone.locator("#latest [data-side=attack]")).to_have_count(3)


def test_a_second_tap_is_one_roll_whether_or_not_the_reply_came_between(phone):
    phone.goto("/")
    phone.fill("#attackers", "50")
    tap = "document.getElementById('roll').click();"
    phone.evaluate(f"performance.now = () => 1000; {tap} {tap}")  # no time passes for the page
    expect(phone.locator("[data-roll]")).to_have_count(1)
    let_draw(phone)
    phone.evaluate(tap)
    settle(phone)
    assert (Table.objects.count(), Entry.objects.count()) == (1, 1)
    phone.fill("#defenders", "9")
    wait_for_dice(phone)
    phone.evaluate(f"performance.now = () => 1400; {tap}")
    expect(phone.locator("[data-roll]")).to_have_count(2)


@pytest.mark.parametrize("arrives", [True, False])
def test_a_dropped_connection_is_named_and_a_retry_rolls_once(phone, arrives):
    def drop(route):
        if arrives:
            route.fetch()
        route.abort()

    phone.goto("/")
    phone.fill("#attackers", "50")
    phone.fill("#defenders", "50")
    phone.route(phone.url, drop, times=1)
    phone.click("#roll")
    expect(phone.locator("#trouble")).to_contain_text("No connection")
    roll(phone, 1)
    expect(phone.locator("#trouble")).to_be_empty()
    assert Entry.objects.count() == 1
    assert int(phone.input_value("#attackers")) + int(phone.input_value("#defenders")) == 98


def test_a_mistake_is_marked_and_nothing_typed_is_lost(phone):
    phone.goto(table_where().get_absolute_url())
    phone.fill("#attackers", "2.5")
    phone.fill("#defenders", "17")
    phone.click("#roll")
    expect(phone.get_by_role("alert")).to_contain_text("Attacking armies: Type a whole number")
    expect(phone.locator("#attackers")).to_have_attribute("aria-invalid", "true")
    expect_armies(phone, "2.5", 17)
    phone.fill("#attackers", "1 000")
    roll(phone, 1)
    expect(phone.locator("[role=alert], [aria-invalid]")).to_have_count(0)


def test_the_keyboard_alone_plays_and_enter_never_blitzes(phone):
    phone.goto(table_where(2, 2).get_absolute_url())
    phone.fill("#attackers", "30")
    phone.fill("#defenders", "4")
    phone.fill("#keep", "29")
    phone.press("#keep", "Enter")
    expect(phone.locator("#blitz")).to_contain_text("%")
    assert not Entry.objects.exists()
    phone.press("#attackers", "Enter")
    expect_armies(phone, 30, 2)
    pause(phone)
    phone.press("#defenders", "Enter")
    expect_armies(phone, 30, 0)
    pause(phone)
    phone.get_by_label("Armies to move in").press("Enter")
    expect(phone.get_by_role("button", name="Press on with 29")).to_be_focused()
    pause(phone)
    phone.keyboard.press("Enter")
    expect_armies(phone, 29, "")
    expect(phone.locator("#roll")).to_be_focused()
    spoken = phone.locator('[data-roll="2"]').aria_snapshot()
    assert all(words in spoken for words in ["Attack die: ", "Attack wins", "Defence lost 2"])


def test_a_phrase_and_reveal_work_straight_from_the_first_page(phone):
    phone.goto("/")
    phone.get_by_text("Are these dice fair?").click()
    seal = phone.inner_text("#seal")
    phone.fill("#attackers", "12")
    phone.fill("#phrase", "open sesame")
    phone.press("#phrase", "Enter")
    expect(phone.locator("#phrase")).to_be_empty()
    expect_armies(phone, 12, 3)
    roll(phone, 1)
    phone.get_by_role("button", name="Reveal the secret").click()
    expect(phone.locator("#seal")).not_to_have_text(seal)
    phone.locator("#latest").get_by_role("link", name="Check the rolls").click()
    phone.get_by_label("A seal that you noted").fill(seal)
    phone.get_by_role("button", name="Check").click()
    expect(phone.get_by_role("status")).to_contain_text("1 roll was recomputed")


def test_every_page_is_usable_at_320_px(new_phone):
    page = new_phone(width=320, height=568)
    page.goto("/")
    assert_usable(page)
    address = table_where(1, 2, most_defence_dice=3).get_absolute_url()
    page.goto(f"{address}names/")
    page.get_by_label("Player’s name").fill("W" * 40)
    click_through(page.get_by_role("button", name="Add the player"))
    click_through(page.get_by_role("button", name="Add the classic 42"))
    assert_usable(page)
    page.goto(address)
    click_through(chip(page, "W" * 40))
    assert_usable(page)
    page.fill("#attackers", "10000")
    page.fill("#defenders", "9")
    roll(page, 1)
    assert_usable(page)
    press(page, "Blitz")
    expect(page.locator("#move")).to_be_visible()
    assert_usable(page)
    unfold(page)
    assert_usable(page)
    page.click("#latest summary")
    press(page, "Void")
    expect(page.locator("#log > .voided")).to_be_visible()
    assert_fits(page)
    watching = f"/watch/{Table.objects.get().watch_key}/"
    beside = [address + name for name in ["share/", "edition/", "luck/", "log/", "check/", "die/"]]
    for other in [watching, "/check/", *beside]:
        page.goto(other)
        assert_usable(page)


@pytest.mark.parametrize(("width", "height"), [(320, 568), (390, 664), (844, 390)])
def test_dice_roll_and_blitz_are_in_view_together_with_long_names(new_phone, width, height):
    long = ["Александра Константиновна Преображенская", "W" * 40]
    table = table_where(attackers=9, defenders=9)
    name_table(table, {"Northwest Territory": (long[0], 30), "Alberta": (long[1], 3)}, long)
    territories.set_edition(seen=Seen(table.key, None), edition="lotr")
    page = new_phone(width=width, height=height, locale="ru", reduced_motion="reduce")
    page.goto(table.get_absolute_url())
    for name in ["Northwest Territory", "Alberta"]:
        pause(page)
        click_through(chip(page, name))
    for button in ["#roll", "#blitz"]:
        pause(page)
        click_through(page.locator(button))
        dice = page.locator("#latest > * > .pairs li:not(.spare) .die")
        for part in [page.locator("#roll"), page.locator("#blitz"), *dice.all()]:
            expect(part).to_be_visible()
            expect(part).to_be_in_viewport(ratio=0.99)
        assert dice.first.evaluate("die => die.offsetWidth") >= 44
    expect(page.locator(".go")).to_be_in_viewport(ratio=0.99)


def test_the_result_waits_for_the_dice_and_a_tap_stops_them(phone):
    phone.clock.install()
    phone.goto(table_where(attackers=40, defenders=12).get_absolute_url())
    phone.clock.pause_at(phone.evaluate("Date.now()") / 1000 + 60)
    phone.click("#blitz")
    expect(phone.locator(".rolling")).to_have_count(1)
    defenders_left = phone.locator("#latest > * > .tally > :last-child")
    expect(defenders_left).to_have_attribute("data-shown", "12")
    phone.clock.run_for(700)
    assert 0 < int(defenders_left.get_attribute("data-shown")) < 12
    expect_armies(phone, 40, 12)
    expect(phone.locator("#move")).to_have_count(0)
    phone.click("#roll")
    expect(phone.locator("#now")).to_contain_text("Territory taken!")
    expect(defenders_left).to_have_attribute("data-shown", "−12")
    assert Entry.objects.count() == 1


def test_the_first_page_survives_a_change_of_language_and_share_leads_back(phone):
    phone.goto("/")
    seal = phone.locator("#seal").text_content()
    key(phone, "attack", 8).click()
    die(phone, "defence", 1).check()
    click_through(phone.get_by_title("Español"))
    expect_armies(phone, 8, 3)
    phone.click("[value=share]")
    phone.wait_for_url("**/share/")
    phone.go_back()
    table = Table.objects.get()
    expect(phone).to_have_url(table.get_absolute_url())
    expect_armies(phone, 8, 3)
    assert (table.seal, table.roll_count, table.defence_choice) == (seal, 0, 1)


def test_sound_and_vibration_are_off_until_switched_on(phone):
    phone.add_init_script("""
        window.felt = { sounds: 0, shakes: 0 };
        navigator.vibrate = () => felt.shakes++;
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function (at) {
            felt.sounds++;
            start.call(this, at);
        };
    """)
    phone.goto(table_where(attackers=30, defenders=30).get_absolute_url())
    roll(phone, 1)
    assert phone.evaluate("felt") == {"sounds": 0, "shakes": 0}
    phone.get_by_label("Sound").check()
    phone.get_by_label("Vibration").check()
    phone.reload()
    roll(phone, 2)
    assert phone.evaluate("felt.sounds > 0 && felt.shakes === 1")


def double_tap(page, name):
    """The reply arrives between the taps, and the page's clock says that no time has passed."""
    pause(page)
    box = page.get_by_role("button", name=name, exact=True).bounding_box()
    spot = box["x"] + box["width"] * 0.8, box["y"] + box["height"] / 2
    page.evaluate("""() => Object.defineProperty(
        MouseEvent.prototype, "timeStamp", { value: performance.now(), configurable: true })""")
    for _ in range(2):
        page.touchscreen.tap(*spot)
        wait_for_dice(page)
    page.evaluate("delete MouseEvent.prototype.timeStamp")


def test_a_double_tap_does_not_press_what_the_reply_put_under_the_finger(phone):
    phone.goto(table_where(2, attackers=10, defenders=2).get_absolute_url())
    roll(phone, 1)
    double_tap(phone, "Move in")
    expect_armies(phone, 1, 0)
    double_tap(phone, "Take back the move in")
    expect_armies(phone, 10, 0)
    double_tap(phone, "Move in and press on")
    expect_armies(phone, 9, "")
    table = Table.objects.get()
    assert (table.defence_choice, table.entry_count) == (3, 4)
