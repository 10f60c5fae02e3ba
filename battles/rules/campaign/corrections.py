"""What a correction by the GM did to each unit and its orders, as data for its owner's notice."""

from collections import defaultdict
from dataclasses import dataclass
from enum import StrEnum

from battles.rules.campaign.board import Cell, Terrain
from battles.rules.campaign.orders import Move, Orders
from battles.rules.campaign.state import State
from battles.rules.campaign.units import Kind, Stat, Stats, Unit


@dataclass(frozen=True)
class Particulars:
    """All that a GM can edit in a unit."""

    name: str
    kind: Kind
    cell: str
    stats: Stats
    wounded: int


class Dropped(StrEnum):
    ROUTE = "route"
    IMPROVEMENT = "improvement"
    RAISING = "raising"


class Cause(StrEnum):
    REMOVED = "removed"
    MOVED = "moved"
    KIND = "kind"
    TERRAIN = "terrain"


@dataclass(frozen=True)
class DroppedOrder:
    order: Dropped
    cause: Cause
    goal: str = ""  # where the route led, or the unit was to be raised
    stat: Stat | None = None  # of an improvement
    obstacle: tuple[str, Terrain] | None = None  # the cell that changed, and what it is now


@dataclass(frozen=True)
class Correction:
    """An added unit has no `before`, a removed one no `after`, and one not yet raised neither."""

    unit: str  # its name
    before: Particulars | None = None
    after: Particulars | None = None
    dropped: tuple[DroppedOrder, ...] = ()


def corrections_between(
    before: State, after: State, given: Orders, kept: Orders
) -> list[tuple[str, Correction]]:
    """A faction and a correction for each unit that was edited, or lost one of `given`."""
    dropped = defaultdict(list)
    for key in given.moves.keys() - kept.moves.keys():
        dropped[key].append(_dropped_route(before, after, before.units[key], given.moves[key]))
    for each in given.improvements:
        if each not in kept.improvements:
            dropped[each.unit].append(
                DroppedOrder(Dropped.IMPROVEMENT, Cause.REMOVED, stat=each.stat)
            )

    found = []
    for key, unit in {**before.units, **after.units}.items():
        old, new = _particulars(before, key), _particulars(after, key)
        if old != new or dropped[key]:
            found.append((unit.faction, Correction(unit.name, old, new, tuple(dropped[key]))))
    for raising in given.raisings:
        if raising not in kept.raisings:
            obstacle = _obstacle(after, raising.cell)
            order = DroppedOrder(Dropped.RAISING, Cause.TERRAIN, obstacle[0], obstacle=obstacle)
            found.append((raising.faction, Correction(raising.name, dropped=(order,))))
    return found


def _particulars(state: State, key: str) -> Particulars | None:
    if not (unit := state.units.get(key)):
        return None
    return Particulars(unit.name, unit.kind, state.board.name(unit.cell), unit.stats, unit.wounded)


def _dropped_route(before: State, after: State, unit: Unit, move: Move) -> DroppedOrder:
    goal, now = after.board.name(move.route[-1]), after.units.get(unit.id)
    if not now:
        return DroppedOrder(Dropped.ROUTE, Cause.REMOVED, goal)
    for cell in move.route:
        terrain = after.board.terrain(cell)
        if terrain != before.board.terrain(cell) and not now.kind.stands_on(terrain):
            return DroppedOrder(Dropped.ROUTE, Cause.TERRAIN, goal, obstacle=_obstacle(after, cell))
    cut_off = now.cell.distance(move.route[0]) != 1
    return DroppedOrder(Dropped.ROUTE, Cause.MOVED if cut_off else Cause.KIND, goal)


def _obstacle(state: State, cell: Cell) -> tuple[str, Terrain]:
    return state.board.name(cell), state.board.terrain(cell)
