"""A whole map: the factions' lands, then water, then forest, then any mountains."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from itertools import combinations
from math import dist
from typing import NamedTuple

from battles.rules.campaign.board import Board, Cell, Terrain
from battles.rules.mapmaking.capitals import found_capitals
from battles.rules.mapmaking.mountains import with_mountains
from battles.rules.mapmaking.shapes import Chance, around, box, hills, line, reached_by_land

HOMELAND_SHARE = 0.75  # of the square around a capital
FOREST_SHARE = 0.3
SEA_SHARE, LAKE_SHARE = 0.45, 0.2  # of the cells that may be either wet or dry


class Landscape(StrEnum):
    ISLAND = "island"  # every faction has a coast on the one sea
    MAINLAND = "mainland"  # none has a coast


class Chart(NamedTuple):
    board: Board
    owners: dict[Cell, str]
    capitals: dict[str, Cell]


def make_chart(
    width: int,
    height: int,
    factions: Sequence[str],
    landscape: Landscape,
    chance: Chance,
    *,
    mountains: bool = False,
    least_cells: int = 0,
) -> Chart | None:
    """None if the map is too small for so many factions, or to give each its `least_cells`.

    Every faction gets one piece of ground with as much land, and as much forest, as any other.
    The march from its capital to the nearest rival's is equally long, and all dry ground is joined.
    """
    island = landscape is Landscape.ISLAND
    margin = 1 + min(width, height) // 14 if island else 0
    capitals = found_capitals(width, height, len(factions), margin, chance)
    if not capitals or HOMELAND_SHARE * (2 * capitals.radius + 1) ** 2 < least_cells:
        return None
    seats = dict(zip(factions, sorted(capitals.cells, key=lambda _: chance()), strict=True))
    cells, span = box(Cell(0, 0), Cell(width - 1, height - 1)), 2 + min(width, height) // 10
    heights, woods = hills(cells, span, chance), hills(cells, span, chance)
    ways_out = [line(seat, _nearest_edge(seat, width, height)) for seat in seats.values()]
    homes = [_homeland(way[: capitals.radius + 1], heights) for way in ways_out]
    owners = {cell: mark for mark, home in zip(seats, homes, strict=True) for cell in home}

    dry = {*owners, *_roads(capitals.cells)}
    if island:
        inland = {cell: cell.distance(_nearest_edge(cell, width, height)) for cell in cells}
        sea = {cell for cell in cells if not inland[cell]}
        sea |= {cell for way in ways_out for cell in way[capitals.radius + 1 :]}
        heights = {cell: heights[cell] + min(inland[cell] / (3 * margin), 1) / 2 for cell in cells}
        water = sea | _lowest(set(cells) - dry - sea, heights, SEA_SHARE)
    else:
        dry |= {beside for cell in owners for beside in around(cell, 1)}
        water = _lowest(set(cells) - dry, heights, LAKE_SHARE)

    ground = reached_by_land(_board(width, height, set(cells) - water, set()), capitals.cells)
    parts = [*homes, ground - owners.keys()]
    forest = {cell for part in parts for cell in _lowest(part, woods, FOREST_SHARE)}
    board = _board(width, height, ground, forest)
    if mountains:  # last, so that a seed gives the same map with them as without
        board = with_mountains(board, ground, dry, span, chance)
    return Chart(board, owners, seats)


def _nearest_edge(cell: Cell, width: int, height: int) -> Cell:
    x, y = cell
    return min(Cell(0, y), Cell(width - 1, y), Cell(x, 0), Cell(x, height - 1), key=cell.distance)


def _homeland(spine: list[Cell], heights: Mapping[Cell, float]) -> set[Cell]:
    """It grows over high ground from a `spine` that runs from the capital out to the coast."""
    capital, radius, home = spine[0], len(spine) - 1, set(spine)
    square = around(capital, radius)
    waiting = sorted(
        (cell for cell in square if cell not in home),
        key=lambda cell: dist(cell, capital) - radius * heights[cell],
    )
    while len(home) < HOMELAND_SHARE * len(square):
        cell = next(
            Cell(x, y)
            for x, y in waiting
            if home & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
        )
        waiting.remove(cell)
        home.add(cell)
    return home


def _roads(capitals: list[Cell]) -> list[Cell]:
    """Dry ways round the ring, and between all nearest rivals."""
    pairs = [(cell, capitals[index - 1]) for index, cell in enumerate(capitals)]
    nearest = min((a.distance(b) for a, b in combinations(capitals, 2)), default=0)
    pairs += [(a, b) for a, b in combinations(capitals, 2) if a.distance(b) == nearest]
    return [cell for pair in pairs for cell in line(*pair)]


def _lowest(cells: Iterable[Cell], heights: Mapping[Cell, float], share: float) -> set[Cell]:
    rising = sorted(cells, key=lambda cell: (heights[cell], cell))
    return set(rising[: round(share * len(rising))])


def _board(width: int, height: int, ground: set[Cell], forest: set[Cell]) -> Board:
    def terrain(cell: Cell) -> Terrain:
        return (
            Terrain.FOREST if cell in forest else Terrain.LAND if cell in ground else Terrain.WATER
        )

    return Board(tuple(tuple(terrain(Cell(x, y)) for x in range(width)) for y in range(height)))
