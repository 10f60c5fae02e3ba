"""A battle from roll to roll: the choice of dice, the blitz, and moving in."""

from collections.abc import Iterator
from typing import NamedTuple

from battles.rules.dice.log import Armies, Fight, Roll, options_of
from battles.rules.dice.roll import (
    CLASSIC,
    Options,
    judge,
    most_attack_dice,
    most_defence_dice,
)
from battles.rules.dice.sealed import SealedDice

ALL_DICE = 3
SMALL_MOVE = 3  # the most that move in under `Options.move_one_to_three`


def choice(dice: int | None, most: int) -> int:
    """What to remember of a side's dice: a lower count is kept, and a forced one is not."""
    return dice if dice is not None and dice < most else ALL_DICE


class Battle(NamedTuple):
    attackers: int
    defenders: int
    attack_choice: int = ALL_DICE
    defence_choice: int = ALL_DICE
    keep: int = 1
    options: Options = CLASSIC

    @property
    def armies(self) -> Armies:
        return Armies(attackers=self.attackers, defenders=self.defenders)

    @property
    def attack_dice(self) -> int:
        return min(self.attack_choice, most_attack_dice(self.attackers, self.keep))

    @property
    def defence_dice(self) -> int:
        return min(self.defence_choice, most_defence_dice(self.defenders, self.options))

    @property
    def over(self) -> bool:
        return self.attackers <= self.keep or self.defenders <= 0

    def after(self, roll: Roll) -> "Battle":
        outcome = judge(roll["attack"], roll["defence"], self.options)
        return self._replace(
            attackers=self.attackers - outcome.attackers_lost,
            defenders=self.defenders - outcome.defenders_lost,
        )


def blitz(battle: Battle, dice: SealedDice, n: int) -> Iterator[tuple[Roll, Battle]]:
    """Each roll from the `n`th to the end of the battle, with what it leaves."""
    while not battle.over:
        attack, defence = dice.throw(n, battle.attack_dice, battle.defence_dice, battle.options)
        roll = Roll(n=n, attack=attack, defence=defence)
        battle = battle.after(roll)
        yield roll, battle
        n += 1


def start_of(fight: Fight) -> Battle:
    return Battle(**fight["before"], keep=fight["keep"], options=options_of(fight))


def replay(fight: Fight) -> Iterator[tuple[Battle, Roll, Battle]]:
    """Each logged roll, between the battle as it stood before and after."""
    before = start_of(fight)
    for roll in fight["rolls"]:
        after = before.after(roll)
        yield before, roll, after
        before = after


class Conquest(NamedTuple):
    """How many armies may move into a territory that was just taken."""

    least: int
    usual: int
    most: int


def conquest(attackers: int, last_dice: int, keep: int = 1, options: Options = CLASSIC) -> Conquest:
    least, most = last_dice, attackers - 1
    if options.move_one_to_three:
        least, most = 1, min(most, SMALL_MOVE)
    return Conquest(least, min(max(least, attackers - keep), most), most)
