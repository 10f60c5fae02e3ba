"""The engine's share of resolving a day: `resolve` alone, with no database.

Every unit has a route of 12 steps, on a square map with 5 cells for each unit: 500 units on
50 × 50, and 50 on 16 × 16. Twelve factions stand mixed, so about half of the units fight. Five
maps of each size are resolved in turn, 15 times over; a map's time is its quickest, in processor
time, and a size's is the mean of its maps.
"""

from random import Random
from statistics import fmean
from time import process_time

from battles.rules.campaign.battle import Battle
from battles.rules.campaign.board import Board, Cell, Terrain
from battles.rules.campaign.day import resolve
from battles.rules.campaign.orders import Move, Orders
from battles.rules.campaign.state import State
from battles.rules.campaign.units import Kind, Stats, Unit
from tests.benchmarks import Figure

FACTIONS = tuple("abcdefghijkl")


def day_of(count, side, seed):
    random = Random(seed)
    terrains = [Terrain.LAND, Terrain.LAND, Terrain.FOREST]
    board = Board(tuple(tuple(random.choices(terrains, k=side)) for _ in range(side)))
    units, moves = {}, {}
    for number, cell in enumerate(random.sample(list(board), count)):
        stats = Stats(*(random.randint(1, most) for most in (6, 20, 4, 3)))
        unit = Unit(str(number), str(number), random.choice(FACTIONS), Kind.ARMY, cell, stats)
        route = [cell]
        for _ in range(12):
            route.append(random.choice(board.neighbours(route[-1])))
        units[unit.id], moves[unit.id] = unit, Move(tuple(route[1:]))
    return dawn_of(board, units, {cell: random.choice(FACTIONS) for cell in board}), Orders(
        moves=moves
    )


def column_of(count):
    """The worst order for waiting: the unit at the back tries first, and the head last."""
    board = Board(((Terrain.LAND,) * 50,) * 50)
    snake = [Cell(49 - x if y % 2 else x, y) for y in range(50) for x in range(50)]
    units = {
        str(n): Unit(str(n), str(n), FACTIONS[0], Kind.ARMY, snake[n], Stats(1, 1, 2, 1))
        for n in range(count)
    }
    moves = {str(n): Move(tuple(snake[n + 1 : n + 13])) for n in range(count)}
    return dawn_of(board, units, {}), Orders(moves=moves)


def dawn_of(board, units, owners):
    return State(
        day=1,
        board=board,
        factions=FACTIONS,
        owners=owners,
        starting_owners=owners,
        units=units,
        treasury=dict.fromkeys(FACTIONS, 0),
    )


def milliseconds(*sizes):
    quickest = [[float("inf")] * len(days) for days in sizes]
    for _ in range(15):
        for days, times in zip(sizes, quickest, strict=True):
            for number, day in enumerate(days):
                start = process_time()
                resolve(*day)
                times[number] = min(times[number], process_time() - start)
    return [1000 * fmean(times) for times in quickest]


def run():
    small_days = [day_of(50, 16, seed) for seed in range(5)]
    large_days = [day_of(500, 50, seed) for seed in range(5)]
    small, large, short, long = milliseconds(
        small_days, large_days, [column_of(50)], [column_of(500)]
    )
    battles = fmean(
        sum(isinstance(event, Battle) for event in resolve(*day).events) for day in large_days
    )
    yield Figure("a day of 500 units", large, "ms", detail=f"aim 50; {battles:.0f} battles")
    yield Figure(
        "500 units against 50", large / small, "times", at_most=12, detail=f"{small:.1f} ms"
    )
    yield Figure(
        "a column of 500 against 50", long / short, "times", at_most=12, detail=f"{long:.1f} ms"
    )
