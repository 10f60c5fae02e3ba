"""Scouting. Cells are first asked for by GET, which spends nothing; a POST then confirms them."""

from collections.abc import Sequence

from django.core.exceptions import ValidationError

from battles.forms.campaign.orders import ScoutForm
from battles.narration.campaign.plans import sighting_line
from battles.narration.campaign.problems import explain
from battles.rules.campaign.board import Cell
from battles.rules.campaign.errors import RuleError
from battles.rules.campaign.scouting import check_looks, unscouted
from battles.rules.campaign.units import Unit
from battles.services.campaign.givers import look_subject
from battles.views.campaign.screens.unit import unit_card
from battles.views.campaign.screens.visit import Context, Visit, address


def scouting(visit: Visit, unit: Unit) -> Context:
    view, cells = visit.view, []
    context = unit_card(visit, unit, "scout") | {"panel": "scout", "form": visit.form(ScoutForm)}
    context["looks_given"] = [
        (view.gazetteer.label(cell), giver)
        for cell in unit.scouted
        if (giver := visit.briefing.command.given_by(look_subject(cell)))
    ]
    if "cell" in visit.query and not visit.refused:
        asked = ScoutForm(view.gazetteer, {**visit.query, "revision": visit.briefing.revision})
        if asked.is_valid():
            cells = asked.cleaned_data["cell"]
            context |= _look_at(visit, unit, cells, asked)
        if asked.errors:
            context["form"] = asked
    limit = view.rules.scouting_range
    lit = [] if limit is None else [c for c in view.board if unit.cell.distance(c) <= limit]
    return context | {"map": visit.map(lit=lit, chosen=cells[-1] if cells else unit.cell)}


def _look_at(visit: Visit, unit: Unit, cells: Sequence[Cell], form: ScoutForm) -> Context:
    """The answer for each cell that was scouted today, and the rest to confirm."""
    view = visit.view
    try:
        with view.gazetteer.naming_places():
            check_looks(view, unit, cells, view.rules)
    except RuleError as error:
        form.add_error("cell", ValidationError(explain(error)))
        return {}
    wanted = unscouted(view, unit.faction, cells)
    answered = [cell for cell in cells if cell not in wanted and cell in view.sightings]
    typed = " ".join(visit.names(wanted))
    return {
        "here": address("scout", unit=unit.id, cell=" ".join(visit.names(cells))),
        "answers": [sighting_line(view, cell, visit.briefing.names) for cell in answered],
        "to_confirm": typed,
        "to_read": ", ".join(map(view.gazetteer.label, wanted)),
        "in_short": ", ".join(map(view.gazetteer.short_label, wanted)),
        "is_several": len(wanted) > 1,
        "form": visit.form(ScoutForm, cell=typed),
    }
