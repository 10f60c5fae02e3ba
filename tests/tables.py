"""A phone at a dice table, driven through its forms as an outside script would."""

import json
from itertools import count

from bs4 import BeautifulSoup
from django.test import Client

from battles.models import Table
from battles.rules.dice.roll import judge
from battles.rules.dice.sealed import SealedDice, seal_of
from battles.services.dice.tables import unopened


def soup_of(response):
    return BeautifulSoup(response.content, "html.parser")


def text_of(element):
    return " ".join(element.get_text().split())


def secret_where(*wanted, dice=(3, 2)):
    """A secret whose first rolls cost the defender these numbers of armies."""
    for secret in (f"{n:064x}" for n in count()):
        throws = (SealedDice(secret).throw(n, *dice) for n in count(1))
        if all(judge(*t).defenders_lost == lost for lost, t in zip(wanted, throws, strict=False)):
            return secret
    raise AssertionError


def table_where(*wanted, dice=(3, 2), **columns):
    """A stored table with no rolls yet, whose dice will fall as `secret_where` says."""
    table = unopened(str(Table.objects.count()))
    table.secret, table.revision = secret_where(*wanted, dice=dice), 1
    table.first_seal = table.last_hash = seal_of(table.secret)
    for name, value in columns.items():
        setattr(table, name, value)
    table.save()
    return table


class Seat:
    """It sends only a form's hidden fields, and what it is told to."""

    def __init__(self, address="/", **options):
        self.client = Client(enforce_csrf_checks=True, **options)
        self.open(address.get_absolute_url() if isinstance(address, Table) else address)

    def open(self, address=None):
        return self._show(self.client.get(address or self.address))

    def form(self, action, **fields):
        form = self.page.select_one(f"[name=action][value={action}]").find_parent("form")
        form = form or self.page.select_one("#battle")
        hidden = {field["name"]: field["value"] for field in form.select("[type=hidden]")}
        return form.get("action", self.address), hidden | {"action": action} | fields

    def send(self, form):
        return self._show(self.client.post(*form, follow=True))

    def send_by_htmx(self, form):
        return self.client.post(*form, headers={"HX-Request": "true", "Accept-Encoding": ""})

    def press(self, action, **fields):
        return self.send(self.form(action, **fields))

    def roll(self, attackers=None, defenders=None, *, action="roll", **fields):
        typed = {"attackers": attackers, "defenders": defenders}
        typed = {name: value for name, value in typed.items() if value is not None}
        return self.press(action, **(self.values | typed | fields))

    def battle(self, attackers, defenders, action="roll", **fields):
        """With the most dice, whatever the form shows."""
        return self.press(action, attackers=attackers, defenders=defenders, **fields)

    def fetch(self, page, **query):
        return self.client.get(self.address + page, query)

    def _show(self, response):
        self.response, self.page = response, soup_of(response)
        self.address = response.request["PATH_INFO"]
        return self

    @property
    def values(self):
        fields = self.page.select(".stepper input, .sides [checked]")
        return {field["name"]: field["value"] for field in fields}

    @property
    def armies(self):
        return tuple(int(self.values[name] or -1) for name in ["attackers", "defenders"])

    @property
    def dice(self):
        return tuple(int(self.values[name]) for name in ["attack_dice", "defence_dice"])

    @property
    def alert(self):
        return " ".join(map(text_of, self.page.select("[role=alert]")))

    @property
    def stage(self):
        return text_of(self.page.select_one(".stage"))

    @property
    def numbers(self):
        return [int(roll["data-roll"]) for roll in self.page.select("[data-roll]")]

    def faces(self, n):
        roll = self.page.select_one(f'[data-roll="{n}"]')
        return tuple(
            [int(die["data-face"]) for die in roll.select(f"[data-side={side}]")]
            for side in ["attack", "defence"]
        )

    @property
    def table(self):
        return Table.objects.get(key=self.address.split("/")[2])

    @property
    def log(self):
        return json.loads(self.fetch("log.json").content)


def played_log():
    """A log with every kind of entry. Rolls 1–4 are single, and all but the last are revealed."""
    seat = Seat(table_where())
    seat.battle(30, 20).press("phrase", phrase="¡Удача! 🎲").roll().press("void").roll()
    seat.press("reveal").roll().battle(90, 12, "blitz").press("move").press("reveal")
    return seat.battle(5, 5).log
