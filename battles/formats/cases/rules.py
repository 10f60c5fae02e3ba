"""A case file's house rules."""

from dataclasses import fields
from typing import Any

from battles.formats.cases.map import read_stats
from battles.formats.cases.typed_toml import TomlValue
from battles.rules.campaign.house import RANGES, HouseRules, ModifierTable


def read_rules(entry: TomlValue) -> HouseRules:
    keys = entry.otherwise({}).table(rule.name for rule in fields(HouseRules))
    rows = keys["modifiers"].otherwise({}).table(ModifierTable._fields)
    values: dict[str, Any] = {
        rule: value.number(*RANGES[rule]) if rule in RANGES else value.truth()
        for rule, value in keys.items()
        if value.given and rule != "modifiers"
    }
    return HouseRules(
        modifiers=ModifierTable(
            **{name: read_stats(row) for name, row in rows.items() if row.given}
        ),
        **values,
    )
