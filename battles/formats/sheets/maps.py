"""A campaign's map, with its starting borders, from a spreadsheet."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from battles.errors import Unreadable
from battles.formats.sheets.frame import find_frame
from battles.formats.sheets.grid import SheetCell
from battles.formats.sheets.ground import is_ground, read_ground
from battles.formats.sheets.names import FactionNames
from battles.formats.sheets.source import read_grid
from battles.formats.sheets.words import TERRAINS
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.board import Cell, Terrain


@dataclass(frozen=True)
class MapSheet:
    """Match a faction's name to the campaign's by `names.faction_key`."""

    terrain: tuple[tuple[Terrain, ...], ...]  # rows, as `Board` takes them
    owners: dict[Cell, str]  # only the cells that have one
    factions: tuple[str, ...]  # in reading order, each as it was first spelt
    alphabet: Alphabet | None  # what the column letters show, if the sheet has them
    notes: tuple[str, ...]  # the rows that were passed over, such as a title


def read_map(data: bytes | str) -> MapSheet:
    """Read a CSV or xlsx file, or pasted cells. Raises `Unreadable`, naming the cell and cause."""
    frame = find_frame(read_grid(data, is_ground))
    factions, owners = FactionNames(), {}
    terrain: list[list[Terrain]] = [[] for _row in frame.rows]
    for row, entries in enumerate(frame.rows):
        for column, entry in enumerate(entries):
            cell, ground = Cell(column, row), read_ground(entry.text)
            if ground is None:
                raise not_terrain(entry, cell, frame.alphabet or Alphabet.LATIN)
            terrain[row].append(ground.terrain)
            if ground.owner:
                owners[cell] = factions.spelling(SheetCell(ground.owner, entry.place))
    return MapSheet(
        tuple(map(tuple, terrain)), owners, factions.all(), frame.alphabet, tuple(frame.notes)
    )


def not_terrain(entry: SheetCell, cell: Cell, alphabet: Alphabet) -> Unreadable:
    if entry.text:
        cause = _("“%(text)s” is not a terrain. Write one of %(terrains)s, then a faction if any.")
    else:
        cause = _("It is empty. Write one of %(terrains)s, then a faction if any.")
    terrains = ", ".join(f"{TERRAINS.word(terrain)} ({terrain.mark})" for terrain in Terrain)
    cause %= {"text": entry.quoted, "terrains": terrains}

    on_the_map = f"{alphabet.label(cell.column)}{cell.row + 1}"
    if on_the_map == str(entry.place):
        return entry.place.refusal(cause)
    return Unreadable(
        _("Cell %(place)s (%(cell)s on the map): %(cause)s")
        % {"place": entry.place, "cell": on_the_map, "cause": cause}
    )
