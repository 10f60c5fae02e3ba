"""The whole truth about a campaign at one dawn."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from battles.rules.campaign.board import Board, Cell, Terrain
from battles.rules.campaign.places import Gazetteer, Place
from battles.rules.campaign.stats import Ground, Whose
from battles.rules.campaign.units import Kind, Unit


class Treaty(StrEnum):
    """Also a stance (§9). They compare in this order, not as words."""

    WAR = "war"
    PEACE = "peace"
    ALLIANCE = "alliance"

    def __lt__(self, other: str) -> bool:
        return RANKS[self] < RANKS[other]

    def __le__(self, other: str) -> bool:
        return RANKS[self] <= RANKS[other]

    def __gt__(self, other: str) -> bool:
        return RANKS[self] > RANKS[other]

    def __ge__(self, other: str) -> bool:
        return RANKS[self] >= RANKS[other]


RANKS: dict[str, int] = {treaty: rank for rank, treaty in enumerate(Treaty)}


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
    def by(
        cls, faction: str, day: int, owner: str | None, units: Iterable[Unit | Sighted]
    ) -> "Sighting":
        foreign = (Sighted(unit.faction, unit.kind) for unit in units if unit.faction != faction)
        return cls(day, owner, tuple(sorted(foreign)))  # in an order that hides their age

    @property
    def factions(self) -> list[str]:
        """Those that it names."""
        owner = [self.owner] if self.owner else []
        return owner + [unit.faction for unit in self.units or ()]


@dataclass(frozen=True, kw_only=True)
class World:
    """A map with borders and units: the true one, or the one that a faction believes in."""

    day: int
    board: Board
    factions: tuple[str, ...]
    owners: Mapping[Cell, str]
    units: Mapping[str, Unit]  # by id, oldest first
    # Each treaty is under both of its factions. War is left out.
    treaties: Mapping[str, Mapping[str, Treaty]] = field(default_factory=dict)
    places: Mapping[Cell, Place] = field(default_factory=dict)
    wild: frozenset[str] = frozenset()
    hidden: frozenset[str] = frozenset()

    @property
    def gazetteer(self) -> Gazetteer:
        return Gazetteer(self.board, self.places)

    def treaty(self, faction: str, other: str) -> Treaty:
        partners = self.treaties.get(faction)
        return partners.get(other, Treaty.WAR) if partners else Treaty.WAR

    def are_enemies(self, faction: str, other: str) -> bool:
        return faction != other and other not in self.treaties.get(faction, ())

    def allies(self, faction: str) -> list[str]:
        partners = self.treaties.get(faction, {})
        return [other for other, treaty in partners.items() if treaty is Treaty.ALLIANCE]

    def whose(self, faction: str, owner: str | None) -> Whose:
        """An ally's territory counts as your own, and that of a partner at peace as nobody's."""
        if owner and owner in (partners := self.treaties.get(faction, {})):
            return Whose.OWN if partners[owner] is Treaty.ALLIANCE else Whose.NOBODY
        return Whose.seen_by(faction, owner)

    def units_at(self, cell: Cell) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.cell == cell]

    def cells_owned(self, faction: str) -> int:
        return sum(owner == faction for owner in self.owners.values())

    def places_of(self, faction: str) -> dict[Cell, Place]:
        return {at: place for at, place in self.places.items() if self.owners.get(at) == faction}

    def ground(self, unit: Unit) -> Ground:
        whose = self.whose(unit.faction, self.owners.get(unit.cell))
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
    # The hidden factions that each faction knows of (§13).
    met: Mapping[str, frozenset[str]] = field(default_factory=dict)


def has_room(occupants: Iterable[Unit], faction: str, kind: Kind) -> bool:
    """A cell holds at most one mobile unit and one fort, both of one faction (§2)."""
    return all(unit.faction == faction and unit.kind.mobile != kind.mobile for unit in occupants)
