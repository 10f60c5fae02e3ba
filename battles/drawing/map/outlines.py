"""Cells as SVG paths. A region is one path however many cells it has, which keeps a map small."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from battles.rules.campaign.board import Cell

SIDE = 20  # of a cell, in the drawing's units

Point = tuple[int, int]


def outline(cells: Iterable[Cell], rounding: int = 0) -> str:
    """The edge of the cells, holes included. Its corners are rounded by up to half a side."""
    return _outline(frozenset(cells), rounding)


@lru_cache(maxsize=64)  # every faction's map has the same terrain, and many of the same borders
def _outline(cells: frozenset[Cell], rounding: int) -> str:
    return "".join(_draw_loop(start, steps, rounding) for start, steps in _loops(cells))


def line_through(cells: Sequence[Cell], last_step: int = SIDE) -> str:
    """From centre to centre, unless the last step is cut short."""
    lengths = [SIDE] * (len(cells) - 2) + [last_step]
    steps = (
        f"{(end.column - start.column) * length} {(end.row - start.row) * length}"
        for (start, end), length in zip(pairwise(cells), lengths, strict=True)
    )
    x, y = (SIDE * each + SIDE // 2 for each in cells[0])
    return f"M{x} {y}l{' '.join(steps)}"


def _loops(cells: frozenset[Cell]) -> Iterator[tuple[Point, list[Point]]]:
    """Each closed walk along the edge, with the cells on its right: a corner, and unit steps."""
    exits: defaultdict[Point, list[Point]] = defaultdict(list)
    for x, y in sorted(cells):
        for beside, corner, step in (
            ((x, y - 1), (x, y), (1, 0)),
            ((x + 1, y), (x + 1, y), (0, 1)),
            ((x, y + 1), (x + 1, y + 1), (-1, 0)),
            ((x - 1, y), (x, y + 1), (0, -1)),
        ):
            if beside not in cells:
                exits[corner].append(step)
    for start in sorted(exits):
        while exits[start]:
            here, step, steps = start, exits[start][0], list[Point]()
            while not steps or here != start:
                # Cells that meet at a corner are neighbours, so turn left and keep them joined.
                left = (step[1], -step[0])
                step = left if steps and left in exits[here] else exits[here][0]
                exits[here].remove(step)
                steps.append(step)
                here = (here[0] + step[0], here[1] + step[1])
            yield start, steps


def _draw_loop(start: Point, steps: list[Point], rounding: int) -> str:
    runs = [(step, len(list(alike))) for step, alike in groupby(steps)]
    (dx, dy), _ = runs[0]
    path = [f"M{start[0] * SIDE + dx * rounding} {start[1] * SIDE + dy * rounding}"]
    for ((dx, dy), cells), ((next_dx, next_dy), _) in pairwise([*runs, runs[0]]):
        length = cells * SIDE - 2 * rounding
        path.append(f"h{dx * length}" if dx else f"v{dy * length}")
        if rounding:
            bend = (dx, dy, dx + next_dx, dy + next_dy)
            path.append("q" + " ".join(str(each * rounding) for each in bend))
    return "".join(path) + "z"
