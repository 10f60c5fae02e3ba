"""Boxes, lines and regions of cells, and smooth noise over them."""

from collections.abc import Callable, Iterable
from itertools import product

from battles.rules.campaign.board import Board, Cell
from battles.rules.campaign.units import Kind

Chance = Callable[[], float]  # from 0 up to 1


def box(corner: Cell, opposite: Cell) -> list[Cell]:
    left, right = sorted([corner.column, opposite.column])
    top, bottom = sorted([corner.row, opposite.row])
    return [Cell(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]


def around(centre: Cell, radius: int) -> list[Cell]:
    x, y = centre
    return box(Cell(x - radius, y - radius), Cell(x + radius, y + radius))


def line(start: Cell, end: Cell) -> list[Cell]:
    """A shortest walk, both ends included."""
    steps = start.distance(end)
    return [
        Cell(*(a + (b - a) * step // max(steps, 1) for a, b in zip(start, end, strict=True)))
        for step in range(steps + 1)
    ]


def reached_by_land(board: Board, starts: Iterable[Cell]) -> set[Cell]:
    reached: set[Cell] = set()
    edge = list(starts)
    while edge:
        cell = edge.pop()
        if cell not in reached and Kind.ARMY.stands_on(board.terrain(cell)):
            reached.add(cell)
            edge += board.neighbours(cell)
    return reached


def hills(cells: list[Cell], span: int, chance: Chance) -> dict[Cell, float]:
    """A height from 0 to 1 for each cell, rising and falling over about `span` cells."""
    right, bottom = max(cells)
    posts = {
        post: chance() for post in box(Cell(0, 0), Cell(right // span + 1, bottom // span + 1))
    }

    def height(cell: Cell) -> float:
        (x, across), (y, down) = divmod(cell.column, span), divmod(cell.row, span)
        weights = product(enumerate([span - across, across]), enumerate([span - down, down]))
        return sum(posts[Cell(x + i, y + j)] * a * b for (i, a), (j, b) in weights) / span**2

    return {cell: 0.85 * height(cell) + 0.15 * chance() for cell in cells}
