"""A line for each faction, day by day, as SVG."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from battles.drawing.map.looks import LOOKS, Look, monograms
from battles.drawing.map.picture import Flagged

LEFT, RIGHT, TOP, BOTTOM = 38, 272, 12, 156
BADGE = 15
MOST_DAYS_NAMED, MOST_LEVELS = 8, 4
DASHES = ("none", "7 3", "1 4", "8 4 1 4")


class Trend(NamedTuple):
    name: str
    monogram: str
    look: Look
    dashes: str
    points: str
    end: int
    badge: int | None  # how far down its badge is: at the line's end, unless another is there


def draw_trends(
    title: str,
    days: Mapping[int, Mapping[str, int]],
    flags: Mapping[str, Flagged],
    *,
    most_badges: int | None = None,
) -> SafeString:
    """`days` holds each faction's number on two or more days, in order.

    With `most_badges`, only the highest lines get one, so that the chart keeps its shape.
    """
    first, last = min(days), max(days)
    highest = max([1, *(number for day in days.values() for number in day.values())])
    step = _round_step(highest / MOST_LEVELS)
    ceiling = ceil(highest / step) * step

    def across(day: int) -> int:
        return round(LEFT + (RIGHT - LEFT) * (day - first) / (last - first))

    def down(number: int) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * number / ceiling)

    letters = monograms({mark: flag.name for mark, flag in flags.items()})
    ends = {mark: down(days[last].get(mark, 0)) for mark in flags}
    ranking = sorted(flags, key=ends.__getitem__)[:most_badges]
    badges = dict(zip(ranking, _spread([ends[mark] for mark in ranking]), strict=True))
    lines = [
        Trend(
            flag.name,
            letters[mark],
            LOOKS[flag.colour],
            DASHES[index % len(DASHES)],
            " ".join(f"{across(day)},{down(each.get(mark, 0))}" for day, each in days.items()),
            ends[mark],
            badges.get(mark),
        )
        for index, (mark, flag) in enumerate(flags.items())
    ]
    named_days = range(first, last + 1, _round_step((last - first) / MOST_DAYS_NAMED))
    context = {
        "title": title,
        "lines": lines,
        "levels": [(level, down(level)) for level in range(0, ceiling + 1, step)],
        "days": [(day, across(day)) for day in named_days],
        "height": max([BOTTOM + 22, *(badge + BADGE for badge in badges.values())]),
        "left": LEFT,
        "right": RIGHT,
        "bottom": BOTTOM,
    }
    return render_to_string("map/trends.svg", context)


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20, … that is at least `least`."""
    scale = 1
    while 5 * scale < least:
        scale *= 10
    return next(digit * scale for digit in (1, 2, 5) if digit * scale >= least)


def _spread(heights: Sequence[int]) -> list[int]:
    spread: list[int] = []
    for height in heights:
        spread.append(max(height, spread[-1] + BADGE) if spread else height)
    return spread
