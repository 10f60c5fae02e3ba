"""The server's short cuts: a reply that one phone got may be given to the next."""

import gzip

import pytest
from django.db import connection
from django.http import HttpResponse
from django.middleware.csrf import get_token
from django.test.utils import CaptureQueriesContext
from django.urls import path

from battles.polls import Pulse, following
from battles.services.campaign import links
from riskweb.answers import answer
from tests.campaigns import faction, live
from tests.views.campaign.phones import Phone


@following(lambda request: Pulse(1))
def with_a_token(request):
    return HttpResponse(get_token(request))


urlpatterns = [path("token/", with_a_token)]


@pytest.fixture
def game(transactional_db):
    return live()


@pytest.fixture
def refresh(rf):
    def ask(phone, address=None, **headers):
        rf.cookies = phone.client.cookies
        headers |= {"HX-Request": "true", "HX-Trigger": "play-refresh"}
        return answer(rf.get(address or phone.home, headers=headers).environ)

    return ask


def test_a_teammate_gets_the_same_screen_from_one_query(game, refresh):
    red, teammate = Phone(game), Phone(game)
    first = refresh(red)
    with CaptureQueriesContext(connection) as queries:
        second = refresh(teammate)
    assert len(queries) == 1
    assert second.body == first.body == red.get(htmx=True).content


def test_news_ends_the_sharing(game, refresh):
    red = Phone(game)
    assert b"Marches to C1" not in refresh(red).body
    red.send("move")
    assert b"Marches to C1" in refresh(red).body


def test_nobody_without_the_secret_shares_it(game, refresh):
    red, blue = Phone(game), Phone(game, "b")
    assert refresh(red).status == 200
    assert refresh(blue).body == blue.get(htmx=True).content
    assert refresh(blue, red.home).status == 403
    links.replace_link(faction=faction(game, "r"), by="gm")
    assert refresh(Phone(game)).status == 200
    assert refresh(red).status == 403


def test_each_screen_language_and_encoding_has_its_own_reply(game, refresh):
    red = Phone(game)
    plain = refresh(red).body
    assert b"Upkeep" in refresh(red, f"{red.home}?show=treasury").body
    assert gzip.decompress(refresh(red, **{"Accept-Encoding": "gzip"}).body) == plain
    assert "Карта" in refresh(red, **{"Accept-Language": "ru"}).body.decode()
    red.client.cookies["django_language"] = "es"
    assert b"Mapa" in refresh(red, **{"Accept-Language": "ru"}).body


def test_a_wrong_host_name_is_still_turned_away(game, refresh, settings):
    red = Phone(game)
    settings.ALLOWED_HOSTS = ["risk.example.org"]
    assert refresh(red, Host="risk.example.org").status == 200
    assert refresh(red, Host="other.example.org").status == 400


@pytest.mark.urls(__name__)
def test_a_reply_with_a_csrf_token_stays_with_its_phone(transactional_db, rf):
    first, second = (answer(rf.get("/token/", HTTP_HX_REQUEST="true").environ) for _ in range(2))
    assert first.status == 200
    assert first.body != second.body
