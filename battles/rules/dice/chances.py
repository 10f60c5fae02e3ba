"""The exact chances of one roll, counted with the functions that judge real rolls."""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product

import numpy as np

from battles.rules.dice.roll import CLASSIC, Hand, Options, winning_margin
from battles.rules.dice.spread import Counts


@lru_cache(maxsize=1024)
def roll_chances(
    attack_dice: int, defence_dice: int, options: Options = CLASSIC
) -> tuple[Fraction, ...]:
    """The chances that the defender loses 0, 1, … armies. The attacker loses the other pairs."""
    pairs = min(attack_dice, defence_dice)
    attacks, attack_ways = compared_dice(attack_dice, options.attack, pairs)
    defences, defence_ways = compared_dice(defence_dice, options.defence, pairs)
    lost = (attacks[:, np.newaxis] - defences >= winning_margin(options)).sum(axis=2)
    ways = np.outer(attack_ways, defence_ways)
    return tuple(Fraction(int(ways[lost == n].sum()), int(ways.sum())) for n in range(pairs + 1))


@cache
def compared_dice(dice: int, hand: Hand, pairs: int) -> tuple[Counts, Counts]:
    """Each set of values that a side may have compared, and how many throws give it."""
    ways = Counter(tuple(hand.ranked(throw)[:pairs]) for throw in product(*hand.faces(dice)))
    return np.array(list(ways)), np.array(list(ways.values()))
