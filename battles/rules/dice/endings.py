"""The end of a battle, once a side is too few to throw all its dice."""

from itertools import product
from math import ceil, log

import numpy as np

from battles.rules.dice.positions import Dice, Positions
from battles.rules.dice.spread import NEGLIGIBLE, Chances, Counts, Spread


def leaving(visited: Positions, dice: Dice, most: Dice) -> Positions:
    """Roll once from every position that throws `dice`, and keep the results that no longer do."""
    rolled = visited.where(visited.throwing(dice, most)).after_roll(dice)
    return rolled.where(~rolled.throwing(dice, most))


def fight_out(positions: Positions, most: Dice) -> Positions:
    """Take positions outside the middle to where one side has nothing left.

    A side never gets dice back, so each pair of dice counts is settled once, largest first.
    """
    _, *fewer = product(range(most.attack, 0, -1), range(most.defence, 0, -1))
    for attack, defence in fewer:
        dice = Dice(attack, defence, most.options)
        throwing = positions.throwing(dice, most)
        if throwing.any():
            visited = along_the_edge(positions.where(throwing), dice, most)
            positions = Positions.joined([positions.where(~throwing), leaving(visited, dice, most)])
    return positions


def along_the_edge(arrived: Positions, dice: Dice, most: Dice) -> Positions:
    """The positions passed through while the side that is short of dice loses nothing."""
    if dice.attack == most.attack:
        line = worn_down(arrived.attackers, arrived.chances, dice.defender_losses)
        return Positions.of(line.counts, dice.defence, line.chances)
    if dice.defence == most.defence:
        line = worn_down(arrived.defenders, arrived.chances, dice.attacker_losses)
        return Positions.of(dice.attack, line.counts, line.chances)
    return arrived  # both are short, so any loss changes the dice


def worn_down(armies: Counts, chances: Chances, enemy_losses: Chances) -> Spread:
    """The chance of passing through each count of armies, in an unbroken run of lost rolls."""
    clean_sweep, pairs = enemy_losses[0], len(enemy_losses) - 1
    longest = int(armies.max()) // pairs  # with large bonuses, a run may be certain or impossible
    if 0 < clean_sweep < 1:
        longest = min(longest, ceil(log(NEGLIGIBLE, clean_sweep)))
    run = np.zeros(longest * pairs + 1)
    run[::-pairs] = clean_sweep ** np.arange(longest + 1)
    return Spread.tally(armies, chances).plus(Spread(-longest * pairs, run))
