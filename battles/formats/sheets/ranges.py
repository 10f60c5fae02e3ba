"""A rectangle of a sheet's cells, such as `B2:F7`."""

import re
import unicodedata
from collections.abc import Collection
from typing import NamedTuple

from django.utils.translation import gettext as _

from battles.errors import Unreadable
from battles.formats.sheets.grid import Place
from battles.rules.campaign.alphabet import Alphabet

CORNER = r"([A-Z]{1,3})([1-9][0-9]{0,6})"
RANGE = re.compile(rf"{CORNER}(?:\W*(?:[^\W\d]+ )?{CORNER})?")  # `B2`, `B2:F7`, `B2 to F7`
LOOK_ALIKES = str.maketrans("АВСЕНКМОРТХ", "ABCEHKMOPTX")  # typed on a Russian keyboard


class CellRange(NamedTuple):
    columns: range
    rows: range

    @classmethod
    def between(cls, columns: Collection[int], rows: Collection[int]) -> "CellRange":
        return cls(range(min(columns), max(columns) + 1), range(min(rows), max(rows) + 1))

    @classmethod
    def around(cls, places: Collection[Place]) -> "CellRange":
        return cls.between([place.column for place in places], [place.row for place in places])

    @classmethod
    def read(cls, text: str) -> "CellRange":
        typed = unicodedata.normalize("NFKC", text).upper().replace("$", "").strip()
        if not (match := RANGE.fullmatch(typed.translate(LOOK_ALIKES))):
            raise Unreadable(_("Type a range as the spreadsheet names it, such as B2:F7."))
        left, top, right, bottom = match.groups()
        columns = [Alphabet.LATIN.column(letters) for letters in (left, right or left)]
        return cls.between(columns, [int(top) - 1, int(bottom or top) - 1])

    def holds(self, place: Place) -> bool:
        return place.column in self.columns and place.row in self.rows

    def __str__(self) -> str:
        first, last = (Place(self.columns[end], self.rows[end]) for end in (0, -1))
        return str(first) if first == last else f"{first}:{last}"
