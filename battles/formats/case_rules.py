"""A case file's house rules (§8)."""

from dataclasses import fields
from typing import Any

from battles.formats.case_map import read_stats
from battles.formats.typed_toml import Entry
from battles.rules.campaign.house import HouseRules, ModifierTable
from battles.rules.campaign.limits import MAX_COINS, MAX_SIDE, MAX_STAT

RANGES = {
    "cells_per_free_unit": (1, MAX_SIDE * MAX_SIDE),
    "upkeep": (0, MAX_COINS),
    "hunger": (0, MAX_STAT),
    "income": (0, MAX_COINS),
    "unit_price": (0, MAX_COINS),
    "point_price": (0, MAX_COINS),
    "recovery_percent": (0, 100),
    "scouting_range": (0, MAX_SIDE),
}


def read_rules(entry: Entry) -> HouseRules:
    keys = entry.otherwise({}).table(rule.name for rule in fields(HouseRules))
    rows = keys["modifiers"].otherwise({}).table(ModifierTable._fields)
    numbers: dict[str, Any] = {
        rule: keys[rule].number(*span) for rule, span in RANGES.items() if keys[rule].given
    }
    return HouseRules(
        modifiers=ModifierTable(
            **{name: read_stats(row) for name, row in rows.items() if row.given}
        ),
        public_borders=keys["public_borders"].otherwise(False).truth(),
        **numbers,
    )
