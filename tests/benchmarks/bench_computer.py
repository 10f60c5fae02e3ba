"""How well the computer plays, and how quickly.

The raider plays 200 ten-day games against each of two rivals, on generated maps of 14 × 14 with
equal forces and the livelier house rules. A shared win does not count. Its speed is that of one
faction's whole turn, with 250 of the 500 units on a map of 50 × 50, against resolving that day.
"""

from dataclasses import replace
from statistics import fmean
from time import process_time

from battles.rules.campaign.computer.aims import Style
from battles.rules.campaign.computer.turn import take_turn
from battles.rules.campaign.day import resolve
from battles.rules.campaign.score import score_of, winners
from tests.benchmarks import Figure
from tests.benchmarks.bench_engine import day_of
from tests.rules.campaign.games import LIVELY, at_random, duel, idle

SEEDS = range(200)


def milliseconds(work):
    times = []
    for _ in range(5):
        start = process_time()
        work()
        times.append(process_time() - start)
    return 1000 * min(times)


def crowded_dawn():
    """Two mixed armies, after a day in which they have seen much of each other."""
    dawn, orders = day_of(500, 50, seed=0)
    units = {key: replace(unit, faction="ab"[int(key) % 2]) for key, unit in dawn.units.items()}
    owners = {cell: "ab"[cell.column >= 25] for cell in dawn.board}
    dawn = replace(dawn, units=units, owners=owners, starting_owners=owners)
    return dawn, orders, replace(dawn, sightings=resolve(dawn, orders).state.sightings)


def run():
    refused = []
    for name, rival, goal in ("an idle faction", idle, 95), ("random orders", at_random, 80):
        games = [duel(seed, rival) for seed in SEEDS]
        won = sum(winners(last) == ["a"] for last, _ in games)
        ours, theirs = (fmean(score_of(last, each) for last, _ in games) for each in "ab")
        refused += [refusal for _, refusals in games for refusal in refusals]
        detail = f"mean scores {ours:.0f} and {theirs:.0f}"
        share = 100 * won / len(games)
        yield Figure(f"the raider beats {name}", share, "%", at_least=goal, detail=detail)
    yield Figure("orders that the checks refuse", len(refused), "orders", at_most=0)

    dawn, orders, seen = crowded_dawn()
    day = milliseconds(lambda: resolve(dawn, orders))
    for style in Style:
        turn = milliseconds(lambda style=style: take_turn("a", style, seen, orders, LIVELY))
        what = f"a {style.name.lower()}'s turn against resolving the day"
        yield Figure(what, turn / day, "times", at_most=15, detail=f"{turn:.0f} ms")
