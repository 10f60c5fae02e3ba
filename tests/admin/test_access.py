"""Every route under a campaign, for every kind of visitor. A new route is covered by itself."""

import re

import pytest
from django.contrib import admin
from django.contrib.contenttypes.models import ContentType
from django.test import Client
from django.urls import reverse

from battles.models import Campaign, Table
from battles.services.campaign import phases
from battles.services.campaign.links import link
from tests.admin.desk import account, ask, every_row, march, signed_in, soup, words
from tests.campaigns import faction, fresh, live, resolve

LIST = "/admin/battles/campaign/"
ROUTES = {
    route.name: list(route.pattern.regex.groupindex)
    for route in admin.site.get_model_admin(Campaign).get_urls()
    if route.name
}
OF_A_CAMPAIGN = [name for name, parts in ROUTES.items() if parts]
SECRET_NAMES = re.compile("Nightjar|Redwings|Bluecoats")


@pytest.fixture
def campaign(db):
    return live(name="Nightjar", names={"r": "Redwings", "b": "Bluecoats"})


@pytest.fixture(params=["setup", "running", "ended"])
def in_any_phase(request, campaign):
    if request.param == "setup":
        phases.back_to_setup(campaign=campaign, revision=fresh(campaign).revision, by="")
        return campaign
    march(campaign)
    ask(campaign)
    resolve(campaign)
    if request.param == "ended":
        phases.end(campaign=campaign, revision=fresh(campaign).revision, by="")
    return campaign


def addresses(campaign, names=ROUTES, **other):
    samples = {
        "pk": campaign.pk,
        "object_id": campaign.pk,
        "faction": faction(campaign, "r").pk,
        "unit": campaign.units.get(key="red").pk,
        "key": "red",
        "number": 1,
        "column": 0,
        "row": 0,
        "sheet": "map",
        "suffix": "csv",
        **other,
    }
    return [
        reverse(f"admin:{name}", kwargs={part: samples[part] for part in ROUTES[name]})
        for name in names
    ]


def test_the_routes_are_found():
    assert {"desk_day", "desk_resolve", "battles_campaign_history"} <= set(OF_A_CAMPAIGN)


@pytest.mark.parametrize("superuser", [False, True], ids=["its GM", "a superuser"])
def test_every_page_opens_and_no_get_writes(in_any_phase, superuser):
    user = account("root", is_superuser=True) if superuser else account("gm", in_any_phase)
    client, before = signed_in(user), every_row()
    for address in addresses(in_any_phase):
        reply = client.get(address, follow=True)
        assert reply.status_code in {200, 204, 405}, address
        assert "login" not in reply.wsgi_request.path
        assert "no-store" in reply["Cache-Control"]
    assert every_row() == before


@pytest.mark.slow
def test_an_empty_form_breaks_no_page(in_any_phase):
    client = signed_in(account("gm", in_any_phase))
    for address in addresses(in_any_phase):
        assert client.post(address, follow=True).status_code in {200, 400, 405, 422}, address


def test_to_another_gm_it_does_not_exist_though_they_play_in_it(in_any_phase):
    client = signed_in(account("other", live(name="Their own")))
    client.get(link(faction(in_any_phase, "b")))
    before = every_row()
    form = {"revision": fresh(in_any_phase).revision, "sure": "on", "post": "yes"}
    for address in addresses(in_any_phase, OF_A_CAMPAIGN):
        for reply in client.get(address), client.post(address, form):
            assert reply.status_code == 404, address
            assert not SECRET_NAMES.search(reply.text)
    assert every_row() == before


def test_a_campaign_of_ones_own_opens_no_faction_or_unit_of_another(campaign):
    own = live(name="Their own")
    client, before = signed_in(account("other", own)), every_row()
    names = [name for name, parts in ROUTES.items() if {"faction", "unit"} & set(parts)]
    form = {"revision": fresh(campaign).revision, "do": "remove", "reason": "x", "approved": "yes"}
    form |= {"treasury": 20, "sign": 1, "coins": 5}
    for address in addresses(campaign, names, pk=own.pk):
        for reply in client.get(address, follow=True), client.post(address, form, follow=True):
            assert not SECRET_NAMES.search(reply.text), address
    note = {"faction": faction(campaign, "r").pk, "text": "Hello"}
    assert client.post(reverse("admin:desk_notes", args=[own.pk]), note).status_code == 422
    assert every_row() == before


