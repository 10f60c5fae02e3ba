"""A campaign's resolved days and its journal. They hold secrets, so they are for GMs only."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from battles.formats.export.records import events_from_json
from battles.models import Action, Campaign, FactionDay, JournalEntry, Phase
from battles.rules.campaign.day import Dusk
from battles.rules.campaign.events import Event
from battles.rules.campaign.orders import Orders
from battles.services.campaign.days import PlayedDay
from battles.services.campaign.storage.days import cells_and_strength, first_day, load_day
from battles.services.transactions import reading


class Standing(NamedTuple):
    """By faction's mark, at the end of a day. Strength is all stored stats added up."""

    day: int
    cells: Counter[str]
    strength: Counter[str]


def resolved_days(campaign: Campaign) -> list[int]:
    return list(campaign.days.filter(undone=False).values_list("number", flat=True))


@reading()
def past_day(campaign: Campaign, number: int) -> PlayedDay | None:
    events = campaign.days.filter(undone=False, number=number).values_list("events").first()
    if not events or not (day := load_day(campaign, number)):
        return None
    dusk = Dusk(day.dusk, tuple(events_from_json(*events)), Orders())
    return PlayedDay(day.dawn, day.orders, day.rules, dusk)


def events_by_day(campaign: Campaign) -> Iterator[tuple[int, list[Event]]]:
    days = campaign.days.filter(undone=False).order_by("number").values_list("number", "events")
    return ((number, events_from_json(events)) for number, events in days.iterator(chunk_size=1))


@reading()
def standings(campaign: Campaign) -> list[Standing]:
    """The first dawn, then each dusk."""
    if not (first := first_day(campaign)):
        return []
    days = [Standing(first.dawn.day - 1, *cells_and_strength(first.dawn))]
    parts = FactionDay.objects.filter(faction__campaign=campaign)
    for number, mark, cells, strength in parts.values_list(
        "number", "faction__mark", "cells", "strength"
    ):
        if number != days[-1].day:
            days.append(Standing(number, Counter(), Counter()))
        days[-1].cells[mark], days[-1].strength[mark] = cells, strength
    return days


def made_while_setting_up(campaign: Campaign, entries: Iterable[JournalEntry]) -> set[JournalEntry]:
    """An entry's phase is judged by the next change of phase, as `load` logs no start."""
    turns = list(campaign.journal.filter(action__in=[Action.STARTED, Action.BACK_TO_SETUP]))

    def is_early(entry: JournalEntry) -> bool:
        turn = next((each for each in turns if each.pk > entry.pk), None)
        return turn.action == Action.STARTED if turn else campaign.phase == Phase.SETUP

    return set(filter(is_early, entries))
