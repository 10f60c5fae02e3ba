"""The armies that an attacker needs for a given chance of conquest."""

from bisect import bisect_left
from collections.abc import Iterable
from functools import cache

from battles.rules.dice.odds import battle_odds
from battles.rules.dice.roll import CLASSIC, MAX_ARMIES, MAX_ATTACK_DICE, Options


def armies_needed(
    defenders: int,
    goals: Iterable[int],
    *,
    options: Options = CLASSIC,
    keep: int = 1,
    attack_dice: int = MAX_ATTACK_DICE,
    defence_dice: int | None = None,
) -> dict[int, int | None]:
    """The fewest attackers that reach each goal, in per cent; None past the limit on armies."""

    @cache
    def win(attackers: int) -> float:
        return battle_odds(
            attackers,
            defenders,
            options=options,
            keep=keep,
            attack_dice=attack_dice,
            defence_dice=defence_dice,
        ).win

    fewest = {goal: bisect_left(range(MAX_ARMIES + 1), goal / 100, key=win) for goal in goals}
    return {goal: armies if armies <= MAX_ARMIES else None for goal, armies in fewest.items()}
