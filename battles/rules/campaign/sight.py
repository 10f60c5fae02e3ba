"""Seeing cells outside a day's moves: shared sight (§9), and what the GM shows or plants (§11)."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from battles.rules.campaign.board import Cell
from battles.rules.campaign.checks import check_ownable, check_terrain
from battles.rules.campaign.errors import Illegal, Problem
from battles.rules.campaign.hidden import introduce
from battles.rules.campaign.knowledge import known_owners
from battles.rules.campaign.state import Sighted, Sighting, State

News = tuple[str, Cell, Sighting]  # who learns what of a cell


def show(state: State, faction: str, cells: Iterable[Cell]) -> State:
    """The faction and its allies see the cells as they are."""
    standing: dict[Cell, list[Sighted]] = {cell: [] for cell in cells}
    for unit in state.units.values():
        if unit.cell in standing:
            standing[unit.cell].append(Sighted(unit.faction, unit.kind))
    news = (
        each
        for cell, units in standing.items()
        for each in _shared(state, faction, cell, state.owners.get(cell), units)
    )
    return record(state, news)


def plant(
    state: State, faction: str, cell: Cell, owner: str | None, units: Iterable[Sighted]
) -> State:
    """A false sighting, which must be one that could be true, or it would give itself away."""
    units = list(units)
    if owner:
        check_ownable(state.board, cell)
    for unit in units:
        check_terrain(state.board, unit.kind, cell)
    one_of_each = len({unit.kind.mobile for unit in units}) == len(units)
    if not one_of_each or len({unit.faction for unit in units}) > 1:
        raise Illegal(Problem.CROWDED_SIGHTING)
    return record(state, _shared(state, faction, cell, owner, units))


def steal_map(state: State, faction: str, victim: str) -> State:
    """The faction gets those of the victim's sightings that are newer than its own."""
    if faction == victim:
        raise Illegal(Problem.OWN_FACTION)
    own, news = state.sightings.get(faction, {}), []
    for cell, seen in state.sightings.get(victim, {}).items():
        if cell not in own or seen.day > own[cell].day:
            foreign = seen.units and tuple(unit for unit in seen.units if unit.faction != faction)
            news.append((faction, cell, seen._replace(units=foreign)))
    return record(state, news)


def record(state: State, news: Iterable[News]) -> State:
    """Write sightings down. Whoever is named in one is no longer hidden from its reader."""
    written: dict[str, dict[Cell, Sighting]] = {}
    for faction, cell, seen in news:
        if faction not in written:
            written[faction] = dict(state.sightings.get(faction, {}))
        if seen.owner == faction and state.owners.get(cell) != faction:
            # A faction knows its own cells, whatever an old or a false map says.
            seen = seen._replace(owner=known_owners(faction, state, {}).get(cell))
        written[faction][cell] = seen
        for named in seen.factions:
            state = introduce(state, named, to=faction)
    return replace(state, sightings={**state.sightings, **written})


def _shared(
    state: State, faction: str, cell: Cell, owner: str | None, units: list[Sighted]
) -> Iterator[News]:
    for each in faction, *state.allies(faction):
        yield each, cell, Sighting.by(each, state.day, owner, units)
