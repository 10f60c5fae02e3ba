"""The map, with the faction's units and their orders beneath it."""

from collections.abc import Callable
from typing import NamedTuple

from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from battles.drawing.map.pieces import seen_ago
from battles.narration.campaign.foes import figures_at
from battles.narration.campaign.plans import plan_of, units_seen
from battles.narration.campaign.terms import KINDS
from battles.rules.campaign.board import Cell
from battles.rules.campaign.foresight import rations_of
from battles.rules.campaign.orders import Move
from battles.rules.campaign.scouting import looks_left
from battles.rules.campaign.state import Sighted
from battles.rules.campaign.units import Stats, Unit
from battles.services.campaign.queries.briefing import Unplaced
from battles.views.campaign.screens.visit import Context, Visit, address


class ListedUnit(NamedTuple):
    """A unit in the list."""

    id: str
    name: str
    kind: str
    kind_name: str
    stats: Stats
    cell: str = ""
    plan: str = ""
    hold_ups: tuple[str, ...] = ()
    looks: int = 0
    order: str = ""  # as `SeenField` reads it; a waiting order sends it back
    fought: bool = False

    @property
    def address(self) -> str:
        return address("unit", unit=self.id)

    @classmethod
    def of(cls, visit: Visit, unit: Unit) -> "ListedUnit":
        view = visit.view
        return cls.unplaced(Unplaced(unit.badge, unit.stats))._replace(
            cell=view.board.name(unit.cell),
            plan=plan_of(view, unit),
            hold_ups=tuple(visit.hold_ups.get(unit.id, ())),
            looks=looks_left(view, unit, view.rules),
            order=_order_of(visit, unit),
            fought=unit.fought,
        )

    @classmethod
    def unplaced(cls, waiting: Unplaced) -> "ListedUnit":
        unit, stats = waiting
        return cls(unit.id, unit.name, unit.kind.value, str(KINDS[unit.kind]), stats)


def overview(visit: Visit) -> Context:
    view, briefing = visit.view, visit.briefing
    units = [ListedUnit.unplaced(each) for each in briefing.unplaced]
    units += [ListedUnit.of(visit, unit) for unit in view.units.values()]
    lines = {line.id: line for line in units}
    return {
        "panel": "overview",
        "map": visit.map(chosen=visit.unit.cell) if visit.placing and visit.unit else visit.map(),
        "lines": lines,
        "hungry": len(rations_of(view).hungry),
        "last_report": max(visit.reports.days, default=None),
        "enemies": _seen(visit, view.enemies_at),
        "partners": _seen(visit, view.partners_at) if view.treaties else "",
        "just_ordered": lines.get(visit.query.get("unit", "")),
        "notices": [notice for notice in visit.notices if notice.day >= view.day],
        "yesterdays": [notice for notice in visit.notices if notice.day == view.day - 1],
    }


def _order_of(visit: Visit, unit: Unit) -> str:
    move = Move((unit.cell,)) if visit.placing else visit.view.orders.moves.get(unit.id)
    return f"{move.retreat or ''}:{' '.join(visit.names(move.route))}" if move else ""


def _seen(visit: Visit, units_at: Callable[[Cell], list[Sighted]]) -> SafeString:
    """The map's sightings in words, the freshest first."""
    view, names = visit.view, visit.briefing.names
    held = [
        (cell, view.day - seen.day)
        for cell, seen in view.sightings.items()
        if seen.units and units_at(cell)
    ]
    words = (
        (
            view.gazetteer.label(cell),
            units_seen(view, cell, names),
            "; ".join([seen_ago(age), *figures_at(cell, units_at(cell), visit.reports.foes)]),
        )
        for cell, age in sorted(held, key=lambda each: each[1])
    )
    return format_html_join("", "<li><strong>{}</strong> {} <small>{}</small></li>", words)
