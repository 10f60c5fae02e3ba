"""The visible tabs of an xlsx workbook.

openpyxl's quick mode drops merged cells and cannot tell an empty cell from a formula that was
never worked out. Its full mode builds every cell that a range claims, so a tiny file can stall it.
We need only text, which is little enough to take from the XML.
"""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, fromstring

from django.utils.translation import gettext as _

from battles.errors import Unreadable
from battles.formats.files import MEGABYTE
from battles.formats.sheets.encoding import not_a_sheet
from battles.formats.sheets.grid import (
    LONGEST_CELL,
    MAX_CELLS,
    Grid,
    Place,
    SheetCell,
    gather,
    too_many_cells,
)
from battles.rules.campaign.alphabet import Alphabet

MAX_UNPACKED_MB = 20
MAX_TAGS = 300_000
MAX_TABS = 20
DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    RuntimeError,
    ParseError,
    LookupError,
    ValueError,
)


def read_tabs(data: bytes) -> list[Grid]:
    """The tab that was open when the file was saved comes first."""
    try:
        return Workbook(zipfile.ZipFile(io.BytesIO(data))).tabs()
    except DAMAGE as error:
        raise Unreadable(_("This xlsx file is damaged. Open it, and save it again.")) from error


class Workbook:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MB * MEGABYTE:
            raise Unreadable(
                _("The file is too large: the limit is %(most)s MB once unpacked.")
                % {"most": MAX_UNPACKED_MB}
            )
        if "xl/workbook.xml" not in archive.namelist():
            raise not_a_sheet()
        self.archive, self.tags_read = archive, 0
        self.paths: dict[str, str] = {}
        self.strings: list[str] = []
        for link in self.part("xl/_rels/workbook.xml.rels"):
            path = posixpath.normpath(posixpath.join("/xl", link.attrib["Target"])).lstrip("/")
            self.paths[link.attrib["Id"]] = path
            if link.attrib["Type"].endswith("/sharedStrings") and not self.strings:
                self.strings = [rich_text(item) for item in self.part(path)]

    def part(self, path: str) -> Element:
        info = self.archive.getinfo(path)
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise not_a_sheet()  # other methods unpack without bound, whatever size is claimed
        xml = self.archive.open(info).read(info.file_size)
        self.tags_read += xml.count(b"<")
        if self.tags_read > MAX_TAGS:
            raise too_many_cells()
        if b"<!DOCTYPE" in xml.replace(b"\0", b""):
            raise not_a_sheet()  # its entities could multiply the text
        return fromstring(xml)

    def tabs(self) -> list[Grid]:
        book = self.part("xl/workbook.xml")
        tabs = book.findall("{*}sheets/{*}sheet")
        if (view := book.find("{*}bookViews/{*}workbookView")) is not None:
            active = int(view.get("activeTab", 0))
            tabs = tabs[active : active + 1] + tabs[:active] + tabs[active + 1 :]
        visible = [tab for tab in tabs if tab.get("state", "visible") == "visible"][:MAX_TABS]
        grids = []
        for tab in visible:
            [link] = (value for key, value in tab.items() if key.endswith("}id"))
            name = " ".join(tab.attrib["name"][:31].split()) if len(visible) > 1 else ""
            grids.append(gather(self.cells(self.part(self.paths[link]), name)))
            if sum(len(row.entries) for grid in grids for row in grid) > MAX_CELLS:
                raise too_many_cells()
        return grids

    def cells(self, sheet: Element, tab: str) -> Iterator[tuple[Place, SheetCell]]:
        """The size that a sheet declares is ignored, as programs often get it wrong."""
        filled, place = {}, Place(-1, -1, tab)
        for row in sheet.iterfind("{*}sheetData/{*}row"):
            place = Place(-1, int(row.get("r", place.row + 2)) - 1, tab)
            for cell in row.iterfind("{*}c"):
                name = cell.get("r")
                place = locate(name, tab) if name else place._replace(column=place.column + 1)
                if len(cell) and (text := self.text(cell)):
                    filled[place] = SheetCell(text, place)
                    yield place, filled[place]
        for merged in sheet.iterfind("{*}mergeCells/{*}mergeCell"):
            corners = merged.attrib["ref"].split(":")
            first, last = locate(corners[0], tab), locate(corners[-1], tab)
            if first in filled:
                for down in range(first.row, last.row + 1):
                    for across in range(first.column, last.column + 1):
                        yield Place(across, down, tab), filled[first]

    def text(self, cell: Element) -> str:
        """A formula gives its saved result, or itself if none was saved."""
        kind, value = cell.get("t", "n"), cell.findtext("{*}v")
        if (inline := cell.find("{*}is")) is not None:
            return rich_text(inline)
        if not value:
            formula = cell.findtext("{*}f")
            return "" if formula is None or kind == "str" else f"={formula}"
        if kind == "s":
            return self.strings[int(value)]
        if kind == "b":
            return "TRUE" if value == "1" else "FALSE"
        return f"{float(value):.15g}" if kind == "n" else value


def locate(name: str, tab: str) -> Place:
    if not (match := re.fullmatch(r"([A-Z]{1,3})([0-9]+)", name.upper())):
        raise ValueError(name)
    return Place(Alphabet.LATIN.column(match[1]), int(match[2]) - 1, tab)


def rich_text(item: Element) -> str:
    """Its plain text or its styled runs, without the phonetic hints that may follow."""
    shown = (part for part in item if part.tag.endswith(("}t", "}r")))
    texts = (each.text or "" for part in shown for each in part.iter() if each.tag.endswith("}t"))
    return unescape("".join(texts)[:LONGEST_CELL])


def unescape(text: str) -> str:
    """A workbook writes a control character as `_x000D_`."""
    return re.sub(r"_x([0-9A-Fa-f]{4})_", lambda match: chr(int(match[1], 16)), text)
