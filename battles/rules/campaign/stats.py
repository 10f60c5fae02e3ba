"""Effective stat = stored stat + terrain + territory + boons − burdens (§2, §11)."""

from enum import StrEnum
from functools import lru_cache
from operator import sub
from typing import NamedTuple

from battles.rules.campaign.board import Terrain
from battles.rules.campaign.house import HouseRules, ModifierTable
from battles.rules.campaign.units import Stats, Unit

BOON = "boon"


class Whose(StrEnum):
    """Whose territory a unit stands on, as the unit sees it."""

    OWN = "own"
    ENEMY = "enemy"
    NOBODY = "nobody"

    @classmethod
    def seen_by(cls, faction: str, owner: str | None) -> "Whose":
        return cls.NOBODY if owner is None else cls.OWN if owner == faction else cls.ENEMY


class Ground(NamedTuple):
    terrain: Terrain
    territory: Whose


class Modifier(NamedTuple):
    source: str  # a row of the modifier table, or "penalty", "boon:NAME", or "boon" if nameless
    change: Stats

    @property
    def boon(self) -> str | None:
        """The boon's name, which is empty for an enemy's. None: it is no boon."""
        row, _, name = self.source.partition(":")
        return name if row == BOON else None


class Reckoning(NamedTuple):
    """A unit's effective stats, with the working."""

    stored: Stats
    modifiers: tuple[Modifier, ...]
    effective: Stats

    @property
    def lift(self) -> Stats:
        """What it took to hold each stat up at the kind's least value."""
        total = self.stored.plus(*(each.change for each in self.modifiers))
        return Stats(*map(sub, self.effective, total))

    @property
    def floored(self) -> bool:
        return any(self.lift)

    @property
    def anonymous(self) -> "Reckoning":
        """An enemy sees a boon's figures, but not its name (§11)."""
        modifiers = (m if m.boon is None else Modifier(BOON, m.change) for m in self.modifiers)
        return self._replace(modifiers=tuple(modifiers))


def reckon(unit: Unit, ground: Ground, rules: HouseRules, penalty: int = 0) -> Reckoning:
    """No effective stat falls below the kind's least value. Forts take boons, and nothing else."""
    modifiers: tuple[Modifier, ...] = ()
    if unit.kind.mobile:
        modifiers = modifiers_for(rules.modifiers, ground, unit.wounded > 0, penalty)
    if unit.boons:
        modifiers += tuple(Modifier(f"{BOON}:{boon.name}", boon.stats) for boon in unit.boons)
    total = unit.stats.plus(*(each.change for each in modifiers))
    return Reckoning(unit.stats, modifiers, total.at_least(unit.kind.least))


@lru_cache
def modifiers_for(
    table: ModifierTable, ground: Ground, wounded: bool, penalty: int
) -> tuple[Modifier, ...]:
    rows = [ground.terrain.value, ground.territory.value, *(["wounded"] if wounded else [])]
    modifiers = [Modifier(row, getattr(table, row)) for row in rows]
    if penalty:
        modifiers.append(Modifier("penalty", Stats(attack=-penalty, defence=-penalty)))
    return tuple(modifiers)
