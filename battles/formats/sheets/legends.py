"""Tell a map from a legend or notes that are kept beside it."""

from collections import defaultdict
from collections.abc import Callable, Collection
from itertools import groupby
from operator import attrgetter

from battles.formats.sheets.grid import Cells, Place, SheetCell
from battles.formats.sheets.ground import read_ground
from battles.rules.campaign.board import Terrain

Axis = Callable[[Place], int]
COLUMN: Axis = attrgetter("column")
ROW: Axis = attrgetter("row")


def terrains_listed(cells: Cells) -> int:
    """How many terrains these cells name, if each has one row or one column to itself; else 0."""
    for axis in ROW, COLUMN:
        lines: dict[Terrain, set[int]] = defaultdict(set)
        for place, cell in cells.items():
            if ground := read_ground(cell.text):
                lines[ground.terrain].add(axis(place))
        if sum(map(len, lines.values())) == len(set().union(*lines.values())) == len(lines):
            return len(lines)
    return 0


def blocks_apart(cells: Cells, axis: Axis, labelled: Collection[int]) -> list[Cells]:
    """The blocks that empty columns (or rows) part from the map, and that do not continue it.

    A block continues the map if it has a column letter or row number that is in `labelled`, or if
    it is as tall (or as wide) as the map, has terrain as the map does, and is not a legend.
    """
    lines = sorted({*map(axis, cells), *labelled})
    runs = [
        {line for _index, line in run}
        for _gaps, run in groupby(enumerate(lines), lambda pair: pair[1] - pair[0])
    ]
    if len(runs) in (1, len(lines)):
        return []  # no gaps, or a gap after every line
    run_of = {line: number for number, run in enumerate(runs) for line in run}
    blocks: list[dict[Place, SheetCell]] = [{} for _run in runs]
    for place, cell in cells.items():
        blocks[run_of[axis(place)]][place] = cell
    main = max(
        blocks, key=lambda block: (len(block) > 3 and terrains_listed(block) < 3, len(block))
    )
    across = ROW if axis is COLUMN else COLUMN
    extent, owners, worded = set(map(across, main)), owners_in(main), has_terrain(main)

    def continues_map(block: Cells) -> bool:
        alike = set(map(across, block)) == extent and has_terrain(block) == worded
        return alike and not (is_legend(block) and owners.isdisjoint(owners_in(block)))

    return [
        block
        for block, run in zip(blocks, runs, strict=True)
        if block is not main and run.isdisjoint(labelled) and not continues_map(block)
    ]


def is_legend(cells: Cells) -> bool:
    """It lists three or more terrains in words, or fewer with a remark on each."""
    count = terrains_listed(cells)
    in_words = any(len(cell.text) > 1 for cell in cells.values())
    return (count >= 3 and in_words) or (count > 1 and len(owners_in(cells)) == count)


def has_terrain(cells: Cells) -> bool:
    return any(read_ground(cell.text) for cell in cells.values())


def owners_in(cells: Cells) -> set[str]:
    grounds = (read_ground(cell.text) for cell in cells.values())
    return {ground.owner.casefold() for ground in grounds if ground and ground.owner}
