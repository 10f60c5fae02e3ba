"""Managing generals, on the phone and at the desk, and seeing who gave each order."""

import pytest

from battles.models import Action, General
from battles.models.general import MAX_GENERALS
from battles.services.campaign import days
from battles.services.campaign.links import link
from tests.admin.desk import Desk, alerts
from tests.admin.desk import words as text
from tests.campaigns import briefing, faction, resolve, roll_back
from tests.generals import appoint, phone_of
from tests.views.campaign.phones import soup, words


@pytest.fixture
def desk(game):
    return Desk(game)


@pytest.fixture(params=["phone", "desk"])
def manager(request, game, red, desk):
    """Someone who presses the page's own buttons, and that page."""
    if request.param == "desk":
        return desk, desk.open("generals", faction(game, "r").pk)
    desk.client = red.client
    return desk, desk.visit(red.home + soup(red.get()).select_one(".play-aside")["href"])


def assigned(game):
    command = briefing(game, "r").command
    return {unit: command.general_of(unit) for unit in command.generals}


def test_a_general_is_made_given_units_relinked_and_removed(game, manager):
    user, page = manager
    page = user.press(page, "Make the link", name="<b>Anna</b>")
    anna = General.objects.get()
    assert page.select_one("[data-select]")["value"].endswith(link(anna))
    assert "<b>Anna</b>" in text(page.h1)
    page = user.press(page, "Save", units=["red", "blue"])
    assert assigned(game) == {"red": "<b>Anna</b>"}
    assert not faction(game, "b").units.exclude(general=None)
    page = user.press(page, "Replace the link")
    assert link(anna) not in str(page)
    user.press(page, "Remove them")
    assert not General.objects.exists()
    assert not game.units.exclude(general=None)


def test_only_the_gms_doings_are_in_the_journal(game, red, desk):
    appoint(game, "Anna")
    desk.press(desk.open("generals", faction(game, "r").pk), "Make the link", name="Boris")
    entries = game.journal.filter(action=Action.GENERAL_ADDED)
    assert [(each.by, each.subject) for each in entries] == [("gm", "Reds: Boris")]


def test_a_stale_page_saves_only_what_was_changed_on_it(game, manager):
    user, page = manager
    anna = appoint(game, "Anna", "red")
    stale = user.visit(page.location, {"who": anna.key})
    appoint(game, "Boris", "red")
    user.press(stale, "Save", units=["red", "boat"])
    assert assigned(game) == {"red": "Boris", "boat": "Anna"}


def test_a_name_is_given_once_and_the_list_has_a_limit(game, manager):
    user, page = manager
    appoint(game, "Ánna")
    refused = user.press(page, "Make the link", name="anna", receipt="1")
    assert alerts(refused) == ["This faction already has someone called “anna”."]
    assert refused.select_one("[name=name]")["value"] == "anna"
    own = faction(game, "r")
    General.objects.bulk_create(
        General(faction=own, number=100 + n, name=str(n)) for n in range(MAX_GENERALS - 1)
    )
    assert "limit is 30" in alerts(user.press(page, "Make the link", name="Last"))[0]


def test_a_generals_own_units_come_first(game):
    page = soup(phone_of(appoint(game, "Boris", "boat")).get())
    listed = [
        (each["data-unit"], each.has_attr("data-anothers")) for each in page.select("a[data-unit]")
    ]
    assert listed == [("boat", False), ("red", True)]


def test_every_order_shows_who_gave_it_through_a_day_and_back(game, red, desk):
    hers = phone_of(appoint(game, "Anna", "red"))
    hers.send("scout")
    hers.send("move", route="B2 B3 A3")
    hers.send("improve", means="agitation", deed="A speech")
    red.send("move", unit="boat", route="B4")
    red.send("withhold")

    def shown():
        return [
            words(red.get(), f"[data-unit={unit}]").partition("Ordered by ")[2][:4]
            for unit in ("red", "boat")
        ]

    assert shown() == ["Anna", "the "]
    assert "D3 · Ordered by Anna." in words(red.get(show="scout", unit="red"))
    assert "Ordered by Anna." in words(red.get(show="treasury"), ".play-purchases")
    assert "upkeep. Ordered by the leader." in words(red.get(show="treasury"))
    at_the_desk = text(desk.open("day"))
    assert at_the_desk.count("Ordered by Anna.") == 2
    assert at_the_desk.count("Ordered by the leader.") == 2
    givers = faction(game, "r").givers
    resolve(game)
    assert shown() == ["Anna", ""]  # her route goes on
    roll_back(game)
    assert faction(game, "r").givers == givers


def test_stances_and_disbanding_show_who_gave_them(game, red, desk):
    appoint(game, "Anna", "boat")
    red.send("stance")
    red.send("disband")
    assert "Ordered by the leader." in words(red.get(show="treaties"))
    assert "Ordered by the leader." in words(red.get(show="unit", unit="red"))
    assert text(desk.open("day")).count("Ordered by the leader.") == 2
    assert "Disbands red." in text(desk.preview())


def test_the_gm_is_not_named_to_players(game, red, desk):
    appoint(game, "Anna", "red")
    red.client, red.home = desk.client, desk.address("stand_in", faction(game, "r").pk)
    red.send("move")
    assert "Ordered by the game master." in words(red.get(), "[data-unit=red]")


def test_generals_change_no_preview(game, red):
    red.send("move")
    before = days.preview(campaign=game).fingerprint
    hers = phone_of(appoint(game, "Anna", "red"))
    hers.send("hold")
    hers.send("move")
    assert days.preview(campaign=game).fingerprint == before


def test_without_generals_nothing_is_recorded(game, red):
    red.send("move")
    assert faction(game, "r").givers == {}


def test_each_has_a_card_with_their_own_link_and_units(game, desk):
    anna, olga = appoint(game, "Anna", "boat"), appoint(game, "Olga", observer=True)
    owners = [faction(game, "r"), anna, olga, faction(game, "b")]
    cards = desk.open("cards").select("article")
    held = [[each for each in owners if each.secret in str(card)] for card in cards]
    assert held == [[each] for each in owners]
    [card] = desk.open("cards", faction=anna.key).select("article")
    assert "General: Anna" in text(card.h2)
    assert [text(each) for each in card.table.select("tbody th")] == ["boat ship"]


def test_the_page_of_a_general_with_no_units_says_so_above_the_link(manager):
    user, page = manager
    page = user.press(page, "Make the link", name="Anna")
    assert page.select(page.select_one(".notice.warn a")["href"] + " [name=units]")
    assert not user.press(page, "Save", units=["red"]).select(".notice.warn")
