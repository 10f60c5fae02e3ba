"""How each player's dice have fallen, against how they fall on average."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from battles.rules.dice.chances import roll_chances
from battles.rules.dice.log import Fight, options_of
from battles.rules.dice.roll import Hand, Options, judge


class Thrower(NamedTuple):
    """A player by name; or, with no name, whoever played that side."""

    name: str = ""
    side: str = ""


@dataclass
class Luck:
    rolls: int = 0
    faces: Counter[int] = field(default_factory=Counter)
    eight_sided: Counter[int] = field(default_factory=Counter)  # those dice are counted apart
    lost: int = 0
    expected: float = 0
    variance: float = 0

    @property
    def deviations(self) -> float:
        """By how many standard deviations the losses fell short of the expected."""
        return (self.expected - self.lost) / math.sqrt(self.variance) if self.variance else 0

    def add(
        self, faces: list[int], hand: Hand, lost: int, expected: float, variance: float
    ) -> None:
        self.rolls += 1
        self.eight_sided.update(faces[: hand.d8])
        self.faces.update(faces[hand.d8 :])
        self.lost += lost
        self.expected += expected
        self.variance += variance


def luck_of(fights: Iterable[Fight]) -> dict[Thrower, Luck]:
    lucks: defaultdict[Thrower, Luck] = defaultdict(Luck)
    for fight in fights:
        names, options = fight["names"], options_of(fight)
        attacker = lucks[_thrower(names["attacker"], "attack")]
        defender = lucks[_thrower(names["defender"], "defence")]
        for roll in fight["rolls"]:
            attack, defence = roll["attack"], roll["defence"]
            outcome = judge(attack, defence, options)
            pairs = len(outcome.pairs)
            mean, variance = _defenders_lost(len(attack), len(defence), options)
            attacker.add(attack, options.attack, outcome.attackers_lost, pairs - mean, variance)
            defender.add(defence, options.defence, outcome.defenders_lost, mean, variance)
    return dict(lucks)


def _thrower(name: str, side: str) -> Thrower:
    return Thrower(name=name) if name else Thrower(side=side)


@lru_cache(maxsize=1024)
def _defenders_lost(attack_dice: int, defence_dice: int, options: Options) -> tuple[float, float]:
    """The mean and the variance, in one roll."""
    chances = list(enumerate(roll_chances(attack_dice, defence_dice, options)))
    mean = sum(lost * chance for lost, chance in chances)
    return float(mean), float(sum((lost - mean) ** 2 * chance for lost, chance in chances))
