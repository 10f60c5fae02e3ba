"""The map: cells, their terrain and their names (§1)."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.errors import Ambiguous, Illegal, Malformed, Problem

LETTERS, DIGITS, GAP = r"[^\W\d_]{1,2}", r"\d{1,4}", r"[\s\-‐–—−]*"
CELL_NAME = re.compile(rf"({LETTERS}){GAP}({DIGITS})|({DIGITS}){GAP}({LETTERS})")
NEXT_IN_LIST = re.compile(rf"{CELL_NAME.pattern}|[^\s,;.>→\-‐–—−]+")
QUOTED = 20


class Terrain(StrEnum):
    LAND = "land"
    FOREST = "forest"
    WATER = "water"
    MOUNTAINS = "mountains"

    @property
    def mark(self) -> str:
        """How a map drawn in text shows it."""
        return {"land": ".", "forest": "T", "water": "~", "mountains": "^"}[self]


TERRAIN_BY_MARK = {terrain.mark: terrain for terrain in Terrain}


class Cell(NamedTuple):
    """Counted from 0, from the top left."""

    column: int
    row: int

    def distance(self, other: "Cell") -> int:
        """In steps: a cell touches its eight neighbours."""
        return max(abs(self.column - other.column), abs(self.row - other.row))


@dataclass(frozen=True)
class Board:
    rows: tuple[tuple[Terrain, ...], ...]
    alphabet: Alphabet = Alphabet.LATIN

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell.row < len(self.rows) and 0 <= cell.column < len(self.rows[0])

    def __iter__(self) -> Iterator[Cell]:
        """Every cell, in reading order."""
        return (Cell(column, row) for row in range(self.height) for column in range(self.width))

    def terrain(self, cell: Cell) -> Terrain:
        return self.rows[cell.row][cell.column]

    def neighbours(self, cell: Cell) -> list[Cell]:
        return [
            Cell(column, row)
            for row in range(max(cell.row - 1, 0), min(cell.row + 2, self.height))
            for column in range(max(cell.column - 1, 0), min(cell.column + 2, self.width))
            if (column, row) != cell
        ]

    def name(self, cell: Cell) -> str:
        return f"{self.alphabet.label(cell.column)}{cell.row + 1}"

    def label(self, cell: Cell) -> str:
        """A cell in words for people. A `Gazetteer` says more than its name."""
        return self.name(cell)

    def short_label(self, cell: Cell) -> str:
        """The label without its place."""
        return self.name(cell)

    def place_at(self, cell: Cell) -> str:
        """The name of the place there. Only a `Gazetteer` knows of any."""
        return ""

    def read(self, text: str) -> Cell:
        """The cell that `text` names, whatever its case and spacing: `б7`, `Б 7`, `б-7`, `7Б`."""
        match = CELL_NAME.fullmatch(_tidied(text))
        if not match:
            raise Malformed(Problem.NOT_A_CELL, text=text.strip()[:QUOTED], last=self._last)
        label = self.alphabet.adopt_twins(match[1] or match[4])
        number = int(match[2] or match[3])
        if not set(label) <= set(self.alphabet.letters):
            if offers := [f"{offer}{number}" for offer in self.alphabet.offers(label)]:
                raise Ambiguous(Problem.FOREIGN_LETTER, text=match[0][:QUOTED], offers=offers)
            raise Malformed(Problem.NOT_A_CELL, text=match[0][:QUOTED], last=self._last)
        cell = Cell(self.alphabet.column(label), number - 1)
        if cell not in self:
            raise Illegal(Problem.OFF_THE_MAP, cell=f"{label}{number}", last=self._last)
        return cell

    def read_many(self, text: str) -> Iterator[Cell]:
        """The cells in a list such as `B7 C8`, `б 7, в 6` or `B7→C8`."""
        return (self.read(name[0]) for name in NEXT_IN_LIST.finditer(_tidied(text)))

    @property
    def _last(self) -> str:
        return self.name(Cell(self.width - 1, self.height - 1))


def _tidied(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip().upper()
