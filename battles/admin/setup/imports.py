"""A map or a roster from a spreadsheet: read, previewed, and only then saved."""

from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from battles.admin.access import desk_page
from battles.admin.replies import gm_name, showing_refusals
from battles.admin.setup.guide import before_day_one, page
from battles.admin.setup.previews import preview
from battles.admin.setup.undo import change_map
from battles.formats.sheets.maps import MapSheet, read_map
from battles.formats.sheets.rosters import RosterRow, read_roster
from battles.formats.sheets.samples import map_template, roster_template
from battles.forms.desk.setup.imports import PreviewedForm, SheetForm
from battles.models import Campaign
from battles.narration.campaign.terms import KINDS
from battles.rules.campaign.alphabet import Alphabet
from battles.services.campaign.setup import imports
from battles.services.campaign.setup.repeats import journal_length
from battles.views.downloads import attachment


@before_day_one
def import_map(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    save = partial(imports.import_map, campaign=campaign, by=gm_name(request))
    form, shown = _sheet_form(request), {}
    if "sheet" in request.POST:
        with showing_refusals(request):
            sheet = PreviewedForm(request.POST).unpacked(MapSheet)
            change_map(request, campaign, partial(save, sheet=sheet))
            messages.success(request, _("The map is saved. Touch it up, or go on."))
            return redirect("admin:desk_map", campaign.pk)
    elif form.is_valid():
        with showing_refusals(request, form):
            sheet = read_map(form.content())
            shown = preview(campaign, partial(save, sheet=sheet))
            previewed = PreviewedForm.carrying(sheet, seen=journal_length(campaign))
            shown |= {"status": 200, "previewed": previewed, "notes": sheet.notes}
            shown["relettered"] = sheet.alphabet not in (None, campaign.alphabet)
    return page(request, "import_map.html", campaign, "desk_map", form=form, **shown)


@before_day_one
def import_roster(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    save = partial(imports.import_roster, campaign=campaign, by=gm_name(request))
    form, shown = _sheet_form(request), {}
    if "sheet" in request.POST:
        with showing_refusals(request):
            previewed = PreviewedForm(request.POST)
            rows, data = previewed.unpacked(list[RosterRow]), previewed.cleaned_data
            save(rows=rows, seen=data["seen"], replacing=data["replacing"])
            messages.success(request, _("The units are saved."))
            return redirect("admin:desk_units", campaign.pk)
    elif form.is_valid():
        with showing_refusals(request, form):
            rows = read_roster(form.content())
            how = {"seen": journal_length(campaign), "replacing": form.cleaned_data["replacing"]}
            shown = preview(campaign, partial(save, rows=rows, **how))
            listed = [(row, KINDS[row.kind]) for row in rows]
            shown |= {
                "status": 200,
                "previewed": PreviewedForm.carrying(rows, **how),
                "rows": listed,
            }
    return page(request, "import_roster.html", campaign, "desk_units", form=form, **shown)


@desk_page
def template(request: HttpRequest, campaign: Campaign, sheet: str, suffix: str) -> HttpResponse:
    make = map_template if sheet == "map" else roster_template
    return attachment(*make(suffix, Alphabet(campaign.alphabet)))


def _sheet_form(request: HttpRequest) -> SheetForm:
    sent = request.method == "POST" and "sheet" not in request.POST
    return SheetForm(request.POST, request.FILES) if sent else SheetForm()
