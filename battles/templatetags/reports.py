"""The campaign's log, for players' pages and the admin alike."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import template

from battles.narration.campaign.battle import account_of_battle
from battles.narration.campaign.corrections import correction_lines
from battles.narration.campaign.report import report_of
from battles.narration.campaign.terms import STATS
from battles.rules.campaign.battle import Battle
from battles.rules.campaign.board import Board
from battles.rules.campaign.events import Event

register = template.Library()
register.filter(correction_lines)

MOST_UNFOLDED = 3


@register.inclusion_tag("campaign/report.html")
def day_report(
    events: Iterable[Event], board: Board, factions: Mapping[str, str]
) -> dict[str, Any]:
    """`factions` are names by key. A faction's `events` must come through `told_to`."""
    report = report_of(events, board, factions)
    folded = len(report.battles) > MOST_UNFOLDED
    return {"report": report, "folded": folded, "stats": STATS.values()}


@register.inclusion_tag("campaign/battle.html")
def battle_report(
    battle: Battle, board: Board | None, factions: Mapping[str, str]
) -> dict[str, Any]:
    return {"battle": account_of_battle(battle, board, factions), "stats": STATS.values()}
