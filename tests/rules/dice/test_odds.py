from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battles.rules.dice.odds import battle_odds
from battles.rules.dice.roll import CLASSIC, Options
from tests.rules.dice.plain_odds import ANY_OPTIONS, EDITIONS, endings

ALL_FOR_THE_ATTACKER = Options(defence_bonus=-1, attack_bonus=1, ties_to_attacker=True)
ALL_FOR_THE_DEFENDER = Options(defence_dice=3, defence_bonus=1, attack_bonus=-1)


def assert_as_the_plain_way(attackers, defenders, options=CLASSIC, number=float, **choices):
    odds = battle_odds(attackers, defenders, options=options, **choices)
    ended = endings({attackers: 1}, defenders, options, number=number, **choices)
    for side, ours in enumerate([odds.attackers_left, odds.defenders_left]):
        plain = Counter()
        for position, chance in ended.items():
            plain[position[side]] += chance
        assert sum(abs(ours.get(left, 0) - plain[left]) for left in {*ours, *plain}) < 1e-11


@pytest.mark.parametrize(
    ("attackers", "defenders", "published"),
    [(2, 1, 0.417), (4, 3, 0.470), (6, 5, 0.506), (10, 10, 0.480), (11, 10, 0.568)],
)
def test_osbornes_figures_hold(attackers, defenders, published):
    assert round(battle_odds(attackers, defenders).win, 3) == published


def test_an_uncapped_leader_takes_ten_against_eight_nine_times_in_ten():
    assert round(battle_odds(10, 8, options=Options(attack_bonus=1, uncapped=True)).win, 3) == 0.901


@pytest.mark.parametrize("options", EDITIONS, ids=str)
def test_small_battles_agree_with_exact_fractions(options):
    for attackers, defenders in product([1, 2, 3, 4, 5, 8], [1, 2, 3, 4, 7]):
        assert_as_the_plain_way(attackers, defenders, options, Fraction)


@pytest.mark.parametrize("options", EDITIONS, ids=str)
def test_long_and_lopsided_battles_agree_with_the_plain_way(options):
    for attackers, defenders in [(160, 171), (10_000, 2), (10_000, 9), (3, 10_000), (12, 10_000)]:
        assert_as_the_plain_way(attackers, defenders, options)


@given(
    attackers=st.integers(1, 150),
    defenders=st.integers(1, 150),
    options=ANY_OPTIONS,
    keep=st.integers(1, 9),
    attack_dice=st.integers(1, 3),
    defence_dice=st.integers(1, 3),
)
def test_any_choice_of_dice_agrees_with_the_plain_way(attackers, defenders, options, **choices):
    assert_as_the_plain_way(attackers, defenders, options, **choices)


@pytest.mark.parametrize(
    ("attackers", "defenders", "options", "defence_dice"),
    [
        (850, 1000, CLASSIC, 2),
        (90, 3000, ALL_FOR_THE_ATTACKER, 1),
        (3000, 300, ALL_FOR_THE_DEFENDER, 3),
    ],
)
def test_huge_close_battles_agree_with_the_plain_way(attackers, defenders, options, defence_dice):
    assert_as_the_plain_way(attackers, defenders, options, defence_dice=defence_dice)


def test_the_largest_battle_agrees_with_the_textbook_table():
    """The figure is what tests/benchmarks/textbook_odds.c prints."""
    assert battle_odds(8500, 10_000).win == pytest.approx(0.402113511226936, abs=1e-11)


def test_survivors_respect_the_armies_kept():
    odds = battle_odds(10, 10, keep=5)
    assert list(odds.attackers_left) == [5, 6, 7, 8, 9, 10]
    assert odds.win == pytest.approx(battle_odds(6, 10).win)


@pytest.mark.parametrize("armies", [(20, 3), (5, 1), (10_000, 1), (10_000, 5000), (2, 10_000)])
def test_no_chance_is_above_one_and_none_is_called_certain(armies):
    odds = battle_odds(*armies)
    assert 0 <= odds.win <= 1
    assert max(odds.attackers_left.values()) <= 1
    assert not odds.certain


@pytest.mark.parametrize(
    ("armies", "keep", "win"), [((1, 1), 1, 0), ((4, 2), 9, 0), ((4, 0), 1, 1)]
)
def test_a_battle_without_a_roll_is_certain(armies, keep, win):
    odds = battle_odds(*armies, keep=keep)
    assert (odds.win, odds.certain, odds.attackers_left) == (win, True, {armies[0]: 1})


def test_expected_losses_of_a_single_roll():
    odds = battle_odds(2, 1)
    assert odds.expected_attackers_lost == pytest.approx(21 / 36)
    assert odds.expected_defenders_lost == pytest.approx(15 / 36)
