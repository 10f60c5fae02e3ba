"""A table with 200,000 rolls from the largest blitzes, on the real server with SQLite.

Its page is timed against that of a table with one short blitz, which shows as many rolls; the two
take turns, and the median of each counts. Memory is the growth of the server's peak resident size
while it checks the long log, counts its luck and sends both downloads.
"""

import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor

from tests.benchmarks import Figure
from tests.server import Server

TURNS, CHECKS = 31, 4

PLAY = """
from battles.models.table import MAX_ROLLS
from battles.services.combat import Seen, Sides, fight
from battles.services.dice.seals import reveal
from battles.services.dice.tables import unopened
for token, armies, rolls in [("short", 100, 1), ("long", 10_000, MAX_ROLLS)]:
    seen = Seen(unopened(token).key, None, token)
    while fight(seen=seen, sides=Sides(armies, armies), kind="blitz").table.roll_count < rolls:
        pass
    print(reveal(seen=seen).table.get_absolute_url())
"""


def seconds(request, *arguments):
    started = time.perf_counter()
    assert request(*arguments).status < 400
    return time.perf_counter() - started


def longest_roll_during_checks(server, long, short):
    phone, waits = server.client(), []
    with ThreadPoolExecutor(CHECKS) as pool:
        checks = [pool.submit(seconds, server.client().get, f"{long}check/") for _ in range(CHECKS)]
        while not all(check.done() for check in checks):
            revision = phone.get(short).soup.select_one("[name=revision]")["value"]
            roll = {"attackers": 50, "defenders": 50, "action": "roll", "revision": revision}
            waits.append(seconds(lambda roll=roll: phone.post(short, roll, htmx=True)))
    return max(waits), max(check.result() for check in checks)


def peak_growth(server, work):
    process = server.processes()[-1]
    before = peak = process.memory_info().rss
    with ThreadPoolExecutor(1) as pool:
        job = pool.submit(work)
        while not job.done():
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.01)
    job.result()
    return peak - before


def run():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        short, long = server.shell(PLAY).split()
        phone = server.client()
        turns = [[seconds(phone.get, table) for table in (long, short)] for _ in range(TURNS)]
        slow, quick = map(statistics.median, zip(*turns, strict=True))
        detail = f"{slow * 1000:.0f} ms against {quick * 1000:.0f} ms"
        yield Figure("the long table's page", slow / quick, "× as slow", at_most=1.3, detail=detail)

        pages = [long + page for page in ["check/", "luck/", "log.json", "log.csv"]]
        growth = peak_growth(server, lambda: [seconds(phone.get, page) for page in pages])
        yield Figure("extra memory to read the whole log", growth / 1e6, "MB", at_most=50)

        wait, check = longest_roll_during_checks(server, long, short)
        detail = f"the last check took {check:.0f} s"
        yield Figure("longest roll during four checks", wait, "s", at_most=1, detail=detail)
