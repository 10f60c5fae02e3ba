"""Write rows as a CSV or xlsx file, in which no text runs as a formula."""

import csv
import io
import re
from collections.abc import Iterable
from itertools import chain, islice, zip_longest
from typing import NamedTuple

CONTENT_TYPES = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv; charset=utf-8",
}
FORMULA_SIGNS = ("=", "+", "-", "@")
NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
MEASURED_ROWS = 100  # these decide how wide the columns are
WIDEST_COLUMN = 80

Rows = Iterable[Iterable[object]]


class Download(NamedTuple):
    filename: str
    content: bytes
    content_type: str


def spreadsheet(name: str, suffix: str, rows: Rows) -> Download:
    """`suffix` is "csv" or "xlsx". The first row is the headings, and `rows` may be a generator."""
    content = write_xlsx(rows) if suffix == "xlsx" else write_csv(rows)
    return Download(f"{name}.{suffix}", content, CONTENT_TYPES[suffix])


def write_csv(rows: Rows) -> bytes:
    """UTF-8 with a byte-order mark, which Excel needs.

    All text is quoted, so a spreadsheet that splits at semicolons finds no formula inside a name.
    """
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def as_text(value: object) -> object:
    """Put an apostrophe before any text that a spreadsheet would run as a formula."""
    if isinstance(value, str) and value.lstrip().startswith(FORMULA_SIGNS):
        return f"'{value}"
    return value


def write_xlsx(rows: Rows) -> bytes:
    """One tab, with bold headings that stay in view. Numbers are numbers, and all else is text."""
    # Imported late: with NumPy, which it brings along, it would add 20 MB to every process.
    from openpyxl import Workbook
    from openpyxl.cell import Cell, WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.freeze_panes = "A2"

    def cell(value: object, *, bold: bool) -> Cell | None:
        if value is None or value == "":
            return None
        if isinstance(value, int | float):
            made = WriteOnlyCell(sheet, value)
        else:
            made = WriteOnlyCell(sheet, NOT_IN_XML.sub(" ", str(value)))
            made.data_type = "s"  # or `=1+1` would be a formula, and `#N/A` an error
        if bold:
            made.font = Font(bold=True)
        return made

    rows = iter(rows)
    measured = [list(row) for row in islice(rows, MEASURED_ROWS)]
    for number, column in enumerate(zip_longest(*measured, fillvalue=""), start=1):
        width = max(len(str(value)) for value in column) + 4
        sheet.column_dimensions[get_column_letter(number)].width = min(width, WIDEST_COLUMN)
    for index, row in enumerate(chain(measured, rows)):
        sheet.append([cell(value, bold=index == 0) for value in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
