"""Warn the GM where the edge of a map was a guess, as a wrong one renames or loses cells."""

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from battles.formats.sheets.frame import Frame
from battles.formats.sheets.grid import Row, SheetCell, Tab, cells_of
from battles.formats.sheets.ground import read_ground
from battles.formats.sheets.ranges import CellRange
from battles.formats.sheets.reading import Reading
from battles.formats.sheets.words import read_number


def warn_of_edges(tab: Tab, frame: Frame, reading: Reading) -> None:
    cells, area = cells_of(tab.grid), frame.cells
    texts = {cell.text for place, cell in cells.items() if area.holds(place)}
    if not frame.numbers:
        labels = {*frame.letters, *frame.corner}
        for row in tab.grid:
            touches = row.start.row in (area.rows[0] - 1, area.rows[-1] + 1)
            if touches and labels.isdisjoint(row.cells):
                warn_of_touching_row(row, area, texts, reading)
    elif any(read_number(text) is not None for text in texts):
        doubt_row_numbers(frame, reading)

    is_painted = any(area.holds(place) and place not in cells for place in tab.colours)
    if is_painted and not (frame.letters and frame.numbers):
        message = _(
            "The map is taken to be %(cells)s. White cells around that are left out: "
            "if they are part of the map, type its whole range."
        )
        reading.warnings.append(message % {"cells": area})


def warn_of_touching_row(row: Row, area: CellRange, texts: set[str], reading: Reading) -> None:
    """It is a doubt if the row seems to hold a cell of the map, whose cells have these `texts`."""
    touching = [cell for column, cell in row.entries.items() if column in area.columns]
    if not touching:
        return

    def is_map_cell(cell: SheetCell) -> bool:
        # A title such as `Forest Quest` reads as a cell too, but starts at the left or is merged.
        if cell.place.column <= area.columns[0] or touching.count(cell) > 1:
            return False
        ground = read_ground(cell.text)
        return cell.text in texts or bool(ground and " " not in (ground.owner or ""))

    message = _(
        "Row %(row)s touches the map, but is left out as a title or a note: “%(text)s”. "
        "If it is part of the map, give the range %(cells)s."
    )
    notes = reading.doubts if any(map(is_map_cell, touching)) else reading.warnings
    wider = CellRange.between(area.columns, [*area.rows, row.start.row])
    text = Truncator(str(row)).chars(40)
    notes.append(message % {"row": row.start.row + 1, "text": text, "cells": wider})


def doubt_row_numbers(frame: Frame, reading: Reading) -> None:
    """A map of numbers may begin with 1, 2, 3 by chance. Only its column letters can tell."""
    numbers = CellRange.around([number.place for number in frame.numbers])
    if frame.letters and frame.letters[0].place.column > numbers.columns[0]:
        return
    message = _(
        "%(numbers)s is left out as the numbers of the rows. "
        "If it is part of the map, give the range %(cells)s."
    )
    wider = CellRange.between([*frame.columns, *numbers.columns], frame.rows)
    reading.doubts.append(message % {"numbers": numbers, "cells": wider})
