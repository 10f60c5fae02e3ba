"""Painting the map, and making a random one."""

import secrets
from functools import partial
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from battles.admin.replies import gm_name, posted, showing_refusals
from battles.admin.setup.guide import before_day_one, page
from battles.admin.setup.previews import preview
from battles.admin.setup.undo import can_undo, note_redrawn
from battles.drawing.map.looks import LOOKS
from battles.drawing.map.picture import draw_map, swatch
from battles.forms.desk.setup.maps import OWNER, GenerateForm, PaintForm
from battles.forms.fields import LARGEST_COUNT
from battles.models import Campaign
from battles.narration.campaign.terms import TERRAINS
from battles.rules.campaign.limits import MAX_FACTIONS
from battles.rules.mapmaking.chart import Landscape
from battles.services.campaign.setup import maps
from battles.services.campaign.setup.factions import contenders
from battles.services.campaign.storage.state import StoredWorld


@before_day_one
def paint(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    world = StoredWorld(campaign)
    brush = {"brush": request.GET["brush"]} if "brush" in request.GET else {}
    form = PaintForm(posted(request), board=world.gazetteer, initial=brush)
    if form.is_valid():
        with showing_refusals(request, form):
            redrawn = maps.paint(campaign=campaign, by=gm_name(request), **form.painting)
            note_redrawn(request, campaign, redrawn)
            chosen = form.cleaned_data["brush"]
            if form.cleaned_data["factions"]:  # the new faction is the next brush
                chosen = OWNER + campaign.factions.reverse()[0].mark
            anchor = "" if redrawn.lifted else "#painter"
            return redirect(f"{request.path}?{urlencode({'brush': chosen})}{anchor}")
    ground = [(world.board.terrain(cell), world.state.owners.get(cell)) for cell in world.board]
    context = {
        "form": form,
        "map": draw_map(world.state, world.factions, underlay=campaign.underlay_address),
        "terrains": TERRAINS.items(),
        "factions": [
            (OWNER + mark, each.name, LOOKS[each.colour].colour, swatch(each.colour, name="brush"))
            for mark, each in world.factions.items()
            if not each.hidden
        ],
        "room": len(world.factions) < MAX_FACTIONS,
        "ground": ground,
        "can_undo": can_undo(request, world),
    }
    return page(request, "map.html", campaign, "desk_map", **context)


@before_day_one
def generate(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """Each GET previews a map from a new seed. A POST saves the map of the seed that it sends."""
    present = contenders(campaign).count()
    usual = {"factions": max(present, 2), "landscape": Landscape.ISLAND.value}
    usual["grow"] = "after" not in request.GET  # the form itself leaves out an unticked box
    wish = {**usual, **request.GET.dict(), "seed": secrets.randbelow(LARGEST_COUNT)}
    form, shown = GenerateForm(posted(request) or wish, present=present), {}
    if form.is_valid():
        change = partial(maps.generate, campaign=campaign, by=gm_name(request), **form.cleaned_data)
        with showing_refusals(request, form):
            if request.method == "POST":
                note_redrawn(request, campaign, change())
                messages.success(request, _("The map is saved. Touch it up, or go on."))
                return redirect("admin:desk_map", campaign.pk)
            shown = preview(campaign, change)
    return page(request, "generate.html", campaign, "desk_map", form=form, **shown)
