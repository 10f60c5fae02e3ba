"""The exact chances of one roll, counted with the function that judges real rolls (§5)."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product

from battles.rules.dice.roll import CLASSIC, FACES, Options, judge, ranked

Throw = tuple[int, ...]


@cache
def roll_chances(
    attack_dice: int, defence_dice: int, options: Options = CLASSIC
) -> tuple[Fraction, ...]:
    """The chances that the defender loses 0, 1, … armies. The attacker loses the other pairs."""
    pairs = min(attack_dice, defence_dice)
    attacks = compared_dice(attack_dice, options.attack_bonus, pairs)
    defences = compared_dice(defence_dice, options.defence_bonus, pairs)
    ways = [0] * (pairs + 1)
    for attack, defence, lost in verdicts(pairs, options):
        ways[lost] += attacks[attack] * defences[defence]
    return tuple(Fraction(count, sum(ways)) for count in ways)


@cache
def compared_dice(dice: int, bonus: int, pairs: int) -> Counter[Throw]:
    """The dice that get compared, bonus included, and how many throws give each set of them."""
    return Counter(tuple(ranked(throw, bonus)[:pairs]) for throw in product(FACES, repeat=dice))


@cache
def verdicts(pairs: int, options: Options) -> list[tuple[Throw, Throw, int]]:
    """The defender's losses for every two sets of compared dice, which have had their bonus."""
    no_more_bonus = replace(options, attack_bonus=0, defence_bonus=0)
    return [
        (attack, defence, judge(attack, defence, no_more_bonus).defenders_lost)
        for attack, defence in product(compared_dice(pairs, 0, pairs), repeat=2)
    ]