@pytest.mark.parametrize("who", ["stranger", "player", "former GM"])
def test_others_are_sent_to_sign_in(campaign, who):
    client = signed_in(account("x", campaign, is_staff=False)) if who == "former GM" else Client()
    if who == "player":
        assert client.get(link(faction(campaign, "r")), follow=True).status_code == 200
    before = every_row()
    for address in ["/admin/", *addresses(campaign)]:
        for reply in client.get(address), client.post(address, {"revision": 0}):
            assert (reply.status_code, reply.get("Location", "")[:13]) == (302, "/admin/login/")
    assert every_row() == before


def test_an_open_page_reloads_once_its_gm_is_signed_out(campaign, client):
    reply = client.get(
        reverse("admin:desk_pulse", args=[campaign.pk]), headers={"HX-Request": "true"}
    )
    assert (reply.status_code, reply["HX-Refresh"], reply.content) == (403, "true", b"")


def test_every_post_needs_its_csrf_token(campaign):
    client = signed_in(account("gm", campaign))
    client.handler.enforce_csrf_checks = True
    assert {client.post(address).status_code for address in addresses(campaign)} == {403}


def test_lists_searches_filters_and_pickers_hold_only_ones_own(campaign):
    own, other = signed_in(account("gm", campaign)), signed_in(account("other", live()))
    root = signed_in(account("root", is_superuser=True))
    picker = "/admin/autocomplete/?app_label=battles&model_name=faction&field_name=campaign"
    for address in [
        "/admin/",
        LIST,
        f"{LIST}?q=night",
        f"{LIST}?q={campaign.key}",
        f"{LIST}?phase__exact=running&_facets=1",
        f"{LIST}?name__startswith=N",
        picker,
        f"{picker}&term=night",
    ]:
        assert "Nightjar" in own.get(address).text, address
        assert "Nightjar" in root.get(address).text, address
        assert "Nightjar" not in other.get(address).text, address
    assert "running (1)" in words(soup(other.get(f"{LIST}?_facets=1")))


def test_a_gm_reaches_no_account_and_no_dice_table(campaign):
    client = signed_in(account("gm", campaign))
    table = Table.objects.create(attackers=3, defenders=2)
    shortcut = f"/admin/r/{ContentType.objects.get_for_model(Table).pk}/{table.pk}/"
    masters = "/admin/autocomplete/?app_label=battles&model_name=campaign&field_name=masters"
    assert client.get(shortcut).status_code == 404
    assert client.get(masters).status_code == 403
    assert client.get("/admin/auth/user/").status_code == 403
    assert client.get("/admin/battles/table/").status_code == 403
    assert client.get(f"{LIST}?masters__password__startswith=p").status_code == 400


def test_an_account_made_by_a_superuser_is_a_gm_at_once(db, client):
    root = signed_in(account("root", is_superuser=True))
    password = "four words at least"
    root.post(
        "/admin/auth/user/add/", {"username": "new", "password1": password, "password2": password}
    )
    page = soup(
        client.post("/admin/login/", {"username": "new", "password": password}, follow=True)
    )
    assert "You have no campaigns yet" in words(page)
    assert page.find("a", string="New campaign")
    assert "accounts" not in words(page)
    assert "You have signed out" in client.post("/admin/logout/").text


@pytest.mark.sqlite
def test_no_name_becomes_markup_on_any_page(db):
    name = "<b>x</b>"
    campaign = live(name=name, names={"r": name, "b": "=1+1"})
    campaign.units.update(name=name)
    client = signed_in(account("gm", campaign))
    march(campaign)
    resolve(campaign)
    march(campaign)
    ask(campaign, deed=name)
    client.post(reverse("admin:desk_notes", args=[campaign.pk]), {"text": name})
    penalty = {"revision": fresh(campaign).revision, "unit": "red", "penalty": 1, "reason": name}
    client.post(reverse("admin:desk_penalty", args=[campaign.pk]), penalty)
    assert campaign.journal.filter(reason=name).count() == 2
    for address in ["/admin/", *addresses(campaign)]:
        for query in {}, {"preview": 1, "dawn": 1, "cell": "C1"}:
            reply = client.get(address, query, follow=True)
            if "html" in reply["Content-Type"]:
                assert name not in reply.text, address
    assert name in words(soup(client.get(reverse("admin:desk_day", args=[campaign.pk]))))
