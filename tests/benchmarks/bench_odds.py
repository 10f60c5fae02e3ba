"""Exact odds, against the textbook table in C.

The baseline is textbook_odds.c, built with `cc -O2`. It fills one cell for each pair of army counts
and gives the chance of conquest alone. Ours is the `seconds` of `riskweb odds --json`: the whole
distribution, in a new process each time, so even the chances of one roll are counted afresh. The
two take turns, and the best time of each counts.

Growth and the chain are timed in this process, with the chances of one roll known, as they would
only flatter the ratio. Memory is the peak that tracemalloc sees, which includes NumPy's arrays.
"""

import json
import subprocess
import sys
import tempfile
import timeit
import tracemalloc
from pathlib import Path

from battles.rules.dice.chain import MAX_CHAIN, chain_odds
from battles.rules.dice.odds import battle_odds
from tests.benchmarks import Figure

ATTACKERS, DEFENDERS = 8500, 10_000
TURNS = 7


def output(*command):
    return subprocess.run([*map(str, command)], capture_output=True, text=True, check=True).stdout


def best(work):
    return min(timeit.repeat(work, number=1, repeat=TURNS))


def race():
    """The best seconds of the textbook table and of ours, and how far their chances differ."""
    theirs, ours = [], []
    with tempfile.TemporaryDirectory() as folder:
        textbook = Path(folder, "textbook_odds")
        output("cc", "-O2", "-o", textbook, Path(__file__).with_name("textbook_odds.c"))
        for _ in range(TURNS):
            win, seconds = map(float, output(textbook, ATTACKERS, DEFENDERS).split())
            answer = json.loads(
                output(sys.executable, "-m", "riskweb", "odds", ATTACKERS, DEFENDERS, "--json")
            )
            theirs.append(seconds)
            ours.append(answer["seconds"])
    return min(theirs), min(ours), abs(win - answer["win"])


def run():
    textbook, ours, difference = race()
    yield Figure(
        "8,500 v 10,000, speed against the textbook table",
        textbook / ours,
        "times",
        at_least=10,
        detail=f"{ours * 1000:.1f} ms against {textbook * 1000:.0f} ms",
    )
    yield Figure("difference from the textbook's chance", difference, "", at_most=1e-9)

    tracemalloc.start()
    battle_odds(ATTACKERS, DEFENDERS)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    yield Figure("extra memory", peak / 1e6, "MB", at_most=50)

    large = best(lambda: battle_odds(ATTACKERS, DEFENDERS))
    small = best(lambda: battle_odds(ATTACKERS // 10, DEFENDERS // 10))
    yield Figure(
        "time for ten times the armies",
        large / small,
        "times",
        at_most=10,
        detail=f"{large * 1000:.1f} ms against {small * 1000:.1f} ms",
    )

    chain = best(lambda: list(chain_odds(10_000, [278] * MAX_CHAIN)))
    yield Figure(
        "a close chain of 10,000 through 42 territories, against one textbook table",
        chain / textbook,
        "times",
        at_most=1,
        detail=f"{chain * 1000:.0f} ms",
    )
