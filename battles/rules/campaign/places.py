"""Cells with names (§10)."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from battles.rules.campaign.board import CELL_NAME, NEXT_IN_LIST, Board, Cell, tidied
from battles.rules.campaign.errors import Illegal, Problem

WORD = re.compile(r"[^\W_]+")


@dataclass(frozen=True)
class Place:
    name: str
    income: int = 0
    points: int = 0


@dataclass(frozen=True)
class Gazetteer:
    """Reads cells as a `Board` does, and takes a place's name for its cell."""

    board: Board
    places: Mapping[Cell, Place]

    def name(self, cell: Cell) -> str:
        """`Millford (C4)`, or just `C4`."""
        place = self.places.get(cell)
        return f"{place.name} ({self.board.name(cell)})" if place else self.board.name(cell)

    def read(self, text: str) -> Cell:
        if self.places and (cell := self._cells.get(plain(text))):
            return cell
        return self.board.read(text)

    def read_many(self, text: str) -> Iterator[Cell]:
        """The cells in a list such as `B7, Old Mill, C8`."""
        text, start = tidied(text), 0
        while piece := NEXT_IN_LIST.search(text, start):
            cell, start = self._named_at(text, piece.start()) or (None, piece.end())
            yield cell or self.board.read(piece[0])

    def check_name(self, cell: Cell, name: str) -> None:
        """A name must be one that can be typed for this cell, and for no other."""
        if not plain(name) or CELL_NAME.fullmatch(plain(name)):
            raise Illegal(Problem.NOT_A_NAME, name=name)
        if (other := self._cells.get(plain(name), cell)) != cell:
            raise Illegal(Problem.NAME_TAKEN, name=name, cell=self.board.name(other))

    def _named_at(self, text: str, start: int) -> tuple[Cell, int] | None:
        """The place whose name takes up the most words from `start` on, and where they end."""
        found, typed = None, ""
        for word in WORD.finditer(text, start):
            typed += plain(word[0])
            if len(typed) > self._longest:
                break
            if typed in self._cells:
                found = self._cells[typed], word.end()
        if not found:
            return None
        cell, end = found
        while end < len(text) and not (text[end].isalnum() or text[end].isspace()):
            end += 1  # a closing bracket or quotation mark
        return cell, end

    @cached_property
    def _cells(self) -> dict[str, Cell]:
        """By name alone, and as `name` writes it."""
        written = {plain(self.name(cell)): cell for cell in self.places}
        return written | {plain(place.name): cell for cell, place in self.places.items()}

    @cached_property
    def _longest(self) -> int:
        return max(map(len, self._cells), default=0)


def plain(name: str) -> str:
    """A name without its case, spacing, punctuation and accents."""
    return "".join(WORD.findall(unicodedata.normalize("NFKD", name).upper()))
