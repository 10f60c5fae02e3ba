"""Sheets saved in the ways that people save them."""

import csv
import io
import zipfile

import pytest
from openpyxl import Workbook
from openpyxl.styles import PatternFill

from battles.errors import Unreadable


def as_text(rows, delimiter=",", **dialect):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, **dialect).writerows(rows)
    return text.getvalue()


def as_xlsx(*tabs, merged=(), active=0, hidden=(), fills=None):
    """`merged` and `fills`, a colour for each cell's name, apply to the last tab."""
    book = Workbook()
    book.remove(book.active)
    for number, rows in enumerate(tabs):
        sheet = book.create_sheet(f"Tab{number}")
        sheet.sheet_state = "hidden" if number in hidden else "visible"
        for row in rows:
            sheet.append([None if value == "" else value for value in row])
    for cells in merged:
        sheet.merged_cells.add(cells)
    for name, colour in (fills or {}).items():
        sheet[name].fill = PatternFill("solid", fgColor=colour)
    book.active = active
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def parts_of(xlsx):
    with zipfile.ZipFile(io.BytesIO(xlsx)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def with_sheet(rows, *, before="", after="", strings="", prologue=""):
    """A workbook whose one sheet has this XML, as programs other than openpyxl write it."""
    space = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    parts = parts_of(as_xlsx([]))
    parts["xl/sharedStrings.xml"] = f"<sst {space}>{strings}</sst>"
    link = b'<Relationship Id="s" Type="x/sharedStrings" Target="sharedStrings.xml"/>'
    links = "xl/_rels/workbook.xml.rels"
    parts[links] = parts[links].replace(b"</Relationships>", link + b"</Relationships>")
    parts["xl/worksheets/sheet1.xml"] = (
        f"{prologue}<worksheet {space}>{before}<sheetData>{rows}</sheetData>{after}</worksheet>"
    )
    return zipped(parts)


def recased(rows, change):
    return [[change(str(value)) for value in row] for row in rows]


SAVED = {
    "commas": lambda rows: as_text(rows).encode(),
    "semicolons": lambda rows: as_text(rows, ";").encode("utf-8-sig"),
    "tabs in UTF-16": lambda rows: as_text(rows, "\t").encode("utf-16"),
    "UTF-16 with no mark": lambda rows: as_text(rows).encode("utf-16-be"),
    "sep line": lambda rows: f"sep=;\r\n{as_text(rows, ';')}".encode("utf-8-sig"),
    "all quoted": lambda rows: as_text(rows, quoting=csv.QUOTE_ALL).encode(),
    "old Mac lines": lambda rows: as_text(rows, lineterminator="\r").encode(),
    "pasted": lambda rows: as_text(rows, "\t"),
    "xlsx": as_xlsx,
}
LAID_OUT = {
    "plain": lambda rows: rows,
    "upper case": lambda rows: recased(rows, str.upper),
    "lower case": lambda rows: recased(rows, str.lower),
    "padded": lambda rows: recased(rows, lambda text: f" {text}\xa0"),
    "empty rows": lambda rows: [each for row in rows for each in ([], row, [""] * len(row))],
    "margins": lambda rows: [["", "", *row, ""] for row in rows],
    "title": lambda rows: [["Forest of Doom; day 1, morning"], [], *rows],
}


def refusal(read, data):
    with pytest.raises(Unreadable) as refused:
        read(data)
    return refused.value.message
