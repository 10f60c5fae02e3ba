"""A faction's reports, read only when a page asks for them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple

from django.db.models import QuerySet

from battles.formats.export.records import events_from_json, from_json
from battles.models import Faction
from battles.rules.campaign.events import Event
from battles.rules.campaign.foes import Foe, Foes, survivors
from battles.rules.campaign.house import HouseRules
from battles.rules.campaign.knowledge import View, told_to, view_of
from battles.rules.campaign.orders import Orders
from battles.rules.campaign.state import State
from battles.services.campaign.storage.days import load_day
from battles.services.transactions import reading

BATTLE_DAYS_REMEMBERED = 10


class KnownDay(NamedTuple):
    """A past day as a faction knew it at the time."""

    dawn: View
    dusk: View
    events: list[Event]


class FactionReports:
    """What a faction is told of each day: its own events, or all once the GM has revealed them."""

    def __init__(self, faction: Faction) -> None:
        self._faction, self.campaign = faction, faction.campaign
        self._revealed = faction.campaign.revealed

    @cached_property
    def days(self) -> list[int]:
        """The days that have been resolved, oldest first."""
        return list(self._faction.days.values_list("number", flat=True))

    @cached_property
    def foes(self) -> Foes:
        """The enemies that it fought on its latest days of battle, and that lived."""
        if not self._faction.has_fought:
            return {}
        days = self._faction.days.filter(foes__isnull=False).values_list("foes", flat=True)
        latest = from_json(list(days.reverse()[:BATTLE_DAYS_REMEMBERED]), list[list[Foe]])
        return survivors(chain.from_iterable(reversed(latest)))

    def of(self, day: int) -> list[Event]:
        """Nothing, if that day has not been resolved."""
        if day not in self.days:  # a number from an address may be too large for the database
            return []
        events = self._rows().filter(number=day).values_list("events", flat=True).first()
        return self._told(events or ())

    def since(self, day: int) -> list[Event]:
        """The events of that day and of every later one."""
        stored = self._rows().filter(number__gte=day).values_list("events", flat=True)
        return self._told(chain.from_iterable(stored))

    @reading()
    def known_on(self, day: int) -> KnownDay | None:
        """None if the day has not been resolved, or the faction had yet to join."""
        whole = load_day(self._faction.campaign, day) if day in self.days else None
        if not whole or self._faction.mark not in whole.dawn.factions:
            return None
        dawn, dusk = (self._view(state, whole.rules) for state in (whole.dawn, whole.dusk))
        return KnownDay(dawn, dusk, self.of(day))

    def by_day(self) -> Iterator[tuple[int, list[Event]]]:
        for number, events in self._rows().values_list("number", "events").iterator(chunk_size=10):
            yield number, self._told(events)

    def _rows(self) -> QuerySet[Any]:
        if self._revealed:
            return self._faction.campaign.days.filter(undone=False).order_by("number")
        return self._faction.days.all()

    def _view(self, state: State, rules: HouseRules) -> View:
        view = view_of(self._faction.mark, state, Orders(), rules)
        if self._revealed:
            return replace(view, owners=state.owners, units=state.units, sightings={})
        return view

    def _told(self, stored: Iterable[tuple[str, object]]) -> list[Event]:
        events = events_from_json(stored)
        return events if self._revealed else told_to(self._faction.mark, events)
