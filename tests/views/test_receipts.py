"""Every form of the product counts once, however it is sent again. `writes.py` lists the forms."""

import re
from concurrent.futures import ThreadPoolExecutor
from copy import copy, deepcopy
from datetime import timedelta
from pathlib import Path
from threading import Barrier
from urllib.parse import parse_qsl, urlsplit

import pytest
from django.apps import apps
from django.conf import settings
from django.contrib.auth.models import User
from django.core.cache import cache
from django.db import connection
from django.db.models import Sum
from django.test import Client
from django.urls import URLResolver, get_resolver, resolve
from django.utils import timezone

from battles.forms.campaign.orders import ORDER_FORMS
from battles.models import Campaign, Game, Receipt
from battles.services.receipts import KEPT_FOR
from battles.services.transactions import rehearsal
from battles.views.dice import actions
from tests.admin.desk import Desk, alerts, every_row, soup, words
from tests.campaigns import faction, live, orders_of
from tests.networks import plug_in
from tests.views.campaign.phones import Phone, without_keys
from tests.views.writes import ORDERS, WRITES

__all__ = ["plug_in"]

DESK = "admin/battles/campaign/"
NO_RECEIPT = {
    "only show a page, and take a POST for a GET": (
        r"admin/(|jsi18n/|password_change/done/|\(\?P<app_label>.*|auth/user/.*/history/)"
        rf"|{DESK}(|<int:pk>/(day/(pulse/)?|days/.*|journal/|more/|dispatches/|messages/"
        r"|cards/(blank/)?|as/.*/poll/))"
    ),
    "only give a file": rf"{DESK}(<int:pk>/\w+\.(csv|xlsx|json)|.*/templates/.*)",
    "only redirect, or are not found": (
        rf"favicon.ico|join/<str:secret>/|admin/r/.*|admin/\(\?P<url>.*"
        rf"|{DESK}(add/|<path:object_id>/.*)|admin/auth/user/<path:object_id>/"
    ),
    "are Django's lists of tables and rolls, to read": r"admin/battles/(table|entry)/.*",
    "read a sheet again for its preview": rf"{DESK}.*/import/again/",
    "check a file, or look a code up": r"check/|join/",
    "use a link up, and then only sign in": r"admin/invitation/.*",
    "set only a cookie or a session": r"language/|admin/log(in|out)/",
}
SAMPLES = {"key": "0" * 32, "sheet": "map", "suffix": "csv", "app_label": "auth", "url": "x"}


def files():
    return {each for each in Path(settings.DATA_DIR).rglob("*") if each.is_file()}


def everything():
    return every_row(), list(User.objects.order_by("pk").values()), files()


def footprint():
    """What tells one write from two, whatever dice, keys and times they drew."""
    models = [model for model in apps.get_models() if model is not Receipt]
    return (
        {model.__name__: model.objects.count() for model in models},
        Game.objects.aggregate(Sum("revision")),
        Campaign.objects.aggregate(Sum("changes")),
        len(files()),
    )


def send(tap, *, htmx=False, **renewed):
    """Return where it led and what was said. The phone's own cookies stay, as if no reply came."""
    client = Client()
    client.cookies = deepcopy(tap.client.cookies)
    fields = deepcopy(tap.fields) | renewed
    reply = client.post(
        tap.address, fields, follow=True, headers={"HX-Request": "true"} if htmx else {}
    )
    page = soup(reply)
    assert reply.status_code in ({200, 204} if htmx else {200}), words(page)[:500]
    assert not any(alerts(page))
    assert not page.select(".errornote, .messagelist :is(.error, .warning)")
    said = page.select(".notice.good[role=status], .messagelist li")
    # PostgreSQL keeps a receipt's keys in its own order, and a query's order means nothing.
    led_to = [
        (*urlsplit(url)._replace(query=sorted(parse_qsl(urlsplit(url).query, True))), status)
        for url, status in reply.redirect_chain[:1]
    ]
    return led_to, [words(each) for each in said]


def send_twice_at_once(tap):
    abreast = Barrier(2)

    def one(_):
        abreast.wait()
        try:
            return send(tap)
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(one, range(2)))


def refreshed(tap):
    """The fields that a live refresh renews under the form."""
    page = soup(tap.client.get(tap.page, follow=True))
    found = page.select("[name=revision], [name=serial], [name=seen]")
    return {each["name"]: each["value"] for each in found if each["name"] in tap.fields}


@pytest.mark.slow
@pytest.mark.parametrize("name", WRITES)
def test_it_is_done_once_and_always_answered_as_a_success(transactional_db, plug_in, name):
    if name == "host: backup" and connection.vendor != "sqlite":
        pytest.skip("only SQLite is backed up at the desk")
    tap = WRITES[name]()
    assert tap.fields.get("receipt"), "the form needs {% receipt %}"
    before = everything()
    with rehearsal():
        send(tap, receipt="")
        assert everything() != before, "a script, which sends no receipt, makes the write"
        once = footprint()
    for each in files() - before[-1]:
        each.unlink()

    first, second = send_twice_at_once(tap)
    assert footprint() == once
    done = everything()
    assert first == second == send(tap) == send(tap, **refreshed(tap))
    if not name.startswith("host"):  # htmx sends none of those
        send(tap, htmx=True, **refreshed(tap))
    assert everything() == done


