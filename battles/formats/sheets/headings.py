"""A roster's row of headings: in any order, any of our languages, and among the GM's own."""

import re
from difflib import get_close_matches

from django.utils.translation import gettext as _

from battles.errors import Unreadable
from battles.formats.sheets.grid import Row
from battles.formats.sheets.reading import SheetMistakes
from battles.formats.sheets.words import HEADINGS, plain

OPTIONAL = {"cell", "general"}
FEWEST_HEADINGS = 3  # a title might happen to hold one or two
AFTER_A_HEADING = re.compile(r"[(*:.].*")  # `Cell (optional)`, `Name*`


def read_heading(text: str) -> str | None:
    return HEADINGS.read(AFTER_A_HEADING.sub("", text).replace("_", " ").strip())


def is_headings(row: Row) -> bool:
    return len({read_heading(cell.text) for cell in row.cells} - {None}) >= FEWEST_HEADINGS


def no_headings() -> Unreadable:
    return Unreadable(
        _("The sheet has no row of headings. Put these above the units: %(headings)s.")
        % {"headings": HEADINGS}
    )


def find_columns(row: Row) -> dict[str, int]:
    """The column of each heading, by its English name."""
    columns: dict[str, int] = {}
    causes = []
    for column, entry in row.entries.items():
        heading = read_heading(entry.text)
        if heading and row.at(columns.setdefault(heading, column)) != entry:
            cause = _("“%(text)s” means the same as the heading in %(other)s. Rename one of them.")
            facts = {"text": entry.quoted, "other": row.at(columns[heading]).place}
            causes.append(entry.place.about(cause % facts))
    missing = (about_missing(heading, row) for heading in HEADINGS.words if heading not in columns)
    if causes := [*causes, *filter(None, missing)]:
        raise SheetMistakes(causes)
    return columns


def about_missing(heading: str, row: Row) -> str | None:
    """A misspelt heading is refused even if it is optional, or its column would be lost."""
    spellings = [plain(word) for word in HEADINGS.words[heading]]
    facts = {"heading": HEADINGS.word(heading), "row": row.start.row + 1}
    for entry in row.entries.values():
        if not read_heading(entry.text) and get_close_matches(plain(entry.text), spellings, 1, 0.8):
            cause = _("“%(text)s” is not a heading. Did you mean “%(heading)s”?")
            return entry.place.about(cause % {"text": entry.quoted, **facts})
    return (
        None if heading in OPTIONAL else _("Row %(row)s lacks the heading “%(heading)s”.") % facts
    )
