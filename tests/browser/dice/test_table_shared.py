"""One dice table on several phones."""

import pytest
from playwright.sync_api import expect

from battles.models import Entry, Table
from tests.browser.dice.player import chip, die, expect_armies, key, pause, roll
from tests.browser.waiting import (
    answered,
    click_through,
    expect_streams,
    hide_tab,
    let_draw,
    show_tab,
)
from tests.tables import Seat, ledger_of, name_table, table_where, text_of


@pytest.fixture
def table(new_phone):
    return table_where(2, 2, attackers=30, defenders=20)


@pytest.fixture
def phones(new_phone, table):
    pair = new_phone(), new_phone()
    for page in pair:
        page.goto(table.get_absolute_url())
    return pair


def test_a_table_opened_by_a_roll_follows_the_other_phones(new_phone):
    first, second, watcher = new_phone(), new_phone(), new_phone()
    first.goto("/")
    first.fill("#attackers", "30")
    first.fill("#defenders", "30")
    roll(first, 1)
    second.goto(first.url)
    watcher.goto(f"/watch/{Table.objects.get().watch_key}/")
    roll(second, 2)
    chance = text_of(Seat(Table.objects.get()).page.select_one("#chance"))
    for page in [first, second, watcher]:
        expect(page.locator('#latest [data-roll="2"]')).to_be_visible()
        expect(page.locator("[data-roll]")).to_have_count(2)
        expect(page.locator("#chance")).to_have_text(chance)
    expect(watcher.locator(".standing .attack b")).to_have_text(second.input_value("#attackers"))


def test_each_side_is_set_from_its_own_phone_even_at_the_same_moment(phones):
    attacker, defender = phones
    attacker.get_by_label("One attacker more").click()
    defender.fill("#defenders", "7")
    die(defender, "defence", 1).check()
    for page in phones:
        expect_armies(page, 31, 7)
        expect(die(page, "defence", 1)).to_be_checked()
        expect(page.get_by_role("alert")).to_have_count(0)


def test_a_box_that_was_left_empty_follows_the_rolls_and_keep_stays(phones):
    roller, typist = phones
    typist.fill("#keep", "4")
    typist.fill("#defenders", "")
    roll(roller, 1)
    expect_armies(typist, 30, 18)
    expect(typist.locator("#defenders")).to_be_focused()
    expect(typist.locator("#keep")).to_have_value("4")
    expect(typist.get_by_role("alert")).to_have_count(0)


def test_an_edit_made_offline_is_dropped_after_a_roll_and_its_phone_is_told(phones):
    roller, away = phones
    away.context.set_offline(True)
    away.get_by_label("One defender more").click()
    expect(away.locator("#trouble")).to_contain_text("No connection")
    roll(roller, 1)
    away.context.set_offline(False)
    expect(away.get_by_role("alert")).to_contain_text("had just changed")
    for page in phones:
        expect_armies(page, 30, 18)


def test_the_defenders_choice_of_one_die_holds_against_the_attackers_edits(phones):
    attacker, defender = phones
    hide_tab(attacker)
    with answered(defender):
        die(defender, "defence", 1).check()
    click_through(key(attacker, "attack", 9))
    roll(attacker, 1)
    expect(attacker.locator("#latest [data-side=defence]")).to_have_count(1)


def test_a_roll_whose_reply_was_lost_shows_by_itself_and_the_retry_rolls_nothing(phones):
    def lose_reply(route):
        route.fetch()
        route.abort()

    page = phones[0]
    page.route(page.url, lose_reply, times=1)
    page.click("#roll")
    expect_armies(page, 30, 18)
    expect(page.locator("#trouble")).to_be_empty()
    roll(page, 1)
    expect(page.locator("#now")).to_contain_text("nothing was done twice")
    expect(page.locator("[data-roll]")).to_have_count(1)
    roll(page, 2)
    assert Entry.objects.count() == 2


def test_two_phones_pressing_roll_make_one_roll(phones):
    for page in phones:
        hide_tab(page)
    for page in phones:
        roll(page, 1)
        expect_armies(page, 30, 18)
    assert Entry.objects.count() == 1


def test_a_roll_at_numbers_that_have_changed_shows_them_instead(phones):
    attacker, defender = phones
    hide_tab(attacker)
    with defender.expect_response(lambda reply: reply.request.method == "POST"):
        defender.get_by_label("One defender more").click()
    attacker.click("#roll")
    expect(attacker.get_by_role("alert")).to_contain_text("had just changed")
    expect_armies(attacker, 30, 21)
    assert not Entry.objects.exists()


def test_roll_tapped_while_ones_own_edit_is_on_its_way_is_not_lost(phones):
    page, held = phones[0], []
    page.route(page.url, lambda route: held.append(route), times=1)
    with page.expect_request(lambda request: request.method == "POST"):
        page.get_by_label("One attacker more").click()
    page.click("#roll")
    held[0].continue_()
    expect_armies(page, 31, 18)


def test_a_hidden_tab_rests_and_then_catches_up(phones):
    roller, resting = phones
    hide_tab(resting)
    for n in [1, 2, 3]:
        roll(roller, n)
    expect_streams(resting, 0)
    expect(resting.locator("[data-roll]")).to_have_count(0)
    show_tab(resting)
    expect(resting.locator("[data-roll]")).to_have_count(3)


def test_quick_taps_on_a_slow_network_are_all_kept(phones, table):
    page, other = phones
    name_table(table, {"Ural": ("Ana", 9), "China": ("Boris", 4)})
    held = []
    page.route(page.url, lambda route: held.append(route), times=1)
    with page.expect_request(lambda request: request.method == "POST"):
        chip(page, "Ural").click()
    chip(page, "China").click()
    held[0].continue_()
    expect_armies(other, 9, 4)
    page.fill("#defenders", "8")
    page.click("#target")
    pause(page)
    chip(page, "Siberia").click()
    expect(other.locator("#target")).to_contain_text("Siberia")
    assert ledger_of(table) == {"Ural": ("Ana", 9), "China": ("Boris", 8)}


def test_the_watching_page_fills_a_television(new_phone, table):
    Seat(table).roll()
    television = new_phone(width=1920, height=1080)
    television.goto(f"/watch/{table.watch_key}/")
    board = television.locator(".board").bounding_box()
    assert (board["width"] > 1850, 1000 < board["y"] + board["height"] <= 1080) == (True, True)
    let_draw(television)
    assert television.locator("#latest .die").first.bounding_box()["width"] > 200
