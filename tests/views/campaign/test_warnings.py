"""A screen says what an order will really do, when it is given."""

import pytest

from battles.models import Campaign
from tests.campaigns import FRONTIER, faction, fresh, live, resolve, state
from tests.views.campaign.phones import Phone, soup, words

NO_ROOM = "Levy cannot be raised if your own red ends the day at A2."
TOO_DEAR = "Upkeep is paid first, and will leave too few coins for this."
RED = {"show": "unit", "unit": "red"}


@pytest.mark.parametrize("orders", [("move", "raise"), ("raise", "move")])
def test_raising_where_an_own_march_ends_is_warned_of_whichever_comes_last(game, red, orders):
    replies = [words(red.send(order, route="A2"), "[data-say]") for order in orders]
    assert [NO_ROOM in reply for reply in replies] == [False, True]
    assert NO_ROOM in words(red.get(show="treasury"), ".play-purchases")
    resolve(game)
    assert "Levy" not in [unit.name for unit in state(game).units.values()]


@pytest.mark.parametrize(("route", "kind"), [("A2", "fort"), ("A1 B2 A2", "army")])
def test_there_is_no_warning_if_there_will_be_room(game, red, route, kind):
    red.send("move", route=route)
    assert words(red.send("raise", kind=kind), "[data-say]") == "Saved."
    resolve(game)
    assert "Levy" in [unit.name for unit in state(game).units.values()]


def test_spending_the_coin_that_upkeep_needs_is_warned_of(db):
    red = Phone(live(FRONTIER.replace("[units]", "[rules]\ncells_per_free_unit = 10\n[units]")))
    assert words(red.send("improve", points=9), "[data-say]") == "Saved."
    assert TOO_DEAR in words(red.send("improve", stat="speed"), "[data-say]")
    resolve(red.campaign)
    assert state(red.campaign).units["red"].stats[::2] == (14, 1)


@pytest.fixture
def veteran(db):
    """Red has speed 2, or 1 with its wounded."""
    text = FRONTIER.replace('"B1"', '"C1"')
    red = Phone(live(text))
    red.send("move", route="D1")
    resolve(red.campaign)
    return red


def test_each_kind_of_move_has_its_true_reach(veteran):
    reaches = soup(veteran.get(**RED)).select("[data-reach]")
    gets_to_a1 = {each["data-reach"]: "A1" in each["data-names"] for each in reaches}
    assert gets_to_a1 == {"": True, "with-wounded": False, "without-wounded": True}


def test_a_retreats_card_shows_only_the_steps_that_it_will_take(veteran):
    veteran.send("move", route="B1 A1", retreat="with-wounded")
    page = veteran.get(**RED)
    assert words(page, "[data-plan]") == "Today’s order: Retreats to B1, with its wounded."
    assert "A1" not in words(page, "[data-lit]")


@pytest.mark.parametrize("htmx", [True, False])
def test_the_last_ready_says_that_the_day_has_begun_and_is_taken_once(game, red, htmx):
    Campaign.objects.update(resolve_when_ready=True)
    Phone(game, "b").send("ready")
    for _ in range(2):
        reply = red.send("ready", htmx=htmx, receipt="tap")
        page = reply if htmx else red.client.get(red.home + reply.url)
        assert "Day 2 has begun." in words(page, "[data-news]:not([hidden])")
        assert not soup(page).select("#play-ready")
    assert (fresh(game).day, faction(game, "r").ready) == (2, False)


def test_an_order_resent_after_its_day_says_that_it_had_been_saved(game, red):
    red.send("move", receipt="tap")
    resolve(game)
    assert "had been saved before" in words(red.send("move", receipt="tap"))
