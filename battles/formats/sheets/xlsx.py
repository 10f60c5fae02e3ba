"""The visible tabs of an xlsx workbook.

openpyxl's quick mode drops merged cells and cannot tell an empty cell from a formula that was
never worked out. Its full mode builds every cell that a range claims, so a tiny file can stall it.
We need only text and fills, which are simple enough to take from the XML.
"""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import chain, islice
from typing import TypeVar
from xml.etree.ElementTree import Element, ParseError, fromstring

from django.utils.translation import gettext as _

from battles.errors import Unreadable
from battles.formats.files import MEGABYTE
from battles.formats.sheets.encoding import not_a_sheet
from battles.formats.sheets.fills import read_fills
from battles.formats.sheets.grid import (
    LONGEST_CELL,
    MAX_CELLS,
    Place,
    SheetCell,
    Tab,
    gather,
    too_many_cells,
)
from battles.rules.campaign.alphabet import Alphabet

MAX_UNPACKED_MB = 20
MAX_TAGS = 300_000
MAX_TABS = 40
MAX_MERGED_COLOURS = 10_000  # cells in a tab; more than any map has
# A cell with no content. A border or a font is enough for a spreadsheet to save one.
EMPTY_CELL = re.compile(rb'<c r="\w+"(?: s="(\d+)")?(?: t="\w+")? ?(?:/>|></c>)')
DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    RuntimeError,
    ParseError,
    LookupError,
    ValueError,
)

T = TypeVar("T")


def read_workbook(data: bytes) -> list[Tab]:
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
        # Some programs spell a part's name in one case, and the link to it in another.
        self.parts = {info.filename.replace("\\", "/").lower(): info for info in archive.infolist()}
        if "xl/workbook.xml" not in self.parts:
            raise not_a_sheet()
        self.archive, self.tags_read = archive, 0
        self.fills: dict[str, str] = {}
        self.paths: dict[str, str] = {}  # by a link's id
        by_type: dict[str, str] = {}
        for link in self.part("xl/_rels/workbook.xml.rels"):
            path = posixpath.normpath(posixpath.join("/xl", link.attrib["Target"])).lstrip("/")
            self.paths[link.attrib["Id"]] = path
            by_type.setdefault(posixpath.basename(link.attrib["Type"]), path)
        strings = self.part(by_type["sharedStrings"]) if "sharedStrings" in by_type else ()
        self.strings = [rich_text(item) for item in strings]
        with suppress(Unreadable, *DAMAGE):  # the text can be read without the colours
            theme = self.part(by_type["theme"]) if "theme" in by_type else None
            self.fills = read_fills(self.part(by_type["styles"]), theme)

    def part(self, path: str) -> Element:
        info = self.parts[path.lower()]
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise not_a_sheet()  # other methods unpack without bound, whatever size is claimed
        xml = self.archive.open(info).read(info.file_size)
        xml = EMPTY_CELL.sub(self.if_coloured, xml)
        if self.tags_read + xml.count(b"<") > MAX_TAGS:
            raise too_many_cells()
        self.tags_read += xml.count(b"<")
        if b"<!DOCTYPE" in xml.replace(b"\0", b""):
            raise not_a_sheet()  # its entities could multiply the text
        return fromstring(xml)

    def if_coloured(self, empty_cell: re.Match[bytes]) -> bytes:
        return empty_cell[0] if (empty_cell[1] or b"").decode() in self.fills else b""

    def tabs(self) -> list[Tab]:
        book = self.part("xl/workbook.xml")
        tabs = book.findall("{*}sheets/{*}sheet")
        if (view := book.find("{*}bookViews/{*}workbookView")) is not None:
            active = int(view.get("activeTab", 0))
            tabs = tabs[active : active + 1] + tabs[:active] + tabs[active + 1 :]
        visible = [tab for tab in tabs if tab.get("state", "visible") == "visible"][:MAX_TABS]
        read = []
        for tab in visible:
            [link] = (value for key, value in tab.items() if key.endswith("}id"))
            name = " ".join(tab.attrib["name"][:31].split()) if len(visible) > 1 else ""
            read.append(self.tab(self.part(self.paths[link]), name))
            if sum(len(row.entries) for each in read for row in each.grid) > MAX_CELLS:
                raise too_many_cells()
        return read

    def tab(self, sheet: Element, name: str) -> Tab:
        texts, colours = {}, {}
        for place, cell in placed_cells(sheet, name):
            if len(cell) and (text := self.text(cell)):
                texts[place] = SheetCell(text, place)
            if colour := self.fills.get(cell.get("s", "")):
                colours[place] = colour
        grid = gather(chain(texts.items(), spread(texts, sheet, name)))
        colours |= dict(islice(spread(colours, sheet, name), MAX_MERGED_COLOURS))
        return Tab(name, grid, colours)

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


def placed_cells(sheet: Element, tab: str) -> Iterator[tuple[Place, Element]]:
    """The size that a sheet declares is ignored, as programs often get it wrong."""
    place = Place(-1, -1, tab)
    for row in sheet.iterfind("{*}sheetData/{*}row"):
        place = Place(-1, int(row.get("r", place.row + 2)) - 1, tab)
        for cell in row.iterfind("{*}c"):
            name = cell.get("r")
            place = locate(name, tab) if name else place._replace(column=place.column + 1)
            yield place, cell


def spread(values: Mapping[Place, T], sheet: Element, tab: str) -> Iterator[tuple[Place, T]]:
    """Every cell of each merged range, with the value of its top left."""
    for merged in sheet.iterfind("{*}mergeCells/{*}mergeCell"):
        corners = merged.attrib["ref"].split(":")
        first, last = locate(corners[0], tab), locate(corners[-1], tab)
        if first in values and first.column <= last.column:
            for down in range(first.row, last.row + 1):
                for across in range(first.column, last.column + 1):
                    yield Place(across, down, tab), values[first]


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
