"""The odds the slow and obvious way, sharing no code with the product, to check it against."""

from collections import Counter, defaultdict
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product

from hypothesis import strategies as st

from battles.rules.dice.roll import Options

SIMPLE = [Options(*choice) for choice in product([2, 3], [0, 1, -1], [0, 1, -1], [False, True])]
ATTACKER_CANNOT_LOSE = Options(
    attack_bonus=2, attack_bonus_all=1, defence_bonus=-2, defence_bonus_all=-1, uncapped=True
)
DEFENDER_CANNOT_LOSE = Options(
    attack_bonus=-2, attack_bonus_all=-1, defence_bonus=2, defence_bonus_all=1, uncapped=True
)
ELABORATE = [
    ATTACKER_CANNOT_LOSE,  # with one die against one
    DEFENDER_CANNOT_LOSE,
    replace(ATTACKER_CANNOT_LOSE, ties_to_attacker=True, attack_d8=3),
    replace(DEFENDER_CANNOT_LOSE, defence_dice=3, defence_d8=3),
    Options(attack_bonus=1, defence_bonus=2, uncapped=True),
    Options(attack_d8=1, defence_d8=3),
    Options(attack_d8=2, attack_bonus=2, defence_bonus_all=1, defence_dice=3),
]
EDITIONS = SIMPLE + ELABORATE

BONUS, BONUS_ALL, D8 = st.integers(-2, 2), st.integers(-1, 1), st.integers(0, 3)
ANY_OPTIONS = st.builds(
    Options,
    st.integers(2, 3),
    BONUS,
    BONUS,
    st.booleans(),
    D8,
    D8,
    BONUS_ALL,
    BONUS_ALL,
    st.booleans(),
)


@cache
def throws(dice, bonus, bonus_all, d8, uncapped):
    found = Counter()
    for throw in product(*(range(1, 9 if die < d8 else 7) for die in range(dice))):
        faces = sorted(face + bonus_all for face in throw)
        faces[-1] += bonus
        if not uncapped:
            faces = [max(1, min(8 if d8 else 6, face)) for face in faces]
        found[tuple(sorted(faces, reverse=True))] += 1
    return found


@cache
def one_roll(attack_dice, defence_dice, options, number=Fraction):
    """{defenders lost: chance}"""
    ways = Counter()
    o = options
    attacks = throws(attack_dice, o.attack_bonus, o.attack_bonus_all, o.attack_d8, o.uncapped)
    defences = throws(defence_dice, o.defence_bonus, o.defence_bonus_all, o.defence_d8, o.uncapped)
    for attack, attack_ways in attacks.items():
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
