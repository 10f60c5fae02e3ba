"""One roll: how many dice each side may throw, and who loses what (§1, §4)."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

FACES = range(1, 7)
MAX_ARMIES = 10_000
MAX_ATTACK_DICE = 3


@dataclass(frozen=True)
class Options:
    """The edition being played. Rolls, blitzes and odds all read this one definition."""

    defence_dice: int = 2
    defence_bonus: int = 0
    attack_bonus: int = 0
    ties_to_attacker: bool = False


CLASSIC = Options()


class Pair(NamedTuple):
    """Two dice that are compared, bonuses included."""

    attack: int
    defence: int
    attacker_wins: bool


class Outcome(NamedTuple):
    pairs: tuple[Pair, ...]

    @property
    def attackers_lost(self) -> int:
        return sum(not pair.attacker_wins for pair in self.pairs)

    @property
    def defenders_lost(self) -> int:
        return sum(pair.attacker_wins for pair in self.pairs)


def most_attack_dice(attackers: int, keep: int = 1) -> int:
    """`attackers` counts every army in the territory; `keep` of them are never risked."""
    return max(0, min(MAX_ATTACK_DICE, attackers - keep))


def most_defence_dice(defenders: int, options: Options = CLASSIC) -> int:
    return min(options.defence_dice, defenders)


def ranked(dice: Iterable[int], bonus: int = 0) -> list[int]:
    """The dice as they count, highest first: the bonus goes to the highest, within 1–6."""
    highest, *rest = sorted(dice, reverse=True)
    return sorted([min(max(highest + bonus, FACES[0]), FACES[-1]), *rest], reverse=True)


def judge(attack: Iterable[int], defence: Iterable[int], options: Options = CLASSIC) -> Outcome:
    """Compare the highest dice, then the next highest, while both sides have one."""
    facing = zip(
        ranked(attack, options.attack_bonus), ranked(defence, options.defence_bonus), strict=False
    )
    return Outcome(
        tuple(Pair(a, d, a > d or (a == d and options.ties_to_attacker)) for a, d in facing)
    )
