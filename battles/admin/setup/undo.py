"""Undoing a GM's last change of a map. The map before it is kept in their session."""

import msgspec
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from battles.admin.replies import gm_name, showing_refusals
from battles.admin.setup.guide import about_cut_off, before_day_one, tell_of_lifted
from battles.models import Campaign
from battles.services.campaign.setup.maps import Redrawn, WayBack
from battles.services.campaign.setup.undo import take_back
from battles.services.campaign.storage.state import StoredWorld


def note_redrawn(request: HttpRequest, campaign: Campaign, redrawn: Redrawn) -> None:
    """Keep what undoes a change of the map, and tell the GM of what it took off the map."""
    if redrawn.way_back:
        request.session[_slot(campaign)] = msgspec.to_builtins(redrawn.way_back)
    if warning := about_cut_off(redrawn):
        messages.warning(request, warning)
    tell_of_lifted(request, redrawn.lifted)


def can_undo(request: HttpRequest, world: StoredWorld) -> bool:
    way = _way_back(request, world.campaign)
    return way is not None and way.leads_from(world.state)


@before_day_one
def undo(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    if request.method == "POST" and (way := _way_back(request, campaign)):
        with showing_refusals(request):
            tell_of_lifted(request, take_back(campaign=campaign, way=way, by=gm_name(request)))
            del request.session[_slot(campaign)]
            messages.success(request, _("The map is as it was before."))
    return redirect("admin:desk_map", campaign.pk)


def _way_back(request: HttpRequest, campaign: Campaign) -> WayBack | None:
    kept = request.session.get(_slot(campaign))
    return msgspec.convert(kept, WayBack) if kept else None


def _slot(campaign: Campaign) -> str:
    return f"map-{campaign.key}"
