"""Storing resolved days, and reading them back.

Most records hold only what changed since the one before. So a day is read by replaying a run of
records from the last self-contained one, and a new run starts before that would become slow.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import Any, NamedTuple

import msgspec
from django.db.models import QuerySet, Subquery, TextField
from django.db.models.functions import Cast
from django.utils import timezone

from battles.formats.export.days import DayRecord, WholeDay
from battles.formats.export.records import events_to_json, to_json
from battles.formats.files import MEGABYTE
from battles.models import Campaign, Day, FactionDay
from battles.rules.campaign.battle import Battle
from battles.rules.campaign.events import Event
from battles.rules.campaign.foes import Foe, foes_in
from battles.rules.campaign.state import State

# A run ends once it is larger than this many of its first record, and than this many bytes.
RUN_RECORDS, RUN_BYTES = 5, MEGABYTE

RECORD_TEXT = Cast("record", TextField())


class StoredDay(NamedTuple):
    resolved: datetime
    undone: bool
    day: WholeDay
    events: list[Any]  # as JSON


class DayWriter:
    """Adds days to the end of a campaign's history."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._factions = dict(campaign.factions.values_list("mark", "pk"))
        run = _last_run(campaign.days.all())
        self._sizes = [len(text) for text in run]
        self._last_dusk = _replay(run).dusk if run else None

    def add(
        self, day: WholeDay, events: Sequence[Event], *, resolved: datetime, undone: bool = False
    ) -> None:
        record = DayRecord.of(day, None if self._run_is_full() else self._last_dusk)
        events_json = events_to_json(events)
        Day.objects.create(
            campaign=self._campaign,
            number=day.dawn.day,
            resolved=resolved,
            undone=undone,
            self_contained=record.dawn is not None,
            record=to_json(record),
            events=events_json,
        )
        if not undone:
            self._add_factions_parts(day, zip(events, events_json, strict=True))
        if record.dawn:
            self._sizes.clear()
        self._sizes.append(len(msgspec.json.encode(record)))
        self._last_dusk = day.dusk

    def _run_is_full(self) -> bool:
        return sum(self._sizes) > max(RUN_RECORDS * sum(self._sizes[:1]), RUN_BYTES)

    def _add_factions_parts(self, day: WholeDay, events: Iterable[tuple[Event, object]]) -> None:
        own, foes = defaultdict(list), defaultdict[str, list[Foe]](list)
        for event, as_json in events:
            for party in event.sides if isinstance(event, Battle) else [event]:
                own[party.faction].append(as_json)
                if isinstance(event, Battle):
                    foes[party.faction] += foes_in(event, party.faction, day.dawn.day)
        if foes:
            self._campaign.factions.filter(mark__in=list(foes)).update(has_fought=True)
        cells, strength = cells_and_strength(day.dusk)
        FactionDay.objects.bulk_create(
            FactionDay(
                faction_id=pk,
                number=day.dawn.day,
                cells=cells[mark],
                strength=strength[mark],
                events=own[mark],
                foes=to_json(foes[mark]) if mark in foes else None,
            )
            for mark, pk in self._factions.items()
            if mark in day.dawn.factions
        )


def store_day(campaign: Campaign, day: WholeDay, events: Sequence[Event]) -> None:
    DayWriter(campaign).add(day, events, resolved=timezone.now())


def take_back_day(campaign: Campaign) -> WholeDay | None:
    """Mark the last resolved day as rolled back, and return it."""
    days = campaign.days.filter(undone=False)
    day = _read(campaign, days.reverse())
    if day:
        days.filter(number=day.dawn.day).update(undone=True)
        FactionDay.objects.filter(faction__campaign=campaign, number=day.dawn.day).delete()
    return day


def first_day(campaign: Campaign) -> WholeDay | None:
    """The earliest day that has not been rolled back."""
    return _read(campaign, campaign.days.filter(undone=False))


def load_day(campaign: Campaign, number: int) -> WholeDay | None:
    """None if that day has not been resolved, or has been rolled back."""
    return _read(campaign, campaign.days.filter(undone=False, number=number))


def all_days(campaign: Campaign) -> Iterator[StoredDay]:
    """Oldest first, those rolled back too, with only one in memory at a time."""
    rows = campaign.days.values_list("resolved", "undone", "self_contained", RECORD_TEXT, "events")
    day = None
    for resolved, undone, self_contained, text, events in rows.iterator(chunk_size=1):
        if self_contained:
            day = None  # or two whole states would be in memory at once
        day = _next_day(text, day)
        yield StoredDay(resolved, undone, day, events)


def cells_and_strength(state: State) -> tuple[Counter[str], Counter[str]]:
    """By faction's mark. Strength is all its units' stored stats added up."""
    strength: Counter[str] = Counter()
    for unit in state.units.values():
        strength[unit.faction] += sum(unit.stats)
    return Counter(state.owners.values()), strength


def _read(campaign: Campaign, candidates: QuerySet[Day]) -> WholeDay | None:
    """The first of `candidates`."""
    run = _last_run(campaign.days.filter(pk__lte=Subquery(candidates.values("pk")[:1])))
    return _replay(run) if run else None


def _last_run(days: QuerySet[Day]) -> list[str]:
    start = days.filter(self_contained=True).reverse().values("pk")[:1]
    return list(days.filter(pk__gte=Subquery(start)).values_list(RECORD_TEXT, flat=True))


def _replay(run: Sequence[str]) -> WholeDay:
    day = _next_day(run[0], None)
    for text in run[1:]:
        day = _next_day(text, day)
    return day


def _next_day(record: str, last: WholeDay | None) -> WholeDay:
    return msgspec.json.decode(record, type=DayRecord).day(last.dusk if last else None)
