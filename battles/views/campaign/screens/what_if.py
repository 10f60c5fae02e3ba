"""“What if I attack?”: links to the clash calculator, filled with what the faction knows."""

from contextlib import suppress
from typing import NamedTuple

from django.utils.translation import gettext as _

from battles.forms.campaign.clash import clash_address
from battles.narration.campaign.plans import units_seen
from battles.rules.campaign.board import Cell
from battles.rules.campaign.errors import Illegal
from battles.rules.campaign.knowledge import View
from battles.rules.campaign.routes import plan_route
from battles.rules.campaign.units import Unit
from battles.views.campaign.screens.visit import Visit

MOST_TARGETS = 4
DAYS_REMEMBERED = 2  # an enemy's stats from older battles are not filled in


class WhatIf(NamedTuple):
    label: str
    address: str


def what_ifs(visit: Visit, unit: Unit) -> list[WhatIf]:
    view, found = visit.view, []
    reports = visit.reports.since(view.day - DAYS_REMEMBERED)
    for target in _targets(view, unit):
        with suppress(Illegal):  # it cannot get there
            origin = _origin(view, unit, target)
            address = clash_address(view, unit, target, origin=origin, reports=reports)
            found.append(WhatIf(_label(visit, target), address))
    return found


def _targets(view: View, unit: Unit) -> list[Cell]:
    """Where its route ends, and the nearest enemies seen; failing those, the nearest border."""
    move = view.orders.moves.get(unit.id)
    seen = [cell for cell in view.sightings if view.enemies_at(cell)]
    foreign = [cell for cell, owner in view.owners.items() if view.are_enemies(view.faction, owner)]
    nearest = sorted(seen, key=unit.cell.distance) or sorted(foreign, key=unit.cell.distance)[:1]
    goal = move.route[-1:] if move and not move.retreat else ()
    cells = dict.fromkeys([*goal, *nearest])
    return [at for at in cells if not (view.units_at(at) or view.partners_at(at))][:MOST_TARGETS]


def _origin(view: View, unit: Unit, target: Cell) -> Cell:
    """The last cell before the target, by the unit's own route if that leads there."""
    move = view.orders.moves.get(unit.id)
    route = move.route if move and target in move.route else plan_route(view, unit, [target])
    return (unit.cell, *route)[route.index(target)]


def _label(visit: Visit, cell: Cell) -> str:
    enemies = units_seen(visit.view, cell, visit.briefing.names)
    return ": ".join([visit.view.gazetteer.label(cell), enemies or _("no enemy seen")])
