import itertools

import pytest
from bs4 import BeautifulSoup

from battles.drawing.map.picture import Flag
from battles.drawing.map.trends import draw_trends


@pytest.mark.parametrize("highest", [0, 1, 7, 2500, 8_000_000])
def test_a_chart_keeps_every_line_inside_and_every_badge_apart(highest):
    flags = {str(number): Flag(f"F{number}", number) for number in range(26)}
    chart = BeautifulSoup(draw_trends("", {0: {}, 1: {"0": highest}}, flags), "html.parser")
    heights = sorted(int(badge["cy"]) for badge in chart.select("circle"))
    assert heights[0] >= 7
    assert heights[-1] + 7 <= int(chart.svg["viewbox"].split()[-1])
    assert all(below - above >= 14 for above, below in itertools.pairwise(heights))
    assert 2 <= len(chart.select("text[text-anchor=end]")) <= 5


def test_with_a_limit_only_the_highest_lines_have_badges():
    flags = {str(number): Flag(f"F{number}", number) for number in range(26)}
    days = {0: {}, 1: {mark: int(mark) for mark in flags}}
    chart = BeautifulSoup(draw_trends("", days, flags, most_badges=2), "html.parser")
    assert [badge.text for badge in chart.select("circle")] == ["F24", "F25"]
    assert len(chart.select("polyline")) == 26
