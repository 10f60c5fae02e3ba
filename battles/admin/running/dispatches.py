"""Printing today's dispatches."""

from django.http import HttpRequest, HttpResponse

from battles.admin.access import desk_page
from battles.admin.running.frame import page
from battles.models import Campaign, PlayedBy
from battles.services.campaign.queries.briefing import brief
from battles.services.campaign.queries.reports import FactionReports
from battles.services.campaign.rights import Rights
from battles.services.transactions import reading
from battles.views.campaign.dispatches import draw_dispatches
from battles.views.lanes import slow


@slow
@desk_page
def dispatches(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """For each faction that players play, and its generals. `?faction=` with a key picks one."""
    only, sheets = request.GET.get("faction"), []
    with reading():  # so that all are of one day
        factions = list(campaign.factions.filter(played_by=PlayedBy.PLAYERS))
        for faction in (each for each in factions if only in (None, each.key)):
            readers = [Rights(), *map(Rights.of, faction.generals.filter(observer=False))]
            sheets += draw_dispatches(brief(faction), FactionReports(faction), readers)
    return page(request, "dispatches.html", campaign, sheets=sheets, factions=factions, only=only)
