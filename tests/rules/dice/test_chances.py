from fractions import Fraction
from itertools import product

import pytest

from battles.rules.dice.chances import roll_chances
from tests.rules.dice.plain_odds import EDITIONS, one_roll

WAYS = {
    (1, 1): [21, 15],
    (1, 2): [161, 55],
    (1, 3): [1071, 225],
    (2, 1): [91, 125],
    (2, 2): [581, 420, 295],
    (2, 3): [4816, 1981, 979],
    (3, 1): [441, 855],
    (3, 2): [2275, 2611, 2890],
    (3, 3): [17871, 12348, 10017, 6420],
}


@pytest.mark.parametrize("dice", WAYS)
def test_one_roll_has_the_known_chances(dice):
    assert roll_chances(*dice) == tuple(Fraction(ways, 6 ** sum(dice)) for ways in WAYS[dice])


@pytest.mark.parametrize("options", EDITIONS, ids=str)
def test_every_edition_agrees_with_a_count_of_all_throws(options):
    for dice in product([1, 2, 3], range(1, options.defence_dice + 1)):
        chances = {lost: c for lost, c in enumerate(roll_chances(*dice, options)) if c}
        assert chances == one_roll(*dice, options)
