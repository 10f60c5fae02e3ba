"""What a reader of version 1 knows. A campaign with anything else is exported as version 2."""

from collections.abc import Iterable

from battles.formats.export.days import WholeDay
from battles.formats.export.file import JournalPart
from battles.formats.export.house_rules import FIRST_RULES, LISTED_ROWS, rules_by_name
from battles.rules.campaign.board import Terrain
from battles.rules.campaign.house import HouseRules
from battles.rules.campaign.orders import Orders
from battles.rules.campaign.state import State

ACTIONS = (
    *("created", "imported", "details", "map", "house-rules", "link", "cell", "coins"),
    *("faction-added", "faction-changed", "faction-removed"),
    *("unit-added", "unit-changed", "unit-removed"),
    *("started", "back-to-setup", "ordered", "weather", "penalty", "decided", "note"),
    *("schedule", "paused", "resumed", "resolved", "failed", "rolled-back"),
    *("ended", "reopened", "revealed"),
)
TOPICS = "message", "coins", "unit", "rolled-back"
EVENTS = frozenset(
    (
        *("TookWounded", "Moved", "Battle", "BattleSkipped", "Advanced", "Recovered"),
        *("Captured", "NotCaptured", "CellLost", "UpkeepPaid", "Starved", "IncomePaid"),
        *("Improved", "NotImproved", "Raised", "NotRaised"),
    )
)
# What a journal entry may say was changed.
CHANGES = frozenset(
    (
        *FIRST_RULES,
        *LISTED_ROWS,
        *("name", "kind", "cell", "stats", "terrain", "owner", "coins", "weather", "penalty"),
        *("approved", "points", "alphabet", "size", "cells", "faction", "look", "units", "master"),
        *("deadline", "at_deadline", "time_zone", "day_length", "resolve_when_ready"),
    )
)


def holds(state: State, orders: Orders, rules: HouseRules) -> bool:
    return not (
        any((state.treaties, state.places, state.wild, state.hidden, state.met))
        or any(Terrain.MOUNTAINS in row for row in state.board.rows)
        or any(unit.boons or unit.general is not None for unit in state.units.values())
        or any((orders.stances, orders.disbanding))
        or rules_by_name(rules).keys() - FIRST_RULES
    )


def holds_day(day: WholeDay, events: Iterable[tuple[str, object]]) -> bool:
    known = all(name in EVENTS for name, _fields in events)
    known = known and not day.givers
    return known and all(holds(state, day.orders, day.rules) for state in (day.dawn, day.dusk))


def holds_entry(entry: JournalPart) -> bool:
    known = entry.action in ACTIONS and CHANGES.issuperset(entry.changes)
    return known and Terrain.MOUNTAINS not in entry.changes.get("terrain", ())
