"""A logged roll, laid out as players would lay out their dice."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from battles.rules.dice.log import Armies, Fight, options_of
from battles.rules.dice.roll import Pair, judge, ranked


class Die(NamedTuple):
    value: int  # what it counts for, with any bonus
    face: int


class Pairing(NamedTuple):
    """Two dice that were compared, or one that had no partner."""

    attack: Die | None
    defence: Die | None
    pair: Pair | None


class LaidOut(NamedTuple):
    n: int
    pairings: list[Pairing]
    before: Armies
    after: Armies


def newest_first(fight: Fight) -> Iterator[LaidOut]:
    """Worked back from the end, so that the top of a long blitz costs no more than a short one."""
    options, after = options_of(fight), fight["after"]
    for roll in reversed(fight["rolls"]):
        outcome = judge(roll["attack"], roll["defence"], options)
        before = Armies(
            attackers=after["attackers"] + outcome.attackers_lost,
            defenders=after["defenders"] + outcome.defenders_lost,
        )
        attack = _in_order(roll["attack"], options.attack_bonus)
        defence = _in_order(roll["defence"], options.defence_bonus)
        pairings = [Pairing(*row) for row in zip_longest(attack, defence, outcome.pairs)]
        yield LaidOut(roll["n"], pairings, before, after)
        after = before


def _in_order(faces: list[int], bonus: int) -> list[Die]:
    highest, *rest = sorted(faces, reverse=True)
    dice = [Die(ranked([highest], bonus)[0], highest), *(Die(face, face) for face in rest)]
    return sorted(dice, reverse=True)
