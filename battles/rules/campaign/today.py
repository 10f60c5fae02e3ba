"""The day while it is being resolved: the one thing that the stages change."""

from collections import defaultdict
from dataclasses import replace
from typing import Any, NamedTuple

from battles.rules.campaign.board import Cell
from battles.rules.campaign.events import Event
from battles.rules.campaign.house import HouseRules
from battles.rules.campaign.orders import Orders, Route
from battles.rules.campaign.state import Sighting, State
from battles.rules.campaign.units import Badge, Unit


class Attack(NamedTuple):
    attacker: Badge
    target: Cell


class Today:
    def __init__(self, dawn: State, orders: Orders, rules: HouseRules) -> None:
        self.dawn, self.orders, self.rules, self.board = dawn, orders, rules, dawn.board
        self.owners = dict(dawn.owners)
        self.units = dict(dawn.units)
        self.treasury = dict(dawn.treasury)
        self.sightings = {
            faction: dict(dawn.sightings.get(faction, {})) for faction in dawn.factions
        }
        # A live picture of the four above, which becomes tomorrow's dawn.
        self.state = replace(
            dawn,
            owners=self.owners,
            units=self.units,
            treasury=self.treasury,
            sightings=self.sightings,
        )
        self.events: list[Event] = []
        self.attacks: list[Attack] = []
        self.foes: defaultdict[str, set[str]] = defaultdict(set)  # whom each unit has fought
        self.routes_left: dict[str, Route] = {}
        self._occupants: defaultdict[Cell, list[str]] = defaultdict(list)
        for unit in self.units.values():
            self._occupants[unit.cell].append(unit.id)

    def units_at(self, cell: Cell) -> list[Unit]:
        return [self.units[occupant] for occupant in self._occupants[cell]]

    def retreated(self, unit: Unit) -> bool:
        move = self.orders.moves.get(unit.id)
        return move is not None and move.retreat is not None

    def add(self, unit: Unit) -> None:
        self.units[unit.id] = unit
        self._occupants[unit.cell].append(unit.id)

    def change(self, unit: Unit, **changes: Any) -> None:
        self.units[unit.id] = replace(unit, **changes)

    def move(self, unit: Unit, cell: Cell) -> None:
        self._occupants[unit.cell].remove(unit.id)
        self.add(replace(unit, cell=cell))

    def destroy(self, unit: Unit) -> None:
        self._occupants[unit.cell].remove(unit.id)
        del self.units[unit.id]
        self.routes_left.pop(unit.id, None)

    def see(self, faction: str, cell: Cell) -> None:
        """The faction sees the cell as it is at this moment, not as it will be at dusk (§3)."""
        sighting = Sighting.by(faction, self.dawn.day, self.owners.get(cell), self.units_at(cell))
        self.sightings[faction][cell] = sighting

    def tell(self, event: Event) -> None:
        self.events.append(event)
