"""A phone at a dice table, driven through its forms as an outside script would."""

import json
import re
from itertools import count
from urllib.parse import urljoin

from bs4 import BeautifulSoup
from django.test import Client

from battles.models import Table
from battles.narration.dice.classic_board import CLASSIC_TERRITORIES
from battles.rules.dice.roll import judge
from battles.rules.dice.sealed import SealedDice, seal_of
from battles.services.dice import territories
from battles.services.dice.tables import Seen, unopened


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
    for name, value in columns.items():
        setattr(table, name, value)
    table.first_seal = table.last_hash = seal_of(table.secret)
    table.save()
    return table


def name_table(table, board, players=("Ana", "Boris", "Carmen", "Dmitri")):
    """Add these players and the classic 42. `board` gives some of them an owner and armies."""
    seen = Seen(table.key, None)
    territories.add_territories(seen=seen, names=map(str, CLASSIC_TERRITORIES))
    for name in players:
        territories.add_player(seen=seen, name=name)
    for name, (owner, armies) in board.items():
        holder = table.players.get(name=owner)
        table.territories.filter(name=name).update(holder=holder, armies=armies)
    return table


def ledger_of(table):
    known = table.territories.exclude(armies=None)
    return {each.name: (str(each.holder), each.armies) for each in known}


class Seat:
    """It sends only a form's hidden fields, and what it is told to."""

    def __init__(self, address="/", **options):
        self.client = Client(enforce_csrf_checks=True, **options)
        self.open(address.get_absolute_url() if isinstance(address, Table) else address)

    def open(self, address=None):
        return self._show(self.client.get(address or self.address))

    def form(self, action, **fields):
        """What pressing this button sends. A button that is not on show can be asked for too."""
        button = self.page.select_one(f'[name=action][value="{action}"]')
        form = (button and button.find_parent("form")) or self.page.select_one("#battle")
        hidden = {field["name"]: field.get("value", "") for field in form.select("[type=hidden]")}
        return urljoin(self.address, form.get("action", "")), hidden | {"action": action} | fields

    def send(self, form):
        return self._show(self.client.post(*form, follow=True))

    def send_by_htmx(self, form):
        return self.client.post(*form, headers={"HX-Request": "true", "Accept-Encoding": ""})

    def press(self, action, **fields):
        return self.send(self.form(action, **fields))

    def submit(self, **fields):
        """Send the first form of a page beside the table."""
        hidden = self.page.select_one("main form").select("[type=hidden]")
        return self.send((self.address, {each["name"]: each["value"] for each in hidden} | fields))

    def tap(self, name, **fields):
        """Press the button on show whose words are these, or start with these and a count."""
        buttons = self.page.select("#battle button[name=action]")
        [button] = [b for b in buttons if re.fullmatch(rf"{re.escape(name)}( \d+)?", text_of(b))]
        return self.press(button["value"], **fields)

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
