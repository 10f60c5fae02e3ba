import pytest

from battles.models import Topic
from battles.services.campaign import rulings
from battles.services.campaign.notes import notify
from tests.campaigns import briefing, faction
from tests.views.campaign.phones import Phone, soup, words


@pytest.fixture
def noted(game):
    for text in "Rain", "Snow", "Hail":
        rulings.send_note(campaign=game, faction=None, text=text, by="gm")


def dismiss(phone, button, htmx):
    value = soup(phone.get()).select_one(f".play-notices {button}")["value"]
    headers = {"HX-Request": "true"} if htmx else {}
    return phone.client.post(phone.home, {"dismiss": value}, headers=headers, follow=True)


@pytest.mark.parametrize("htmx", [True, False])
def test_a_notice_is_dismissed_on_this_phone_alone_and_stays_in_the_reports(game, red, noted, htmx):
    before = briefing(game, "r")
    red.get(htmx=True)  # which is cached
    for page in dismiss(red, "> button", htmx), red.get(), red.get(htmx=True):
        assert "Hail" not in words(page)
        assert "Snow" in words(page, ".play-notices summary")
    assert "Hail" in words(Phone(game).get(htmx=True))
    assert "Hail" in words(red.get(show="reports"))
    assert briefing(game, "r") == before


def test_all_are_dismissed_at_once_and_the_next_still_shows(game, red, noted):
    assert not soup(dismiss(red, "details > button", htmx=True)).select(".play-notices")
    rulings.send_note(campaign=game, faction=None, text="Rain", by="gm")
    assert "Rain" in words(red.get(), ".play-notices")


@pytest.mark.parametrize("junk", ["", "\0;\r\n", "é." * 5000], ids=["blank", "controls", "long"])
def test_junk_dismisses_nothing(red, noted, junk):
    assert red.client.post(red.home, {"dismiss": junk}).cookies["dismissed"].value == ""


def test_a_note_that_names_only_its_unit_still_reads(game, red):
    notify(game, faction(game, "r"), Topic.UNIT, text="<b>x</b>")
    assert "Your unit <b>x</b> was added, changed or removed." in words(red.get())
