"""The odds the slow and obvious way, sharing no code with the product, to check it against."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import product

from battles.rules.dice.roll import Options

EDITIONS = [Options(*choice) for choice in product([2, 3], [0, 1, -1], [0, 1, -1], [False, True])]


def throws(dice, bonus):
    found = Counter()
    for throw in product(range(1, 7), repeat=dice):
        faces = sorted(throw)
        faces[-1] = max(1, min(6, faces[-1] + bonus))
        found[tuple(sorted(faces, reverse=True))] += 1
    return found


@cache
def one_roll(attack_dice, defence_dice, options, number=Fraction):
    """{defenders lost: chance}"""
    ways = Counter()
    defences = throws(defence_dice, options.defence_bonus)
    for attack, attack_ways in throws(attack_dice, options.attack_bonus).items():
        for defence, defence_ways in defences.items():
            lost = sum(
                a + options.ties_to_attacker > d for a, d in zip(attack, defence, strict=False)
            )
            ways[lost] += attack_ways * defence_ways
    return {lost: number(count) / ways.total() for lost, count in ways.items()}


def endings(start, defenders, options, *, keep=1, attack_dice=3, defence_dice=3, number=float):
    """{(attackers, defenders): chance} at the end, from `start`, which is {attackers: chance}."""
    by_armies, ended = defaultdict(Counter), Counter()
    for attackers, chance in start.items():
        by_armies[attackers + defenders][attackers, defenders] = chance
    for armies in range(max(by_armies, default=0), 0, -1):
        for (a, d), chance in by_armies.pop(armies, {}).items():
            dice = min(attack_dice, a - keep), min(defence_dice, options.defence_dice, d)
            pairs = min(dice)
            if pairs <= 0:
                ended[a, d] += chance
            elif number is Fraction or chance > 1e-22:
                for lost, share in one_roll(*dice, options, number).items():
                    by_armies[armies - pairs][a - pairs + lost, d - lost] += chance * share
    return ended
