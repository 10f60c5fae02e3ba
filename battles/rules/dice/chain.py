"""A run of conquests: all survivors move on, and one army stays in each territory taken."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from battles.rules.dice.endings import fight_out, leaving
from battles.rules.dice.odds import battle_odds
from battles.rules.dice.positions import Dice, Positions
from battles.rules.dice.roll import CLASSIC, MAX_ARMIES, MAX_ATTACK_DICE, Options, most_defence_dice
from battles.rules.dice.spread import NEGLIGIBLE, Spread
from battles.rules.dice.walk import losses_meanwhile

MAX_CHAIN = 42
COLUMNS = 256  # counts of defenders worked out at once, which bounds the memory
TOO_RARE = 1e-9  # an average over endings rarer than this would not be exact


class Step(NamedTuple):
    defenders: int
    taken: float  # the chance of taking this territory, and so every one before it
    moving_in: float | None  # how many armies enter it on average, when it is taken
    impossible: bool  # too few armies to leave one in each territory, whatever the dice


def chain_odds(
    attackers: int,
    targets: Sequence[int],
    *,
    options: Options = CLASSIC,
    keep: int = 1,
    attack_dice: int = MAX_ATTACK_DICE,
    defence_dice: int | None = None,
) -> Iterator[Step]:
    """A step for the defenders of each target in turn. `keep` armies stay in the origin."""
    dice = Dice(
        attack_dice, most_defence_dice(defence_dice or options.defence_dice, options), options
    )
    horizon = hopeless_defenders(dice)
    at_risk, taken = Spread.exactly(attackers - keep), 1.0
    for number, defenders in enumerate(targets, start=1):
        survivors = conquer(at_risk, defenders, dice, horizon)
        total = float(survivors.chances.sum())
        taken = min(taken, total)
        average = float(survivors.counts @ survivors.chances) / total if total > TOO_RARE else None
        yield Step(defenders, taken, average, impossible=attackers - keep < number)
        at_risk = Spread(survivors.least - 1, survivors.chances)


def hopeless_defenders(dice: Dice) -> int:
    """So many that an attacker who is short of dice has no chance worth counting."""
    short_of_dice = partial(
        battle_odds, dice.attack, options=dice.options, defence_dice=dice.defence
    )
    defenders = 32
    while defenders < MAX_ARMIES and short_of_dice(defenders).win > NEGLIGIBLE:
        defenders *= 2
    return defenders


def conquer(attackers: Spread, defenders: int, dice: Dice, horizon: int) -> Spread:
    """The survivors of the battles that are won. The chances sum to the chance of winning."""
    start = Positions.of(attackers.counts, defenders, attackers.chances)
    in_the_middle = start.throwing(dice, dice)
    positions = [start.where(~in_the_middle)]
    if in_the_middle.any():
        positions.append(leaving(hopeful_rim(attackers, defenders, dice, horizon), dice, dice))
    ends = fight_out(Positions.joined(positions), dice)
    won = ends.where((ends.defenders == 0) & (ends.chances > NEGLIGIBLE))
    return Spread.tally(won.attackers, won.chances)


def hopeful_rim(attackers: Spread, defenders: int, dice: Dice, horizon: int) -> Positions:
    """`walk.rim` for an uncertain number of attackers, as far as it can still lead to a win."""
    most_rolls = (attackers.most + defenders) // dice.pairs
    left = np.arange(dice.defence, min(dice.defence + dice.pairs, defenders + 1))
    lost, chances = losses_meanwhile(dice.defender_losses, defenders - left, most_rolls)
    lines = [
        attackers.plus(Spread.tally(-column, column_chances).trimmed())
        for column, column_chances in zip(lost.T, chances.T, strict=True)
    ]
    few_defenders = Positions.joined(
        Positions.of(line.counts, few, line.chances)
        for few, line in zip(left.tolist(), lines, strict=True)
    )
    safe = few_defenders.attackers >= dice.attack + dice.pairs
    if safe.all():
        return few_defenders

    few_attackers, hopeful = [], np.arange(dice.defence, min(horizon, defenders) + 1)
    for left in np.split(hopeful, range(COLUMNS, len(hopeful), COLUMNS)):
        lost, chances = losses_meanwhile(dice.defender_losses, defenders - left, most_rolls)
        few_attackers += [
            Positions.of(few, left, (attackers.at(few + lost) * chances).sum(axis=0))
            for few in range(dice.attack, dice.attack + dice.pairs)
        ]
    return Positions.joined([few_defenders.where(safe), *few_attackers])
