"""Tell the GM what was left out around a map, and what was closed up or unread inside it."""

from collections.abc import Sequence
from itertools import islice, pairwise

from django.utils.translation import gettext as _

from battles.formats.sheets.frame import Frame
from battles.formats.sheets.grid import Place, Tab, cells_of, rows_of
from battles.formats.sheets.ground import read_ground
from battles.formats.sheets.legends import is_legend
from battles.formats.sheets.ranges import CellRange
from battles.formats.sheets.reading import Reading, listed
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.limits import MAX_SIDE


def tell_what_is_left_out(tab: Tab, frame: Frame, reading: Reading) -> None:
    columns, rows, cells = set(frame.columns), set(frame.rows), cells_of(tab.grid)
    labels = {*frame.letters, *frame.numbers, *frame.corner}

    def is_outside(place: Place) -> bool:
        return place.column not in columns or place.row not in rows

    texts = {at: cell for at, cell in cells.items() if is_outside(at) and cell not in labels}
    reading.left_out = [str(row) for row in rows_of(texts)]
    if painted := [place for place in tab.colours if is_outside(place) and place not in cells]:
        message = _("Coloured cells with no text, within %(cells)s")
        reading.left_out.append(message % {"cells": CellRange.around(painted)})

    for legend in frame.legends:
        message = _(
            "%(legend)s stands apart and looks like a legend or notes, so it is left out. "
            "Is the map %(cells)s?"
        )
        reading.doubts.append(message % {"legend": legend, "cells": frame.cells})

    inside = {place: cell for place, cell in cells.items() if not is_outside(place)}
    if not reading.corrections.cells and len(texts) > len(inside) and is_legend(inside):
        message = _("Is the map really %(cells)s? It looks like a legend, and more was left out.")
        reading.doubts.append(message % {"cells": frame.cells})


def warn_of_gaps(frame: Frame, reading: Reading) -> None:
    facts = {"cells": frame.cells}
    if not frame.numbers and (skipped := gaps_in(frame.rows)):
        message = _(
            "Empty rows inside the map are closed up, which renames the cells below them: "
            "%(lines)s. To keep them, give the range %(cells)s."
        )
        reading.warnings.append(message % {"lines": listed(str(n + 1) for n in skipped), **facts})
    if not frame.letters and (skipped := gaps_in(frame.columns)):
        message = _(
            "Empty columns inside the map are closed up, which renames the cells after them: "
            "%(lines)s. To keep them, give the range %(cells)s."
        )
        lines = listed(map(Alphabet.LATIN.label, skipped))
        reading.warnings.append(message % {"lines": lines, **facts})


def warn_of_colours(tab: Tab, frame: Frame, reading: Reading) -> None:
    """A cell's words come before its colour, though the colour may have stood for its owner."""
    area = frame.cells
    grounds = {
        place: ground
        for place, cell in cells_of(tab.grid).items()
        if area.holds(place) and (ground := read_ground(cell.text))
    }
    unowned = [at.name for at, ground in grounds.items() if not ground.owner and at in tab.colours]
    if unowned and len({tab.colours.get(place) for place in grounds}) > 1:
        message = _(
            "The colours of cells that name a terrain are not read, so these are nobody’s: "
            "%(cells)s. If a colour stands for a faction, write its name too, as in “forest Red”."
        )
        reading.warnings.append(message % {"cells": listed(unowned)})


def gaps_in(lines: Sequence[int]) -> list[int]:
    """The first few numbers that the sorted `lines` skip."""
    skipped = (gap for before, after in pairwise(lines) for gap in range(before + 1, after))
    return list(islice(skipped, MAX_SIDE))
