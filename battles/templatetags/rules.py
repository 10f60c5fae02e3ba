"""The rules of the campaign, with a campaign's own numbers."""

from typing import Any

from django import template
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from battles.narration.campaign.battle import StatsRow, signed
from battles.narration.campaign.places import worth_of
from battles.narration.campaign.terms import MODIFIERS, STATS, rule_labels
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.board import Terrain
from battles.rules.campaign.house import STANDARD, HouseRules
from battles.rules.campaign.knowledge import View
from battles.rules.campaign.units import Kind

register = template.Library()


@register.inclusion_tag("campaign/reference/rules_body.html")
def campaign_rules(
    rules: HouseRules, calculator: str = "", view: View | None = None
) -> dict[str, Any]:
    """With a faction's `view`, what its campaign cannot use is left out."""
    return {
        "rules": rules,
        "calculator": calculator or reverse("clash"),
        "shows": {
            "treaties": not view or rules.stances or bool(view.treaties),
            "mountains": not view or any(Terrain.MOUNTAINS in row for row in view.board.rows),
            "places": not view or bool(view.places),
        },
        "places": _places(view) if view else [],
        "stats": STATS.values(),
        "modifiers": [
            StatsRow(str(MODIFIERS[name]), signed(row), "†" * (name == "nobody"))
            for name, row in rules.modifiers._asdict().items()
        ],
        "standard_table": rules.modifiers == STANDARD.modifiers,
        "settings": [
            (label, _setting(rules, rule), _setting(STANDARD, rule))
            for rule, label in rule_labels().items()
        ],
        "least": {"unit": str(Kind.ARMY.least), "fort": str(Kind.FORT.least)},
        "new": {"unit": str(Kind.ARMY.newly_raised), "fort": str(Kind.FORT.newly_raised)},
        "cyrillic": " ".join(Alphabet.CYRILLIC.letters),
    }


def _places(view: View) -> list[tuple[str, str]]:
    """Those that are worth something, the most points first."""
    ranked = sorted(view.places.items(), key=lambda each: (-each[1].points, -each[1].income))
    lines = ((view.gazetteer.label(cell), worth_of(place)) for cell, place in ranked)
    return [(label, worth) for label, worth in lines if worth]


def _setting(rules: HouseRules, rule: str) -> object:
    value = getattr(rules, rule)
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if value is None:
        return (
            pgettext("last day", "none")
            if rule == "last_day"
            else pgettext("scouting range", "any")
        )
    return value
