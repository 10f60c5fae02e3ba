"""A logged roll, laid out as players would lay out their dice."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from battles.rules.dice.log import Armies, Fight, options_of
from battles.rules.dice.roll import Hand, Pair, judge


class Die(NamedTuple):
    value: int  # what it counts for, with any bonus
    face: int
    sides: int = 6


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
    """Armies are counted back from the end, so a long blitz's last rolls are quick to reach."""
    options, after = options_of(fight), fight["after"]
    for roll in reversed(fight["rolls"]):
        outcome = judge(roll["attack"], roll["defence"], options)
        before = Armies(
            attackers=after["attackers"] + outcome.attackers_lost,
            defenders=after["defenders"] + outcome.defenders_lost,
        )
        attack = _in_order(roll["attack"], options.attack)
        defence = _in_order(roll["defence"], options.defence)
        pairings = [Pairing(*row) for row in zip_longest(attack, defence, outcome.pairs)]
        yield LaidOut(roll["n"], pairings, before, after)
        after = before


def _in_order(faces: list[int], hand: Hand) -> list[Die]:
    sides = map(len, hand.faces(len(faces)))
    return sorted(map(Die, hand.values(faces), faces, sides), reverse=True)
