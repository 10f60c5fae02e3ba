"""The units in a day's replay, and what each of them did."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from battles.drawing.map.outlines import SIDE, line_through
from battles.rules.campaign.battle import Battle
from battles.rules.campaign.board import Cell
from battles.rules.campaign.events import Advanced, Event, Moved
from battles.rules.campaign.knowledge import View
from battles.rules.campaign.state import World
from battles.rules.campaign.units import Kind


@dataclass
class Actor:
    faction: str
    kind: Kind
    march: list[Cell]  # where it stood at dawn, and each step
    advance: Cell | None = None  # after the battles
    enters: str = ""  # the part of the day in which it first shows: "battles" or "night"
    falls: bool = False

    @property
    def cells(self) -> list[Cell]:
        return [*self.march, self.advance] if self.advance else self.march

    @property
    def end(self) -> Cell:
        return self.advance or self.march[-1]

    @property
    def is_active(self) -> bool:
        return len(self.cells) > 1 or self.falls or self.enters == "night"

    @property
    def place(self) -> str:
        return f"{self.end.column * SIDE} {self.end.row * SIDE}"

    @property
    def way(self) -> str:
        """Each cell of the march, as an offset from where the unit ends the day."""
        x, y = self.end
        return ",".join(f"{(at.column - x) * SIDE} {(at.row - y) * SIDE}" for at in self.march)

    @property
    def trail(self) -> str:
        return line_through(self.march) if len(self.march) > 1 else ""


def actors_of(dawn: World, dusk: World, events: Sequence[Event]) -> list[Actor]:
    """In the order of drawing: the fallen, then forts, then those who may stand on either."""
    known = {
        key: Actor(unit.faction, unit.kind, [unit.cell], falls=key not in dusk.units)
        for key, unit in dawn.units.items()
    }
    for event in events:
        if isinstance(event, Moved):
            known[event.unit.id].march += event.path
        elif isinstance(event, Advanced):
            known[event.unit.id].advance = event.cell
    raised = [
        Actor(unit.faction, unit.kind, [unit.cell], enters="night")
        for key, unit in dusk.units.items()
        if key not in dawn.units
    ]
    actors = [*known.values(), *raised, *_strangers(dusk, events)]
    return sorted(actors, key=lambda actor: (not actor.falls, actor.kind.mobile))


def _strangers(dusk: World, events: Sequence[Event]) -> Iterator[Actor]:
    """Others' units, where they were fought or seen that day. How they got there is not known."""
    alive: dict[tuple[Cell, str, Kind], bool] = {}
    if isinstance(dusk, View):
        for cell, seen in dusk.sightings.items():
            if seen.day == dusk.day - 1:
                alive |= {(cell, faction, kind): True for faction, kind in seen.units or ()}
    for battle in (event for event in events if isinstance(event, Battle)):
        for side in battle.sides:
            unknown = (fighter for fighter in side.fighters if not fighter.unit.id)
            alive |= {(side.cell, side.faction, each.unit.kind): each.alive for each in unknown}
    for (cell, faction, kind), lives in alive.items():
        yield Actor(faction, kind, [cell], enters="battles", falls=not lives)
