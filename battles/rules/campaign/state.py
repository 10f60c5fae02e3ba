"""The whole truth about a campaign at one dawn."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from battles.rules.campaign.board import Board, Cell, Terrain
from battles.rules.campaign.stats import Ground, Whose
from battles.rules.campaign.units import Kind, Unit


class Sighted(NamedTuple):
    faction: str
    kind: Kind


class Sighting(NamedTuple):
    """A cell as a faction last saw it, its own units left out (§3).

    `units` is None if the faction never looked, and only heard who took the cell from it.
    """

    day: int
    owner: str | None
    units: tuple[Sighted, ...] | None

    @classmethod
    def by(cls, faction: str, day: int, owner: str | None, units: Iterable[Unit]) -> "Sighting":
        foreign = (Sighted(unit.faction, unit.kind) for unit in units if unit.faction != faction)
        return cls(day, owner, tuple(sorted(foreign)))  # in an order that hides their age


@dataclass(frozen=True, kw_only=True)
class World:
    """A map with borders and units: the true one, or the one that a faction believes in."""

    day: int
    board: Board
    factions: tuple[str, ...]
    owners: Mapping[Cell, str]
    units: Mapping[str, Unit]  # by id, oldest first

    def units_at(self, cell: Cell) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.cell == cell]

    def cells_owned(self, faction: str) -> int:
        return sum(owner == faction for owner in self.owners.values())

    def ground(self, unit: Unit) -> Ground:
        whose = Whose.seen_by(unit.faction, self.owners.get(unit.cell))
        return Ground(self.board.terrain(unit.cell), whose)

    def is_home_ground(self, faction: str, cell: Cell) -> bool:
        """Its own cells, and nobody's water beside them: where it places and raises units (§4)."""
        if cell in self.owners or self.board.terrain(cell) is not Terrain.WATER:
            return self.owners.get(cell) == faction
        return any(self.owners.get(beside) == faction for beside in self.board.neighbours(cell))


@dataclass(frozen=True, kw_only=True)
class State(World):
    """Nothing changes a state; the rules make a new one."""

    treasury: Mapping[str, int]
    starting_owners: Mapping[Cell, str]
    sightings: Mapping[str, Mapping[Cell, Sighting]] = field(default_factory=dict)


def has_room(occupants: Iterable[Unit], faction: str, kind: Kind) -> bool:
    """A cell holds at most one mobile unit and one fort, both of one faction (§2)."""
    return all(unit.faction == faction and unit.kind.mobile != kind.mobile for unit in occupants)
