"""What happened in a day, as data. Every change between dawn and dusk has an event.

A battle is told to both sides. Any other event is told to its `faction` alone, and holds nothing
that the faction may not know (§3).
"""

from dataclasses import dataclass
from enum import StrEnum

from battles.rules.campaign.battle import Battle
from battles.rules.campaign.board import Cell
from battles.rules.campaign.orders import Means, Retreat, Route
from battles.rules.campaign.state import Treaty
from battles.rules.campaign.units import Badge, Stat, Stats


class Stop(StrEnum):
    """Why a unit went no further."""

    ARRIVED = "arrived"
    OUT_OF_STEPS = "out-of-steps"
    FRIEND_IN_THE_WAY = "friend-in-the-way"
    MET_ENEMY = "met-enemy"
    EMPTY_COAST = "empty-coast"
    ATTACKED = "attacked"
    PARTNER_IN_THE_WAY = "partner-in-the-way"


class Failure(StrEnum):
    """Why a purchase was not made."""

    UNIT_DEAD = "unit-dead"
    CELL_LOST = "cell-lost"
    CELL_OCCUPIED = "cell-occupied"
    COINS_GONE = "coins-gone"
    DECLINED = "declined"
    DISBANDED = "disbanded"


@dataclass(frozen=True)
class UnitEvent:
    unit: Badge

    @property
    def faction(self) -> str:
        return self.unit.faction


@dataclass(frozen=True)
class TookWounded(UnitEvent):
    taken: int
    carried: int


@dataclass(frozen=True)
class Moved(UnitEvent):
    origin: Cell
    path: Route
    ahead: Route  # the rest of the route, whether it is kept or dropped
    stop: Stop
    speed: int
    steps_lost: int  # waiting for friends or partners
    retreat: Retreat | None

    @property
    def end(self) -> Cell:
        return self.path[-1] if self.path else self.origin


@dataclass(frozen=True)
class BattleSkipped(UnitEvent):
    cell: Cell
    attacker_dead: bool  # else the cell was empty by then


@dataclass(frozen=True)
class Advanced(UnitEvent):
    cell: Cell


@dataclass(frozen=True)
class Recovered(UnitEvent):
    wounded: int
    defence: int


@dataclass(frozen=True)
class Captured(UnitEvent):
    cell: Cell


@dataclass(frozen=True)
class NotCaptured(UnitEvent):
    cell: Cell
    retreated: bool  # else a unit that it fought still lives


@dataclass(frozen=True)
class CellLost:
    faction: str
    cell: Cell
    to: str


@dataclass(frozen=True)
class UpkeepPaid:
    faction: str
    cells: int
    free: int
    fed: int
    coins: int


@dataclass(frozen=True)
class Starved(UnitEvent):
    withheld: bool  # else the coins were lacking
    before: Stats
    after: Stats | None  # None if it was destroyed


@dataclass(frozen=True)
class IncomePaid:
    faction: str
    cells: int
    coins: int


@dataclass(frozen=True)
class Improved(UnitEvent):
    stat: Stat
    points: int
    means: Means
    coins: int


@dataclass(frozen=True)
class NotImproved(UnitEvent):
    stat: Stat
    means: Means
    failure: Failure


@dataclass(frozen=True)
class Raised(UnitEvent):
    cell: Cell
    coins: int


@dataclass(frozen=True)
class NotRaised(UnitEvent):
    cell: Cell
    failure: Failure


@dataclass(frozen=True)
class TreatyChanged:
    faction: str
    other: str
    before: Treaty
    after: Treaty
    wanted: bool  # its own stance asked for this; else the other broke the treaty


@dataclass(frozen=True)
class OffersEnded:
    """By a battle between the two."""

    faction: str
    other: str


@dataclass(frozen=True)
class CellSpared(UnitEvent):
    """It came to a partner's cell, which cannot be captured."""

    cell: Cell
    owner: str


@dataclass(frozen=True)
class Disbanded(UnitEvent):
    cell: Cell


@dataclass(frozen=True)
class PlacePaid:
    faction: str
    cell: Cell
    place: str  # its name
    coins: int


@dataclass(frozen=True)
class BoonEnded(UnitEvent):
    boon: str  # its name


@dataclass(frozen=True)
class FactionMet:
    """It has learnt that a hidden faction exists."""

    faction: str
    other: str


Event = (
    TookWounded
    | Moved
    | Battle
    | BattleSkipped
    | Advanced
    | Recovered
    | Captured
    | NotCaptured
    | CellLost
    | UpkeepPaid
    | Starved
    | IncomePaid
    | Improved
    | NotImproved
    | Raised
    | NotRaised
    | TreatyChanged
    | OffersEnded
    | CellSpared
    | Disbanded
    | PlacePaid
    | BoonEnded
    | FactionMet
)
