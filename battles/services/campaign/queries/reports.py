"""A faction's reports, read only when a page asks for them."""

from datetime import datetime
from functools import cached_property, lru_cache

from battles.formats.export.records import events_from_json
from battles.models import Day, Faction
from battles.rules.campaign.events import Event
from battles.rules.campaign.knowledge import told_to


class FactionReports:
    def __init__(self, faction: Faction) -> None:
        self._faction = faction
        self._told: dict[int, list[Event]] = {}

    @property
    def days(self) -> list[int]:
        """The days that have been resolved, oldest first."""
        return sorted(self._resolved)

    def of(self, day: int) -> list[Event]:
        """What the faction is told of a day: everything, once the GM has revealed it."""
        if day not in self._told:
            events = _events_of(*self._resolved[day]) if day in self._resolved else ()
            revealed = self._faction.campaign.revealed
            self._told[day] = list(events) if revealed else told_to(self._faction.mark, events)
        return self._told[day]

    @cached_property
    def _resolved(self) -> dict[int, tuple[int, datetime]]:
        days = Day.objects.filter(campaign=self._faction.campaign_id, undone=False)
        return {number: (pk, at) for number, pk, at in days.values_list("number", "pk", "resolved")}


@lru_cache(maxsize=4)
def _events_of(pk: int, resolved: datetime) -> tuple[Event, ...]:
    """A resolved day never changes. The time tells it from one that took its id after a restore."""
    return tuple(events_from_json(Day.objects.values_list("events", flat=True).get(pk=pk)))
