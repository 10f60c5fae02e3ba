"""A faction's reports, read only when a page asks for them."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from django.db.models import QuerySet

from battles.formats.export.records import events_from_json
from battles.models import Faction
from battles.rules.campaign.events import Event
from battles.rules.campaign.knowledge import told_to


class FactionReports:
    """What a faction is told of each day: its own events, or all once the GM has revealed them."""

    def __init__(self, faction: Faction) -> None:
        self._faction = faction
        self._revealed = faction.campaign.revealed

    @cached_property
    def days(self) -> list[int]:
        """The days that have been resolved, oldest first."""
        return list(self._faction.days.values_list("number", flat=True))

    def of(self, day: int) -> list[Event]:
        """Nothing, if that day has not been resolved."""
        if day not in self.days:  # a number from an address may be too large for the database
            return []
        events = self._rows().filter(number=day).values_list("events", flat=True).first()
        return self._told(events or ())

    def by_day(self) -> Iterator[tuple[int, list[Event]]]:
        for number, events in self._rows().values_list("number", "events").iterator(chunk_size=10):
            yield number, self._told(events)

    def _rows(self) -> QuerySet[Any]:
        if self._revealed:
            return self._faction.campaign.days.filter(undone=False).order_by("number")
        return self._faction.days.all()

    def _told(self, stored: Iterable[tuple[str, object]]) -> list[Event]:
        events = events_from_json(stored)
        return events if self._revealed else told_to(self._faction.mark, events)
