"""Units and orders as they are stored.

msgspec writes every field of a dataclass. These copies leave out a field that came after version 1
while it has its default, so a campaign that uses none of them is written as it always was.
"""

from dataclasses import replace

from msgspec import Struct
from msgspec.structs import asdict

from battles.rules.campaign.board import Cell
from battles.rules.campaign.orders import Improve, Move, Orders, Penalty, Raise
from battles.rules.campaign.state import Treaty
from battles.rules.campaign.units import Boon, Kind, Stats, Unit


class UnitRecord(Struct, omit_defaults=True):
    id: str
    name: str
    faction: str
    kind: Kind
    cell: Cell
    stats: Stats
    wounded: int
    fought: bool
    casualties: int
    scouted: tuple[Cell, ...]
    boons: tuple[Boon, ...] = ()
    general: int | None = None

    @classmethod
    def of(cls, unit: Unit) -> "UnitRecord":
        return cls(*(getattr(unit, name) for name in cls.__struct_fields__))

    def unit(self) -> Unit:
        return Unit(**asdict(self))


class OrdersRecord(Struct, omit_defaults=True):
    moves: dict[str, Move]
    improvements: tuple[Improve, ...]
    raisings: tuple[Raise, ...]
    withholding: frozenset[str]
    weather: int
    penalties: dict[str, Penalty]
    stances: dict[str, dict[str, Treaty]] = {}
    disbanding: list[str] = []

    @classmethod
    def of(cls, orders: Orders) -> "OrdersRecord":
        fields = {name: getattr(orders, name) for name in cls.__struct_fields__}
        fields["disbanding"] = sorted(orders.disbanding)
        return cls(**fields)

    def orders(self) -> Orders:
        return replace(Orders(**asdict(self)), disbanding=frozenset(self.disbanding))
