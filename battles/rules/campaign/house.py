"""The numbers that a GM may change (§8)."""

from dataclasses import dataclass
from typing import NamedTuple

from battles.rules.campaign.limits import MAX_COINS, MAX_DAY, MAX_SIDE, MAX_STAT
from battles.rules.campaign.units import Stats

CELLS_PER_INCOME = 5


class ModifierTable(NamedTuple):
    """What terrain, territory and carrying wounded add to a unit's stats (§2)."""

    water: Stats = Stats(+1, -1, 0, +1)
    forest: Stats = Stats(0, +1, -1, +1)
    land: Stats = Stats(+1, 0, +1, -1)
    own: Stats = Stats(+1, +1, 0, +1)
    enemy: Stats = Stats(0, -1, 0, -1)
    nobody: Stats = Stats(0, 0, 0, 0)
    wounded: Stats = Stats(0, 0, -1, 0)


STANDARD_MODIFIERS = ModifierTable()


@dataclass(frozen=True)
class HouseRules:
    modifiers: ModifierTable = STANDARD_MODIFIERS
    cells_per_free_unit: int = 5
    upkeep: int = 1
    hunger: int = 1
    income: int = 0
    unit_price: int = 10
    point_price: int = 2
    recovery_percent: int = 50
    scouting_range: int | None = None
    public_borders: bool = False
    treachery: bool = False  # a treaty falls before the day's moves, not after them
    last_day: int | None = None
    messages: bool = True  # between factions
    gifts: bool = True
    stances: bool = True
    reveal_at_end: bool = False  # once the last day is resolved, with no word from the GM

    def free_units(self, cells: int) -> int:
        return cells // self.cells_per_free_unit

    def income_from(self, cells: int) -> int:
        return cells // CELLS_PER_INCOME * self.income


STANDARD = HouseRules()

# What a new campaign is offered. Case files and stored campaigns rely on the standard rules.
LIVELY = HouseRules(income=1, unit_price=20, point_price=3)
STARTING_COINS = 10
SUGGESTED_UNIT = Stats(3, 10, 2, 2)

# The least and the most that a number may be.
RANGES = {
    "cells_per_free_unit": (1, MAX_SIDE * MAX_SIDE),
    "upkeep": (0, MAX_COINS),
    "hunger": (0, MAX_STAT),
    "income": (0, MAX_COINS),
    "unit_price": (0, MAX_COINS),
    "point_price": (0, MAX_COINS),
    "recovery_percent": (0, 100),
    "scouting_range": (0, MAX_SIDE),
    "last_day": (1, MAX_DAY),
}
