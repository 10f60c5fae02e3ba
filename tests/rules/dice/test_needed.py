import pytest

from battles.rules.dice.needed import armies_needed
from battles.rules.dice.odds import battle_odds
from battles.rules.dice.roll import Options
from tests.rules.dice.plain_odds import EDITIONS


@pytest.mark.parametrize("options", EDITIONS, ids=str)
def test_one_more_attacker_never_lowers_the_chance(options):
    """The search by halving relies on it."""
    for defenders in [1, 2, 3, 8]:
        wins = [battle_odds(armies, defenders, options=options).win for armies in range(1, 12)]
        assert wins == sorted(wins)


@pytest.mark.parametrize(("defenders", "keep"), [(1, 1), (10, 1), (10, 5), (10_000, 1)])
def test_the_armies_needed_are_enough_and_one_fewer_is_not(defenders, keep):
    for goal, armies in armies_needed(defenders, [50, 80, 95], keep=keep).items():
        assert battle_odds(armies, defenders, keep=keep).win >= goal / 100
        assert battle_odds(armies - 1, defenders, keep=keep).win < goal / 100


def test_a_goal_past_the_limit_on_armies_has_no_answer():
    assert armies_needed(10_000, [50], options=Options(defence_dice=3)) == {50: None}
