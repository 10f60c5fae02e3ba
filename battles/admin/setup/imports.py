"""A map or a roster from a spreadsheet: read, previewed, corrected, and only then saved."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from battles.admin.access import Page, desk_page
from battles.admin.replies import gm_name, showing_refusals
from battles.admin.setup.guide import before_day_one, page
from battles.admin.setup.previews import preview
from battles.admin.setup.undo import note_redrawn
from battles.formats.sheets.maps import MapSheet, draft_map
from battles.formats.sheets.reading import Reading, listed, shortened
from battles.formats.sheets.rosters import RosterRow, draft_roster
from battles.formats.sheets.samples import map_template, roster_template
from battles.formats.sheets.source import MAX_MB
from battles.forms.desk.setup.imports import (
    REPLACING,
    CorrectionsForm,
    PreviewedForm,
    SheetForm,
    reading_for,
)
from battles.models import Campaign
from battles.narration.campaign.terms import KINDS
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.places import set_apart
from battles.services.campaign.setup import imports
from battles.views.http import attachment
from battles.views.lanes import slow, takes_uploads

Context = dict[str, Any]
Previewer = Callable[[Campaign, SheetForm, Reading, list[str]], Context]


def _map_page(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    if "sheet" in request.POST:
        with showing_refusals(request):
            sheet = PreviewedForm(request.POST).unpacked(MapSheet)
            redrawn = imports.import_map(campaign=campaign, sheet=sheet, by=gm_name(request))
            note_redrawn(request, campaign, redrawn)
            messages.success(request, _("The map is saved. Touch it up, or go on."))
            return redirect("admin:desk_map", campaign.pk)
    shown = _read(request, campaign, _preview_map)
    return page(request, "import_map.html", campaign, "desk_map", **shown)


def _roster_page(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    if "sheet" in request.POST:
        with showing_refusals(request):
            form = PreviewedForm(request.POST)
            rows, replacing = form.unpacked(list[RosterRow]), form.cleaned_data["replacing"]
            imports.import_roster(
                campaign=campaign, rows=rows, replacing=replacing, by=gm_name(request)
            )
            messages.success(request, _("The units are saved."))
            return redirect("admin:desk_units", campaign.pk)
    shown = _read(request, campaign, _preview_roster)
    return page(request, "import_roster.html", campaign, "desk_units", **shown)


def _route(view: Page, *, megabytes: int) -> Page:
    return slow(takes_uploads(megabytes=megabytes)(before_day_one(view)))


import_map = _route(_map_page, megabytes=MAX_MB)
import_roster = _route(_roster_page, megabytes=MAX_MB)
# Corrections bring the file back as base64, which is a third larger.
correct_map = _route(_map_page, megabytes=MAX_MB + 1)
correct_roster = _route(_roster_page, megabytes=MAX_MB + 1)


@slow
@desk_page
def template(request: HttpRequest, campaign: Campaign, sheet: str, suffix: str) -> HttpResponse:
    make = map_template if sheet == "map" else roster_template
    return attachment(*make(suffix, Alphabet(campaign.alphabet)))


def _read(request: HttpRequest, campaign: Campaign, previewer: Previewer) -> Context:
    """The form for a sheet and, if one was sent, all that came of reading it."""
    if request.method != "POST" or "sheet" in request.POST:
        return {"form": SheetForm()}
    if "cancel" in request.POST:
        return {"form": SheetForm(initial=request.POST.dict()), "status": 200}
    form = SheetForm(request.POST, request.FILES)
    if not form.is_valid():
        return {"form": form}

    reading, shown = reading_for(request.POST), {}
    factions = list(campaign.factions.values_list("name", flat=True))
    with reading.noting_mistakes():
        shown = previewer(campaign, form, reading, factions)
    if reading.tabs:
        is_map = previewer is _preview_map
        shown["corrections"] = CorrectionsForm(form, reading, factions, is_map=is_map)
    return shown | {
        "form": form,
        "reading": reading,
        "mistakes": shortened(reading.mistakes),
        "left_out": shortened(reading.left_out),
        "status": 422 if reading.problems else 200,
    }


def _preview_map(
    campaign: Campaign, form: SheetForm, reading: Reading, factions: list[str]
) -> Context:
    sheet = draft_map(form.cleaned_data["content"], reading, factions)
    if sheet is None:
        return {}
    shown = preview(campaign, partial(imports.import_map, campaign=campaign, sheet=sheet, by=""))
    relettered = sheet.alphabet not in (None, campaign.alphabet)
    return shown | {"previewed": PreviewedForm.carrying(sheet), "relettered": relettered}


def _preview_roster(
    campaign: Campaign, form: SheetForm, reading: Reading, factions: list[str]
) -> Context:
    """The sound rows are tried even if others are not, to find their mistakes of placing too."""
    rows = draft_roster(form.cleaned_data["content"], reading, factions)
    if not rows:
        return {}
    replacing = form.cleaned_data["replacing"]
    if not replacing and (again := imports.namesakes(campaign, rows)):
        message = _(
            "Their factions already have units with these names: %(names)s. Saving adds them "
            "a second time, unless you tick “%(choice)s” below."
        )
        names = listed(row.name for row in again)
        reading.warnings.append(message % {"names": names, "choice": REPLACING})
    save = partial(imports.import_roster, campaign=campaign, rows=rows, replacing=replacing, by="")
    shown = preview(campaign, save)
    if reading.problems:
        return {}
    previewed = PreviewedForm.carrying(rows, replacing=replacing)
    lines = [(row, KINDS[row.kind], set_apart(row.cell)) for row in rows]
    return shown | {"previewed": previewed, "rows": lines}
