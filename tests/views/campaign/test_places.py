"""What a phone is told of places."""

import pytest

from battles.rules.campaign.places import Place
from battles.services.campaign.places import name_place
from tests.campaigns import FRONTIER, cell, live
from tests.views.campaign.phones import soup, words

PLACES = {"C4": Place("Reef"), "A1": Place("Farm", 3, 0), "E2": Place("Old Mill", 1, 5)}


@pytest.fixture
def game(db):
    campaign = live(FRONTIER + "[rules]\nscouting_range = 2\n")
    for name, place in PLACES.items():
        name_place(campaign=campaign, cell=cell(campaign, name), place=place, by="gm")
    return campaign


def test_it_is_told_what_each_is_worth_as_the_computer_is(red):
    signs = soup(red.get()).select("[data-place]")
    assert {sign["data-place"]: sign.get("data-worth") for sign in signs} == {
        "Reef": None,
        "Farm": "coins a day: 3, points: 0",
        "Old Mill": "coins a day: 1, points: 5",
    }
    assert words(red.get(show="rules"), ".rules-places li") == (
        "E2 (Old Mill) coins a day: 1, points: 5 A1 (Farm) coins a day: 3, points: 0"
    )


@pytest.mark.parametrize(
    ("order", "fields", "refusal"),
    [
        ("move", {"route": "reef"}, "C4 (Reef) is water"),
        ("move", {"route": "D4"}, "D4 is water"),
        ("raise", {"cell": "old mill"}, "E2 (Old Mill) is not yours"),
        ("scout", {"cell": "old mill"}, "E2 (Old Mill) is too far"),
    ],
)
def test_a_refusal_names_the_place(red, order, fields, refusal):
    assert refusal in words(red.send(order, **fields), "[role=alert]")


def test_a_look_that_is_asked_for_is_refused_by_the_places_name(red):
    reply = red.get(show="scout", unit="red", cell="E2")
    assert "E2 (Old Mill) is too far" in words(reply, "[role=alert]")


def test_a_looks_question_names_places_and_its_button_stays_short(red):
    reply = red.get(show="scout", unit="red", cell="farm D1")
    assert "A1 (Farm), D1?" in words(reply, ".play-look p")
    assert words(reply, ".play-look button") == "Look at A1, D1"
