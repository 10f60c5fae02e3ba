"""The rules of the campaign, with a campaign's own numbers."""

from typing import Any

from django import template
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from battles.narration.battle import Row, signed
from battles.narration.terms import MODIFIERS, STATS
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.house import CELLS_PER_INCOME, STANDARD, HouseRules
from battles.rules.campaign.units import Kind

register = template.Library()


@register.inclusion_tag("reference/rules_body.html")
def campaign_rules(rules: HouseRules) -> dict[str, Any]:
    return {
        "rules": rules,
        "stats": STATS.values(),
        "modifiers": [
            Row(str(MODIFIERS[name]), signed(row), "†" * (name == "nobody"))
            for name, row in rules.modifiers._asdict().items()
        ],
        "standard_table": rules.modifiers == STANDARD.modifiers,
        "settings": [
            (label, value, standard)
            for (label, value), standard in zip(
                settings(rules).items(), settings(STANDARD).values(), strict=True
            )
        ],
        "least": {"unit": str(Kind.ARMY.least), "fort": str(Kind.FORT.least)},
        "new": {"unit": str(Kind.ARMY.newly_raised), "fort": str(Kind.FORT.newly_raised)},
        "cyrillic": " ".join(Alphabet.CYRILLIC.letters),
    }


def settings(rules: HouseRules) -> dict[str, object]:
    unlimited = pgettext("scouting range", "any")
    return {
        _("Cells for each free unit"): rules.cells_per_free_unit,
        _("Upkeep of a further unit, in coins"): rules.upkeep,
        _("Points lost to hunger"): rules.hunger,
        _("Income for each %(cells)s cells") % {"cells": CELLS_PER_INCOME}: rules.income,
        _("Price of a unit"): rules.unit_price,
        _("Price of a stat point"): rules.point_price,
        _("Share of the wounded that recovers"): f"{rules.recovery_percent}%",
        _("Scouting range"): unlimited if rules.scouting_range is None else rules.scouting_range,
        _("Borders are public"): _("yes") if rules.public_borders else _("no"),
    }
