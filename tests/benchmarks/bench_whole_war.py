"""A day with every rule of §9–§13 in use, against a plain day in this engine and in release 1.0's.

The maps, units and routes are those of `bench_engine`: 500 units on 50 × 50. In the full day each
of the twelve factions has two allies, two partners at peace and three stances; one is wild and two
are hidden. There are 100 mountains and 50 places, every fifth unit has two boons, and every
twentieth disbands. The three engines' days take turns, and each counts by its quickest of 15.
"""

import importlib
import subprocess
import sys
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean
from time import process_time

from battles.rules.campaign.battle import Battle
from battles.rules.campaign.board import Board, Cell, Terrain
from battles.rules.campaign.day import resolve
from battles.rules.campaign.places import Place
from battles.rules.campaign.state import Treaty
from battles.rules.campaign.treaties import treaties_from
from battles.rules.campaign.units import Boon, Stats
from tests.benchmarks import Figure
from tests.benchmarks.bench_engine import FACTIONS, day_of
from tests.benchmarks.load.released import COMMIT
from tests.server import ROOT

SEEDS = range(5)
BOONS = Boon("Ritual", Stats(attack=1), until=1), Boon("Armour", Stats(defence=2), until=3)


def whole_war(seed):
    random, (dawn, orders) = Random(seed), day_of(500, 50, seed)
    trodden = {unit.cell for unit in dawn.units.values()}
    trodden.update(*(move.route for move in orders.moves.values()))
    peaks = set(random.sample([cell for cell in dawn.board if cell not in trodden], 100))
    rows = tuple(
        tuple(Terrain.MOUNTAINS if Cell(x, y) in peaks else each for x, each in enumerate(row))
        for y, row in enumerate(dawn.board.rows)
    )
    owners = {cell: owner for cell, owner in dawn.owners.items() if cell not in peaks}

    def ring(steps, treaty):
        return [(a, FACTIONS[(n + steps) % len(FACTIONS)], treaty) for n, a in enumerate(FACTIONS)]

    stances = {faction: {} for faction in FACTIONS}
    for a, b, stance in ring(2, Treaty.WAR) + ring(3, Treaty.PEACE) + ring(6, Treaty.PEACE):
        stances[a][b] = stance
    dawn = replace(
        dawn,
        board=Board(rows),
        owners=owners,
        starting_owners=owners,
        units={
            key: unit if int(key) % 5 else replace(unit, boons=BOONS)
            for key, unit in dawn.units.items()
        },
        treaties=treaties_from(ring(1, Treaty.ALLIANCE) + ring(2, Treaty.PEACE)),
        places={cell: Place(str(cell), 2, 3) for cell in random.sample(list(owners), 50)},
        wild=frozenset(FACTIONS[-1:]),
        hidden=frozenset(FACTIONS[-2:]),
    )
    return dawn, replace(orders, stances=stances, disbanding=frozenset(list(dawn.units)[::20]))


def released_days():
    """Release 1.0's rules and its plain days, imported as the package `released`."""
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "source.tar")
        parts = "battles/rules", "tests/benchmarks/bench_engine.py"
        subprocess.run(["git", "-C", ROOT, "archive", "-o", archive, COMMIT, *parts], check=True)
        subprocess.run(["tar", "-xf", archive], cwd=folder, check=True)
        package = Path(folder, "battles").rename(Path(folder, "released"))
        Path(folder, parts[1]).rename(package / "bench_engine.py")
        for path in package.rglob("*.py"):
            path.write_bytes(path.read_bytes().replace(b"from battles.", b"from released."))
        sys.path.append(folder)
        bench = importlib.import_module("released.bench_engine")
        sys.path.remove(folder)
    return [partial(bench.resolve, *bench.day_of(500, 50, seed)) for seed in SEEDS]


def milliseconds(*engines):
    quickest = {day: float("inf") for days in zip(*engines, strict=True) for day in days}
    for _ in range(15):
        for day, best in quickest.items():
            start = process_time()
            day()
            quickest[day] = min(best, process_time() - start)
    return [1000 * fmean(quickest[day] for day in days) for days in engines]


def battles_in(days):
    return fmean(sum(isinstance(event, Battle) for event in day().events) for day in days)


def run():
    plain_days = [partial(resolve, *day_of(500, 50, seed)) for seed in SEEDS]
    full_days = [partial(resolve, *whole_war(seed)) for seed in SEEDS]
    released, plain, full = milliseconds(released_days(), plain_days, full_days)
    battles = f"{battles_in(full_days):.0f} battles against {battles_in(plain_days):.0f}"
    yield Figure("a day with every rule in use", full, "ms", detail=battles)
    for what, time, base in [
        ("against a plain day", full, plain),
        ("against a plain day in 1.0", full, released),
    ]:
        yield Figure(what, time / base, "times", at_most=1.5, detail=f"{base:.1f} ms")
    yield Figure("a plain day against the same in 1.0", plain / released, "times", at_most=1.1)
