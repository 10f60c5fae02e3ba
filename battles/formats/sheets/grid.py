"""A sheet as its filled cells, whatever file it came from."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from battles.errors import Unreadable
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.limits import MAX_SIDE, MAX_UNITS

MAX_CELLS = 25 * MAX_UNITS  # a full roster, with room for the GM's own columns
LONGEST_CELL = 200  # longer text can only be a note, so it is cut here
INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
NOT_TEXT = re.compile("[\0-\x08\x0e-\x1b\x7f\ud800-\udfff\ufffd]")
# What a failed formula shows: `#REF!`, `#N/A`, and their Spanish and Russian forms.
ERROR_VALUE = re.compile(r"#[¡¿]?[A-ZÁ-ÚА-Я]{3,}(/0)?[!?]|#(N/A|N/D|Н/Д)|Err:\d{3}")


class Place(NamedTuple):
    """Counted from 0, and shown as a spreadsheet would: `C4`, or `Units!C4` among several tabs."""

    column: int
    row: int
    tab: str = ""

    @property
    def name(self) -> str:
        return f"{Alphabet.LATIN.label(self.column)}{self.row + 1}"

    def __str__(self) -> str:
        return f"{self.tab}!{self.name}" if self.tab else self.name

    def about(self, cause: str) -> str:
        return _("Cell %(place)s: %(cause)s") % {"place": self, "cause": cause}

    def refusal(self, cause: str) -> Unreadable:
        return Unreadable(self.about(cause))


class SheetCell(NamedTuple):
    """What one cell holds. Merged cells all have the text and the place of their top left."""

    text: str
    place: Place

    @property
    def quoted(self) -> str:
        return Truncator(self.text).chars(40)

    def checked(self) -> "SheetCell":
        """Itself, unless it shows a failed formula."""
        if ERROR_VALUE.fullmatch(self.text):
            cause = _("Its formula has failed, and shows “%(text)s”. Mend it, or type the value.")
            raise self.place.refusal(cause % {"text": self.quoted})
        return self


class Row(NamedTuple):
    start: Place
    entries: dict[int, SheetCell]  # by column, from left to right

    def at(self, column: int) -> SheetCell:
        """An empty cell has a place too."""
        return self.entries.get(column) or SheetCell("", self.start._replace(column=column))

    @property
    def cells(self) -> list[SheetCell]:
        """Merged cells count once."""
        return list(dict.fromkeys(self.entries.values()))

    def __str__(self) -> str:
        return " ".join(cell.text for cell in self.cells)


Grid = list[Row]
Cells = Mapping[Place, SheetCell]
Knows = Callable[[str], bool]  # is this the text of a cell that the reader looks for?


class Tab(NamedTuple):
    """One sheet of a workbook. The only tab of a file has no name."""

    name: str
    grid: Grid
    colours: Mapping[Place, str] = {}  # each cell's fill, as `#rrggbb`; none for white


def gather(cells: Iterable[tuple[Place, SheetCell]]) -> Grid:
    """The rows that hold anything, in order, with their text tidied."""
    filled = {}
    for count, (place, entry) in enumerate(cells):
        if count == MAX_CELLS:
            raise too_many_cells()
        if text := tidied(entry):
            filled[place] = SheetCell(text, entry.place)
    return rows_of(filled)


def rows_of(cells: Cells) -> Grid:
    rows: dict[Place, dict[int, SheetCell]] = defaultdict(dict)
    for (column, row, tab), entry in cells.items():
        rows[Place(0, row, tab)][column] = entry
    return [Row(start, dict(sorted(rows[start].items()))) for start in sorted(rows)]


def cells_of(grid: Grid) -> dict[Place, SheetCell]:
    return {
        Place(column, row.start.row, row.start.tab): entry
        for row in grid
        for column, entry in row.entries.items()
    }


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
