"""The long middle of a battle, while both sides throw all their dice.

Every roll then removes the same number of armies, so one side's losses tell the whole position:
after n rolls they are the sum of n independent rolls. Armies never come back, so a battle that
stands in the middle has never left it, and that plain sum is the chance of standing there. Only
the *rim* needs working out: the positions from which one roll can leave the middle.
"""

from functools import lru_cache

import numpy as np

from battles.rules.dice.positions import Dice, Positions
from battles.rules.dice.spread import Chances, Counts, Spread

STRIDE = 64  # rolls worked out at once; a power of two


def rim(attackers: int, defenders: int, dice: Dice) -> Positions:
    """The chance that the battle passes through each position on the rim."""
    most_rolls = (attackers + defenders) // dice.pairs

    left = np.arange(dice.defence, min(dice.defence + dice.pairs, defenders + 1))
    lost, chances = losses_meanwhile(dice.defender_losses, defenders - left, most_rolls)
    few_defenders = Positions.of(attackers - lost, left, chances)

    left = np.arange(dice.attack, min(dice.attack + dice.pairs, attackers + 1))
    lost, chances = losses_meanwhile(dice.attacker_losses, attackers - left, most_rolls)
    few_attackers = Positions.of(left, defenders - lost, chances)

    return Positions.joined(
        [
            few_defenders.where(few_defenders.attackers >= dice.attack + dice.pairs),
            few_attackers.where(few_attackers.defenders >= dice.defence),
        ]
    )


def losses_meanwhile(roll: Chances, targets: Counts, most_rolls: int) -> tuple[Counts, Chances]:
    """What the other side has lost at a moment when this side has lost each of `targets`.

    `roll` is this side's losses in one roll. Returns two tables, with a column for each target
    and a row for each likely number of rolls: the other side's losses, and their chance.
    """
    first, lost = leap(roll, int(targets.min()), most_rolls)
    ahead = first_rolls(tuple(roll), STRIDE)
    one_stride = Spread(0, ahead[STRIDE]).trimmed()
    lost_before = targets - np.arange(ahead.shape[1])[:, np.newaxis]

    blocks = []
    for _ in range(first, most_rolls + 1, STRIDE):
        blocks.append(ahead[:STRIDE] @ lost.at(lost_before))
        lost = lost.plus(one_stride)
        if lost.least > targets.max():
            break

    chances = np.concatenate(blocks)
    rolls = first + np.arange(len(chances))[:, np.newaxis]
    return rolls * (len(roll) - 1) - targets, chances


def leap(roll: Chances, target: int, most_rolls: int) -> tuple[int, Spread]:
    """Skip, by squaring, the rolls too early for losses to reach `target`: how many, and losses."""
    leaps = [(1, Spread(0, roll))]
    while leaps[-1][1].most * 2 < target and leaps[-1][0] * 2 <= most_rolls:
        length, losses = leaps[-1]
        leaps.append((length * 2, losses.plus(losses)))

    rolls, lost = 0, Spread.exactly(0)
    for length, losses in reversed(leaps):
        while length >= STRIDE and rolls + length <= most_rolls:
            further = lost.plus(losses)
            if further.most >= target:
                break
            rolls, lost = rolls + length, further
    return rolls, lost


@lru_cache(maxsize=64)
def first_rolls(roll: tuple[float, ...], rolls: int) -> Chances:
    """Row n holds the chances of losing 0, 1, … armies in n rolls, up to n = `rolls`."""
    table = np.zeros((rolls + 1, rolls * (len(roll) - 1) + 1))
    lost = np.ones(1)
    for row in table:
        row[: len(lost)] = lost
        lost = np.convolve(lost, roll)
    return table