def routes(resolver, before=""):
    """Each as `ResolverMatch.route` writes it, with an address that fits it."""
    for each in resolver.url_patterns:
        route = before + (str(each.pattern).removeprefix("^") if before else str(each.pattern))
        yield from routes(each, route) if isinstance(each, URLResolver) else [route]


def address_for(route):
    def sample(part):
        return SAMPLES.get(part[1] or part[2], "1")

    return "/" + re.sub(
        r"[\^$\\]", "", re.sub(r"\(\?P<(\w+)>.*?\)|<(?:\w+:)?(\w+)>", sample, route)
    )


@pytest.mark.slow
@pytest.mark.sqlite
def test_no_route_or_action_is_left_out(db, plug_in):
    taps = []
    for prepare in WRITES.values():
        with rehearsal():
            taps.append(prepare())
    sent_to = {resolve(urlsplit(tap.address).path).route for tap in taps}
    pressed = {tap.fields.get("action", "").partition("?")[0] for tap in taps}
    assert pressed >= {*actions.ACTIONS, *actions.SETUP_PAGES}
    assert ORDERS.keys() == ORDER_FORMS.keys()

    desk = Desk(campaign := live())
    campaign.masters.update(is_superuser=True)
    samples = {"<int:pk>": campaign.pk, "<int:faction>": faction(campaign, "r").pk}
    before, forgotten = everything(), []
    for route in set(routes(get_resolver())) - sent_to:
        known = re.sub("|".join(samples), lambda part: str(samples[part[0]]), route)
        client = copy(desk.client)
        client.cookies = deepcopy(client.cookies)
        with rehearsal():
            takes_posts = client.post(address_for(known)).status_code != 405
            assert everything() == before, route
        if takes_posts and not any(re.fullmatch(each, route) for each in NO_RECEIPT.values()):
            forgotten.append(route)
    assert sorted(forgotten) == []


@pytest.fixture
def campaign(db):
    return live()


def give(desk, coins=5, mark="r", receipt="one"):
    form = {"sign": 1, "coins": coins, "reason": "Why", "receipt": receipt}
    return desk.client.post(desk.address("affairs", faction(desk.campaign, mark).pk), form)


def test_a_receipt_is_bound_to_its_sender_its_address_and_its_content(campaign):
    first, second = Desk(campaign, "first"), Desk(campaign, "second")
    for desk, changed in (first, {}), (first, {}), (second, {}), (first, {"coins": 100}):
        give(desk, **changed)
    give(first, mark="b")
    assert [each.treasury for each in campaign.factions.all()] == [130, 25]


def test_a_refusal_leaves_no_receipt(campaign):
    assert give(Desk(campaign), coins="many").status_code == 422
    assert Phone(campaign).send("move", route="B4", receipt="one").status_code == 422
    assert not Receipt.objects.exists()


def test_old_receipts_are_pruned_by_a_later_write(campaign):
    desk = Desk(campaign)
    for age in KEPT_FOR + timedelta(hours=1), KEPT_FOR - timedelta(hours=1):
        Receipt.objects.create(key=str(age), at=timezone.now() - age, outcome={})
    cache.clear()
    give(desk)
    assert Receipt.objects.count() == 2
    assert Receipt.objects.earliest("at").at > timezone.now() - KEPT_FOR


def test_a_faction_learns_nothing_from_anothers_receipt(campaign):
    red, blue = Phone(campaign, "r"), Phone(campaign, "b")

    def blue_tries_reds_form():
        with rehearsal():
            replies = [blue.send(order, receipt="reds") for order in ("move", "withhold")]
            assert "b" in orders_of(campaign).withholding
            return [(reply.status_code, without_keys(reply)) for reply in replies]

    unsent = blue_tries_reds_form()
    for order in "move", "withhold":
        assert red.send(order, receipt="reds").status_code == 200
    assert blue_tries_reds_form() == unsent


def test_a_receipt_is_read_only_after_the_access_check_and_holds_no_secret(campaign):
    red, desk = Phone(campaign), Desk(campaign)
    assert red.send("move", receipt="one").status_code == 200
    old = faction(campaign, "r").secret
    desk.press(desk.open("factions"), "Replace the link")
    assert red.send("move", receipt="one").status_code == 403
    give(desk)
    desk.client.logout()
    assert give(desk).url.startswith("/admin/login/")
    stored = str(list(Receipt.objects.values()))
    assert (old in stored, faction(campaign, "r").secret in stored) == (False, False)
