"""The dice table, on the real server with SQLite, over loopback.

Sizes are bodies as sent to a browser that accepts gzip: `/` with every file that it loads, and
the largest htmx reply to a table's first 200 rolls, the one that opens the table included.

The long table gets its 10,000 rolls one at a time, beforehand. A phone there takes turns with one
at a new table, each sending one roll after another; the ratio is the median of the turns.
"""

import re
import statistics
import tempfile
import time

from tests.benchmarks import Figure
from tests.server import Server

TURNS = 9
ROLLS_A_TURN = 40
LONG_TABLE = 10_000
ROLL = {"attackers": 50, "defenders": 50, "attack_dice": 3, "defence_dice": 2, "action": "roll"}

ROLL_MANY = """
from django.db import transaction
from battles.services.combat import Seen, Sides, fight
with transaction.atomic():
    for _ in range({rolls}):
        fight(seen=Seen("{key}", None), sides=Sides(50, 50), kind="roll")
"""


class Phone:
    def __init__(self, server):
        self.client = server.client()
        token = self.client.get("/").soup.select_one("[name=token]")["value"]
        self.opening = self.client.post("/", ROLL | {"token": token, "revision": 0}, htmx=True)
        self.address, self.revision = self.opening.headers["HX-Replace-Url"], 1

    def roll(self):
        reply = self.client.post(self.address, ROLL | {"revision": self.revision}, htmx=True)
        self.revision += 1
        assert f'data-roll="{self.revision}"' in reply.text, reply.text
        return reply


def milliseconds_a_roll(phone):
    started = time.perf_counter()
    for _ in range(ROLLS_A_TURN):
        phone.roll()
    return 1000 * (time.perf_counter() - started) / ROLLS_A_TURN


def first_load(client):
    page = client.get("/")
    files = set(re.findall(r'(?:src|href)="(/static/[^"]+)"', page.text))
    return sum(len(reply.sent) for reply in [page, *map(client.get, files)])


def run():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        yield Figure("first load of /", first_load(server.client()) / 1000, "kB", at_most=50)

        phone = Phone(server)
        replies = [phone.opening, *(phone.roll() for _ in range(199))]
        yield Figure("a roll's reply", max(len(r.sent) for r in replies) / 1000, "kB", at_most=3)

        long, new = Phone(server), Phone(server)
        server.shell(ROLL_MANY.format(key=long.address.split("/")[2], rolls=LONG_TABLE))
        long.revision += LONG_TABLE
        turns = [(milliseconds_a_roll(long), milliseconds_a_roll(new)) for _ in range(TURNS)]
        times = map(statistics.median, zip(*turns, strict=True))
        yield Figure(
            "a roll after 10,000",
            statistics.median(late / early for late, early in turns),
            "× as slow",
            at_most=1.2,
            detail="{:.1f} ms against {:.1f} ms".format(*times),
        )
