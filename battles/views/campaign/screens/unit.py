"""One unit: its stats, and placing, moving, scouting with or improving it."""

from typing import NamedTuple

from battles.drawing.map.outlines import outline
from battles.forms.campaign.orders import ImproveForm, MoveForm, PlaceForm
from battles.narration.campaign.battle import working
from battles.narration.campaign.terms import STATS
from battles.rules.campaign.board import Cell
from battles.rules.campaign.checks import coins_to_spend
from battles.rules.campaign.orders import Means, Move, Retreat, setting_out
from battles.rules.campaign.routes import morning_speed, reach
from battles.rules.campaign.stats import reckon
from battles.rules.campaign.units import Unit
from battles.services.campaign.givers import disbanding_subject
from battles.views.campaign.screens.overview import ListedUnit
from battles.views.campaign.screens.treasury import home_ground
from battles.views.campaign.screens.visit import Context, Visit, address
from battles.views.campaign.screens.what_if import what_ifs


class Reach(NamedTuple):
    """The cells to light for one kind of move."""

    outline: str
    names: str


def placing(visit: Visit) -> Context:
    view, unit, waiting = visit.view, visit.unit, visit.unplaced
    if unit:
        kind, context = unit.kind, unit_card(visit, unit)
    else:
        assert waiting
        kind = waiting.unit.kind
        context = {
            "line": ListedUnit.unplaced(visit, waiting),
            "here": address("unit", unit=waiting.unit.id),
        }
    lit = [cell for cell in home_ground(view) if kind.stands_on(view.board.terrain(cell))]
    return context | {
        "panel": "place",
        "map": visit.map(lit=lit, chosen=unit and unit.cell, centre=lit[0] if lit else None),
        "lit": visit.labels(lit),
        "form": visit.form(PlaceForm),
    }


def moving(visit: Visit, unit: Unit) -> Context:
    view = visit.view
    move = view.orders.moves.get(unit.id, Move(()))
    form = visit.form(MoveForm, retreat=move.retreat or "")
    kinds = [None, *Retreat] if unit.fought else [None]
    reaches = {kind or "": _reach(visit, unit, kind) for kind in kinds}
    lit = reaches.get(form["retreat"].value(), reaches[""])
    walked = move.route[: morning_speed(view, unit, move)] if move.retreat else move.route
    return unit_card(visit, unit) | {
        "panel": "move",
        "map": visit.map(lit=lit and [*lit, unit.cell], chosen=unit.cell),
        "lit": visit.labels(lit),
        "reaches": {
            kind: Reach(outline([*cells, unit.cell], rounding=3), ", ".join(visit.labels(cells)))
            for kind, cells in reaches.items()
            if unit.fought
        },
        "form": form,
        "route": visit.labels(walked),
        "what_ifs": what_ifs(visit, unit) if lit else [],
    }


def _reach(visit: Visit, unit: Unit, retreat: Retreat | None) -> list[Cell]:
    """Wounded slow a unit down, and a retreating ship attacks no coast."""
    view = visit.view
    cells = sorted(reach(view, unit, Move((), retreat))) if visit.running else []
    return [at for at in cells if not retreat or unit.kind.stands_on(view.board.terrain(at))]


def improving(visit: Visit, unit: Unit) -> Context:
    form = visit.form(ImproveForm, means=Means.COINS if visit.rights.leads else Means.AGITATION)
    if not visit.rights.leads:
        form.leave_out_coins()
    return unit_card(visit, unit, "improve") | {
        "panel": "improve",
        "form": form,
        "to_spend": coins_to_spend(visit.view),
    }


def unit_card(visit: Visit, unit: Unit, show: str = "unit") -> Context:
    view = visit.view
    at_dawn = setting_out(unit, view.orders.moves.get(unit.id))
    neighbours = [other for other in view.units_at(unit.cell) if other.id != unit.id]
    return {
        "here": address(show, unit=unit.id),
        "unit": unit,
        "line": ListedUnit.of(visit, unit),
        "neighbour": ListedUnit.of(visit, neighbours[0]) if neighbours else None,
        "disbanded_by": visit.briefing.command.given_by(disbanding_subject(unit.id)),
        "stats": STATS.values(),
        "working": working(reckon(at_dawn, view.ground(unit), view.rules)),
    }
