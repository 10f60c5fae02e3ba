"""Where on the map the places' names are written."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import product
from textwrap import wrap
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from battles.drawing.map.outlines import SIDE
from battles.rules.campaign.board import Cell
from battles.rules.campaign.places import Place
from battles.rules.campaign.state import World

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

    def kept_in(self, window: "Box") -> "Box":
        left = max(min(self.left, window.left + window.width - self.width), window.left)
        top = max(min(self.top, window.top + window.height - self.height), window.top)
        return self._replace(left=left, top=top)

    def cells(self) -> Iterator[tuple[int, int]]:
        """The column and row of each cell that it touches."""
        columns = range(self.left // SIDE, (self.left + self.width) // SIDE + 1)
        return product(columns, range(self.top // SIDE, (self.top + self.height) // SIDE + 1))

    @classmethod
    def within(cls, cell: Cell) -> "Box":
        """What a place's sign or a unit covers."""
        return cls(cell.column * SIDE + 3, cell.row * SIDE + 3, SIDE - 6, SIDE - 6)


class Line(NamedTuple):
    text: str
    x: int  # of its middle
    y: int  # of the foot of the name's last line
    is_raised: bool  # above another line, by the size of the type, which follows the zoom


class Taken:
    """The parts of the map that a name should keep off, filed by cell so that a look is quick."""

    def __init__(self, cells: Iterable[Cell]) -> None:
        self._boxes: dict[tuple[int, int], list[Box]] = defaultdict(list)
        for cell in cells:
            self.add(Box.within(cell))

    def add(self, box: Box) -> None:
        for cell in box.cells():
            self._boxes[cell].append(box)

    def under(self, box: Box) -> int:
        near = {other for cell in box.cells() for other in self._boxes.get(cell, ())}
        return sum(map(box.overlap, near))


def draw_place_names(
    world: World, busy: Iterable[Cell] = (), window: Box | None = None
) -> SafeString:
    """`busy` cells have something drawn on them, and `window` is the part of the map on show."""
    if not world.places:
        return SafeString()
    window = window or Box(0, 0, world.board.width * SIDE, world.board.height * SIDE)
    return _drawn(tuple(world.places.items()), frozenset(busy), window)


@lru_cache(maxsize=128)
def _drawn(
    places: tuple[tuple[Cell, Place], ...], busy: frozenset[Cell], window: Box
) -> SafeString:
    shown = {cell: place for cell, place in places if window.overlap(Box.within(cell))}
    return render_to_string("map/place_names.svg", {"lines": _lettering(shown, busy, window)})


def _lettering(places: Mapping[Cell, Place], busy: frozenset[Cell], window: Box) -> Iterator[Line]:
    """Each name goes on the side of its cell where it covers least of names, places and units."""
    taken = Taken([*places, *busy])
    for cell, place in sorted(places.items()):
        lines = _lines(place.name)
        width, height = round(max(map(len, lines)) * LETTER_WIDTH), len(lines) * LINE_HEIGHT
        box = min((side.kept_in(window) for side in _sides(cell, width, height)), key=taken.under)
        taken.add(box)
        for number, text in enumerate(lines, start=1):
            yield Line(text, box.left + width // 2, box.top + height - 2, number < len(lines))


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
