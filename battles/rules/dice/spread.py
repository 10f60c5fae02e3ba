"""The chances of a count of armies, kept only where they matter."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Chances = NDArray[np.float64]
Counts = NDArray[np.int64]

# Dropping tails below this is the only approximation: all of them together stay under 1e-12.
NEGLIGIBLE = 1e-18


class Spread(NamedTuple):
    """`chances[i]` is the chance of the count `least + i`."""

    least: int
    chances: Chances

    @classmethod
    def exactly(cls, count: int) -> "Spread":
        return cls(count, np.ones(1))

    @classmethod
    def tally(cls, counts: Counts, chances: Chances) -> "Spread":
        """Add up the chances of equal counts."""
        if not len(counts):
            return cls(0, np.zeros(1))
        least = int(counts.min())
        return cls(least, np.bincount(counts - least, chances).astype(np.float64))

    @property
    def most(self) -> int:
        return self.least + len(self.chances) - 1

    @property
    def counts(self) -> Counts:
        return np.arange(self.least, self.most + 1)

    def at(self, counts: Counts) -> Chances:
        """The chance of each of `counts`, which may lie outside the spread."""
        padded = np.concatenate([[0.0], self.chances, [0.0]])
        return padded.take(counts - (self.least - 1), mode="clip")

    def plus(self, other: "Spread") -> "Spread":
        """The sum of two independent counts."""
        return Spread(self.least + other.least, np.convolve(self.chances, other.chances)).trimmed()

    def trimmed(self) -> "Spread":
        matters = self.chances > NEGLIGIBLE
        first, stop = int(matters.argmax()), len(matters) - int(matters[::-1].argmax())
        return Spread(self.least + first, self.chances[first:stop])
