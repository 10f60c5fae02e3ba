"""Storing resolved days, and reading them back."""

from collections.abc import Sequence

from battles.formats.export.days import WholeDay
from battles.formats.export.records import (
    DayRecord,
    StateRecord,
    events_to_json,
    from_json,
    to_json,
)
from battles.models import Campaign, Day
from battles.rules.campaign.events import Event


def store_day(campaign: Campaign, day: WholeDay, events: Sequence[Event]) -> None:
    dawn, dusk = StateRecord.of(day.dawn), StateRecord.of(day.dusk)
    record = DayRecord(dawn, day.orders, day.rules, day.saved, day.ready, dusk)
    Day.objects.create(
        campaign=campaign, number=dawn.day, record=to_json(record), events=events_to_json(events)
    )


def take_back_day(campaign: Campaign) -> WholeDay | None:
    """Mark the last resolved day as rolled back, and return it."""
    if not (row := campaign.days.filter(undone=False).last()):
        return None
    row.undone = True
    row.save(update_fields=["undone"])
    return _whole(row)


def first_day(campaign: Campaign) -> WholeDay | None:
    """The earliest day that has not been rolled back."""
    row = campaign.days.filter(undone=False).first()
    return _whole(row) if row else None


def _whole(row: Day) -> WholeDay:
    record = from_json(row.record, DayRecord)
    return WholeDay(
        dawn=record.dawn.state(),
        orders=record.orders,
        rules=record.rules,
        saved=record.saved,
        ready=record.ready,
        dusk=record.dusk.state(),
    )
