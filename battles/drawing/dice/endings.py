"""A bar chart of how a battle may end, from the attacker's worst to the attacker's best."""

from collections import defaultdict
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from battles.rules.dice.odds import Odds

TAIL = 0.0002  # left off each end of each side, so under 0.1% in all
MOST_BARS = 24
BAND_SIZES = (1, 2, 4, 10, 20, 50, 100, 200, 500, 1000)  # even, as armies often fall in twos
PER_CENT_LINES = (1, 2, 5, 10, 20, 25)
LEFT, RIGHT, TOP, BASE = 32, 312, 10, 130
WIDEST_BAR, DIGIT_WIDTH = 56, 7


class Band(NamedTuple):
    """The endings in which the winner has from `least` to `most` armies left."""

    won: bool
    least: int
    most: int
    chance: float

    @property
    def armies(self) -> str:
        return str(self.least) if self.least == self.most else f"{self.least}–{self.most}"


class Bar(NamedTuple):
    band: Band
    x: float
    y: float
    width: float
    height: float
    labelled: bool

    @property
    def middle(self) -> float:
        return round(self.x + self.width / 2, 1)


class BarChart(NamedTuple):
    bars: list[Bar]
    lines: list[tuple[int, float]]  # a percentage, and how far down it is drawn


def chart(odds: Odds) -> BarChart:
    shown = bands(odds)
    tallest = max(band.chance for band in shown) * 100
    step = next((step for step in PER_CENT_LINES if tallest <= step * 4), PER_CENT_LINES[-1])
    ceiling = min(step * ceil(tallest / step), 100)
    scale = (BASE - TOP) / ceiling
    pitch = min((RIGHT - LEFT) / len(shown), WIDEST_BAR)
    start = (LEFT + RIGHT - pitch * len(shown)) / 2
    label_every = ceil((len(str(max(band.least for band in shown))) + 0.5) * DIGIT_WIDTH / pitch)

    bars = []
    for index, band in enumerate(shown):
        height = max(band.chance * 100 * scale, 0.5)
        box = (start + pitch * index + 1, BASE - height, pitch - 2, height)
        x, y, width, height = (round(length, 1) for length in box)
        bars.append(Bar(band, x, y, width, height, labelled=index % label_every == 0))
    return BarChart(bars, [(at, round(BASE - at * scale, 1)) for at in range(0, ceiling + 1, step)])


def bands(odds: Odds) -> list[Band]:
    """The likely endings, in bands of one size, as fine as the chart has room for."""
    held = {left: chance for left, chance in odds.defenders_left.items() if left > 0}
    taken = {left: chance for left, chance in odds.attackers_left.items() if left > odds.keep}
    for size in BAND_SIZES:
        found = [*reversed(side_bands(held, size, won=False)), *side_bands(taken, size, won=True)]
        if len(found) <= MOST_BARS:
            break
    return found


def side_bands(survivors: dict[int, float], size: int, *, won: bool) -> list[Band]:
    groups = defaultdict(list)
    for left in survivors:
        groups[left // size].append(left)
    every = [
        Band(won, group[0], group[-1], sum(survivors[left] for left in group))
        for group in groups.values()
    ]
    total = sum(survivors.values())
    return [
        band
        for band, so_far in zip(every, accumulate(band.chance for band in every), strict=True)
        if so_far > TAIL and total - so_far + band.chance > TAIL
    ]
