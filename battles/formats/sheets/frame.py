"""Find the map in a sheet, inside its title, notes, column letters and row numbers."""

from collections import Counter
from typing import NamedTuple

from django.utils.translation import gettext as _

from battles.errors import Unreadable
from battles.formats.sheets.grid import Grid, Row, SheetCell, too_many_cells
from battles.formats.sheets.ground import is_ground, read_ground, resembles_ground, words_of
from battles.formats.sheets.labels import alphabet_of, check_numbers, column_letters, number_column
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.limits import MAX_SIDE

MAX_NOTES = 20  # rows above the map, and as many below


class Frame(NamedTuple):
    rows: list[list[SheetCell]]  # a rectangle, in which some entries may be empty
    alphabet: Alphabet | None
    notes: list[str]


def find_frame(grid: Grid) -> Frame:
    if sum(len(row.entries) for row in grid) > (2 * MAX_SIDE) ** 2:
        raise too_many_cells()
    title, letters, rows = split_at_letters(grid)
    numbers = number_column(rows)
    rows = [row for row in rows if row.entries.keys() != {numbers}]
    body = without_notes(rows, numbers)
    if not body:
        raise Unreadable(_("The sheet has column letters or row numbers, but no map."))

    filled = {column for row in body for column in row.entries} - {numbers}
    # Under a letter, an empty column is a hole in the map and not a margin.
    lettered = {column for column in letters if column < max(filled) and column != numbers}
    columns = sorted(filled | lettered)
    check_size(len(columns), len(body))
    if numbers is not None:
        check_numbers([row.at(numbers) for row in body])

    return Frame(
        rows=[[row.at(column) for column in columns] for row in body],
        alphabet=alphabet_of(list(letters.values())),
        notes=[" ".join(texts(row)) for row in title + rows if row not in body],
    )


def split_at_letters(grid: Grid) -> tuple[Grid, dict[int, SheetCell], Grid]:
    """The rows above the column letters, the letters if there are any, and the rows below."""
    for index, row in enumerate(grid[:MAX_NOTES]):
        if letters := column_letters(row):
            return grid[:index], letters, grid[index + 1 :]
        if sum(map(is_ground, texts(row))) > 1:
            break
    return [], {}, grid


def without_notes(rows: Grid, numbers: int | None) -> Grid:
    """Drop prose from the top and the bottom. In doubt a row stays, to be refused by its cell."""
    grounds = {row.start: [*filter(None, map(read_ground, texts(row)))] for row in rows}
    mapped = [row for row in rows if grounds[row.start]]
    if not mapped:
        return rows
    shapes = Counter(tuple(row.entries) for row in mapped)
    shape = max(shapes, key=lambda columns: len(columns) * shapes[columns])
    full = [row for row in mapped if tuple(row.entries) == shape and len(texts(row)) > 1] or mapped
    owners = {ground.owner or "" for row in full for ground in grounds[row.start]}
    faction_words = words_of(" ".join(owners))

    def is_note(row: Row) -> bool:
        cells, known = texts(row), len(grounds[row.start])
        if known > 1 or any(resembles_ground(text, faction_words) for text in cells):
            return False
        if numbers is not None and len(cells) > 1 and row.at(numbers).text.isdigit():
            return False
        return tuple(row.entries) != shape if len(cells) > 1 else len(shape) > 1 or not known

    def count_notes(end: Grid) -> int:
        return next((count for count, row in enumerate(end[:MAX_NOTES]) if not is_note(row)), 0)

    return rows[count_notes(rows) : len(rows) - count_notes(rows[::-1])]


def texts(row: Row) -> list[str]:
    """Merged cells count once."""
    return [entry.text for entry in dict.fromkeys(row.entries.values())]


def check_size(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE:
        raise Unreadable(
            _("The map is %(width)s × %(height)s, and the limit is %(most)s × %(most)s.")
            % {"width": width, "height": height, "most": MAX_SIDE}
        )
