"""A file's bytes, or pasted text, to tabs of cells."""

from django.utils.translation import gettext as _

from battles.errors import Unreadable
from battles.formats.files import MEGABYTE
from battles.formats.sheets.delimited import read_delimited, unpacked
from battles.formats.sheets.encoding import decode, not_a_sheet
from battles.formats.sheets.grid import Knows, Tab
from battles.formats.sheets.xlsx import read_workbook

MAX_MB = 2
MAX_BYTES = MAX_MB * MEGABYTE
ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
OTHER_FORMATS = (b"%PDF", b"{\\rtf", b"<?xml", b"<html", b"<!DOCTYPE", b"\x89PNG", b"\xff\xd8\xff")


def read_tabs(data: bytes | str, knows: Knows) -> list[Tab]:
    """The tabs that hold anything, the open one first. Raises `Unreadable` if there are none.

    A file's name and type are not trusted. `knows` helps to find a CSV's delimiter.
    """
    size = len(data if isinstance(data, bytes) else data.encode(errors="replace"))
    if size > MAX_BYTES:
        raise Unreadable(_("The file is too large: the limit is %(most)s MB.") % {"most": MAX_MB})
    tabs = [tab for tab in read_any(data, knows) if tab.grid or tab.colours]
    if not tabs:
        raise Unreadable(_("The sheet is empty."))
    return [tab._replace(grid=unpacked(tab.grid, knows)) for tab in tabs]


def read_any(data: bytes | str, knows: Knows) -> list[Tab]:
    if isinstance(data, str):
        return [Tab("", read_delimited(data.removeprefix("\ufeff"), knows))]
    if data.startswith(OLD_OFFICE):
        raise Unreadable(
            _("This is an old .xls file, or has a password. Save it as xlsx or CSV, with none.")
        )
    if data.startswith(ZIP) and b"opendocument" in data[:100]:
        raise Unreadable(_("This is an OpenDocument (.ods) file. Save it as xlsx or CSV."))
    if data.startswith(OTHER_FORMATS):
        raise not_a_sheet()
    return read_workbook(data) if data.startswith(ZIP) else read_any(decode(data), knows)
