"""The exact chances of one roll, counted with the function that judges real rolls (§5)."""

from collections import defaultdict
from fractions import Fraction
from functools import cache
from itertools import product

from battles.rules.dice.roll import CLASSIC, FACES, Options, judge, ranked


@cache
def roll_chances(
    attack_dice: int, defence_dice: int, options: Options = CLASSIC
) -> tuple[Fraction, ...]:
    """The chances that the defender loses 0, 1, … armies. The attacker loses the other pairs."""
    pairs = min(attack_dice, defence_dice)
    ways = [0] * (pairs + 1)
    for attacks, defences in product(
        alike_throws(attack_dice, options.attack_bonus, pairs),
        alike_throws(defence_dice, options.defence_bonus, pairs),
    ):
        outcome = judge(attacks[0], defences[0], options)
        ways[outcome.defenders_lost] += len(attacks) * len(defences)
    return tuple(Fraction(count, sum(ways)) for count in ways)


def alike_throws(dice: int, bonus: int, pairs: int) -> list[list[tuple[int, ...]]]:
    """Every throw, grouped by the dice that get compared, so that one may be judged for all."""
    groups = defaultdict(list)
    for throw in product(FACES, repeat=dice):
        groups[tuple(ranked(throw, bonus)[:pairs])].append(throw)
    return list(groups.values())
