"""The factions in a ring, with a line for each treaty and an arrow for each stance."""

from collections.abc import Mapping
from math import cos, dist, pi, sin
from typing import Protocol

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from battles.drawing.map.looks import LOOKS, monograms
from battles.rules.campaign.state import Treaty, World
from battles.rules.campaign.treaties import in_force

RING, LARGEST_DISC = 80, 14  # radii, in a drawing 200 across
Point = tuple[float, float]


class Named(Protocol):
    name: str
    colour: int


def draw_web(
    world: World, stances: Mapping[str, Mapping[str, Treaty]], factions: Mapping[str, Named]
) -> SafeString:
    turn = 2 * pi / max(len(factions), 1)
    disc = min(LARGEST_DISC, RING * turn * 0.42)
    at = {mark: (-RING * cos(n * turn), -RING * sin(n * turn)) for n, mark in enumerate(factions)}
    letters = monograms({mark: each.name for mark, each in factions.items()})
    context = {
        "disc": f"{disc:.1f}",
        "discs": [
            (each.name, letters[mark], LOOKS[each.colour], _written(at[mark]))
            for mark, each in factions.items()
        ],
        "treaties": [
            (treaty, f"M{_written(at[one])} {_written(at[two])}")
            for one, two, treaty in in_force(world)
        ],
        "stances": [
            ("break" if stance < world.treaty(one, two) else stance, _arc(at[one], at[two], disc))
            for one, held in stances.items()
            for two, stance in held.items()
        ],
    }
    return render_to_string("map/treaties.svg", context)


def _arc(start: Point, end: Point, disc: float) -> str:
    """It bends to its left, clear of the treaty's line and of an arrow that comes back."""
    length = dist(start, end)
    x, y = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    bend = (start[0] + end[0]) / 2 + y * length / 6, (start[1] + end[1]) / 2 - x * length / 6
    short = (disc + 2) / dist(bend, end)
    tip = end[0] + (bend[0] - end[0]) * short, end[1] + (bend[1] - end[1]) * short
    return f"M{_written(start)}Q{_written(bend)} {_written(tip)}"


def _written(point: Point) -> str:
    return f"{point[0]:.1f},{point[1]:.1f}"
