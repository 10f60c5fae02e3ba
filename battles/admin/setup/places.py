"""The map's places: naming, changing and removing them, on any day."""

from dataclasses import asdict
from typing import NamedTuple

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from battles.admin.access import desk_page
from battles.admin.replies import gm_name, posted, showing_refusals
from battles.admin.setup.guide import page
from battles.drawing.map.picture import draw_map
from battles.forms.desk.places import NamedPlaceForm
from battles.models import Campaign
from battles.rules.campaign.board import Cell, Terrain
from battles.rules.campaign.limits import MAX_PLACES
from battles.rules.campaign.places import Place, plain
from battles.services.campaign.places import name_place, remove_place
from battles.services.campaign.storage.state import StoredWorld


class ListedPlace(NamedTuple):
    place: Place
    cell: Cell
    label: str
    owner: str
    is_on_mountains: bool


@desk_page
def overview(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    world = StoredWorld(campaign)
    state, gazetteer = world.state, world.gazetteer
    form = NamedPlaceForm(
        posted(request), board=gazetteer, initial={"cell": request.GET.get("cell")}
    )
    if form.is_valid():
        with showing_refusals(request, form):
            name_place(campaign=campaign, by=gm_name(request), **form.particulars)
            return _saved(request, campaign)
    owners = {cell: world.names.get(state.owners.get(cell, ""), "") for cell in state.places}
    context = {
        "form": form,
        "map": draw_map(state, world.factions, underlay=campaign.underlay_address),
        "places": [
            ListedPlace(
                place,
                cell,
                gazetteer.short_label(cell),
                owners[cell],
                gazetteer.terrain(cell) is Terrain.MOUNTAINS,
            )
            for cell, place in sorted(state.places.items(), key=lambda each: plain(each[1].name))
        ],
        "most": MAX_PLACES,
    }
    return page(request, "places.html", campaign, "desk_map", **context)


@desk_page
def change(request: HttpRequest, campaign: Campaign, column: int, row: int) -> HttpResponse:
    world, cell, by = StoredWorld(campaign), Cell(column, row), gm_name(request)
    if not (place := world.state.places.get(cell)):
        messages.error(request, _("That place has been moved or removed meanwhile."))
        return redirect("admin:desk_places", campaign.pk)
    now = {"cell": world.board.name(cell), **asdict(place)}
    form = NamedPlaceForm(posted(request), board=world.gazetteer, now=now)
    with showing_refusals(request, form):
        if request.POST.get("action") == "remove":
            remove_place(campaign=campaign, cell=cell, by=by)
            return _saved(request, campaign)
        if form.is_valid():
            name_place(campaign=campaign, instead_of=cell, by=by, **form.particulars)
            return _saved(request, campaign)
    drawn = draw_map(world.state, world.factions, chosen=cell, underlay=campaign.underlay_address)
    return page(request, "place.html", campaign, "desk_map", form=form, map=drawn, place=place)


def _saved(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    messages.success(request, _("Saved, and written in the journal."))
    return redirect("admin:desk_places", campaign.pk)
