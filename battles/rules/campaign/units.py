"""Armies, machines, ships and forts (§2)."""

from dataclasses import dataclass, fields, replace
from enum import StrEnum
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from battles.rules.campaign.board import Cell, Terrain


class Stat(StrEnum):
    ATTACK = "attack"
    DEFENCE = "defence"
    SPEED = "speed"
    RECON = "recon"


class Stats(NamedTuple):
    attack: int = 0
    defence: int = 0
    speed: int = 0
    recon: int = 0

    def __str__(self) -> str:
        return "/".join(map(str, self))

    def of(self, stat: Stat) -> int:
        return self[self._fields.index(stat)]

    def plus(self, *others: "Stats") -> "Stats":
        return Stats(*map(sum, zip(self, *others, strict=True)))

    def at_least(self, least: "Stats") -> "Stats":
        return Stats(*map(max, self, least))


class Kind(StrEnum):
    ARMY = "army"
    MACHINE = "machine"
    SHIP = "ship"
    FORT = "fort"

    @cached_property
    def mobile(self) -> bool:
        return self is not Kind.FORT

    @cached_property
    def least(self) -> Stats:
        return Stats(1, 0, 1, 1) if self.mobile else Stats(0, 0, 0, 0)

    @property
    def newly_raised(self) -> Stats:
        return Stats(1, 1, 1, 1) if self.mobile else Stats(0, 1, 0, 0)

    def stands_on(self, terrain: Terrain) -> bool:
        if self is Kind.SHIP:
            return terrain is Terrain.WATER
        return terrain is Terrain.LAND or terrain is Terrain.FOREST

    def steps_at(self, terrain: Terrain) -> bool:
        """Whether a route may end there: a ship's may at a coast, and none at mountains (§10)."""
        return terrain is not Terrain.MOUNTAINS if self is Kind.SHIP else self.stands_on(terrain)


class Badge(NamedTuple):
    """Who a unit is. Events carry it, so that they can still name the dead."""

    id: str
    name: str
    faction: str
    kind: Kind

    @property
    def anonymous(self) -> "Badge":
        """As much as an enemy learns (§3)."""
        return Badge("", "", self.faction, self.kind)


@dataclass(frozen=True)
class Boon:
    """A named modifier that the GM puts on a unit (§11)."""

    name: str
    stats: Stats
    until: int  # the last day on which it holds


@dataclass(frozen=True, slots=True)
class Unit:
    id: str
    name: str
    faction: str
    kind: Kind
    cell: Cell
    stats: Stats
    wounded: int = 0
    fought: bool = False  # on the last day resolved; so too the casualties
    casualties: int = 0
    scouted: tuple[Cell, ...] = ()  # today
    boons: tuple[Boon, ...] = ()
    general: int | None = None  # the general's number within the faction

    @property
    def badge(self) -> Badge:
        return Badge(self.id, self.name, self.faction, self.kind)

    def at(self, cell: Cell) -> "Unit":
        """`replace(self, cell=cell)` in half the time: a day takes a thousand steps."""
        return Unit(self.id, self.name, self.faction, self.kind, cell, *_AFTER_THE_CELL(self))

    def on_day(self, day: int) -> "Unit":
        """Without the boons whose last day was before that."""
        kept = tuple(boon for boon in self.boons if boon.until >= day)
        return self if len(kept) == len(self.boons) else replace(self, boons=kept)


_AFTER_THE_CELL = attrgetter(*(field.name for field in fields(Unit)[5:]))
