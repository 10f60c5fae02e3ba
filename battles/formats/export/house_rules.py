"""House rules as JSON. The table of modifiers is kept by name, so that it can gain a row."""

from collections.abc import Mapping
from typing import Any

from battles.formats.export.records import from_json, to_json
from battles.rules.campaign.house import STANDARD, STANDARD_MODIFIERS, HouseRules
from battles.rules.campaign.units import Stats

# Version 1 of exports, and databases of that time, hold the rows as a list in this order.
LISTED_ROWS = "water", "forest", "land", "own", "enemy", "nobody", "wounded"
# The rules that version 1 has. Any other is written only if it is not the standard one.
FIRST_RULES = (
    *("modifiers", "cells_per_free_unit", "upkeep", "hunger", "income", "unit_price"),
    *("point_price", "recovery_percent", "scouting_range", "public_borders"),
)


def rules_by_name(rules: HouseRules) -> dict[str, Any]:
    return {**_written(rules), "modifiers": to_json(rules.modifiers._asdict())}


def rules_by_position(rules: HouseRules) -> dict[str, Any]:
    rows = [getattr(rules.modifiers, name) for name in LISTED_ROWS]
    return {**_written(rules), "modifiers": to_json(rows)}


def _written(rules: HouseRules) -> dict[str, Any]:
    return {
        rule: value
        for rule, value in to_json(rules).items()
        if rule in FIRST_RULES or value != getattr(STANDARD, rule)
    }


def rules_from_json(data: Mapping[str, Any]) -> HouseRules:
    """Read either form. A rule or a row that is left out is the standard one."""
    rows = data.get("modifiers", {})
    if isinstance(rows, list):
        rows = dict(zip(LISTED_ROWS, rows, strict=False))
    table = STANDARD_MODIFIERS._asdict() | from_json(rows, dict[str, Stats])
    return from_json({**data, "modifiers": list(table.values())}, HouseRules)
