"""Whole events on one real server with SQLite, each then repeated on Riskweb 1.0, which polls.

100 phones play the 12 factions of a 50 × 50 campaign with 500 units, and the rest sit at dice
tables of four. A phone holds an event stream, and fetches its page's news when it hears a new
revision; on 1.0 it polls each second. Rolls and orders are sent at random moments, however busy
the server is. A change is seen when another phone of its table or faction has the new screen,
timed from the moment when the change was due to be sent. A time of `inf` means never.

- 500 phones send 16 rolls and 4 orders a second for a minute, and a deadline resolves a day in the
  middle. Changes made while it resolves count too. The wait for the new day runs from the deadline.
- The same at half the rate, which shows the delay of a server that has time to spare.
- 5,000 phones do nothing for 25 seconds, in which each stream has one heartbeat. They then send 46
  rolls and 4 orders a second for 20 seconds.

Memory is the resident size of the server's processes, added up. The client shares the machine.
"""

import gc
import math
import resource
import statistics
import tempfile
from contextlib import contextmanager

import uvloop

from tests.benchmarks import Figure
from tests.benchmarks.load.event import Event
from tests.benchmarks.load.released import released_command
from tests.server import Server

PLAYERS = 100


def ninety_fifth(delays):
    ordered = sorted(delays)
    return ordered[math.ceil(len(ordered) * 0.95) - 1] if ordered else math.inf


def figures_of(event, usage, *, sent, within):
    log, delays = event.log, list(event.delays())
    refused = f"of {sent}; {log.stale} refused as the day turned"
    yield Figure("changes made", len(log.changes), "", at_least=0.98 * sent, detail=refused)
    yield Figure("95% of changes seen within", ninety_fifth(delays), "s", at_most=within)
    yield Figure("changes that a phone never saw", delays.count(math.inf), "", at_most=0)
    yield Figure("errors", log.errors.total(), "", at_most=0, detail=", ".join(log.errors))
    yield Figure("changes lost", event.lost(), "", at_most=0)
    yield Figure("memory at its peak", max(usage.memory), "MB", at_most=300)
    yield Figure("the server's load", 100 * usage.server_cores, "% of a core")
    yield Figure("the client's load", 100 * usage.client_cores, "% of a core")


async def usual_event(event, *, tables=100, seconds=60, rolls=16, orders=4):
    async with event.attended(tables=tables, players=PLAYERS):
        usage = await event.play(seconds, rolls=rolls, orders=orders, resolve=True)
    waits, third = list(event.waits_for_the_new_day()), len(usage.memory) // 3
    half = f"half of them within {statistics.median(waits):.2f} s"
    growth = statistics.mean(usage.memory[-third:]) / statistics.mean(usage.memory[third:-third])
    return [
        *figures_of(event, usage, sent=(rolls + orders) * seconds, within=0.25),
        Figure("days resolved", len(event.export()["days"]), "", at_least=1, at_most=1),
        Figure("every player sees the new day within", max(waits), "s", at_most=1.5, detail=half),
        Figure("memory, last third against the middle", growth, "times", at_most=1.1),
    ]


async def huge_event(event, *, tables=1225, seconds=20, quiet_seconds=25):
    async with event.attended(tables=tables, players=PLAYERS):
        quiet = await event.rest(quiet_seconds)
        usage = await event.play(seconds, rolls=46, orders=4)
    return [
        Figure("the server's load while quiet", 100 * quiet.server_cores, "% of a core", at_most=5),
        *figures_of(event, usage, sent=50 * seconds, within=1),
    ]


@contextmanager
def started(command=None):
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder)
        server.command = command or server.command
        with server:
            yield server


def beside_the_release(name, scene, command, **sizes):
    with started() as server:
        ours = uvloop.run(scene(Event(server, polling=False), **sizes))
    with started(command) as server:
        theirs = uvloop.run(scene(Event(server, polling=True), **sizes))
    for figure, old in zip(ours, theirs, strict=True):
        detail = "; ".join(filter(None, [figure.detail, f"1.0: {old.value:.4g}"]))
        yield figure._replace(what=f"{name}, {figure.what}", detail=detail)


def run():
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 2**15), most_files))
    gc.freeze()  # or the client would pause to walk through all of Django
    with released_command() as command:
        yield from beside_the_release("500 phones", usual_event, command)
        yield from beside_the_release("half the rate", usual_event, command, rolls=8, orders=2)
        yield from beside_the_release("5,000 phones", huge_event, command)
