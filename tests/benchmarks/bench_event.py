"""A whole event on one real server with SQLite, under Locust, over loopback.

500 phones poll each second for a minute: four at each of 100 tables, and 100 in the 12 factions of
a 50 × 50 campaign with 500 units. They send 20 changes a second, in proportion to their numbers:
16 rolls and 4 orders. Each phone then fetches what its page would. The deadline resolves a day in
the middle. A change is seen when another phone of its table or faction has its new screen, timed
from when the change was sent. Memory is the resident size of the server's processes, added up.

The same is then tried for 20 seconds at greater sizes, to find where it breaks. A time of `inf`
means that over 5% had not been seen when the run ended. Locust shares the machine with the server.
"""

import math
import statistics
import tempfile
from collections import defaultdict

from battles.rules.campaign.alphabet import Alphabet
from tests.benchmarks import Figure
from tests.benchmarks.event import stage
from tests.server import Server

LARGER = [2, 4, 10]


def event(times, seconds):
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        sizes = {"tables": 100, "players": 100, "rolls": 16, "orders": 4}
        return stage(server, seconds=seconds, **{key: n * times for key, n in sizes.items()})


def delays(run):
    """For each change and each other phone that should see it; for the new day, each player."""
    seats, seen, fellows = run.plan["seats"], defaultdict(list), defaultdict(list)
    for phone, *sighting in run.log["seen"]:
        seen[phone].append(sighting)
    for phone, seat in enumerate(seats):
        fellows[seat["home"]].append(phone)
        if seat["kind"] == "faction":
            yield (
                min((at for _, day, at in seen[phone] if day > 1), default=math.inf) - run.deadline
            )
    for change in run.log["changes"]:
        for phone in set(fellows[seats[change["by"]]["home"]]) - {change["by"]}:
            times = (at for revision, _, at in seen[phone] if revision >= change["revision"])
            yield min(times, default=math.inf) - change["sent"]


def lost(run):
    """Acknowledged rolls that are not stored, and last orders that are not in their day."""
    changes = sorted(run.log["changes"], key=lambda change: change["sent"])
    last = {(each["day"], each["unit"]): each["goal"] for each in changes if "unit" in each}
    days = [*(day["record"]["orders"] for day in run.export["days"]), run.export["orders"]]
    stored = {
        (day, unit): f"{Alphabet.LATIN.label(route[-1][0])}{route[-1][1] + 1}"
        for day, orders in enumerate(days, start=1)
        for unit, (route, _) in orders["moves"].items()
    }
    rolls = sum("unit" not in change for change in changes)
    return max(rolls - run.rolls_stored, 0) + len(last.items() - stored.items())


def rate(run, moments):
    start, end = run.plan["start"], run.plan["end"]
    return sum(start <= at < end for at in moments) / (end - start)


def slowest_twentieth(run):
    ordered = sorted(delays(run))
    return ordered[math.ceil(len(ordered) * 0.95) - 1]


def run():
    done = event(1, seconds=60)
    errors, third = done.log["errors"], len(done.memory) // 3
    sent = [change["sent"] for change in done.log["changes"]]
    yield Figure("polls answered", rate(done, done.log["polls"]), "a second", at_least=490)
    stale = f"{done.log['stale']} refused as the day turned"
    yield Figure("rolls and orders", rate(done, sent), "a second", at_least=19.5, detail=stale)
    yield Figure("days resolved", len(done.export["days"]), "day", at_least=1, at_most=1)
    yield Figure("errors", len(errors), "requests", at_most=0, detail=", ".join(set(errors)))
    yield Figure("lost", lost(done), "changes", at_most=0)
    yield Figure("95% of changes seen within", slowest_twentieth(done), "s", at_most=1.5)
    yield Figure("memory at its peak", max(done.memory), "MB", at_most=300)
    growth = statistics.mean(done.memory[-third:]) / statistics.mean(done.memory[third:-third])
    yield Figure("memory, last third against the middle", growth, "times", at_most=1.1)

    for times in LARGER:
        done = event(times, seconds=20)
        detail = (
            f"{rate(done, done.log['polls']):.0f} polls a second, "
            f"{len(done.log['errors'])} errors, "
            f"{lost(done)} lost, {max(done.memory):.0f} MB"
        )
        what = f"{times * 500} phones: 95% seen within"
        yield Figure(what, slowest_twentieth(done), "s", detail=detail)
