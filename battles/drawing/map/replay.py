"""One day on a small map. It is a still picture of the day's end, which replay.js sets moving.

It draws all that it is given: for a player, that day's two `View`s and the events told to it.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from battles.drawing.map.actors import actors_of
from battles.drawing.map.backdrop import Banner, draw_backdrop
from battles.drawing.map.looks import monograms
from battles.drawing.map.outlines import SIDE, line_through, outline
from battles.drawing.map.picture import Flagged
from battles.drawing.map.places import Box, draw_place_names
from battles.rules.campaign.battle import Battle
from battles.rules.campaign.board import Board, Cell
from battles.rules.campaign.events import Event
from battles.rules.campaign.state import World

LEAST_COLUMNS, LEAST_ROWS = 8, 5
MOST_LABELS = 14  # on a ruler


class Frame(NamedTuple):
    """The part of the map that is shown."""

    columns: range
    rows: range

    @classmethod
    def around(cls, cells: Sequence[Cell], board: Board) -> "Frame":
        rows = _span([cell.row for cell in cells], LEAST_ROWS, board.height)
        least = max(LEAST_COLUMNS, len(rows) * 5 // 4)
        return cls(_span([cell.column for cell in cells], least, board.width), rows)

    @property
    def window(self) -> Box:
        left, top = self.columns.start * SIDE, self.rows.start * SIDE
        return Box(left, top, len(self.columns) * SIDE, len(self.rows) * SIDE)


def draw_replay(
    dawn: World,
    dusk: World,
    events: Iterable[Event],
    flags: Mapping[str, Flagged],
    *,
    underlay: str = "",
    name: str = "replay",
    whole: bool = False,
) -> SafeString:
    """The part of the map where something happened, if any; or else the `whole` of it.

    Two on one page need a `name` each.
    """
    events, board = list(events), dawn.board
    actors = actors_of(dawn, dusk, events)
    battles = [event for event in events if isinstance(event, Battle)]
    taken = defaultdict(list)
    for cell, owner in dusk.owners.items():
        if dawn.owners.get(cell) != owner:
            taken[owner].append(cell)
    scene = [cell for actor in actors if actor.is_active for cell in actor.cells]
    scene += [side.cell for battle in battles for side in battle.sides]
    scene += [cell for cells in taken.values() for cell in cells]
    if not scene and not whole:
        return SafeString()

    frame = Frame.around(list(board) if whole else scene, board)
    trodden = [cell for actor in actors for cell in actor.cells]
    letters = monograms({faction: flag.name for faction, flag in flags.items()})
    banners = {
        key: Banner(key, flag.name, letters[key], flag.colour) for key, flag in flags.items()
    }
    context = {
        "id": name,
        "day": dawn.day,
        **rulers(frame, board, MOST_LABELS),
        "backdrop": draw_backdrop(name, dawn, tuple(banners.values())),
        "place_names": draw_place_names(dawn, trodden, frame.window),
        "underlay": underlay,
        "width": board.width * SIDE,
        "height": board.height * SIDE,
        "taken": [(banners[owner].look, outline(cells, 3)) for owner, cells in taken.items()],
        "actors": [
            (actor, banners[actor.faction])
            for actor in actors
            if actor.end.column in frame.columns and actor.end.row in frame.rows
        ],
        "battles": [_clash(battle) for battle in battles],
    }
    return render_to_string("map/replay.html", context)


def _clash(battle: Battle) -> tuple[str, int, int]:
    """The line of the attack, and the point between the two cells."""
    origin, target = (side.cell for side in battle.sides)
    x, y = ((a + b + 1) * SIDE // 2 for a, b in zip(origin, target, strict=True))
    return line_through([origin, target]), x, y


def _span(indexes: Sequence[int], least: int, size: int) -> range:
    """Over the indexes with a cell to spare on each side, widened to `least`, within the map."""
    low, high = min(indexes) - 1, max(indexes) + 2
    length = min(max(high - low, least), size)
    start = min(max((low + high - length) // 2, 0), size - length)
    return range(start, start + length)


def rulers(frame: Frame, board: Board, most_labels: int) -> dict[str, object]:
    """The rulers grow with the frame, so that their labels stay one size on the screen."""
    longest = max(*map(len, frame), LEAST_COLUMNS)
    ruler, every = longest * 5 // 4, -(-longest // most_labels)
    left, top, width, height = frame.window
    return {
        "box": f"{left - ruler} {top - ruler} {width + ruler} {height + ruler}",
        "window": {"x": left, "y": top, "width": width, "height": height},
        "label_size": ruler * 3 // 5,
        "labels": [
            *(
                (column * SIDE + SIDE // 2, top - ruler // 2, board.alphabet.label(column))
                for column in frame.columns[every // 2 :: every]
            ),
            *(
                (left - ruler // 2, row * SIDE + SIDE // 2, row + 1)
                for row in frame.rows[every // 2 :: every]
            ),
        ],
    }
