"""A faction's reports, read only when a page asks for them."""

from functools import cached_property

from battles.models import Faction
from battles.rules.campaign.events import Event
from battles.services.briefing import report


class Chronicle:
    def __init__(self, faction: Faction) -> None:
        self._faction = faction
        self._read: dict[int, list[Event]] = {}

    @cached_property
    def days(self) -> list[int]:
        """The days that have been resolved, oldest first."""
        resolved = self._faction.campaign.days.filter(undone=False)
        return list(resolved.order_by("number").values_list("number", flat=True))

    def of(self, day: int) -> list[Event]:
        if day not in self._read:
            self._read[day] = report(self._faction, day) or []
        return self._read[day]
