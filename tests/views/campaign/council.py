"""Three factions and a hidden fourth, whose players press only the buttons that they are shown."""

from dataclasses import replace
from urllib.parse import urlencode

from battles.rules.campaign.state import Treaty
from battles.services.campaign import rulings, treaties
from battles.services.campaign.storage.state import house_rules
from tests.admin.desk import submission
from tests.campaigns import faction, fresh, live, state
from tests.views.campaign.phones import Phone, soup, words

NAMES = {"r": "Reds", "b": "Blues", "g": "Greens", "k": "Kraken"}
LANDS = '''
factions = ["r", "b", "g", "k"]
treasury = { r = 20, b = 20, g = 20, k = 20 }
terrain = """
. . . . . .
. . . . . .
. . . . . .
. . . . . .
~ ~ ~ ~ ~ ~
"""
owners = """
r r r b b b
r r r b b b
g g g g g g
g g g g g g
. . . . . .
"""

[units]
red = { faction = "r", kind = "army", cell = "C1", stats = [2, 20, 1, 3] }
blue = { faction = "b", kind = "army", cell = "D1", stats = [2, 20, 1, 3] }
green = { faction = "g", kind = "army", cell = "A4", stats = [2, 20, 1, 3] }
beast = { faction = "k", kind = "ship", cell = "F5", stats = [9, 9, 1, 1] }
'''


def council(text=LANDS):
    campaign = live(text, names=NAMES)
    campaign.factions.filter(mark="k").update(hidden=True, wild=True)
    return campaign


def players(campaign, marks="rbg"):
    return [Player(campaign, mark) for mark in marks]


def bind(campaign, one, other, treaty):
    """As the GM does it."""
    treaties.set_treaty(
        faction=faction(campaign, one),
        other=faction(campaign, other),
        treaty=Treaty(treaty),
        revision=fresh(campaign).revision,
        by="gm",
    )


def change_rules(campaign, **changes):
    rules = replace(house_rules(fresh(campaign)), **changes)
    rulings.set_house_rules(campaign=campaign, rules=rules, by="gm")


def treaty(campaign, one, other):
    return state(campaign).treaty(one, other)


class Player(Phone):
    """With JavaScript off."""

    @property
    def signal(self):
        return faction(self.campaign, self.mark).revision

    def open(self, **query):
        return self.visit(f"?{urlencode(query)}")

    def visit(self, address):
        page = soup(self.client.get(self.home + address))
        page.location = self.home + address
        return page

    def press(self, page, button, **typed):
        return self.client.post(*submission(page, button, **typed), follow=True)

    def card(self, other):
        return words(self.get(show="treaties"), f"[data-faction={other}]")

    def choose(self, other, label):
        """Tap a button on the other faction's card, and say yes if the page asks."""
        page = self.open(show="treaties")
        controls = page.select(f"[data-faction={other}] :is(button, a)")
        [control] = [each for each in controls if each.text == label]
        if control.name == "a":
            page, control = self.visit(control["href"]), label
        reply = self.press(page, control)
        assert reply.status_code == 200

    def write(self, text, to=""):
        return self.press(self.open(show="messages", to=to), "Send", text=text)

    def give(self, to, coins):
        return self.press(self.open(show="gift", to=to, coins=coins), "Give")

    def notices(self):
        return words(self.get(), ".play-notices")
