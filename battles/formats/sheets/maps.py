"""A campaign's map, with its starting borders, from a spreadsheet."""

from collections.abc import Collection
from dataclasses import dataclass

from django.utils.translation import gettext as _

from battles.errors import Unreadable
from battles.formats.sheets.frame import Frame, find_frame
from battles.formats.sheets.grid import Place, SheetCell, Tab, cells_of
from battles.formats.sheets.ground import is_ground, read_ground
from battles.formats.sheets.labels import alphabet_of, check_numbers
from battles.formats.sheets.map_edges import warn_of_edges
from battles.formats.sheets.map_notes import tell_what_is_left_out, warn_of_colours, warn_of_gaps
from battles.formats.sheets.map_questions import Asker
from battles.formats.sheets.map_tabs import likeliest_tab
from battles.formats.sheets.names import NOBODY, FactionNames
from battles.formats.sheets.reading import Corrections, Reading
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
        if not exact:
            warn_of_edges(tab, frame, reading)
        warn_of_gaps(frame, reading)
        warn_of_colours(tab, frame, reading)
        sheet = read_frame(tab, frame, reading, FactionNames(reading, factions))
        return None if reading.problems else sheet
    return None


def read_frame(tab: Tab, frame: Frame, reading: Reading, factions: FactionNames) -> MapSheet:
    alphabet = None
    with reading.noting_mistakes():
        alphabet = alphabet_of(frame.letters, frame.columns)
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
                        owners[cell] = factions.owner(SheetCell(ground.owner, entry.place))
                        check_owner(ground.terrain, owners[cell], entry.place)
    factions.warn_of_spellings()
    owners = {cell: name for cell, name in owners.items() if name != NOBODY}
    return MapSheet(tuple(map(tuple, terrain)), owners, alphabet)


def check_owner(terrain: Terrain, owner: str, place: Place) -> None:
    if terrain is Terrain.MOUNTAINS and owner != NOBODY:
        raise Unreadable(place.about(_("Nobody can own mountains. Leave the faction out.")))


def check_size(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE:
        raise Unreadable(
            _("The map is %(width)s × %(height)s, and the limit is %(most)s × %(most)s.")
            % {"width": width, "height": height, "most": MAX_SIDE}
        )
