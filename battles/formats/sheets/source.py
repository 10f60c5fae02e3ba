"""The one way in: a file's bytes, or pasted text, to a grid of cells."""

from django.utils.translation import gettext as _

from battles.errors import Unreadable
from battles.formats.files import MEGABYTE
from battles.formats.sheets.delimited import SAMPLE_CELLS, read_delimited, unpacked
from battles.formats.sheets.encoding import decode, not_a_sheet
from battles.formats.sheets.grid import Grid, Knows
from battles.formats.sheets.xlsx import read_tabs

MAX_MB = 2
MAX_BYTES = MAX_MB * MEGABYTE
ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
OTHER_FORMATS = (b"%PDF", b"{\\rtf", b"<?xml", b"<html", b"<!DOCTYPE", b"\x89PNG", b"\xff\xd8\xff")


def read_grid(data: bytes | str, knows: Knows) -> Grid:
    """The rows that hold anything. Raises `Unreadable`, and never returns an empty grid.

    A file's name and type are not trusted. Where it can be read in several ways (by which
    delimiter? which tab?), `knows` decides.
    """
    size = len(data if isinstance(data, bytes) else data.encode(errors="replace"))
    if size > MAX_BYTES:
        raise Unreadable(_("The file is too large: the limit is %(most)s MB.") % {"most": MAX_MB})
    tabs = [unpacked(grid, knows) for grid in read_any(data, knows) if grid]
    if not tabs:
        raise Unreadable(_("The sheet is empty."))
    shares = [known_share(grid, knows) for grid in tabs]
    return next(grid for grid, share in zip(tabs, shares, strict=True) if share >= max(shares) / 3)


def read_any(data: bytes | str, knows: Knows) -> list[Grid]:
    if isinstance(data, str):
        return [read_delimited(data.removeprefix("\ufeff"), knows)]
    if data.startswith(OLD_OFFICE):
        raise Unreadable(
            _("This is an old .xls file, or has a password. Save it as xlsx or CSV, with none.")
        )
    if data.startswith(ZIP) and b"opendocument" in data[:100]:
        raise Unreadable(_("This is an OpenDocument (.ods) file. Save it as xlsx or CSV."))
    if data.startswith(OTHER_FORMATS):
        raise not_a_sheet()
    return read_tabs(data) if data.startswith(ZIP) else [read_delimited(decode(data), knows)]


def known_share(grid: Grid, knows: Knows) -> float:
    texts = [entry.text for row in grid for entry in row.entries.values()][:SAMPLE_CELLS]
    return sum(map(knows, texts)) / len(texts)
