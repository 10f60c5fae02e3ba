"""One roll: how many dice each side may throw, and who loses what."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeVar

FACES = range(1, 7)
EIGHT_FACES = range(1, 9)
MAX_ARMIES = 10_000
MAX_ATTACK_DICE = 3

Side = Literal["attack", "defence"]
SIDES: tuple[Side, Side] = ("attack", "defence")

T = TypeVar("T")


class Hand(NamedTuple):
    """One side's dice: how many are eight-sided, and what is added to them."""

    d8: int = 0
    bonus: int = 0
    bonus_all: int = 0
    uncapped: bool = False

    def faces(self, dice: int) -> list[range]:
        """The faces of each of so many dice. The eight-sided ones come first."""
        return [EIGHT_FACES if die < self.d8 else FACES for die in range(dice)]

    def values(self, faces: Iterable[int]) -> list[int]:
        """What each die counts for, in the order given."""
        values = [face + self.bonus_all for face in faces]
        values[values.index(max(values))] += self.bonus
        if self.uncapped or not (self.bonus or self.bonus_all):
            return values
        cap = max(EIGHT_FACES if self.d8 else FACES)
        return [min(max(value, 1), cap) for value in values]

    def ranked(self, faces: Iterable[int]) -> list[int]:
        """What the dice count for, highest first."""
        return sorted(self.values(faces), reverse=True)


def _option(classic: T, allowed: Iterable[T]) -> T:
    return field(default=classic, metadata={"allowed": tuple(allowed)})


@dataclass(frozen=True)
class Options:
    """The rules of a battle. The table, its log, the odds and their forms all read this class.

    To add an option, add a field here and its words in `battles.narration.dice.editions`.
    """

    defence_dice: int = _option(2, [2, 3])
    defence_bonus: int = _option(0, range(-2, 3))  # on the highest die
    attack_bonus: int = _option(0, range(-2, 3))
    ties_to_attacker: bool = _option(False, [False, True])
    attack_d8: int = _option(0, range(4))
    defence_d8: int = _option(0, range(4))
    attack_bonus_all: int = _option(0, range(-1, 2))
    defence_bonus_all: int = _option(0, range(-1, 2))
    uncapped: bool = _option(False, [False, True])
    move_one_to_three: bool = _option(False, [False, True])

    @cached_property
    def attack(self) -> Hand:
        return Hand(self.attack_d8, self.attack_bonus, self.attack_bonus_all, self.uncapped)

    @cached_property
    def defence(self) -> Hand:
        return Hand(self.defence_d8, self.defence_bonus, self.defence_bonus_all, self.uncapped)

    def differences(self) -> dict[str, Any]:
        """The options that are not the classic ones."""
        values = {name: getattr(self, name) for name in ALLOWED}
        return {name: value for name, value in values.items() if value != getattr(CLASSIC, name)}


CLASSIC = Options()
ALLOWED: dict[str, tuple[Any, ...]] = {f.name: f.metadata["allowed"] for f in fields(Options)}
ROLL_OPTIONS = [name for name in ALLOWED if name != "move_one_to_three"]  # those that bear on dice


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


def winning_margin(options: Options) -> int:
    """By how much an attack die must pass a defence die to win the pair."""
    return 0 if options.ties_to_attacker else 1


def judge(attack: Iterable[int], defence: Iterable[int], options: Options = CLASSIC) -> Outcome:
    """Compare the highest dice, then the next highest, while both sides have one."""
    facing = zip(options.attack.ranked(attack), options.defence.ranked(defence), strict=False)
    margin = winning_margin(options)
    return Outcome(tuple(Pair(a, d, a - d >= margin) for a, d in facing))
