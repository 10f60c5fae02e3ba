"""Where the computer puts a unit: before day 1, and when it raises one."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from battles.rules.campaign.board import Cell
from battles.rules.campaign.computer.survey import Survey
from battles.rules.campaign.knowledge import View
from battles.rules.campaign.units import Kind


class Quarters:
    """Hands out free cells of its home ground: its places first, then those nearest an enemy."""

    def __init__(self, survey: Survey, occupied: Iterable[tuple[Cell, Kind]]) -> None:
        self.survey, self.view = survey, survey.view
        self.occupied = {(cell, kind.mobile) for cell, kind in occupied}

    @cached_property
    def _home(self) -> list[Cell]:
        survey, view = self.survey, self.view
        hostile = [cell for cell, owner in view.owners.items() if survey.is_enemy(owner)]
        steps = survey.paths.distances(hostile, Kind.SHIP) | survey.paths.distances(
            hostile, Kind.ARMY
        )
        far = view.board.width * view.board.height
        home = (
            at for at in survey.paths.near(survey.own, 1) if view.is_home_ground(view.faction, at)
        )
        return sorted(
            (cell for cell in home if cell not in survey.strangers),
            key=lambda cell: (cell not in view.places, steps.get(cell, far), cell),
        )

    def take(self, kind: Kind) -> Cell | None:
        for cell in self._home:
            free = (cell, kind.mobile) not in self.occupied
            if free and kind.stands_on(self.view.board.terrain(cell)):
                self.occupied.add((cell, kind.mobile))
                return cell
        return None


def placements(view: View, unplaced: Mapping[str, Kind]) -> dict[str, Cell]:
    """A cell for each of these units, by id (§4). One that there is no room for is left out."""
    quarters = Quarters(Survey(view), ((unit.cell, unit.kind) for unit in view.units.values()))
    cells = {unit: quarters.take(kind) for unit, kind in sorted(unplaced.items())}
    return {unit: cell for unit, cell in cells.items() if cell}
