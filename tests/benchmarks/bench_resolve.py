"""Resolving a day through the database: the lock, reading, the rules, writing and the commit.

Both campaigns are 50 × 50 with 12 factions, and every unit marches. Each is resolved and rolled
back in turn, and the medians are compared.
"""

import statistics
import time

from django.db import connection
from django.test.utils import CaptureQueriesContext

from battles.services.hosting import database
from tests.benchmarks import Figure
from tests.campaigns import large_case, live, resolve, roll_back

REPEATS = 7


def run():
    database.prepare()
    campaigns = {units: live(large_case(units=units)) for units in (50, 500)}
    seconds, queries = {50: [], 500: []}, {}
    for _ in range(REPEATS):
        for units, campaign in campaigns.items():
            start = time.perf_counter()
            resolve(campaign)
            seconds[units].append(time.perf_counter() - start)
            roll_back(campaign)
    for units, campaign in campaigns.items():
        with CaptureQueriesContext(connection) as made:
            resolve(campaign)
        queries[units] = len(made)

    few, many = statistics.median(seconds[50]), statistics.median(seconds[500])
    yield Figure(
        "resolving 500 units, against 50",
        many / few,
        "times as long",
        at_most=12,
        detail=f"{many * 1000:.0f} ms and {few * 1000:.0f} ms",
    )
    yield Figure(
        "queries for each unit added",
        (queries[500] - queries[50]) / 450,
        "queries",
        at_most=0.05,
        detail=f"{queries[500]} and {queries[50]} in all",
    )
