"""Some cells of the map, typed as a list in which any item may be a range."""

from contextlib import suppress
from itertools import pairwise

from django import forms
from django.utils.translation import gettext as _

from battles.forms.campaign.cells import LONGEST, CellField
from battles.rules.campaign.board import Cell
from battles.rules.campaign.errors import RuleError


class AreaField(CellField):
    """Reads `C4`, `Millford`, `B2:D4` or `B2:D4, F7` as cells in reading order."""

    tapping = "area"

    def read(self, text: str) -> list[Cell]:
        if len(text) > LONGEST:
            raise forms.ValidationError(_("That list is too long. Use ranges, such as B2:D4."))
        if ":" in text and (named := self._place(text)):
            return [named]
        lists = [
            list(self.board.read_many(part)) if part.strip() else [] for part in text.split(":")
        ]
        if not all(lists):
            raise forms.ValidationError(_("A range needs both of its corners, such as B2:D4."))
        cells = {cell for each in lists for cell in each}
        for before, after in pairwise(lists):
            cells.update(_between(before[-1], after[0]))
        return [cell for cell in self.board if cell in cells]

    def _place(self, text: str) -> Cell | None:
        """A place's name may have a colon in it."""
        with suppress(RuleError):
            return self.board.read(text)
        return None


def _between(corner: Cell, opposite: Cell) -> list[Cell]:
    (left, right), (top, bottom) = map(sorted, zip(corner, opposite, strict=True))
    return [Cell(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]
