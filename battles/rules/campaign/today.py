"""The day while it is being resolved: the one thing that the stages change."""

from collections import defaultdict
from dataclasses import replace
from itertools import chain
from typing import Any, NamedTuple

from battles.rules.campaign.board import Cell
from battles.rules.campaign.events import Event, FactionMet
from battles.rules.campaign.hidden import is_stranger, strangers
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
        self.units = {
            key: unit.on_day(dawn.day) if unit.boons else unit for key, unit in dawn.units.items()
        }
        self.treasury = dict(dawn.treasury)
        self.sightings = {
            faction: dict(dawn.sightings.get(faction, {})) for faction in dawn.factions
        }
        self.met = dict(dawn.met)
        # A live picture of the five above, and of the treaties, which becomes tomorrow's dawn.
        self.state = replace(
            dawn,
            owners=self.owners,
            units=self.units,
            treasury=self.treasury,
            sightings=self.sightings,
            met=self.met,
        )
        self.stances = orders.stances if rules.stances else {}
        self.events: list[Event] = []
        self.attacks: list[Attack] = []
        self.foes: defaultdict[str, set[str]] = defaultdict(set)  # whom each unit has fought
        self.disbanded: set[str] = set()
        self.routes_left: dict[str, Route] = {}
        self._occupants: defaultdict[Cell, list[str]] = defaultdict(list)
        for unit in self.units.values():
            self._occupants[unit.cell].append(unit.id)
        if dawn.hidden:
            self._remember_acquaintances()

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
        self.add(unit.at(cell))

    def destroy(self, unit: Unit) -> None:
        self._occupants[unit.cell].remove(unit.id)
        del self.units[unit.id]
        self.routes_left.pop(unit.id, None)

    def see(self, faction: str, cell: Cell) -> None:
        """The faction and its allies see the cell as it is now, not as it will be at dusk (§3)."""
        owner, units = self.owners.get(cell), self.units_at(cell)
        self.sightings[faction][cell] = Sighting.by(faction, self.dawn.day, owner, units)
        allies = self.state.allies(faction) if self.state.treaties else ()
        for ally in allies:
            self.sightings[ally][cell] = Sighting.by(ally, self.dawn.day, owner, units)
        if hidden := self.dawn.hidden:
            for named in owner, units[0].faction if units else None:
                if named and named in hidden:
                    self.introduce(named, faction, *allies)

    def introduce(self, faction: str, *to: str) -> None:
        """Those who did not know that a hidden faction exists do now (§13)."""
        for other in to:
            if is_stranger(self.state, faction, other):
                self.met[other] = self.met.get(other, frozenset()) | {faction}
                self.tell(FactionMet(other, faction))

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def _remember_acquaintances(self) -> None:
        """Whom a faction knows of by an offer, a treaty or a border, it knows of for good."""
        dawn = self.dawn
        public = set(dawn.owners.values()) if self.rules.public_borders else None
        for faction, seen in self.sightings.items():
            underfoot = (
                dawn.owners.get(u.cell) for u in dawn.units.values() if u.faction == faction
            )
            owners = public or chain((each.owner for each in seen.values()), underfoot)
            if known := dawn.hidden - strangers(faction, dawn, self.orders, owners) - {faction}:
                self.met[faction] = known
