"""A GM at the desk, for tests."""

from bs4 import BeautifulSoup
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse

PASSWORD = "a long walk in the field"


def account(name="gm", *campaigns, **flags):
    user = User.objects.create_user(name, password=PASSWORD, **{"is_staff": True, **flags})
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
    return [words(each) for each in page.select("[role=alert]")]


class Desk:
    """Forms are sent as the page drew them, so a test cannot pass on a field that it lacks."""

    def __init__(self, campaign, name="gm"):
        self.campaign = campaign
        self.client = signed_in(account(name, campaign))

    def address(self, page, *parts):
        return reverse(f"admin:desk_{page}", args=[self.campaign.pk, *parts])

    def open(self, page, *parts, **query):
        return self.visit(self.address(page, *parts), query)

    def visit(self, address, query=None):
        reply = self.client.get(address, query, follow=True)
        assert reply.status_code == 200
        return self._page(reply)

    def preview(self):
        return self.open("day", preview=1)

    def press(self, page, button, **typed):
        """Send the form of the first button whose text starts with `button`."""
        pressed = next(
            each for each in page.select("main button") if words(each).startswith(button)
        )
        form = pressed.find_parent("form")
        data = {}
        for field in [*form.select("input[name]"), pressed]:
            if field.get("type") not in {"radio", "checkbox"} or field.has_attr("checked"):
                data[field.get("name")] = field.get("value", "")
        for field in form.select("select"):
            data[field["name"]] = (field.select_one("[selected]") or field.option)["value"]
        data.pop(None, None)
        assert typed.keys() <= {field["name"] for field in form.select("[name]")}
        address = form.get("action", page.location).partition("#")[0]
        return self._page(self.client.post(address, data | typed, follow=True))

    def _page(self, reply):
        page = soup(reply)
        page.location = reply.wsgi_request.get_full_path()
        return page
