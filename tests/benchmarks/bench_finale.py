"""The replay of a whole war: the CPU time of a day for its first viewer, and for each later one.

The war is 100 days on 20 × 20, with 6 factions and 60 units that all march.
"""

import gzip
import time

from django.test import Client

from battles.services.campaign import phases, public_screen
from battles.services.hosting import database
from tests.benchmarks import Figure
from tests.campaigns import fresh
from tests.long_campaigns import lasting, play

DAYS, PHONES = 100, 80


def run():
    database.prepare()
    campaign = lasting(side=20, factions=6, units=60)
    play(campaign, days=DAYS)
    for step in phases.end, phases.reveal:
        step(campaign=campaign, revision=fresh(campaign).revision, by="gm")
    screen, phone = public_screen.path_of(public_screen.switch_on(campaign=campaign)), Client()

    def watch():
        start = time.process_time()
        replies = [
            phone.get(f"{screen}war/?day={day}", headers={"Accept-Encoding": "gzip"})
            for day in range(1, DAYS + 1)
        ]
        seconds = time.process_time() - start
        assert all(b"<day-replay" in gzip.decompress(each.content) for each in replies)
        return 1000 * seconds / DAYS, max(len(each.content) for each in replies)

    (first, size), (later, _) = watch(), watch()
    yield Figure("the largest day, as sent", size / 1000, "kB", at_most=40)
    yield Figure(
        "a day for each further phone, against the first",
        later / first,
        "times",
        at_most=0.5,
        detail=f"{later:.1f} ms and {first:.1f} ms",
    )
    yield Figure(f"so, a day for {PHONES} phones", first + (PHONES - 1) * later, "ms")
