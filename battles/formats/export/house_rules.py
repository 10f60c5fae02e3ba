"""House rules as JSON. The table of modifiers is kept by name, so that it can gain a row."""

from collections.abc import Mapping
from typing import Any

from battles.formats.export.records import from_json, to_json
from battles.rules.campaign.house import STANDARD_MODIFIERS, HouseRules
from battles.rules.campaign.units import Stats

# Version 1 of exports, and databases of that time, hold the rows as a list in this order.
LISTED_ROWS = "water", "forest", "land", "own", "enemy", "nobody", "wounded"


def rules_by_name(rules: HouseRules) -> dict[str, Any]:
    return {**to_json(rules), "modifiers": to_json(rules.modifiers._asdict())}


def rules_by_position(rules: HouseRules) -> dict[str, Any]:
    rows = [getattr(rules.modifiers, name) for name in LISTED_ROWS]
    return {**to_json(rules), "modifiers": to_json(rows)}


def rules_from_json(data: Mapping[str, Any]) -> HouseRules:
    """Read either form. A rule or a row that is left out is the standard one."""
    rows = data.get("modifiers", {})
    if isinstance(rows, list):
        rows = dict(zip(LISTED_ROWS, rows, strict=False))
    table = STANDARD_MODIFIERS._asdict() | from_json(rows, dict[str, Stats])
    return from_json({**data, "modifiers": list(table.values())}, HouseRules)
