import pytest
from django.test import Client

from battles.services.hosting.restores import renew_games
from tests.admin.desk import Desk, alerts, words
from tests.campaigns import live


@pytest.fixture
def desk(db):
    desk = Desk(live())
    cookies, desk.client = desk.client.cookies, Client(enforce_csrf_checks=True)
    desk.client.cookies = cookies
    return desk


def test_a_form_that_names_no_revision_is_refused_for_good_and_a_new_one_works(desk):
    earlier = desk.open("notes")
    old_token = desk.client.cookies["csrftoken"].value
    renew_games()

    assert "moved on" in alerts(desk.press(earlier, "Send", text="Old"))[0]
    desk.client.cookies["csrftoken"] = old_token  # as if that reply had been lost
    assert "moved on" in alerts(desk.press(earlier, "Send", text="Old"))[0]
    assert "expired" in words(desk.press(earlier, "Send", text="Old"))

    desk.press(desk.open("notes"), "Send", text="New")
    assert [note.text for note in desk.campaign.notes.all()] == ["New"]


def test_a_page_opened_after_the_restore_works_at_once(desk):
    desk.open("notes")
    renew_games()
    desk.press(desk.open("notes"), "Send", text="New")
    assert desk.campaign.notes.get().text == "New"
