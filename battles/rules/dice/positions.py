"""Where a battle may stand, and how likely each position is."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from battles.rules.dice.chances import roll_chances
from battles.rules.dice.roll import Options
from battles.rules.dice.spread import Chances, Counts


class Dice(NamedTuple):
    """How many dice each side throws, and under which edition."""

    attack: int
    defence: int
    options: Options

    @property
    def pairs(self) -> int:
        """The armies that one roll removes, whoever loses them."""
        return min(self.attack, self.defence)

    @property
    def defender_losses(self) -> Chances:
        """The chances of losing 0, 1, … armies in one roll."""
        return np.array(roll_chances(*self), dtype=np.float64)

    @property
    def attacker_losses(self) -> Chances:
        return self.defender_losses[::-1]


class Positions(NamedTuple):
    """Three arrays of one length. `attackers` are those at risk: the kept ones are left out."""

    attackers: Counts
    defenders: Counts
    chances: Chances

    @classmethod
    def of(
        cls, attackers: Counts | int, defenders: Counts | int, chances: Chances | float
    ) -> "Positions":
        """Make positions from numbers, rows or tables, stretched to one shape."""
        return cls(*(part.ravel() for part in np.broadcast_arrays(attackers, defenders, chances)))

    @classmethod
    def joined(cls, parts: Iterable["Positions"]) -> "Positions":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def where(self, chosen: NDArray[np.bool_]) -> "Positions":
        return Positions(self.attackers[chosen], self.defenders[chosen], self.chances[chosen])

    def throwing(self, dice: Dice, most: Dice) -> NDArray[np.bool_]:
        """Which positions throw `dice`, when each side throws all it may, up to `most`."""
        attack = np.minimum(self.attackers, most.attack) == dice.attack
        defence = np.minimum(self.defenders, most.defence) == dice.defence
        return np.asarray(attack & defence)

    def after_roll(self, dice: Dice) -> "Positions":
        return Positions.joined(
            Positions(
                self.attackers - (dice.pairs - lost), self.defenders - lost, self.chances * chance
            )
            for lost, chance in enumerate(dice.defender_losses)
        )
