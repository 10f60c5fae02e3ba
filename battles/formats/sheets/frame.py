"""Find the map in a tab, among its title, notes, legend, column letters and row numbers."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from battles.errors import Unreadable
from battles.formats.sheets.grid import (
    Cells,
    Grid,
    Row,
    SheetCell,
    Tab,
    cells_of,
    rows_of,
    too_many_cells,
)
from battles.formats.sheets.ground import is_ground, read_ground, resembles_ground, words_of
from battles.formats.sheets.labels import column_letters, number_column, without_stray_labels
from battles.formats.sheets.legends import COLUMN, ROW, blocks_apart
from battles.formats.sheets.map_tabs import coded_cells
from battles.formats.sheets.ranges import CellRange
from battles.rules.campaign.limits import MAX_SIDE

MAX_NOTES = 20  # rows above the map, and as many below


class Frame(NamedTuple):
    """The sheet's columns and rows that are the map's, and the labels that they have there."""

    columns: Sequence[int]
    rows: Sequence[int]
    letters: Sequence[SheetCell] = ()
    numbers: Sequence[SheetCell] = ()
    corner: Sequence[SheetCell] = ()  # what stands before the letters
    legends: Sequence[CellRange] = ()  # blocks that were left out for standing apart

    @property
    def cells(self) -> CellRange:
        return CellRange.between(self.columns, self.rows)


def find_frame(tab: Tab) -> Frame:
    coded = coded_cells(tab)
    cells = {**cells_of(tab.grid), **coded}
    if len(cells) > (2 * MAX_SIDE) ** 2:
        raise too_many_cells()
    frame, legends = frame_in(rows_of(cells), coded), []
    for axis in COLUMN, ROW, COLUMN:  # a legend below may have hidden the gap before one beside
        rows, columns = set(frame.rows), set(frame.columns)
        body = {at: cell for at, cell in cells.items() if at.row in rows and at.column in columns}
        labels = frame.letters if axis is COLUMN else frame.numbers
        labelled = {axis(label.place) for label in labels if label.text}
        if blocks := blocks_apart(body, axis, labelled):
            legends += [CellRange.around(block) for block in blocks]
            lines = {axis(place) for block in blocks for place in block}
            cells = {place: cell for place, cell in cells.items() if axis(place) not in lines}
            frame = frame_in(rows_of(cells), coded)
    return frame._replace(legends=legends)


def frame_in(grid: Grid, coded: Cells) -> Frame:
    """All but the labels, the notes above and below, and empty rows and columns with no label."""
    heading, letters, rows = split_at_letters(grid)
    numbers = number_column(rows, coded=bool(coded))
    body = without_notes(without_stray_labels(rows, numbers), numbers, coded)
    filled = {column for row in body for column in row.entries} - {numbers}
    if not filled:
        raise Unreadable(_("The sheet has column letters or row numbers, but no map."))
    return Frame(
        columns=sorted((filled | letters.keys()) - {numbers}),
        rows=[row.start.row for row in body],
        letters=list(letters.values()),
        numbers=[] if numbers is None else [row.at(numbers) for row in body],
        corner=heading[:1],
    )


def split_at_letters(grid: Grid) -> tuple[list[SheetCell], dict[int, SheetCell], Grid]:
    """The cells of the row of column letters, the letters among them, and the rows below."""
    for index, row in enumerate(grid[:MAX_NOTES]):
        if letters := column_letters(row):
            return row.cells, letters, grid[index + 1 :]
        if sum(is_ground(cell.text) for cell in row.cells) > 1:
            break
    return [], {}, grid


def without_notes(rows: Grid, numbers: int | None, coded: Cells) -> Grid:
    """Drop prose from the top and the bottom. A row that may be part of the map stays."""
    known = {
        row.start: [cell for cell in row.cells if cell.place in coded or is_ground(cell.text)]
        for row in rows
    }
    mapped = [row for row in rows if known[row.start]]
    if not mapped:
        return rows
    shapes = Counter(tuple(row.entries) for row in mapped)
    shape = max(shapes, key=lambda columns: len(columns) * shapes[columns])
    full = [row for row in mapped if tuple(row.entries) == shape and len(row.cells) > 1] or mapped
    grounds = (read_ground(cell.text) for row in full for cell in known[row.start])
    faction_words = words_of(" ".join({ground.owner or "" for ground in grounds if ground}))

    def is_note(row: Row) -> bool:
        cells, count = row.cells, len(known[row.start])
        if count > 1 or any(cell.place in coded for cell in cells):
            return False
        if any(resembles_ground(cell.text, faction_words) for cell in cells):
            return False
        if numbers is not None and row.at(numbers).text.isdigit():
            return False
        return tuple(row.entries) != shape if len(cells) > 1 else len(shape) > 1 or not count

    def count_notes(end: Grid) -> int:
        return next((count for count, row in enumerate(end[:MAX_NOTES]) if not is_note(row)), 0)

    return rows[count_notes(rows) : len(rows) - count_notes(rows[::-1])]
