"""A faction's map page on 50 × 50, with 12 factions and 500 marching units, on the real server.

The campaign is loaded from a case and played for two days, so the page has sightings and a report.
Sizes are bodies as sent to a browser that accepts gzip: the heaviest of the twelve factions' pages,
and the heaviest screen of a unit. The GM's map is the drawing alone, with all units and routes.
"""

import json
import tempfile
from pathlib import Path

from tests.benchmarks import Figure
from tests.campaigns import large_case
from tests.server import Server

WEIGH_TRUE_MAP = """
import gzip
from battles.drawing.map.picture import draw_map
from battles.models import Campaign
from battles.services.campaign.storage.orders import load_orders
from battles.services.campaign.storage.state import StoredWorld
world = StoredWorld(Campaign.objects.get())
drawn = draw_map(world.state, world.factions, moves=load_orders(world).moves)
print(len(gzip.compress(drawn.encode(), 6)))
"""


def heaviest(replies):
    return max(replies, key=lambda reply: len(reply.sent))


def run():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        case = Path(folder, "large.toml")
        case.write_text(large_case())
        game = json.loads(server.run("load", case, "--json").stdout)
        true_map = int(server.shell(WEIGH_TRUE_MAP))
        yield Figure("the GM's map of 500 units", true_map / 1000, "kB", at_most=40)
        for _ in range(2):
            server.run("resolve", game["game"])

        phone = server.client()
        page = heaviest(map(phone.get, game["links"].values()))
        units = page.soup.select(".play-units a")[:10]
        unit = heaviest(phone.get(page.path + each["href"]) for each in units)
        for what, reply in ("the map page", page), ("a unit's screen", unit):
            assert reply.soup.select("game-map")
            yield Figure(what, len(reply.sent) / 1000, "kB", at_most=40)
