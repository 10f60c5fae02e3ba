"""Which tab of a workbook holds the map, and is that map kept in words or in some code?"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from battles.formats.sheets.grid import Cells, Place, SheetCell, Tab, cells_of
from battles.formats.sheets.ground import is_ground
from battles.formats.sheets.legends import is_legend, terrains_listed


def likeliest_tab(tabs: Sequence[Tab]) -> Tab:
    """One with a map in words, or else in code, or else any terrain. Of equals, the open one."""
    if len(tabs) == 1:
        return tabs[0]
    cells = [cells_of(tab.grid) for tab in tabs]
    shares = [len(terrain_cells(each)) / (len(each) or 1) for each in cells]

    def rank(index: int) -> tuple[bool, bool, bool]:
        has_terrain = shares[index] > 0 and shares[index] >= max(shares) / 3
        terrain = terrain_cells(cells[index])
        in_words = has_terrain and is_map(terrain) and (index == 0 or is_area(terrain))
        return in_words, not in_words and bool(coded_cells(tabs[index])), has_terrain

    return tabs[max(range(len(tabs)), key=rank)]


def coded_cells(tab: Tab) -> Cells:
    """The cells of a map that is kept as colours, numbers or unknown words; else none.

    A cell that has only a colour is among them, with no text.
    """
    cells = cells_of(tab.grid)
    terrain = terrain_cells(cells)
    codes = {} if is_map(terrain) else repeated_codes(cells)
    colours = {place: colour for place, colour in tab.colours.items() if place not in cells}
    has_words = bool(terrain) and not is_legend(terrain)
    if (codes or has_words) and not is_patchwork(colours):
        colours = {}  # a background, or a band behind a title
    coded = max(codes, {place: SheetCell("", place) for place in colours}, key=len)
    return coded if is_area(coded) and len(coded) > len(terrain) else {}


def repeated_codes(cells: Cells) -> Cells:
    """The cells whose text is unknown and comes again, if the tab is made of a few such texts."""
    uses = Counter(cell.text for cell in set(cells.values()) if not is_ground(cell.text))
    if len(uses) > uses.total() / 2:
        return {}
    codes = {text for text, count in uses.items() if count > 1}
    return {place: cell for place, cell in cells.items() if cell.text in codes}


def is_patchwork(colours: Mapping[Place, str]) -> bool:
    """True if the colour changes along more than one row."""
    counts = Counter(row for row, _colour in {(at.row, colour) for at, colour in colours.items()})
    return sum(count > 1 for count in counts.values()) > 1


def terrain_cells(cells: Cells) -> Cells:
    return {place: cell for place, cell in cells.items() if is_ground(cell.text)}


def is_map(terrain: Cells) -> bool:
    """False for a legend or for notes, which say nothing twice."""
    cells = set(terrain.values())
    repeats = len({cell.text for cell in cells}) < len(cells)
    return repeats or (is_area(terrain) and terrains_listed(terrain) < 2)


def is_area(places: Collection[Place]) -> bool:
    return len({place.row for place in places}) > 1 and len({place.column for place in places}) > 1
