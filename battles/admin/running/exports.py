"""Downloads, and importing an export."""

from typing import TypeVar, cast

from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from battles.admin.access import desk_page
from battles.admin.replies import posted, showing_refusals
from battles.admin.running.frame import page
from battles.formats.export.file import MAX_MEGABYTES
from battles.formats.sheets.reports import report_rows
from battles.formats.spreadsheet_out import spreadsheet
from battles.forms.desk.setup.campaign import ImportForm
from battles.models import Campaign
from battles.narration.campaign.report import report_of
from battles.services.campaign.exports import export_campaign
from battles.services.campaign.imports import finish_import, unfinished_import
from battles.services.campaign.queries import history
from battles.services.campaign.storage.state import StoredWorld
from battles.services.receipts import Outcome
from battles.views.http import attachment
from battles.views.lanes import slow, takes_uploads
from battles.views.receipts import earlier_outcome, once

R = TypeVar("R", bound=HttpResponseBase)

READY_COOKIE = "download-ready"  # tells working.js that the wait is over


@slow
@desk_page
def reports(request: HttpRequest, campaign: Campaign, suffix: str) -> HttpResponse:
    world = StoredWorld(campaign)
    rows = report_rows(
        (day, report_of(events, world.gazetteer.for_files, world.names))
        for day, events in history.events_by_day(campaign)
    )
    return _ready(attachment(*spreadsheet(_file_name(campaign, "reports"), suffix, rows)))


@slow
@desk_page
def standings(request: HttpRequest, campaign: Campaign, suffix: str) -> HttpResponse:
    factions = list(campaign.factions.all())
    heading = [
        pgettext("column of a report", "Day"),
        pgettext("column of a report", "Faction"),
        pgettext("column of a report", "Cells"),
        pgettext("column of a report", "Strength"),
    ]
    rows: list[list[object]] = [
        [each.day, faction.name, each.cells[faction.mark], each.strength[faction.mark]]
        for each in history.standings(campaign)
        for faction in factions
    ]
    name = _file_name(campaign, "standings")
    return _ready(attachment(*spreadsheet(name, suffix, [heading, *rows])))


@slow
@desk_page  # type: ignore[arg-type]  # it passes on any kind of response
def export(request: HttpRequest, campaign: Campaign) -> FileResponse:
    name = _file_name(campaign, f"day-{campaign.day}.json")
    file = export_campaign(campaign)
    response = FileResponse(
        file, as_attachment=True, filename=name, content_type="application/json"
    )
    response.block_size = 2**16
    return _ready(response)


@slow
@takes_uploads(megabytes=MAX_MEGABYTES)
@admin.site.admin_view
def upload(request: HttpRequest) -> HttpResponse:
    form = ImportForm(posted(request), request.FILES or None)
    if form.is_valid():
        with showing_refusals(request, form):
            outcome = _import_once(request, form)
            messages.success(request, _("Imported as a new campaign. Its factions have new links."))
            return redirect("admin:desk_day", outcome["campaign"])
    return page(request, "import.html", None, form=form, megabytes=MAX_MEGABYTES)


def _import_once(request: HttpRequest, form: ImportForm) -> Outcome:
    """Only the last step is under the receipt, whose transaction holds the write lock."""
    sender = f"gm {request.user.pk}"
    if outcome := earlier_outcome(request, sender):
        return outcome
    with unfinished_import(file=form.cleaned_data["file"]) as campaign:

        def finish() -> Outcome:
            finish_import(campaign=campaign, master=cast(User, request.user))
            return {"campaign": campaign.pk}

        return once(request, sender, finish)


def _file_name(campaign: Campaign, ending: str) -> str:
    return f"{slugify(campaign.name, allow_unicode=True) or 'campaign'}-{ending}"


def _ready(download: R) -> R:
    download.set_cookie(READY_COOKIE, "1", max_age=60, samesite="Lax")
    return download
