"""What the factions and the GM ask of a day (§5)."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from battles.rules.campaign.board import Cell
from battles.rules.campaign.house import HouseRules
from battles.rules.campaign.state import Treaty
from battles.rules.campaign.units import Kind, Stat, Unit

Route = tuple[Cell, ...]


class Retreat(StrEnum):
    WITH_WOUNDED = "with-wounded"
    WITHOUT_WOUNDED = "without-wounded"


class Move(NamedTuple):
    """A march, or a retreat. The route is the cells to step on."""

    route: Route
    retreat: Retreat | None = None


class Means(StrEnum):
    COINS = "coins"
    AGITATION = "agitation"
    DIPLOMACY = "diplomacy"


@dataclass(frozen=True, kw_only=True)
class Improve:
    faction: str
    unit: str
    stat: Stat
    points: int = 1
    means: Means = Means.COINS
    deed: str = ""
    approved: bool | None = None  # the GM's word on a deed; None until it is given
    number: int = 0  # by the faction's own count

    @property
    def undecided(self) -> bool:
        return self.means is not Means.COINS and self.approved is None

    def price(self, rules: HouseRules) -> int:
        return self.points * rules.point_price if self.means is Means.COINS else 0


@dataclass(frozen=True, kw_only=True)
class Raise:
    faction: str
    unit: str  # the id that the new unit is to have
    name: str
    kind: Kind
    cell: Cell
    number: int = 0

    def price(self, rules: HouseRules) -> int:
        return rules.unit_price

    def recruit(self) -> Unit:
        return Unit(
            self.unit, self.name, self.faction, self.kind, self.cell, self.kind.newly_raised
        )


Purchase = Improve | Raise


class Penalty(NamedTuple):
    points: int
    reason: str = ""


@dataclass(frozen=True, kw_only=True)
class Orders:
    """A unit without a move holds its cell. Purchases are in the order of asking."""

    moves: Mapping[str, Move] = field(default_factory=dict)
    improvements: tuple[Improve, ...] = ()
    raisings: tuple[Raise, ...] = ()
    withholding: frozenset[str] = frozenset()
    weather: int = 0
    penalties: Mapping[str, Penalty] = field(default_factory=dict)
    # Each faction's stances towards others, where they differ from the treaty.
    stances: Mapping[str, Mapping[str, Treaty]] = field(default_factory=dict)
    disbanding: frozenset[str] = frozenset()  # ids of units

    @property
    def purchases(self) -> tuple[Purchase, ...]:
        return (*self.improvements, *self.raisings)

    def penalty(self, unit: Unit) -> int:
        return self.penalties[unit.id].points if unit.id in self.penalties else self.weather


def setting_out(unit: Unit, move: Move | None) -> Unit:
    """The unit as it starts the day: a retreat may take yesterday's casualties along."""
    if move and move.retreat is Retreat.WITH_WOUNDED:
        return replace(unit, wounded=unit.wounded + unit.casualties)
    return unit
