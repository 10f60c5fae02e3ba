"""The rules' own values as JSON, for resolved days and for exports.

The names of fields and events here are a stored format: renaming one needs a migration.
"""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar, get_args

import msgspec

from battles.formats.export.unit_records import UnitRecord
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.board import TERRAIN_BY_MARK, Board, Cell
from battles.rules.campaign.events import Event
from battles.rules.campaign.places import Place
from battles.rules.campaign.state import Sighting, State, Treaty

T = TypeVar("T")

NOBODY = "."
EVENTS: dict[str, type[Event]] = {event.__name__: event for event in get_args(Event)}


def to_json(value: object) -> Any:
    """Equal values give equal JSON."""
    return msgspec.to_builtins(value, order="deterministic")


def from_json(data: object, shape: type[T]) -> T:
    return msgspec.convert(data, shape)


class StateRecord(msgspec.Struct, omit_defaults=True):
    """A `State`, with its maps drawn as in case files."""

    day: int
    alphabet: Alphabet
    factions: tuple[str, ...]
    terrain: list[str]
    owners: list[str]
    starting_owners: list[str]
    units: list[UnitRecord]
    treasury: dict[str, int]
    sightings: dict[str, list[tuple[Cell, Sighting]]]
    treaties: dict[str, dict[str, Treaty]] = {}  # this and the rest are from version 2
    places: list[tuple[Cell, Place]] = []
    wild: list[str] = []
    hidden: list[str] = []
    met: dict[str, frozenset[str]] = {}

    @classmethod
    def of(cls, state: State) -> "StateRecord":
        return cls(
            day=state.day,
            alphabet=state.board.alphabet,
            factions=state.factions,
            terrain=draw_terrain(state.board),
            owners=draw_owners(state.board, state.owners),
            starting_owners=draw_owners(state.board, state.starting_owners),
            units=[UnitRecord.of(unit) for unit in state.units.values()],
            treasury=dict(state.treasury),
            sightings={faction: sorted(seen.items()) for faction, seen in state.sightings.items()},
            treaties={faction: dict(own) for faction, own in state.treaties.items() if own},
            places=sorted(state.places.items()),
            wild=sorted(state.wild),
            hidden=sorted(state.hidden),
            met={faction: known for faction, known in state.met.items() if known},
        )

    def state(self) -> State:
        rows = tuple(tuple(TERRAIN_BY_MARK[mark] for mark in row.split()) for row in self.terrain)
        return State(
            day=self.day,
            board=Board(rows, self.alphabet),
            factions=self.factions,
            owners=read_owners(self.owners),
            starting_owners=read_owners(self.starting_owners),
            units={record.id: record.unit() for record in self.units},
            treasury=self.treasury,
            sightings={faction: dict(seen) for faction, seen in self.sightings.items()},
            treaties=self.treaties,
            places=dict(self.places),
            wild=frozenset(self.wild),
            hidden=frozenset(self.hidden),
            met=self.met,
        )


def draw_terrain(board: Board) -> list[str]:
    return [" ".join(terrain.mark for terrain in row) for row in board.rows]


def draw_owners(board: Board, owners: Mapping[Cell, str]) -> list[str]:
    return [
        " ".join(owners.get(Cell(column, row), NOBODY) for column in range(board.width))
        for row in range(board.height)
    ]


def read_owners(rows: Iterable[str]) -> dict[Cell, str]:
    return {
        Cell(column, row): mark
        for row, marks in enumerate(rows)
        for column, mark in enumerate(marks.split())
        if mark != NOBODY
    }


def events_to_json(events: Iterable[Event]) -> Any:
    return to_json([(type(event).__name__, event) for event in events])


def events_from_json(data: Iterable[tuple[str, object]]) -> list[Event]:
    return [from_json(fields, EVENTS[name]) for name, fields in data]
