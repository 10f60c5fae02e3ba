"""Cells with names (§10)."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

from battles.rules.campaign.board import CELL_NAME, NEXT_IN_LIST, Board, Cell
from battles.rules.campaign.errors import Illegal, Malformed, Problem, RuleError

WORD = re.compile(r"[^\W_]+")
CYRILLIC_CELL = re.compile(r"\A([А-Я]{1,2})(\d+)\Z")
NO_BREAK_HYPHEN = "\u2011"


@dataclass(frozen=True)
class Place:
    name: str
    income: int = 0
    points: int = 0


class Gazetteer(Board):
    """The board as people speak of it, for pages and forms. A state holds the plain one."""

    def __init__(
        self, board: Board, places: Mapping[Cell, Place], *, sets_letters_apart: bool = True
    ) -> None:
        super().__init__(board.rows, board.alphabet)
        self.board, self.places, self.sets_letters_apart = board, places, sets_letters_apart

    @property
    def for_files(self) -> "Gazetteer":
        return Gazetteer(self.board, self.places, sets_letters_apart=False)

    def place_at(self, cell: Cell) -> str:
        return self.places[cell].name if cell in self.places else ""

    def label(self, cell: Cell) -> str:
        """`C4 (Millford)`. The cell comes first, so no language has to decline the place."""
        name = self.short_label(cell)
        return f"{name} ({self.places[cell].name})" if cell in self.places else name

    def short_label(self, cell: Cell) -> str:
        return set_apart(self.name(cell)) if self.sets_letters_apart else self.name(cell)

    @contextmanager
    def naming_places(self) -> Iterator[None]:
        """The rules refuse with a cell's plain name. This adds its place, for a person to read."""
        try:
            yield
        except RuleError as error:
            labels = {self.name(cell): self.label(cell) for cell in self.places}
            for fact in error.facts.keys() & {"cell", "start", "end"}:
                error.facts[fact] = labels.get(str(error.facts[fact]), error.facts[fact])
            raise

    def read(self, text: str) -> Cell:
        """A cell by its own name, by its place's, or by its label."""
        try:
            return super().read(text)
        except Malformed as error:
            if not self.places:
                raise
            if cell := self._cells.get(plain(text)):
                return cell
            raise Malformed(Problem.NOT_A_CELL_OR_PLACE, **error.facts) from None

    def read_many(self, text: str) -> Iterator[Cell]:
        """The cells in a list such as `B7, Old Mill, C8`."""
        text, start = unicodedata.normalize("NFKC", text), 0
        while piece := NEXT_IN_LIST.search(text, start):
            cell, start = self._named_at(text, piece.start())
            if not cell or (CELL_NAME.fullmatch(piece[0]) and start <= piece.end()):
                cell, start = self.read(piece[0]), piece.end()
            yield cell

    def check_name(self, cell: Cell, name: str) -> None:
        """A name must be one that can be typed for this cell, and for no other."""
        pieces = [piece[0] for piece in NEXT_IN_LIST.finditer(unicodedata.normalize("NFKC", name))]
        reads_as_cells = CELL_NAME.fullmatch(plain(name)) or all(map(CELL_NAME.fullmatch, pieces))
        if reads_as_cells or not any(map(str.isalpha, plain(name))):
            raise Illegal(Problem.NOT_A_NAME, name=name)
        if (other := self._cells.get(plain(name), cell)) != cell:
            raise Illegal(Problem.NAME_TAKEN, name=name, cell=self.name(other))

    def _named_at(self, text: str, start: int) -> tuple[Cell | None, int]:
        """The place whose name takes up the most words from `start` on, and where they end."""
        cell, end, typed = None, start, ""
        for word in WORD.finditer(text, start):
            typed += plain(word[0])
            if len(typed) > self._longest:
                break
            if typed in self._cells:
                cell, end = self._cells[typed], word.end()
        while cell and end < len(text) and not (text[end].isalnum() or text[end].isspace()):
            end += 1  # a closing bracket or quotation mark
        return cell, end

    @cached_property
    def _cells(self) -> dict[str, Cell]:
        """By label, and by the place's name alone."""
        labels = {plain(self.label(cell)): cell for cell in self.places}
        return labels | {plain(place.name): cell for cell, place in self.places.items()}

    @cached_property
    def _longest(self) -> int:
        return max(map(len, self._cells), default=0)


def plain(name: str) -> str:
    """A name without its case, spacing, punctuation and accents."""
    return "".join(WORD.findall(unicodedata.normalize("NFKD", name).upper()))


def set_apart(name: str) -> str:
    """`З3` as `З‑3`, which nobody takes for 33. Latin names stay as they are."""
    return name if name.isascii() else CYRILLIC_CELL.sub(rf"\1{NO_BREAK_HYPHEN}\2", name)
