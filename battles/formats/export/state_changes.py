"""The difference between two states, which is far smaller than either."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from msgspec import Struct

from battles.formats.export.unit_records import UnitRecord
from battles.rules.campaign.board import Cell, Terrain
from battles.rules.campaign.places import Place
from battles.rules.campaign.state import Sighting, State, Treaty

K = TypeVar("K", bound=Cell | str)
V = TypeVar("V")


class StateChanges(Struct, omit_defaults=True):
    """Each list pairs a key with its new value, or with None if the value is gone."""

    day: int
    terrain: list[tuple[Cell, Terrain]] = []
    owners: list[tuple[Cell, str | None]] = []
    units: list[tuple[str, UnitRecord | None]] = []
    unit_order: list[str] = []  # only if it is not the old units followed by the new ones
    treasury: list[tuple[str, int | None]] = []
    sightings: dict[str, list[tuple[Cell, Sighting | None]]] = {}
    joined: list[str] = []  # the factions that were added
    treaties: list[tuple[str, Mapping[str, Treaty] | None]] = []
    places: list[tuple[Cell, Place | None]] = []
    met: list[tuple[str, frozenset[str] | None]] = []
    wild: frozenset[str] | None = None  # all of them, if that changed; so too `hidden`
    hidden: frozenset[str] | None = None

    @classmethod
    def between(cls, before: State, after: State) -> "StateChanges | None":
        """None if changes cannot give exactly `after`, as when the map was set up anew."""
        if not can_follow(before, after):
            return None
        changes = cls(
            day=after.day,
            terrain=[
                (cell, after.board.terrain(cell))
                for cell in (after.board if after.board != before.board else ())
                if after.board.terrain(cell) != before.board.terrain(cell)
            ],
            owners=_differences(before.owners, after.owners),
            units=[
                (key, UnitRecord.of(unit) if unit else None)
                for key, unit in _differences(before.units, after.units)
            ],
            treasury=_differences(before.treasury, after.treasury),
            sightings={
                faction: news
                for faction, seen in after.sightings.items()
                if (news := _differences(before.sightings.get(faction, {}), seen))
            },
            joined=list(after.factions[len(before.factions) :]),
            treaties=_differences(before.treaties, after.treaties),
            places=_differences(before.places, after.places),
            met=_differences(before.met, after.met),
            wild=None if after.wild == before.wild else after.wild,
            hidden=None if after.hidden == before.hidden else after.hidden,
        )
        result = changes.applied_to(before)
        if list(result.units) != list(after.units):
            changes.unit_order = list(after.units)
        return changes if result == after else None

    def applied_to(self, before: State) -> State:
        changed = ((key, record.unit() if record else None) for key, record in self.units)
        units = _updated(before.units, changed)
        rows = [list(row) for row in before.board.rows]
        for cell, terrain in self.terrain:
            rows[cell.row][cell.column] = terrain
        sightings = {
            faction: _updated(before.sightings.get(faction, {}), news)
            for faction, news in self.sightings.items()
        }
        return replace(
            before,
            day=self.day,
            factions=(*before.factions, *self.joined),
            board=replace(before.board, rows=tuple(map(tuple, rows))),
            owners=_updated(before.owners, self.owners),
            units={key: units[key] for key in self.unit_order} if self.unit_order else units,
            treasury=_updated(before.treasury, self.treasury),
            sightings={**before.sightings, **{mark: {} for mark in self.joined}, **sightings},
            treaties=_updated(before.treaties, self.treaties),
            places=_updated(before.places, self.places),
            met=_updated(before.met, self.met),
            wild=before.wild if self.wild is None else self.wild,
            hidden=before.hidden if self.hidden is None else self.hidden,
        )


def can_follow(before: State, after: State) -> bool:
    """Once a campaign has started, its map keeps its size, and factions are only added."""
    same_size = (before.board.width, before.board.height) == (after.board.width, after.board.height)
    return same_size and after.factions[: len(before.factions)] == before.factions


def _differences(old: Mapping[K, V], new: Mapping[K, V]) -> list[tuple[K, V | None]]:
    changed = {key for key, value in new.items() if old.get(key) != value}
    return [(key, new.get(key)) for key in sorted(changed | (old.keys() - new.keys()))]


def _updated(old: Mapping[K, V], changes: Iterable[tuple[K, V | None]]) -> dict[K, V]:
    new = dict(old)
    for key, value in changes:
        if value is None:
            del new[key]
        else:
            new[key] = value
    return new
