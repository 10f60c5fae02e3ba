"""CSV files, and cells pasted from a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import compress, islice

from django.utils.translation import gettext as _

from battles.formats.sheets.grid import LONGEST_CELL, Grid, Knows, Place, SheetCell, gather

DELIMITERS = "\t;,|"  # in a tie the first wins, as it is less likely to be part of a name
SEP_LINE = re.compile(r'\s*"?sep=([^\r\n"])"?[\t;, ]*(\r\n?|\n|$)', re.IGNORECASE)
SAMPLE_CHARACTERS, SAMPLE_CELLS = 100_000, 500


def read_delimited(text: str, knows: Knows) -> Grid:
    """Split at the delimiter that a `sep=` line names, or else that gives the most known cells."""
    if declared := SEP_LINE.match(text):
        return gather(split(text[declared.end() :], declared[1]))
    sample = text.lstrip()[:SAMPLE_CHARACTERS]
    found = [delimiter for delimiter in DELIMITERS if delimiter in text] or [","]
    return gather(split(text, max(found, key=lambda each: known_cells(sample, each, knows))))


def unpacked(grid: Grid, knows: Knows) -> Grid:
    """Split a sheet that has each of its rows in one cell, if that gives many more known cells.

    Excel does this to a CSV from a country with another delimiter, and a map drawn in text has
    only spaces.
    """
    if any(len(row.entries) > 1 for row in grid):
        return grid
    lines = [entry for row in grid for entry in row.entries.values()]
    sample = "\n".join(line.text for line in lines)[:SAMPLE_CHARACTERS]
    known = {delimiter: known_cells(sample, delimiter, knows) for delimiter in "\t;, "}
    best = max(known, key=known.__getitem__)
    if known[best] <= known["\t"] * 1.5:  # tidied text has no tabs, so that is the sheet as it is
        return grid
    return gather(
        (line.place._replace(column=place.column), SheetCell(entry.text, line.place))
        for line in lines
        for place, entry in split(line.text, best)
    )


def known_cells(text: str, delimiter: str, knows: Knows) -> int:
    cells = islice(split(text, delimiter), SAMPLE_CELLS)
    return sum(knows(entry.text[:LONGEST_CELL].strip()) for _place, entry in cells)


def split(text: str, delimiter: str) -> Iterator[tuple[Place, SheetCell]]:
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    row = -1
    try:
        for row, texts in enumerate(rows):
            if any(texts):
                for column, cell in compress(enumerate(texts), texts):
                    place = Place(column, row)
                    yield place, SheetCell(cell, place)
    except csv.Error as error:
        cause = _("This row has an endless cell. Is a closing quotation mark missing?")
        raise Place(0, row + 1).refusal(cause) from error
