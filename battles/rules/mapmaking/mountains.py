"""Mountains for a finished map. They make it no less fair, and cut no ground off."""

from collections.abc import Collection

from battles.rules.campaign.board import Board, Cell, Terrain
from battles.rules.mapmaking.shapes import Chance, hills

MOUNTAIN_SHARE = 0.22  # of the ground that need not stay open


def with_mountains(
    board: Board, ground: set[Cell], kept_open: Collection[Cell], span: int, chance: Chance
) -> Board:
    """Ranges wind along the line where a second landscape is at half its height."""
    heights = hills(list(board), span + 1, chance)
    free = sorted(ground.difference(kept_open), key=lambda cell: (abs(heights[cell] - 0.5), cell))
    mountains: set[Cell] = set()
    for cell in free:
        if len(mountains) >= MOUNTAIN_SHARE * len(free):
            break
        beside = {each for each in board.neighbours(cell) if each in ground} - mountains
        if _are_joined(beside):  # so any way through this cell can go round it
            mountains.add(cell)
    rows = (
        tuple(Terrain.MOUNTAINS if (x, y) in mountains else old for x, old in enumerate(row))
        for y, row in enumerate(board.rows)
    )
    return Board(tuple(rows))


def _are_joined(cells: set[Cell]) -> bool:
    joined = sorted(cells)[:1]
    for cell in joined:
        joined += [each for each in cells if each not in joined and each.distance(cell) == 1]
    return len(joined) == len(cells)
