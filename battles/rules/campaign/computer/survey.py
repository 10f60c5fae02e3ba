"""What the computer makes of its view: what is its own, and where others stand."""

from collections.abc import Mapping
from functools import cached_property

from battles.rules.campaign.board import Cell
from battles.rules.campaign.computer.paths import paths_of
from battles.rules.campaign.knowledge import View
from battles.rules.campaign.state import Sighted, Sighting
from battles.rules.campaign.units import Kind

REMEMBERED_DAYS = 3  # after which a mobile unit that was seen is taken to have left


class Survey:
    """Whatever depends on an order is sorted, so the order of the view's mappings plays no part."""

    def __init__(self, view: View) -> None:
        self.view, self.board, self.paths = view, view.board, paths_of(view.board)
        self.units = sorted(view.units.values(), key=lambda unit: (unit.cell, unit.kind))
        self.movers = [unit for unit in self.units if unit.kind.mobile]
        self.own = {cell for cell, owner in view.owners.items() if owner == view.faction}
        self.captures = view.faction not in view.wild

    def is_enemy(self, faction: str | None) -> bool:
        return faction is not None and self.view.are_enemies(self.view.faction, faction)

    def can_take(self, cell: Cell) -> bool:
        owner = self.view.owners.get(cell)
        return self.captures and (owner is None or self.is_enemy(owner))

    def days_unseen(self, cell: Cell) -> int:
        """A cell that it never looked at counts as last seen on day 0."""
        seen = self.view.sightings.get(cell)
        return self.view.day - (seen.day if seen and seen.units is not None else 0)

    @cached_property
    def strangers(self) -> Mapping[Cell, tuple[Sighted, ...]]:
        """Other factions' units, where they probably stand."""
        ours = {unit.cell for unit in self.units}
        return {
            cell: units
            for cell, seen in sorted(self.view.sightings.items())
            if cell not in ours and (units := self._still_there(cell, seen))
        }

    @cached_property
    def foes(self) -> Mapping[Cell, tuple[Sighted, ...]]:
        return {at: seen for at, seen in self.strangers.items() if self.is_enemy(seen[0].faction)}

    def _still_there(self, cell: Cell, seen: Sighting) -> tuple[Sighted, ...]:
        days = self.view.day - seen.day
        if seen.units is None:  # whoever took a cell last night still stands on it
            if not seen.owner or days > 1:
                return ()
            afloat = Kind.SHIP.stands_on(self.board.terrain(cell))
            return (Sighted(seen.owner, Kind.SHIP if afloat else Kind.ARMY),)
        return tuple(unit for unit in seen.units if days <= REMEMBERED_DAYS or not unit.kind.mobile)

    @property
    def is_hungry(self) -> bool:
        """Whether it has more units than its cells keep free."""
        return self.captures and len(self.units) > self.view.rules.free_units(len(self.own))
