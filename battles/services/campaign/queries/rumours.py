"""The last resolved day's battles, of which the GM may spread rumours. For GMs only."""

from typing import NamedTuple

from django.core.cache import cache

from battles.formats.export.records import events_from_json
from battles.models import Campaign, Day
from battles.rules.campaign.battle import Battle
from battles.rules.campaign.board import Cell


class Fought(NamedTuple):
    day: int
    number: int  # among that day's battles, from 1
    cell: Cell
    attacker: str  # a faction's mark
    defender: str


def waiting_battles(campaign: Campaign) -> list[Fought]:
    """Those whose rumour has been neither published nor passed over."""
    day = campaign.days.filter(undone=False).only("campaign", "number", "resolved").last()
    if not day:
        return []
    # Today asks after every order that is given, and a large day's events are slow to read.
    key = f"battles:{campaign.key}:{day.pk}:{day.resolved.timestamp()}"
    if not (battles := cache.get_or_set(key, lambda: _battles_of(day))):
        return []
    dealt_with = set(campaign.bulletins.filter(day=day.number).values_list("battle", flat=True))
    return [each for each in battles if each.number not in dealt_with]


def _battles_of(day: Day) -> list[Fought]:
    battles = [event for event in events_from_json(day.events) if isinstance(event, Battle)]
    return [
        Fought(day.number, number, each.defence.cell, each.attack.faction, each.defence.faction)
        for number, each in enumerate(battles, start=1)
    ]
