"""The odds of a whole battle, calculated exactly."""

from dataclasses import dataclass

import numpy as np

from battles.rules.dice.endings import fight_out, leaving
from battles.rules.dice.positions import Dice, Positions
from battles.rules.dice.roll import CLASSIC, MAX_ATTACK_DICE, Options, most_defence_dice
from battles.rules.dice.spread import Chances, Counts, Spread
from battles.rules.dice.walk import rim


@dataclass(frozen=True)
class Odds:
    """How a battle fought to its end may go.

    `attackers_left` and `defenders_left` map a count of armies to its chance, in rising order.
    Each covers all endings, won or lost; counts too unlikely to matter are left out.
    """

    attackers: int
    defenders: int
    keep: int
    attackers_left: dict[int, float]
    defenders_left: dict[int, float]

    @property
    def win(self) -> float:
        return self.defenders_left.get(0, 0.0)

    @property
    def certain(self) -> bool:
        """Only when no die is thrown. A `win` of 0.0 or 1.0 may be mere rounding."""
        return self.attackers <= self.keep or self.defenders == 0

    @property
    def expected_attackers_lost(self) -> float:
        return sum((self.attackers - left) * chance for left, chance in self.attackers_left.items())

    @property
    def expected_defenders_lost(self) -> float:
        return sum((self.defenders - left) * chance for left, chance in self.defenders_left.items())


def battle_odds(
    attackers: int,
    defenders: int,
    *,
    options: Options = CLASSIC,
    keep: int = 1,
    attack_dice: int = MAX_ATTACK_DICE,
    defence_dice: int | None = None,
) -> Odds:
    """The odds of a blitz, each within 1e-9 of the truth.

    `attackers` counts every army in the territory, and `keep` of them are never risked.
    `attack_dice` and `defence_dice` are the most that each side chooses to throw.
    """
    at_risk = attackers - keep
    if at_risk <= 0 or defenders == 0:
        return Odds(attackers, defenders, keep, {attackers: 1.0}, {defenders: 1.0})

    dice = Dice(
        attack_dice, most_defence_dice(defence_dice or options.defence_dice, options), options
    )
    positions = Positions.of(at_risk, defenders, 1.0)
    if positions.throwing(dice, dice).all():
        positions = leaving(rim(at_risk, defenders, dice), dice, dice)
    ends = fight_out(positions, dice)
    return Odds(
        attackers,
        defenders,
        keep,
        attackers_left=distribution(ends.attackers + keep, ends.chances),
        defenders_left=distribution(ends.defenders, ends.chances),
    )


def distribution(counts: Counts, chances: Chances) -> dict[int, float]:
    """Scaled to a sum of 1, so that rounding can never lift a chance above it."""
    spread = Spread.tally(counts, chances)
    possible = np.flatnonzero(spread.chances)
    scaled = spread.chances[possible] / spread.chances.sum()
    return dict(zip((spread.least + possible).tolist(), scaled.tolist(), strict=True))
