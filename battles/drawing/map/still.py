"""The whole map as one picture that fits any box, with nothing to pan or tap."""

from collections.abc import Mapping

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from battles.drawing.map.backdrop import Banner, draw_backdrop
from battles.drawing.map.looks import monograms
from battles.drawing.map.outlines import SIDE
from battles.drawing.map.picture import Flagged
from battles.drawing.map.places import draw_place_names
from battles.drawing.map.replay import Frame, rulers
from battles.rules.campaign.state import World

MOST_LABELS = 26  # on a ruler; half as many once columns have two letters


def draw_still(world: World, flags: Mapping[str, Flagged], *, underlay: str = "") -> SafeString:
    """Terrain, places and borders. It draws no unit."""
    board = world.board
    letters = monograms({mark: flag.name for mark, flag in flags.items()})
    banners = [Banner(mark, flag.name, letters[mark], flag.colour) for mark, flag in flags.items()]
    most_labels = MOST_LABELS if board.width <= MOST_LABELS else MOST_LABELS // 2
    context = {
        "id": "still",
        **rulers(Frame(range(board.width), range(board.height)), board, most_labels),
        "backdrop": draw_backdrop("still", world, banners),
        "place_names": draw_place_names(world),
        "underlay": underlay,
        "width": board.width * SIDE,
        "height": board.height * SIDE,
    }
    return render_to_string("map/still.svg", context)
