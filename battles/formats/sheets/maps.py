"""A campaign's map, with its starting borders, from a spreadsheet."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise

from django.utils.translation import gettext as _

from battles.errors import Unreadable
from battles.formats.sheets.frame import Frame, find_frame
from battles.formats.sheets.grid import Place, SheetCell, Tab, cells_of, rows_of
from battles.formats.sheets.ground import is_ground, read_ground
from battles.formats.sheets.labels import alphabet_of, check_numbers
from battles.formats.sheets.map_questions import Asker
from battles.formats.sheets.map_tabs import likeliest_tab
from battles.formats.sheets.names import NOBODY, FactionNames
from battles.formats.sheets.ranges import CellRange
from battles.formats.sheets.reading import Corrections, Reading, listed
from battles.formats.sheets.source import read_tabs
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.board import Cell, Terrain
from battles.rules.campaign.limits import MAX_SIDE


@dataclass(frozen=True)
class MapSheet:
    terrain: tuple[tuple[Terrain, ...], ...]  # rows, as `Board` takes them
    owners: dict[Cell, str]  # a faction's name, for the cells that have one
    alphabet: Alphabet | None  # what the column letters show, if the sheet has them

    @property
    def factions(self) -> tuple[str, ...]:
        """In reading order."""
        return tuple(dict.fromkeys(self.owners.values()))


def read_map(data: bytes | str, reading: Reading | None = None) -> MapSheet:
    """With nobody to ask: raises `Unreadable` for every mistake, question and doubt."""
    reading = reading or Reading(Corrections())
    sheet = draft_map(data, reading)
    reading.insist()
    assert sheet
    return sheet


def draft_map(
    data: bytes | str, reading: Reading, factions: Collection[str] = ()
) -> MapSheet | None:
    """Read a CSV or xlsx file, or pasted cells, for a campaign that has these `factions`.

    `reading` is told what was taken. The result is None if that has any problems.
    """
    with reading.noting_mistakes():
        tabs = read_tabs(data, is_ground)
        tab = likeliest_tab(reading.chosen_among(tabs) or tabs)
        reading.taken = [tab.name]
        exact = reading.corrections.cells
        frame = Frame(exact.columns, exact.rows) if exact else find_frame(tab)
        reading.cells = frame.cells
        check_size(len(frame.columns), len(frame.rows))
        tell_what_is_left_out(tab, frame, reading)
        sheet = read_frame(tab, frame, reading, FactionNames(reading, factions))
        return None if reading.problems else sheet
    return None


def read_frame(tab: Tab, frame: Frame, reading: Reading, factions: FactionNames) -> MapSheet:
    alphabet = None
    with reading.noting_mistakes():
        alphabet = alphabet_of(frame.letters)
    with reading.noting_mistakes():
        check_numbers(frame.numbers)

    cells, asker = cells_of(tab.grid), Asker(reading, tab, alphabet or Alphabet.LATIN)
    terrain: list[list[Terrain]] = [[] for _row in frame.rows]
    owners = {}
    for down, row in enumerate(frame.rows):
        for across, column in enumerate(frame.columns):
            cell, place = Cell(across, down), Place(column, row, tab.name)
            entry = cells.get(place) or SheetCell("", place)
            with reading.noting_mistakes():
                if ground := read_ground(entry.text) or asker.ground(entry.checked(), cell):
                    terrain[down].append(ground.terrain)
                    if ground.owner:
                        owners[cell] = factions.spelling(SheetCell(ground.owner, entry.place))
    factions.warn_of_spellings()
    owners = {cell: name for cell, name in owners.items() if name != NOBODY}
    return MapSheet(tuple(map(tuple, terrain)), owners, alphabet)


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


def gaps_in(lines: Sequence[int]) -> list[int]:
    """The first few numbers that the sorted `lines` skip."""
    skipped = (gap for before, after in pairwise(lines) for gap in range(before + 1, after))
    return list(islice(skipped, MAX_SIDE))


def check_size(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE:
        raise Unreadable(
            _("The map is %(width)s × %(height)s, and the limit is %(most)s × %(most)s.")
            % {"width": width, "height": height, "most": MAX_SIDE}
        )
