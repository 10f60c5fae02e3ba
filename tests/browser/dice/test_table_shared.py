"""One dice table on several phones."""

import pytest
from playwright.sync_api import expect

from battles.models import Entry, Table
from battles.services.dice import territories
from battles.services.dice.tables import Seen
from tests.browser.dice.player import die, expect_armies, roll
from tests.browser.waiting import answered, finish_requests, heard, hide_tab, settle, show_tab
from tests.tables import Seat, table_where, text_of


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


def test_a_new_roll_leaves_what_is_being_typed(phones):
    roller, typist = phones
    typist.fill("#keep", "4")
    typist.fill("#attackers", "1,0")
    roll(roller, 1)
    expect_armies(typist, "1,0", 18)
    expect(typist.locator("#attackers")).to_be_focused()
    expect(typist.locator("#keep")).to_have_value("4")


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
    with heard(resting, "htmx:beforeRequest"):
        pass  # the next poll is due
    finish_requests(resting)
    expect(resting.locator("[data-roll]")).to_have_count(0)
    show_tab(resting)
    expect(resting.locator("[data-roll]")).to_have_count(3)


def test_named_territories_are_one_choice_away(phones, table):
    page, other = phones
    territories.add_territories(seen=Seen(table.key, None), names=["Ural", "China", "India"])
    expect(page.locator("#target")).to_contain_text("China")
    with answered(page):
        page.select_option("#target", label="China")
    expect_armies(page, 30, 20)
    page.fill("#defenders", "8")
    page.select_option("#target", label="India")  # at once: the 8 have not been sent yet
    expect_armies(page, 30, "")
    expect(other.locator("#target")).to_contain_text("China · 8")
    settle(other)
    other.select_option("#target", label="China · 8")
    expect_armies(page, 30, 8)
