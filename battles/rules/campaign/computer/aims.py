"""What a guard and a raider want (§12). Worth is counted roughly in points of score."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from enum import StrEnum
from functools import cached_property

from battles.rules.campaign.board import Cell
from battles.rules.campaign.computer.survey import Survey

POST = 2  # how far from its units a guard with no cells keeps watch
CLEAR_LEAD = 0.05


class Style(StrEnum):
    GUARD = "guard"
    RAIDER = "raid"


class Aims(ABC):
    def __init__(self, survey: Survey) -> None:
        self.survey, self.view = survey, survey.view

    @property
    @abstractmethod
    def prizes(self) -> dict[Cell, float]:
        """The cells that it wants to end a day on, and the worth of each."""

    @property
    @abstractmethod
    def quarry(self) -> Collection[Cell]:
        """The enemies that it seeks out."""

    @property
    @abstractmethod
    def watched(self) -> Collection[Cell]:
        """Where it spends the looks that it has to spare."""

    @property
    def bounds(self) -> Collection[Cell]:
        """The cells that it keeps to. With none, it goes anywhere."""
        return ()

    @abstractmethod
    def attack_worth(self, cell: Cell, lead: float) -> float | None:
        """Of an attack on `cell` with this forecast, or None if it would not make it."""

    def capture_worth(self, cell: Cell) -> float:
        """An enemy's cell counts for both sides' scores."""
        place = self.view.places.get(cell)
        extra = place.points + 2 * place.income if place else 0
        return 3 + 2 * extra if cell in self.view.owners else 1 + extra


class Raider(Aims):
    """It takes enemies' cells, and attacks when it expects to win."""

    @cached_property
    def prizes(self) -> dict[Cell, float]:
        survey = self.survey
        if survey.captures:
            return {
                cell: self.capture_worth(cell) for cell in survey.board if survey.can_take(cell)
            }
        # A wild raider can take nothing, so it prowls where it has not been of late.
        land = [cell for cell, owner in self.view.owners.items() if survey.is_enemy(owner)]
        return {cell: 1 for cell in land if survey.days_unseen(cell) >= min(self.view.day, 3)}

    @property
    def quarry(self) -> Collection[Cell]:
        return () if self.survey.captures else self.survey.foes

    @cached_property
    def watched(self) -> Collection[Cell]:
        return (
            self.survey.paths.near((unit.cell for unit in self.survey.movers), 3) - self.survey.own
        )

    def attack_worth(self, cell: Cell, lead: float) -> float | None:
        return 1 + 6 * lead if lead >= CLEAR_LEAD else None


class Guard(Aims):
    """It stays by its own ground, attacks those who enter, and takes back what it has lost."""

    @cached_property
    def ground(self) -> set[Cell]:
        """Its cells and those that it lost to enemies; if it has none, the cells by its units."""
        survey, view = self.survey, self.view
        once = {cell for cell, owner in view.starting_owners.items() if owner == view.faction}
        once |= {cell for cell, seen in view.sightings.items() if seen.units is None}
        lost = {cell for cell in once if survey.is_enemy(view.owners.get(cell))}
        return survey.own | lost or survey.paths.near((unit.cell for unit in survey.units), POST)

    @cached_property
    def prizes(self) -> dict[Cell, float]:
        """With more units than its cells feed, it also takes nobody's cells on its border."""
        survey = self.survey
        wanted = set(self.ground)
        if survey.is_hungry:
            wanted |= {cell for cell in self.bounds if cell not in self.view.owners}
        return {cell: self.capture_worth(cell) for cell in wanted if survey.can_take(cell)}

    @cached_property
    def quarry(self) -> Collection[Cell]:
        return self.ground & self.survey.foes.keys()

    @property
    def watched(self) -> Collection[Cell]:
        return self.ground

    @cached_property
    def bounds(self) -> Collection[Cell]:
        return self.survey.paths.near(self.ground, 1)

    def attack_worth(self, cell: Cell, lead: float) -> float | None:
        return 10 + 2 * lead if cell in self.ground else None


def aims_of(style: Style, survey: Survey) -> Aims:
    return Guard(survey) if style is Style.GUARD else Raider(survey)
