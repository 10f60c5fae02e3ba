"""The dice table, on the real server with SQLite, over loopback.

Sizes are bodies as sent to a browser that accepts gzip: `/` with every file that it loads, and
the largest htmx reply to a table's first 200 rolls, the one that opens the table included.

Speeds are of four phones, each with a connection and a table of its own, sending one request
after another. A bare view, on the same server, takes turns with the product's; each
ratio is the median of the turns. The long table gets its 10,000 rolls one at a time, beforehand.
"""

import re
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor

from tests.benchmarks import Figure, baseline
from tests.server import Server

PHONES = 4
TURNS = 9
REQUESTS_A_TURN = 60
LONG_TABLE = 10_000
ROLL = {"attackers": 50, "defenders": 50, "attack_dice": 3, "defence_dice": 2, "action": "roll"}

ROLL_MANY = """
from django.db import transaction
from battles.services.combat import Sides, fight
from battles.services.tables import Seen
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

    def poll(self):
        reply = self.client.get(f"{self.address}poll/?revision={self.revision}", htmx=True)
        assert reply.status == 204

    def bare_write(self):
        assert self.client.post(baseline.WRITE, ROLL, htmx=True).status == 200

    def bare_read(self):
        assert self.client.get(baseline.READ, htmx=True).status == 200


def rate(phones, request):
    started = time.perf_counter()
    with ThreadPoolExecutor(len(phones)) as pool:
        list(pool.map(lambda phone: [request(phone) for _ in range(REQUESTS_A_TURN)], phones))
    return len(phones) * REQUESTS_A_TURN / (time.perf_counter() - started)


def compare(first, second):
    """The first rate over the second, and both in words."""
    turns = [(rate(*first), rate(*second)) for _ in range(TURNS)]
    rates = [statistics.median(column) for column in zip(*turns, strict=True)]
    return statistics.median(a / b for a, b in turns), "{:.0f} against {:.0f} a second".format(
        *rates
    )


def first_load(client):
    page = client.get("/")
    files = set(re.findall(r'(?:src|href)="(/static/[^"]+)"', page.text))
    return sum(len(reply.sent) for reply in [page, *map(client.get, files)])


def run():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, settings=baseline.SETTINGS) as server,
    ):
        yield Figure("first load of /", first_load(server.client()) / 1000, "kB", at_most=50)

        phone = Phone(server)
        replies = [phone.opening, *(phone.roll() for _ in range(199))]
        yield Figure("a roll's reply", max(len(r.sent) for r in replies) / 1000, "kB", at_most=3)

        phones = [Phone(server) for _ in range(PHONES)]
        ratio, rates = compare((phones, Phone.roll), (phones, Phone.bare_write))
        yield Figure("rolls a second", ratio, "× a bare write's", at_least=0.5, detail=rates)

        ratio, rates = compare((phones, Phone.bare_read), (phones, Phone.poll))
        yield Figure(
            "an unchanged poll's cost", ratio, "× a bare read's", at_most=1.5, detail=rates
        )

        long = Phone(server)
        server.run(
            "shell", "-c", ROLL_MANY.format(key=long.address.split("/")[2], rolls=LONG_TABLE)
        )
        long.revision += LONG_TABLE
        ratio, rates = compare(([Phone(server)], Phone.roll), ([long], Phone.roll))
        yield Figure("a roll after 10,000", ratio, "× as slow", at_most=1.2, detail=rates)
