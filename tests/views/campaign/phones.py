"""A phone without a browser, and everything that one can ask for."""

import re
from io import BytesIO
from urllib.parse import urlencode

from bs4 import BeautifulSoup
from django.test import Client
from openpyxl import load_workbook

from battles.services.campaign.links import link
from tests.campaigns import faction, fresh

SCREENS = [
    *({"show": show} for show in ("map", "treasury", "raise", "reports", "rules")),
    *(
        {"show": show, "unit": unit}
        for show in ("unit", "scout", "improve")
        for unit in ("red", "boat", "blue", "nobody")
    ),
    *({"show": "scout", "unit": "red", "cell": cell} for cell in ("D1", "E2", "Z9")),
    *({"show": show} for show in ("statement", "treaties", "messages")),
    *({"show": show, "to": "b"} for show in ("messages", "gift")),
]

# For red in FRONTIER; all but `place` are legal there.
ORDERS = {
    "place": {"unit": "red", "cell": "A1"},
    "move": {"unit": "red", "route": "C1"},
    "hold": {"unit": "red"},
    "scout": {"unit": "red", "cell": "D3"},
    "improve": {"unit": "red", "stat": "attack", "points": 1, "means": "coins"},
    "raise": {"name": "Levy", "kind": "army", "cell": "A2"},
    "cancel": {"number": 1},
    "withhold": {"withhold": "true"},
    "disband": {"unit": "red", "disband": "true"},
    "stance": {"to": "b", "stance": "peace"},
    "give": {"to": "b", "coins": 1},
    "write": {"text": "Hello"},
    "ready": {"ready": "true"},
}


class Phone:
    def __init__(self, campaign, mark="r"):
        self.campaign, self.mark, self.client = campaign, mark, Client()
        self.home = self.client.get(link(faction(campaign, mark))).url

    def get(self, htmx=False, **query):
        return self.client.get(self.home, query, headers=_headers(htmx))

    def send(self, order, on=None, htmx=True, **fields):
        """An order from a page opened just now, on the screen that `on` asks for."""
        current = {
            "revision": fresh(self.campaign).revision,
            "serial": faction(self.campaign, self.mark).serial,
        }
        data = {"order": order, **current, **ORDERS[order], **fields}
        return self.client.post(f"{self.home}?{urlencode(on or {})}", data, headers=_headers(htmx))

    def poll_address(self):
        return self.home + soup(self.get()).select_one("[hx-get^=poll]")["hx-get"]


def soup(reply):
    return BeautifulSoup(reply.content, "html.parser")


def words(reply, selector="#play-screen"):
    return " ".join(" ".join(each.text for each in soup(reply).select(selector)).split())


def sheet_rows(reply):
    return list(load_workbook(BytesIO(reply.content)).active.values)


def without_keys(reply):
    """A whole page names its own address and carries a fresh CSRF token."""
    return re.sub(rb"/play/\w{32}/|\b\w{64}\b", b"", reply.content)


def _headers(htmx):
    return {"HX-Request": "true"} if htmx else {}
