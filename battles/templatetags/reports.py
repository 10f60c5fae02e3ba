"""The campaign's log, for players' pages and the admin alike."""

from collections.abc import Mapping
from typing import Any

from django import template

from battles.drawing.campaign.battle_card import card_of
from battles.drawing.map.picture import Flag
from battles.narration.campaign.corrections import correction_lines
from battles.rules.campaign.battle import Battle

register = template.Library()
register.filter(correction_lines)


@register.inclusion_tag("campaign/battle.html")
def battle_report(battle: Battle, roles: Mapping[str, str]) -> dict[str, Any]:
    """A battle on no map: the attacker in the first colour, and the defender in the second."""
    flags = {role: Flag(name, colour) for colour, (role, name) in enumerate(roles.items())}
    return {"battle": card_of(battle, None, flags)}
