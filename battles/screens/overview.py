"""The map, with the faction's units and their orders beneath it."""

from typing import NamedTuple

from battles.drawing.pieces import seen_ago
from battles.narration.plans import enemies_at, plan_of
from battles.narration.terms import KINDS
from battles.rules.campaign.scouting import looks_left
from battles.rules.campaign.units import Stats, Unit
from battles.screens.treasury import rations_of
from battles.screens.visit import Context, Visit, address
from battles.services.briefing import Unplaced


class Line(NamedTuple):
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

    @property
    def address(self) -> str:
        return address("unit", unit=self.id)

    @classmethod
    def of(cls, visit: Visit, unit: Unit) -> "Line":
        view = visit.view
        return cls.unplaced(Unplaced(unit.badge, unit.stats))._replace(
            cell=view.board.name(unit.cell),
            plan=plan_of(view, unit),
            hold_ups=tuple(visit.hold_ups.get(unit.id, ())),
            looks=looks_left(view, unit, view.rules),
        )

    @classmethod
    def unplaced(cls, waiting: Unplaced) -> "Line":
        unit, stats = waiting
        return cls(unit.id, unit.name, unit.kind.value, str(KINDS[unit.kind]), stats)


def overview(visit: Visit) -> Context:
    view, briefing = visit.view, visit.briefing
    lines = [Line.unplaced(each) for each in briefing.unplaced]
    lines += [Line.of(visit, unit) for unit in view.units.values()]
    return {
        "panel": "overview",
        "map": visit.map(centre=visit.unit.cell) if visit.unit else visit.map(),
        "lines": lines,
        "just_ordered": next((line for line in lines if line.id == visit.query.get("unit")), None),
        "hungry": len(rations_of(view).hungry),
        "last_report": max(visit.chronicle.days, default=None),
        "notices": [notice for notice in briefing.notices if notice.day >= view.day],
        "yesterdays": [notice for notice in briefing.notices if notice.day == view.day - 1],
        "enemies": _enemies(visit),
    }


def _enemies(visit: Visit) -> list[tuple[str, str, str]]:
    """The map's sightings in words, the freshest first."""
    view = visit.view
    return [
        (view.board.name(cell), enemies, seen_ago(view.day - seen.day))
        for cell, seen in sorted(view.sightings.items(), key=lambda each: -each[1].day)
        if (enemies := enemies_at(view, cell, visit.briefing.names))
    ]
