"""Every route, as each kind of visitor."""

import pytest
from django.db import connection
from django.db.models import Model
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from battles.forms.campaign.orders import ORDER_FORMS
from battles.services.campaign.links import link, replace_link
from battles.views import throttle
from battles.views.campaign.access import cookie_name
from battles.views.campaign.urls import urlpatterns
from tests.campaigns import briefing, faction, live
from tests.views.campaign.phones import ORDERS, SCREENS, Phone, soup, without_keys, words

ROUTES = [route.name for route in urlpatterns if str(route.pattern).startswith("play/")]


@pytest.fixture(params=["rival", "another game", "stranger", "gm"])
def outsider(request, game):
    """Those with a secret of their own also offer it under red's name."""
    if request.param == "stranger":
        return Client()
    if request.param == "gm":
        game.masters.add(request.getfixturevalue("admin_user"))
        return request.getfixturevalue("admin_client")
    phone = Phone(game, "b") if request.param == "rival" else Phone(live())
    secret = faction(phone.campaign, phone.mark).secret
    phone.client.cookies[cookie_name(faction(game, "r").key)] = secret
    return phone.client


def test_every_order_is_tried_here():
    assert ORDERS.keys() == ORDER_FORMS.keys()


@pytest.mark.parametrize("route", ROUTES)
def test_the_owner_gets_in(game, red, route):
    reply = red.client.get(reverse(route, args=[faction(game, "r").key]))
    assert reply.status_code == {"play_events": 204, "play_war": 404}.get(route, 200)
    assert "no-store" in reply["Cache-Control"]


def test_nobody_else_reads_any_route(game, outsider):
    for route in ROUTES:
        for query in [*SCREENS[:6], {"seen": "0"}]:
            reply = outsider.get(reverse(route, args=[faction(game, "r").key]), query)
            assert reply.status_code == 403, route
            assert b"Reds" not in reply.content


def test_nobody_else_gives_any_order(game, red, outsider):
    before, red.client = briefing(game, "r"), outsider
    for order in ORDERS:
        assert red.send(order).status_code == 403
    assert briefing(game, "r") == before


def test_a_stranger_cannot_tell_a_real_address_from_a_false_one(red, client):
    assert without_keys(client.get(red.home)) == without_keys(client.get(f"/play/{'0' * 32}/"))


def test_a_gm_with_a_link_sees_what_the_faction_sees(game, red, admin_user):
    game.masters.add(admin_user)
    gm = Phone(game)
    gm.client.force_login(admin_user)
    for screen in SCREENS:
        assert without_keys(gm.get(**screen)) == without_keys(red.get(**screen))


def test_templates_get_no_model(red):
    for screen in SCREENS:
        drawn = (each.flatten() for each in red.get(**screen).context)
        context = next(each for each in drawn if "briefing" in each)
        values = [*context.values(), *vars(context["briefing"]).values()]
        assert not [each for each in values if issubclass(type(each), Model)]


def test_an_order_needs_its_csrf_token(red):
    cookies, red.client = red.client.cookies, Client(enforce_csrf_checks=True)
    red.client.cookies = cookies
    assert red.send("move").status_code == 403


def test_a_preview_of_a_link_writes_nothing_and_it_works_after(game):
    address = link(faction(game, "r"))
    with CaptureQueriesContext(connection) as queries:
        Client().head(address)
        Client().get(address, follow=True)
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}
    assert "Your units" in words(Client().get(address, follow=True))


def test_the_secret_goes_only_into_a_lasting_cookie_that_scripts_cannot_read(game, client):
    own = faction(game, "r")
    assert link(own) == reverse("join", args=[own.secret])
    reply = client.get(link(own))
    cookie = reply.cookies[cookie_name(own.key)]
    assert cookie["httponly"]
    assert cookie["max-age"] > 300 * 24 * 3600
    assert cookie["path"] == reply.url == f"/play/{own.key}/"
    assert own.secret not in client.get(reply.url).text


def test_one_phone_holds_several_factions(game, client):
    homes = {mark: client.get(link(faction(game, mark))).url for mark in "rb"}
    assert "Reds" in words(client.get(homes["r"]), ".brand")
    assert "Blues" in words(client.get(homes["b"]), ".brand")


def test_a_replaced_link_shuts_old_phones_out_at_once(game, red):
    old, poll = link(faction(game, "r")), red.poll_address()
    replace_link(faction=faction(game, "r"), by="gm")
    assert red.client.get(poll, headers={"HX-Request": "true"})["HX-Refresh"] == "true"
    assert "has replaced it" in words(red.get(), "[role=alert]")
    assert red.send("move").status_code == 403
    assert red.client.get(old).status_code == 404
    assert Phone(game).get().status_code == 200


def test_wrong_links_are_limited_and_good_ones_never(game, client, monkeypatch):
    monkeypatch.setattr(throttle.WRONG_LINKS, "a_minute", 2)
    assert 429 in [client.get(f"/join/guess{n}/").status_code for n in range(6)]
    assert client.get(link(faction(game, "r")), follow=True).status_code == 200


@pytest.mark.parametrize("secret", ['"\\000"', "x" * 3000, '"\\377"'])
def test_a_damaged_cookie_is_just_a_wrong_one(game, client, secret):
    key = faction(game, "r").key
    for route in ROUTES:
        reply = client.get(reverse(route, args=[key]), HTTP_COOKIE=f"{cookie_name(key)}={secret}")
        assert reply.status_code == 403


def test_a_page_opened_in_another_browser_says_how_to_get_in(red, client):
    reply = client.get(red.home)
    assert "copy it, and paste it into this browser" in words(reply, "[role=alert]")
    assert soup(reply).select("#by-code[open] form")
