"""Worlds to draw."""

import random

from battles.drawing.map.picture import Flag
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.board import Board, Cell, Terrain
from battles.rules.campaign.orders import Move
from battles.rules.campaign.state import World
from battles.rules.campaign.units import Kind, Stats, Unit


def crowded(side=50, factions=12, units=500, seed=1):
    """A world, its flags and its moves. Terrain is noise, which is the costliest kind to draw."""
    chance = random.Random(seed)
    board = Board(
        tuple(tuple(chance.choices(list(Terrain)[:3], [3, 1, 1], k=side)) for _ in range(side))
    )
    flags = {f"f{n}": Flag(f"Faction {n}", n) for n in range(factions)}
    capitals = dict(zip(flags, chance.sample(list(board), factions), strict=True))
    owners = {cell: min(flags, key=lambda key: cell.distance(capitals[key])) for cell in board}
    placed, moves = {}, {}
    for number, cell in enumerate(chance.sample(list(board), units)):
        kind = chance.choice([kind for kind in Kind if kind.stands_on(board.terrain(cell))])
        stats = Stats(*(chance.randint(1, 9) for _ in range(4)))
        unit = placed[f"u{number}"] = Unit(
            f"u{number}", f"Unit {number}", owners[cell], kind, cell, stats
        )
        route = [cell]
        for _ in range(5 * kind.mobile):
            ways = [
                each for each in board.neighbours(route[-1]) if kind.stands_on(board.terrain(each))
            ]
            route += chance.sample(ways, min(len(ways), 1))
        if route[1:]:
            moves[unit.id] = Move(tuple(route[1:]))
    return (
        World(day=3, board=board, factions=tuple(flags), owners=owners, units=placed),
        flags,
        moves,
    )


def tiny(*units, alphabet="latin", day=5):
    board = Board(((Terrain.LAND,) * 6, (Terrain.FOREST,) * 6), Alphabet(alphabet))
    by_id = {unit.id: unit for unit in units}
    return World(
        day=day, board=board, factions=("red", "blue"), owners={Cell(0, 0): "red"}, units=by_id
    )
