"""Downloads, and importing an export."""

from django.contrib import admin, messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from battles.admin.access import desk_page
from battles.admin.replies import gm_name, posted, showing_refusals
from battles.admin.running.frame import page
from battles.formats.sheets.reports import report_rows
from battles.formats.spreadsheet_out import write_csv
from battles.forms.desk.running.exports import ImportForm
from battles.models import Campaign
from battles.narration.campaign.report import report_of
from battles.services.campaign.exports import export_campaign, import_campaign
from battles.services.campaign.queries import history
from battles.services.campaign.storage.state import StoredWorld
from battles.views.downloads import CSV, attachment
from battles.views.lanes import takes_uploads


@desk_page
def reports(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    world = StoredWorld(campaign)
    by_day = {
        day: report_of(events, world.board, world.names)
        for day, events in history.events_by_day(campaign)
    }
    return _download(campaign, "reports.csv", write_csv(report_rows(by_day)), CSV)


@desk_page
def standings(request: HttpRequest, campaign: Campaign) -> HttpResponse:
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
    return _download(campaign, "standings.csv", write_csv([heading, *rows]), CSV)


@desk_page
def export(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    name = f"day-{campaign.day}.json"
    return _download(campaign, name, export_campaign(campaign), "application/json")


@takes_uploads(megabytes=128)
@admin.site.admin_view
def upload(request: HttpRequest) -> HttpResponse:
    form = ImportForm(posted(request), request.FILES or None)
    if form.is_valid():
        with showing_refusals(request, form), transaction.atomic():
            campaign = import_campaign(data=form.cleaned_data["file"].read(), by=gm_name(request))
            campaign.masters.add(request.user.pk or 0)
            messages.success(request, _("Imported as a new campaign. Its factions have new links."))
            return redirect("admin:desk_day", campaign.pk)
    return page(request, "import.html", None, form=form)


def _download(campaign: Campaign, ending: str, content: bytes, kind: str) -> HttpResponse:
    name = f"{slugify(campaign.name, allow_unicode=True) or 'campaign'}-{ending}"
    return attachment(name, content, kind)
