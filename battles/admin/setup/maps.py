"""The map, by brush or by chance."""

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
from battles.admin.setup.undo import can_undo, change_map
from battles.drawing.map.looks import LOOKS
from battles.drawing.map.picture import draw_map, swatch
from battles.formats.numbers import read_whole_number
from battles.forms.desk.setup.maps import OWNER, GenerateForm, PaintForm
from battles.forms.fields import LARGEST_COUNT
from battles.models import Campaign
from battles.narration.campaign.terms import TERRAINS
from battles.rules.campaign.limits import MAX_FACTIONS
from battles.rules.mapmaking.chart import Landscape
from battles.services.campaign.setup import maps
from battles.services.campaign.setup.factions import fill_up_to
from battles.services.campaign.storage.state import StoredWorld


@before_day_one
def paint(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    world, by = StoredWorld(campaign), gm_name(request)
    brush = {"brush": request.GET["brush"]} if "brush" in request.GET else {}
    form = PaintForm(posted(request), board=world.board, initial=brush)
    if form.is_valid():
        with showing_refusals(request, form):
            terrain, owners = form.paint()
            change = partial(maps.paint, campaign=campaign, terrain=terrain, owners=owners, by=by)
            lifted = change_map(request, campaign, change)
            chosen = form.cleaned_data["brush"]
            if count := read_whole_number(request.POST.get("factions", "")):
                fill_up_to(campaign=campaign, count=min(count, MAX_FACTIONS), by=by)
                chosen = OWNER + campaign.factions.reverse()[0].mark
            return redirect(
                f"{request.path}?{urlencode({'brush': chosen})}{'' if lifted else '#painter'}"
            )
    ground = [(world.board.terrain(cell), world.state.owners.get(cell)) for cell in world.board]
    context = {
        "form": form,
        "map": draw_map(world.state, world.factions),
        "terrains": TERRAINS.items(),
        "factions": [
            (OWNER + mark, each.name, LOOKS[each.colour].colour, swatch(each.colour, name="brush"))
            for mark, each in world.factions.items()
        ],
        "room": len(world.factions) < MAX_FACTIONS,
        "ground": ground,
        "can_undo": can_undo(request, world),
    }
    return page(request, "map.html", campaign, "desk_map", **context)


@before_day_one
def generate(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """Each GET shows another map; a POST keeps the one that its seed stands for."""
    present = campaign.factions.count()
    usual = {"factions": max(present, 2), "landscape": Landscape.ISLAND.value}
    wish = {**usual, **request.GET.dict(), "seed": secrets.randbelow(LARGEST_COUNT)}
    form, shown = GenerateForm(posted(request) or wish, present=present), {}
    if form.is_valid():
        change = partial(maps.generate, campaign=campaign, by=gm_name(request), **form.cleaned_data)
        with showing_refusals(request, form):
            if request.method == "POST":
                change_map(request, campaign, change)
                messages.success(request, _("The map is saved. Touch it up, or go on."))
                return redirect("admin:desk_map", campaign.pk)
            shown = preview(campaign, change)
    return page(request, "generate.html", campaign, "desk_map", form=form, **shown)
