"""A map and a roster to download and fill in, in the current language. They fit each other."""

import io
from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import pgettext

from battles.formats.csv_out import write_csv
from battles.formats.sheets.words import HEADINGS, KINDS, TERRAINS
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.board import TERRAIN_BY_MARK
from battles.rules.campaign.units import Kind

CONTENT_TYPES = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv; charset=utf-8",
}
TERRAIN = ("..T...", "..TT..", "......", ".T..T.", "..~~..", "~~~~~~")
OWNERS = ("rr--bb", "rr--bb", "rr--bb", "rr--bb", "rr--bb", "------")

Rows = Sequence[Sequence[str | int]]


class Download(NamedTuple):
    filename: str
    content_type: str
    content: bytes


def map_template(suffix: str, alphabet: Alphabet = Alphabet.LATIN) -> Download:
    """`suffix` is a key of `CONTENT_TYPES`."""
    owners = dict(zip("rb-", [*factions(), ""], strict=True))
    rows: list[list[str | int]] = [["", *map(alphabet.label, range(len(TERRAIN[0])))]]
    for number, (marks, keys) in enumerate(zip(TERRAIN, OWNERS, strict=True), start=1):
        cells = (
            f"{TERRAINS.word(TERRAIN_BY_MARK[mark])} {owners[key]}".strip()
            for mark, key in zip(marks, keys, strict=True)
        )
        rows.append([number, *cells])
    return download("map", suffix, rows)


def roster_template(suffix: str, alphabet: Alphabet = Alphabet.LATIN) -> Download:
    """The last unit has no cell, to show that its faction may place it."""
    (red, blue), column, kind = factions(), alphabet.label, KINDS.word
    rows: Rows = [
        [HEADINGS.word(heading).capitalize() for heading in HEADINGS.words],
        [pgettext("a unit", "Guard"), red, kind(Kind.ARMY), 5, 8, 3, 2, f"{column(1)}2"],
        [pgettext("a unit", "Seagull"), red, kind(Kind.SHIP), 3, 4, 4, 2, f"{column(0)}6"],
        [pgettext("a unit", "Citadel"), blue, kind(Kind.FORT), 0, 8, 0, 0, f"{column(4)}2"],
        [pgettext("a unit", "Steam ram"), blue, kind(Kind.MACHINE), 6, 6, 2, 1, ""],
    ]
    return download("roster", suffix, rows)


def factions() -> tuple[str, str]:
    return pgettext("a faction", "Red"), pgettext("a faction", "Blue")


def download(name: str, suffix: str, rows: Rows) -> Download:
    content = write_xlsx(rows) if suffix == "xlsx" else write_csv(rows)
    return Download(f"{name}.{suffix}", CONTENT_TYPES[suffix], content)


def write_xlsx(rows: Rows) -> bytes:
    # Imported late: with NumPy, which it brings along, it would add 20 MB to every process.
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    for row in rows:
        sheet.append([None if value == "" else value for value in row])
    for number, values in enumerate(zip(*rows, strict=True), start=1):
        width = max(len(str(value)) for value in values) + 4
        sheet.column_dimensions[get_column_letter(number)].width = width
        sheet.cell(1, number).font = Font(bold=True)
    sheet.freeze_panes = "A2"
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
