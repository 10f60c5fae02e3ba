"""A resolved day, as the database and exports keep it."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from msgspec import Meta, Struct

from battles.formats.export.house_rules import rules_by_name, rules_by_position, rules_from_json
from battles.formats.export.records import StateRecord
from battles.formats.export.state_changes import StateChanges
from battles.formats.export.unit_records import OrdersRecord
from battles.rules.campaign.house import HouseRules
from battles.rules.campaign.orders import Orders
from battles.rules.campaign.state import State

# Who gave each of a faction's orders. Neither database can keep a NUL in JSON.
GiverText = Annotated[str, Meta(max_length=300, pattern=r"\A[^\x00]*\Z")]
Givers = dict[GiverText, GiverText]


@dataclass(frozen=True, kw_only=True)
class WholeDay:
    """All that went into a day, and the state that came out."""

    dawn: State
    orders: Orders
    rules: HouseRules
    saved: list[str]  # the marks of the factions that had saved orders
    ready: list[str]
    dusk: State
    givers: dict[str, Givers] = field(default_factory=dict)  # of orders, by faction


class DayRecord(Struct, kw_only=True, omit_defaults=True):
    """Dawn and dusk are each given either whole or as changes.

    Dawn's changes are from the dusk of the record before, even if that day was rolled back.
    """

    dawn: StateRecord | None = None
    dawn_changes: StateChanges | None = None
    orders: OrdersRecord
    rules: dict[str, Any]
    saved: list[str]
    ready: list[str]
    dusk: StateRecord | None = None
    dusk_changes: StateChanges | None = None
    givers: dict[GiverText, Givers] = {}  # from version 2

    @classmethod
    def of(cls, day: WholeDay, last_dusk: State | None) -> "DayRecord":
        """The smallest record. With no `last_dusk`, it can be read without any other."""
        dawn_changes = StateChanges.between(last_dusk, day.dawn) if last_dusk else None
        dusk_changes = StateChanges.between(day.dawn, day.dusk)
        return cls(
            dawn=None if dawn_changes else StateRecord.of(day.dawn),
            dawn_changes=dawn_changes,
            orders=OrdersRecord.of(day.orders),
            rules=rules_by_name(day.rules),
            saved=day.saved,
            ready=day.ready,
            dusk=None if dusk_changes else StateRecord.of(day.dusk),
            dusk_changes=dusk_changes,
            givers=day.givers,
        )

    @classmethod
    def in_version_1(cls, day: WholeDay) -> "DayRecord":
        return cls(
            dawn=StateRecord.of(day.dawn),
            orders=OrdersRecord.of(day.orders),
            rules=rules_by_position(day.rules),
            saved=day.saved,
            ready=day.ready,
            dusk=StateRecord.of(day.dusk),
        )

    def day(self, last_dusk: State | None) -> WholeDay:
        dawn = _state(self.dawn, self.dawn_changes, last_dusk)
        return WholeDay(
            dawn=dawn,
            orders=self.orders.orders(),
            rules=rules_from_json(self.rules),
            saved=self.saved,
            ready=self.ready,
            dusk=_state(self.dusk, self.dusk_changes, dawn),
            givers=self.givers,
        )


def _state(whole: StateRecord | None, changes: StateChanges | None, before: State | None) -> State:
    if whole:
        return whole.state()
    if changes and before:
        return changes.applied_to(before)
    raise LookupError("a state is missing")
