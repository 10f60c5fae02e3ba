"""A sheet as its filled cells, whatever file it came from."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from battles.errors import Unreadable
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.limits import MAX_SIDE, MAX_UNITS

MAX_CELLS = 25 * MAX_UNITS  # a full roster, with room for the GM's own columns
LONGEST_CELL = 200  # only a note is longer, and nothing reads a note
INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
NOT_TEXT = re.compile("[\0-\x08\x0e-\x1b\x7f\ud800-\udfff\ufffd]")


class Place(NamedTuple):
    """Counted from 0, and shown as a spreadsheet would: `C4`, or `Units!C4` among several tabs."""

    column: int
    row: int
    tab: str = ""

    def __str__(self) -> str:
        name = f"{Alphabet.LATIN.label(self.column)}{self.row + 1}"
        return f"{self.tab}!{name}" if self.tab else name

    def refusal(self, cause: str) -> Unreadable:
        return Unreadable(_("Cell %(place)s: %(cause)s") % {"place": self, "cause": cause})


class SheetCell(NamedTuple):
    """What one cell holds. Merged cells share the entry of their top left."""

    text: str
    place: Place

    @property
    def quoted(self) -> str:
        return Truncator(self.text).chars(40)


class Row(NamedTuple):
    start: Place
    entries: dict[int, SheetCell]  # by column, from left to right

    def at(self, column: int) -> SheetCell:
        """An empty cell has a place too."""
        return self.entries.get(column) or SheetCell("", self.start._replace(column=column))


Grid = list[Row]
Knows = Callable[[str], bool]  # is this the text of a cell that the reader looks for?


def gather(cells: Iterable[tuple[Place, SheetCell]]) -> Grid:
    """The rows that hold anything, in order, with their text tidied."""
    rows: dict[Place, dict[int, SheetCell]] = defaultdict(dict)
    for count, (place, entry) in enumerate(cells):
        if count == MAX_CELLS:
            raise too_many_cells()
        if text := tidied(entry):
            rows[place._replace(column=0)][place.column] = SheetCell(text, entry.place)
    return [Row(start, dict(sorted(rows[start].items()))) for start in sorted(rows)]


def tidied(entry: SheetCell) -> str:
    text = " ".join(INVISIBLE.sub("", entry.text[:LONGEST_CELL]).split())
    if NOT_TEXT.search(text):
        raise entry.place.refusal(_("A character in it is damaged. Type the cell again."))
    return unicodedata.normalize("NFC", text)


def too_many_cells() -> Unreadable:
    return Unreadable(
        _(
            "There are far too many cells. The limit is %(side)s × %(side)s for a map, "
            "and %(units)s for the units of a roster."
        )
        % {"side": MAX_SIDE, "units": MAX_UNITS}
    )
