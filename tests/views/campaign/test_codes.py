from dataclasses import replace

import pytest
from django.test import Client

from battles.models import Faction
from battles.services.campaign.codes import code
from battles.services.campaign.links import replace_link
from battles.views import throttle
from tests.admin.desk import Desk, alerts, every_row, soup, words
from tests.campaigns import faction, live, resolve
from tests.commands import run

WRONG = "0000-0000-0000"


@pytest.fixture
def red(db):
    return faction(live(), "r")


@pytest.fixture
def one_minute(monkeypatch):
    """The throttle counts by the clock's minute, which must not turn during a test."""
    monkeypatch.setattr(throttle.time, "time", lambda: 1_800_000_000.0)


def type_in(text, phone=None, page="/join/"):
    """As a browser with no JavaScript does it."""
    phone = phone or Client(enforce_csrf_checks=True)
    form = soup(phone.get(page)).select_one("input[name=code]").find_parent("form")
    fields = {each["name"]: each.get("value", "") for each in form.select("input")}
    return phone.post(form["action"], fields | {"code": text}, follow=True)


def test_the_code_on_a_card_opens_its_faction_from_the_home_page(red):
    card = Desk(red.campaign).open("cards", faction=red.key)
    printed = words(card.select_one(".hosting-short-code"))
    before = every_row()
    reply = type_in(printed.lower().replace("-", " "), page="/")
    assert (reply.status_code, reply.wsgi_request.path) == (200, f"/play/{red.key}/")
    assert every_row() == before


def test_a_printed_code_stays_good_in_later_versions():
    assert code(Faction(secret="a secret of 22 symbols")) == "4147-X150-K8CP"


def test_a_code_dies_with_its_link(red):
    old = code(red)
    replace_link(faction=red, by="gm")
    assert alerts(soup(type_in(old)))[0].startswith("No faction has this code.")
    assert type_in(code(red)).wsgi_request.path == f"/play/{red.key}/"


@pytest.mark.parametrize("typed", ["", "ACEH-KMPT", "<b>x</b>", "\0", "7" * 10**6], ids=len)
def test_what_is_no_code_is_refused_with_the_reason(red, typed):
    reply = type_in(typed)
    assert (reply.status_code, len(reply.content) < 10_000) == (422, True)
    assert alerts(soup(reply))[0].startswith("A code has 12 characters")
    assert "<b>x" not in reply.text


def test_a_mistyped_code_stays_in_its_box(red):
    assert soup(type_in(WRONG)).select_one("[name=code]")["value"] == WRONG


def test_a_guesser_is_stopped_and_the_others_at_that_address_are_not(red, one_minute, monkeypatch):
    monkeypatch.setattr(throttle, "CODES", replace(throttle.CODES, a_minute=12))
    guesser = Client()
    assert [type_in(WRONG, guesser).status_code for _ in range(15)] == [422] * 10 + [429] * 5
    assert type_in(code(red), guesser).status_code == 429
    assert type_in(code(red)).status_code == 200


def test_dropping_cookies_meets_the_networks_limit_and_links_still_work(
    red, one_minute, monkeypatch
):
    monkeypatch.setattr(throttle, "CODES", replace(throttle.CODES, a_minute=3))
    assert [type_in(WRONG).status_code for _ in range(4)] == [422, 422, 422, 429]
    assert Client().get(f"/join/{red.secret}/", follow=True).status_code == 200


@pytest.mark.django_db(transaction=True)
def test_no_export_holds_a_code_and_an_import_gets_new_ones(red, tmp_path):
    resolve(red.campaign)
    exported = run("export", red.campaign.key).stdout
    for secret in [code(red), code(red).replace("-", ""), red.secret]:
        assert secret not in exported
    (tmp_path / "war.json").write_text(exported, encoding="utf-8")
    run("import", tmp_path / "war.json")
    assert len({code(each) for each in Faction.objects.all()}) == 4
