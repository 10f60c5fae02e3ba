"""A GM at the desk, for tests."""

from functools import cache
from urllib.parse import urljoin

from bs4 import BeautifulSoup
from django.apps import apps
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse

from battles.models import Receipt
from battles.rules.campaign.orders import Means
from battles.rules.campaign.units import Stat
from battles.services.campaign import orders
from tests.campaigns import cell, seat

PASSWORD = "a long walk in the field"


@cache
def _hashed():
    return make_password(PASSWORD)


def account(name="gm", *campaigns, **flags):
    user = User.objects.create(username=name, password=_hashed(), **{"is_staff": True, **flags})
    user.campaigns.add(*campaigns)
    return user


def signed_in(user):
    client = Client()
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return client


def soup(reply):
    return BeautifulSoup(reply.content, "html.parser")


def words(element):
    return " ".join(element.get_text(" ").split())


def alerts(page):
    return [words(each) for each in page.select("[role=alert]:not([hidden], [hidden] *)")]


def find_button(page, button):
    """The first whose text, or for a ✕ its label, starts so. An element stands for itself."""
    if not isinstance(button, str):
        return button
    for each in page.select("main button, main [type=submit]"):
        text = each.get("value", "") if each.name == "input" else words(each)
        if (each.get("aria-label", "") if text == "✕" else text).startswith(button):
            return each
    raise AssertionError(f"no button starts with “{button}”")


def fields_of(page, button):
    """What a browser would send for a tap on the button."""
    pressed = find_button(page, button)
    form, data = pressed.find_parent("form"), {}
    for field in [*form.select("input[name]:not([type=submit])"), pressed]:
        if field.get("type") not in {"radio", "checkbox"}:
            data[field.get("name")] = field.get("value", "")
        elif field.has_attr("checked"):
            data[field["name"]] = field.get("value", "on")
    for field in form.select("select:has(option)"):
        data[field["name"]] = (field.select_one("[selected]") or field.option)["value"]
    data.pop(None, None)
    return data


def submission(page, button, **typed):
    """The address and the fields of the button's form, with those `typed`, which it must have."""
    form = find_button(page, button).find_parent("form")
    assert typed.keys() <= {field["name"] for field in form.select("[name]")}
    address = urljoin(page.location, form.get("action", "")).partition("#")[0]
    return address, fields_of(page, button) | typed


class Desk:
    """Forms are sent as the page drew them, so a test cannot pass on a field that it lacks."""

    def __init__(self, campaign, name="gm"):
        self.campaign = campaign
        self.client = signed_in(account(name, campaign))

    def address(self, page, *parts):
        return reverse(f"admin:desk_{page}", args=[self.campaign.pk, *parts])

    def open(self, page, /, *parts, **query):
        return self.visit(self.address(page, *parts), query)

    def visit(self, address, query=None):
        reply = self.client.get(address, query, follow=True)
        assert reply.status_code == 200
        return self._page(reply)

    def preview(self):
        return self.open("day", preview=1)

    def press(self, page, button, **typed):
        """Send the form of the first button whose text starts with `button`."""
        return self._page(self.client.post(*submission(page, button, **typed), follow=True))

    def _page(self, reply):
        page = soup(reply)
        page.location = reply.wsgi_request.get_full_path()
        return page


def march(campaign, mark="r", unit="red", to="D1"):
    """By default, red attacks blue."""
    orders.move(seat=seat(campaign, mark), unit=unit, waypoints=[cell(campaign, to)])


def ask(campaign, deed="A speech"):
    """Red asks for 2 attack by agitation."""
    orders.improve(
        seat=seat(campaign, "r"),
        unit="red",
        stat=Stat.ATTACK,
        points=2,
        means=Means.AGITATION,
        deed=deed,
    )


def every_row():
    """Of the games. Receipts are left out."""
    models = [each for each in apps.get_app_config("battles").get_models() if each is not Receipt]
    return [list(model.objects.order_by("pk").values()) for model in models]
