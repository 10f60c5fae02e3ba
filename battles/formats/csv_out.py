"""Downloads for spreadsheets."""

import csv
import io
from collections.abc import Iterable

FORMULA_SIGNS = ("=", "+", "-", "@")


def as_text(value: object) -> object:
    """Put an apostrophe before any text that a spreadsheet would run as a formula."""
    if isinstance(value, str) and value.lstrip().startswith(FORMULA_SIGNS):
        return f"'{value}"
    return value


def write_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """The byte-order mark makes Excel read it as UTF-8.

    All text is quoted, so a spreadsheet that splits at semicolons finds no formula inside a name.
    """
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")
