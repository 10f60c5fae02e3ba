"""The ways across a map, worked out once for each map."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from battles.rules.campaign.board import Board, Cell
from battles.rules.campaign.units import Kind


class Paths:
    def __init__(self, board: Board) -> None:
        cells = {cell: cell for cell in board}  # shared, so that the lists below stay small
        self.beside = {cell: [cells[at] for at in board.neighbours(cell)] for cell in cells}
        self._dry, self._wet = (self._within(board, kind) for kind in (Kind.ARMY, Kind.SHIP))

    def _within(self, board: Board, kind: Kind) -> dict[Cell, list[Cell]]:
        fit = {cell for cell in self.beside if kind.stands_on(board.terrain(cell))}
        return {cell: [at for at in beside if at in fit] for cell, beside in self.beside.items()}

    def steps(self, kind: Kind) -> Mapping[Cell, Sequence[Cell]]:
        """For each cell, the neighbours that such a unit can stand on."""
        return self._wet if kind is Kind.SHIP else self._dry

    def distances(self, goals: Iterable[Cell], kind: Kind) -> dict[Cell, int]:
        """How many steps such a unit needs to the nearest goal, from each cell that has a way."""
        found, steps = dict.fromkeys(goals, 0), self.steps(kind)
        queue = list(found)
        for cell in queue:
            for step in steps[cell]:
                if step not in found:
                    found[step] = found[cell] + 1
                    queue.append(step)
        return found

    def near(self, cells: Iterable[Cell], steps: int) -> set[Cell]:
        """The cells themselves, and all that are at most so many steps from one."""
        found = set(cells)
        edge = set(found)
        for _ in range(steps):
            edge = {at for cell in edge for at in self.beside[cell]} - found
            found |= edge
        return found


@lru_cache(maxsize=2)
def paths_of(board: Board) -> Paths:
    return Paths(board)
