from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from battles.drawing.dice.endings import BASE, LEFT, MOST_BARS, RIGHT, TOP, bands, chart
from battles.rules.dice.odds import battle_odds
from tests.rules.dice.plain_odds import EDITIONS

ARMIES = st.integers(2, 30) | st.integers(2, 10_000)


def test_endings_run_from_the_attackers_worst_to_best():
    shown = [(band.won, band.armies) for band in bands(battle_odds(4, 2))]
    assert shown == [(False, "2"), (False, "1"), (True, "2"), (True, "3"), (True, "4")]


@given(ARMIES, ARMIES, st.sampled_from(EDITIONS))
def test_the_bars_fit_and_hold_all_but_a_thousandth(attackers, defenders, options):
    bars = chart(battle_odds(attackers, defenders, options=options)).bars
    assert len(bars) <= MOST_BARS
    assert 0.999 < sum(bar.band.chance for bar in bars) < 1 + 1e-12
    assert bars[0].x >= LEFT
    assert bars[-1].x + bars[-1].width <= RIGHT
    assert all(TOP <= bar.y < BASE for bar in bars)
    assert all(left.x + left.width < right.x for left, right in pairwise(bars))
