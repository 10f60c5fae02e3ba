"""Looking back: how the factions fared, and each day on the map."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from battles.admin.access import desk_page
from battles.admin.running.frame import page
from battles.admin.running.maps import banners, dawn_map, dusk_map
from battles.drawing.campaign.battle_card import cards_of
from battles.drawing.map.trends import draw_trends
from battles.formats.numbers import read_whole_number
from battles.models import Campaign, Faction
from battles.narration.campaign.report import report_of
from battles.services.campaign.queries import history
from battles.services.campaign.storage.state import StoredWorld


@desk_page
def overview(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    if day := read_whole_number(request.GET.get("day", "")):
        return redirect("admin:desk_past_day", campaign.pk, day)
    factions = {faction.mark: faction for faction in campaign.factions.all()}
    standings = history.standings(campaign)
    measures = {
        _("Cells held"): {each.day: each.cells for each in standings},
        _("Strength: all units’ stats added up"): {each.day: each.strength for each in standings},
    }
    return page(
        request,
        "history.html",
        campaign,
        tab="desk_history",
        days=[each.day for each in standings[1:]],
        charts=[_chart(title, days, factions) for title, days in measures.items() if days],
    )


@desk_page
def past_day(request: HttpRequest, campaign: Campaign, number: int) -> HttpResponse:
    """A day that has been rolled back since its address was opened gives way to the list."""
    if not (outcome := history.past_day(campaign, number)):
        return redirect("admin:desk_history", campaign.pk)
    world, (dusk, events, _standing) = StoredWorld(campaign), outcome.dusk
    factions = world.factions
    days, at_dawn = history.resolved_days(campaign), "dawn" in request.GET
    return page(
        request,
        "past_day.html",
        campaign,
        tab="desk_history",
        day=number,
        earlier=number - 1 if number - 1 in days else None,
        later=number + 1 if number + 1 in days else None,
        at_dawn=at_dawn,
        map=dawn_map(outcome.dawn, outcome.orders, outcome.rules, world)
        if at_dawn
        else dusk_map(outcome, world),
        cards=cards_of(events, dusk, factions, now=world.state),
        report=report_of(events, dusk.gazetteer, world.names),
    )


def _chart(
    title: str, days: Mapping[int, Mapping[str, int]], factions: Mapping[str, Faction]
) -> dict[str, Any]:
    return {
        "title": title,
        "banners": banners(factions),
        "drawing": draw_trends(title, days, factions),
        "rows": [(day, [numbers[mark] for mark in factions]) for day, numbers in days.items()],
    }
