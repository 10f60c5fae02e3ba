"""Typing in the orders that were handed in on paper."""

import pytest

from battles.formats.written_orders.lines import MOST_LINES
from battles.models import Action, Campaign
from battles.services.campaign import written_orders
from tests.admin.desk import Desk, alerts, every_row, march, words
from tests.campaigns import FRONTIER, cell, large_case, live, orders_of, resolve, state

TEXT = "Red:\nboat B4\nred, Red, scout F3\nred B2 then Narnia\nboat scout A1 A2 A3 B1 B2\n\nkeep F2"


def shown(desk, text):
    return desk.press(desk.open("written_orders"), "Show how it reads", text=text)


def test_reading_saves_nothing_and_names_each_line_that_is_not_read(desk, campaign):
    before = every_row()
    page = shown(desk, TEXT)
    assert every_row() == before
    assert page.textarea.text.strip() == TEXT
    assert [each["value"] for each in page.select(".written-read li")] == ["2", "3"]
    assert "Sails to B4. A4 → B4" in words(page.select_one(".written-read"))
    unread = {each["value"]: words(each.span) for each in page.select(".written-unread li")}
    assert unread.keys() == {"4", "5", "7"}
    assert "Narnia" in unread["4"]
    assert "Looks left" in unread["5"]
    assert unread["7"] == "A fort never moves."


def test_saving_gives_the_orders_and_leaves_the_rest_in_the_box(desk, campaign):
    page = desk.press(shown(desk, TEXT), "Save 2 lines", text=TEXT)
    assert orders_of(campaign).moves["boat"].route == (cell(campaign, "B4"),)
    assert state(campaign).sightings["r"][cell(campaign, "F3")].units
    assert campaign.journal.filter(action=Action.ORDERED).count() == 1
    left = [line for line in TEXT.splitlines() if line not in ("boat B4", "red, Red, scout F3")]
    assert page.textarea.text.strip().splitlines() == left
    assert len(page.select(".written-unread li")) == 3


def test_it_says_what_an_order_replaces(desk, campaign):
    march(campaign)
    page = shown(desk, "red hold")
    assert "In place of:" in words(page.select_one(".written-read em"))
    desk.press(page, "Save 1 line", text="red hold")
    assert not orders_of(campaign).moves


def test_what_was_not_shown_is_not_saved(desk, campaign):
    page = shown(desk, "red B2")
    edited = desk.press(page, "Save", text="red B3")
    resolve(campaign)
    late = desk.press(page, "Save", text="red B2")
    for each, text in (edited, "red B3"), (late, "red B2"):
        assert "Nothing was saved" in alerts(each)[0]
        assert each.textarea.text.strip() == text
    assert not orders_of(campaign).moves


def test_two_moves_for_one_unit_are_both_refused(desk):
    page = shown(desk, "red B2\nred hold\nboat B4\nboat B4")
    assert [each["value"] for each in page.select(".written-unread li")] == ["1", "2"]


def test_one_move_written_in_two_ways_is_taken(desk):
    page = shown(desk, "red B3\nred B1 B2 B3")
    assert [each["value"] for each in page.select(".written-read li")] == ["1", "2"]


@pytest.mark.parametrize("language", ["en", "es", "ru"])
@pytest.mark.parametrize(("alphabet", "cells"), [("latin", "C4 D5"), ("cyrillic", "В4 Г5")])
def test_the_examples_have_the_maps_own_letters(desk, campaign, language, alphabet, cells):
    Campaign.objects.filter(pk=campaign.pk).update(alphabet=alphabet)
    desk.client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    assert words(desk.open("written_orders").select_one(".written-examples li")).endswith(cells)


def test_a_route_is_planned_from_what_its_faction_knows(db):
    spy = '[units]\nspy = { faction = "b", kind = "army", cell = "B2", stats = [1, 1, 1, 1] }\n'
    worlds = live(), live(FRONTIER.replace("[units]\n", spy))
    desks = [Desk(each, f"gm{each.pk}") for each in worlds]
    one, other = (words(shown(each, "red B3").select_one(".written-read")) for each in desks)
    assert one == other
    assert "B1 → B2 → B3" in one


def test_many_lines_cost_few_queries(db, django_assert_max_num_queries):
    campaign = live(large_case(units=40, side=12, factions=2))
    text = "\n".join(f"u{number} hold, scout A1" for number in range(40))
    read = written_orders.draft(campaign=campaign, text=text)
    assert len(read.orders) == 40
    with django_assert_max_num_queries(80):
        written_orders.give_written_orders(
            campaign=campaign, text=text, fingerprint=read.fingerprint, by="gm"
        )
    assert not orders_of(campaign).moves


def test_too_many_lines_are_kept_and_refused(desk):
    page = shown(desk, "red B2\n" * (MOST_LINES + 1))
    assert "limit is 300 lines" in alerts(page)[0]
    assert page.textarea.text.count("red") == MOST_LINES + 1
