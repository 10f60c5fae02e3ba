"""A faction's map page on 50 × 50, with 12 factions and 500 marching units, on the real server.

The campaign is loaded from a case and played for two days, so the page has sightings and a report.
Sizes are bodies as sent to a browser that accepts gzip: the heaviest of the twelve factions' pages,
and the heaviest screen of a unit. Queries are counted inside the server's code, on the same data.
The GM's map is the drawing alone, with all the units and their routes.

An unchanged poll takes turns with a bare one-query view, on the same server and one
connection; the ratio is the median of the turns.
"""

import json
import statistics
import tempfile
import time
from pathlib import Path

from tests.benchmarks import Figure, baseline
from tests.server import Server

TURNS = 15
REQUESTS_A_TURN = 60

WRITE_CASE = "from tests.campaigns import large_case; print(large_case())"
COUNT_QUERIES = """
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
phone = Client()
home = phone.get("{link}").url
with CaptureQueriesContext(connection) as queries:
    assert phone.get(home + "{screen}").status_code == 200
print(len(queries))
"""
WEIGH_TRUE_MAP = """
import gzip
from battles.drawing.map import draw_map
from battles.models import Campaign
from battles.services.order_book import load_orders
from battles.services.worlds import StoredWorld
world = StoredWorld(Campaign.objects.get())
drawn = draw_map(world.state, world.factions, moves=load_orders(world).moves)
print(len(gzip.compress(drawn.encode(), 6)))
"""


def seconds(phone, address, status):
    started = time.perf_counter()
    for _ in range(REQUESTS_A_TURN):
        assert phone.get(address, htmx=True).status == status
    return (time.perf_counter() - started) / REQUESTS_A_TURN


def run():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, settings=baseline.SETTINGS) as server,
    ):
        case = Path(folder, "large.toml")
        case.write_text(server.shell(WRITE_CASE))
        game = json.loads(server.run("load", case, "--json").stdout)
        true_map = int(server.shell(WEIGH_TRUE_MAP))
        yield Figure("the GM's map of 500 units", true_map / 1000, "kB", at_most=40)
        for _ in range(2):
            server.run("resolve", game["game"])

        phone = server.client()
        pages = {link: phone.get(link) for link in game["links"].values()}
        link, page = max(pages.items(), key=lambda each: len(each[1].sent))
        units = {
            each["href"]: phone.get(page.path + each["href"])
            for each in page.soup.select(".play-units a")[:10]
        }
        screen, unit = max(units.items(), key=lambda each: len(each[1].sent))
        for what, query, reply in ("the map page", "", page), ("a unit's screen", screen, unit):
            assert reply.soup.select("game-map")
            queries = int(server.shell(COUNT_QUERIES.format(link=link, screen=query)))
            yield Figure(f"{what}, as sent", len(reply.sent) / 1000, "kB", at_most=40)
            yield Figure(what, queries, "queries", at_most=12)

        phone = server.client()
        page = phone.get(link)
        poll = page.path + page.soup.select_one("[hx-get^=poll]")["hx-get"]
        turns = [
            (seconds(phone, poll, 204), seconds(phone, baseline.READ, 200)) for _ in range(TURNS)
        ]
        ours, bare = (statistics.median(each) * 1000 for each in zip(*turns, strict=True))
        yield Figure(
            "a faction's unchanged poll, against a bare view with one query",
            statistics.median(a / b for a, b in turns),
            "times",
            at_most=1.5,
            detail=f"{ours:.2f} ms against {bare:.2f} ms",
        )
