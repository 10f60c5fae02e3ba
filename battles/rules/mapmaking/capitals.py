"""Where the factions start: on a ring, so that none is surrounded."""

from typing import NamedTuple

from battles.rules.campaign.board import Cell
from battles.rules.mapmaking.shapes import Chance, line

TRIES = 16
EVEN_ENOUGH = 0.5


class Capitals(NamedTuple):
    """Each one's nearest rival is equally far, and no two lands of this `radius` overlap."""

    cells: list[Cell]
    radius: int


def found_capitals(
    width: int, height: int, count: int, margin: int, chance: Chance
) -> Capitals | None:
    """With the largest lands that go evenly round, `margin` cells inside the edge; if any fit."""
    options = []
    for radius in range(max(min(width, height) // 4, 1), 0, -1):
        ring, least = _ring(width, height, margin + radius), 2 * radius + 1
        if len(_spaced(ring, least, count)) == count:
            starts = [*(int(chance() * len(ring)) for _try in range(TRIES)), 0]
            tried = (_furthest_apart(ring[at:] + ring[:at], least, count) for at in starts)
            options.append(Capitals(min(filter(None, tried), key=_unevenness), radius))
            if _unevenness(options[-1].cells) <= EVEN_ENOUGH:
                break
    return min(options, key=lambda option: _unevenness(option.cells), default=None)


def _ring(width: int, height: int, inset: int) -> list[Cell]:
    right, bottom = width - 1 - inset, height - 1 - inset
    if min(right, bottom) < inset:
        return []
    corners = [Cell(inset, inset), Cell(right, inset), Cell(right, bottom), Cell(inset, bottom)]
    return [cell for side in range(4) for cell in line(corners[side - 1], corners[side])]


def _spaced(ring: list[Cell], gap: int, count: int) -> list[Cell]:
    """A walk leaves all earlier capitals one step at a time, so each is exactly `gap` from one."""
    chosen: list[Cell] = []
    for cell in ring:
        if len(chosen) < count and all(cell.distance(other) >= gap for other in reversed(chosen)):
            chosen.append(cell)
    return chosen


def _furthest_apart(ring: list[Cell], least: int, count: int) -> list[Cell]:
    best: list[Cell] = []
    for gap in range(least, least + len(ring)):
        if len(chosen := _spaced(ring, gap, count)) < count:
            break
        best = chosen
    return best


def _unevenness(capitals: list[Cell]) -> float:
    """How much wider the widest gap in the ring is than the narrowest, beyond one cell."""
    gaps = [cell.distance(capitals[index - 1]) for index, cell in enumerate(capitals)]
    return max(max(gaps) - min(gaps) - 1, 0) / max(min(gaps), 1)
