"""Where on the map the places' names are written."""

from collections.abc import Iterator, Mapping
from textwrap import wrap
from typing import NamedTuple

from battles.drawing.map.outlines import SIDE
from battles.rules.campaign.board import Board, Cell
from battles.rules.campaign.places import Place

# In the drawing's units, for the type that campaign.css sets in `.map-place-names`.
LETTER_WIDTH, LINE_HEIGHT = 5.3, 8
LETTERS_A_LINE, MOST_LINES = 14, 2
OVERHANG = 2  # of a name into its own cell


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    def overlap(self, other: "Box") -> int:
        right = min(self.left + self.width, other.left + other.width)
        bottom = min(self.top + self.height, other.top + other.height)
        across, down = right - max(self.left, other.left), bottom - max(self.top, other.top)
        return max(across, 0) * max(down, 0)

    def kept_on(self, board: Board) -> "Box":
        left = max(min(self.left, board.width * SIDE - self.width), 0)
        top = max(min(self.top, board.height * SIDE - self.height), 0)
        return self._replace(left=left, top=top)


class Line(NamedTuple):
    text: str
    x: int  # of its middle
    y: int  # of its foot


def lettering(board: Board, places: Mapping[Cell, Place]) -> Iterator[Line]:
    """Each name goes on the side of its cell where it covers least of other names and places."""
    taken = [Box(cell.column * SIDE + 3, cell.row * SIDE + 3, 14, 14) for cell in places]
    for cell, place in sorted(places.items()):
        lines = _lines(place.name)
        width, height = round(max(map(len, lines)) * LETTER_WIDTH), len(lines) * LINE_HEIGHT
        sides = [box.kept_on(board) for box in _sides(cell, width, height)]
        box = min(sides, key=lambda side: sum(map(side.overlap, taken)))
        taken.append(box)
        for number, text in enumerate(lines, start=1):
            yield Line(text, box.left + width // 2, box.top + number * LINE_HEIGHT - 2)


def _lines(name: str) -> list[str]:
    lines = wrap(name, LETTERS_A_LINE) or [""]
    if len(lines) > MOST_LINES:
        lines[MOST_LINES - 1 :] = [f"{lines[MOST_LINES - 1]}…"]
    return lines


def _sides(cell: Cell, width: int, height: int) -> list[Box]:
    """Above, below, to the right and to the left."""
    x, y = cell.column * SIDE, cell.row * SIDE
    centred, level = x + (SIDE - width) // 2, y + (SIDE - height) // 2
    corners = [
        (centred, y - height + OVERHANG),
        (centred, y + SIDE - OVERHANG),
        (x + SIDE, level),
        (x - width, level),
    ]
    return [Box(left, top, width, height) for left, top in corners]
