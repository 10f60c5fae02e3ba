from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battles.rules.dice.chain import chain_odds
from battles.rules.dice.odds import battle_odds
from battles.rules.dice.roll import CLASSIC
from tests.rules.dice.plain_odds import ANY_OPTIONS, ATTACKER_CANNOT_LOSE, EDITIONS, SIMPLE, endings


def assert_as_the_plain_way(attackers, targets, options=CLASSIC, keep=1, number=float, **dice):
    steps = chain_odds(attackers, targets, options=options, keep=keep, **dice)
    start = {attackers: 1}
    for step, defenders in zip(steps, targets, strict=True):
        ended = endings(start, defenders, options, keep=keep, number=number, **dice)
        start, keep = {a - keep: chance for (a, d), chance in ended.items() if d == 0}, 1
        taken = sum(start.values())
        assert step.taken == pytest.approx(taken, abs=1e-11)
        if taken > 1e-6:
            average = sum(armies * chance for armies, chance in start.items()) / taken
            assert step.moving_in == pytest.approx(average)


@pytest.mark.parametrize("options", EDITIONS, ids=str)
def test_a_short_chain_agrees_with_exact_fractions(options):
    assert_as_the_plain_way(12, [3, 1, 4, 2], options, number=Fraction)


@given(
    attackers=st.integers(1, 70),
    targets=st.lists(st.integers(1, 6) | st.integers(1, 80), min_size=1, max_size=5),
    options=ANY_OPTIONS,
    keep=st.integers(1, 4),
    attack_dice=st.integers(1, 3),
    defence_dice=st.integers(1, 3),
)
def test_any_chain_agrees_with_the_plain_way(attackers, targets, options, keep, **dice):
    assert_as_the_plain_way(attackers, targets, options, keep, **dice)


def test_a_few_attackers_with_large_bonuses_can_get_through_a_multitude():
    assert_as_the_plain_way(20, [700, 3], ATTACKER_CANNOT_LOSE)


@pytest.mark.parametrize(
    ("attackers", "targets"), [(330, [150, 200, 30, 1]), (110, [1, 2, 3] * 14), (10_000, [9, 40])]
)
def test_long_chains_agree_with_the_plain_way(attackers, targets):
    assert_as_the_plain_way(attackers, targets)


@pytest.mark.parametrize("options", SIMPLE, ids=str)
def test_the_first_step_of_a_huge_chain_is_one_battle(options):
    """The defenders are those that make it a close fight."""
    lost = battle_odds(10_000, 500, options=options).expected_attackers_lost
    defenders = min(10_000, round(500 * 9000 / lost))
    attackers = round(defenders * lost / 500)
    [step] = chain_odds(attackers, [defenders], options=options)
    assert 0.05 < step.taken < 0.95
    assert step.taken == pytest.approx(
        battle_odds(attackers, defenders, options=options).win, abs=1e-11
    )


def test_a_step_is_impossible_only_when_no_army_could_be_left_in_it():
    steps = list(chain_odds(3, [1, 1, 1]))
    assert [step.impossible for step in steps] == [False, False, True]
    assert [step.taken for step in steps][1:] == [pytest.approx(125 / 216 * 15 / 36), 0]
    assert steps[2].moving_in is None
