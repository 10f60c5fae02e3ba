"""One request for a faction's page: what the faction knows, asks for, and was refused."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar
from urllib.parse import urlencode

from django.utils.safestring import SafeString

from battles.drawing.map.picture import Flag, draw_map
from battles.drawing.map.pieces import never_seen
from battles.forms.campaign.orders import OrderForm
from battles.models import Phase, Topic
from battles.narration.campaign.plans import hold_ups
from battles.rules.campaign.board import Cell
from battles.rules.campaign.knowledge import View
from battles.rules.campaign.units import Unit
from battles.services.campaign.queries.briefing import Briefing, Unplaced
from battles.services.campaign.queries.notices import Notice
from battles.services.campaign.queries.reports import FactionReports
from battles.services.campaign.rights import Rights

F = TypeVar("F", bound=OrderForm)
Context = dict[str, Any]


def address(show: str, **more: object) -> str:
    return "./" if show == "map" and not more else f"?{urlencode({'show': show, **more})}"


@dataclass(frozen=True)
class Visit:
    briefing: Briefing
    reports: FactionReports
    query: Mapping[str, str]
    is_open: bool = False  # the day still takes orders
    refused: OrderForm | None = None
    dismissed: Collection[str] = ()
    rights: Rights = field(default_factory=Rights)

    @property
    def can_order(self) -> bool:
        """For the faction as a whole, which no general can."""
        return self.is_open and self.rights.leads

    @property
    def can_command(self) -> bool:
        """The unit that was asked for."""
        return self.is_open and self.commands(self.query.get("unit", ""))

    def commands(self, unit: str) -> bool:
        return self.rights.commands(self.briefing.command.generals.get(unit))

    @property
    def view(self) -> View:
        return self.briefing.view

    @property
    def placing(self) -> bool:
        return self.briefing.phase == Phase.SETUP

    @property
    def running(self) -> bool:
        return self.briefing.phase == Phase.RUNNING

    @property
    def unit(self) -> Unit | None:
        return self.view.units.get(self.query.get("unit", ""))

    @property
    def unplaced(self) -> Unplaced | None:
        asked = self.query.get("unit")
        return next((each for each in self.briefing.unplaced if each.unit.id == asked), None)

    @property
    def other(self) -> str:
        """The mark of the faction that was asked for, if it is another that this one knows of."""
        asked = self.query.get("to", "")
        return asked if asked in self.view.factions and asked != self.view.faction else ""

    @property
    def flags(self) -> dict[str, Flag]:
        colours = self.briefing.colours
        return {mark: Flag(name, colours[mark]) for mark, name in self.briefing.names.items()}

    @cached_property
    def notices(self) -> list[Notice]:
        """Those that are still to be read. A rollback has a banner of its own."""
        unread = (each for each in self.briefing.notices if each.id not in self.dismissed)
        return [each for each in unread if each.topic != Topic.ROLLED_BACK]

    @cached_property
    def hold_ups(self) -> dict[str, list[str]]:
        return hold_ups(self.view, self.briefing.names)

    def names(self, cells: Iterable[Cell]) -> list[str]:
        return [self.view.board.name(cell) for cell in cells]

    def labels(self, cells: Iterable[Cell]) -> list[str]:
        """For people to read, as `names` are for scripts and addresses."""
        return list(map(self.view.gazetteer.label, cells))

    def form(self, kind: type[F], **initial: object) -> F:
        """A refused form comes back as it was typed."""
        if isinstance(self.refused, kind):
            return self.refused
        return kind(self.view.gazetteer, initial=initial)

    def map(self, **marks: Any) -> SafeString:
        view = self.view
        own = [unit.cell for unit in view.units.values()]
        own = own or [cell for cell, owner in view.owners.items() if owner == view.faction]
        marks["underlay"] = self.briefing.underlay
        marks.setdefault("centre", own[0] if own else None)
        if self.briefing.truth:
            return draw_map(self.briefing.truth, self.flags, **marks)
        return draw_map(
            view,
            self.flags,
            moves=view.orders.moves if self.running else {},
            rules=view.rules,
            sightings=view.likely_sightings,
            foes=self.reports.foes,
            unseen=never_seen(view) if self.running else "",
            recruits=[order.recruit() for order in view.orders.raisings],
            **marks,
        )
