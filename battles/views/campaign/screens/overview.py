"""The map, with the faction's units and their orders beneath it."""

from collections.abc import Callable
from typing import NamedTuple

from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from battles.drawing.map.pieces import seen_ago
from battles.narration.campaign.boons import boon_line
from battles.narration.campaign.foes import figures_at
from battles.narration.campaign.plans import plan_of, units_seen
from battles.narration.campaign.terms import KINDS
from battles.rules.campaign.board import Cell
from battles.rules.campaign.foresight import rations_of
from battles.rules.campaign.orders import Move
from battles.rules.campaign.scouting import looks_left
from battles.rules.campaign.state import Sighted
from battles.rules.campaign.units import Stats, Unit
from battles.services.campaign.givers import move_subject, placing_subject
from battles.services.campaign.queries.briefing import Unplaced
from battles.views.campaign.finale import finale
from battles.views.campaign.screens.visit import Context, Visit, address


class ListedUnit(NamedTuple):
    """A unit in the list."""

    id: str
    name: str
    kind: str
    kind_name: str
    stats: Stats
    cell: str = ""  # its plain name, for scripts
    label: str = ""
    short_label: str = ""
    place: str = ""
    plan: str = ""
    hold_ups: tuple[str, ...] = ()
    looks: int = 0
    order: str = ""  # as `SeenField` reads it; a waiting order sends it back
    fought: bool = False
    commanded: bool = True  # by the link that is looking
    general: str = ""
    given_by: str = ""
    boons: tuple[str, ...] = ()

    @property
    def address(self) -> str:
        return address("unit", unit=self.id)

    @classmethod
    def of(cls, visit: Visit, unit: Unit) -> "ListedUnit":
        view, gazetteer = visit.view, visit.view.gazetteer
        return cls.unplaced(visit, Unplaced(unit.badge, unit.stats))._replace(
            cell=gazetteer.name(unit.cell),
            label=gazetteer.label(unit.cell),
            short_label=gazetteer.short_label(unit.cell),
            place=gazetteer.place_at(unit.cell),
            plan=plan_of(view, unit),
            hold_ups=tuple(visit.hold_ups.get(unit.id, ())),
            looks=looks_left(view, unit, view.rules),
            order=_order_of(visit, unit),
            fought=unit.fought,
            given_by=_given_by(visit, unit),
            boons=tuple(map(boon_line, unit.boons)),
        )

    @classmethod
    def unplaced(cls, visit: Visit, waiting: Unplaced) -> "ListedUnit":
        unit, stats = waiting
        return cls(
            unit.id,
            unit.name,
            unit.kind.value,
            str(KINDS[unit.kind]),
            stats,
            commanded=visit.commands(unit.id),
            general=visit.briefing.command.general_of(unit.id),
        )


def overview(visit: Visit) -> Context:
    view, lines = visit.view, {line.id: line for line in listed_units(visit)}
    return {
        "panel": "overview",
        "map": visit.map(chosen=visit.unit.cell) if visit.placing and visit.unit else visit.map(),
        "finale": finale(visit.reports.campaign, visit.query.get("war", "")),
        "lines": lines,
        "commands_any": any(line.commanded for line in lines.values()),
        "hungry": len(rations_of(view).hungry),
        "last_report": max(visit.reports.days, default=None),
        "enemies": seen_in_words(visit, view.enemies_at),
        "partners": seen_in_words(visit, view.partners_at) if view.treaties else "",
        "just_ordered": lines.get(visit.query.get("unit", "")),
        "notices": [notice for notice in visit.notices if notice.day >= view.day],
        "yesterdays": [notice for notice in visit.notices if notice.day == view.day - 1],
    }


def listed_units(visit: Visit) -> list[ListedUnit]:
    """A general's own come first."""
    units = [ListedUnit.unplaced(visit, each) for each in visit.briefing.unplaced]
    units += [ListedUnit.of(visit, unit) for unit in visit.view.units.values()]
    return sorted(units, key=lambda unit: not unit.commanded)


def _given_by(visit: Visit, unit: Unit) -> str:
    command = visit.briefing.command
    if not command.givers:
        return ""
    if visit.placing:
        return command.given_by(placing_subject(unit.id, unit.cell))
    return command.given_by(move_subject(unit.id, visit.view.orders.moves.get(unit.id)))


def _order_of(visit: Visit, unit: Unit) -> str:
    move = Move((unit.cell,)) if visit.placing else visit.view.orders.moves.get(unit.id)
    return f"{move.retreat or ''}:{' '.join(visit.names(move.route))}" if move else ""


def seen_in_words(visit: Visit, units_at: Callable[[Cell], list[Sighted]]) -> SafeString:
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
